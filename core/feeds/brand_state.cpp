#include "core/feeds/brand_state.h"

#include "core/base/json.h"

namespace quayside {
namespace {

/// `assignments` has the brand as ?1, and `values` from ?2 on.
template <typename... Values>
void updateBrand(Transaction &tx, const QString &brand, const std::string &assignments, const Values &...values)
{
    tx.db.run("INSERT OR IGNORE INTO brands (id, heard_at) VALUES (?, ?)", brand, tx.now);
    tx.db.run("UPDATE brands SET " + assignments + " WHERE id = ?1", brand, values...);
}

} // namespace

BrandState stateOfBrand(Database &db, const QString &brand)
{
    BrandState state;
    if (Query row = db.query("SELECT heard_at, polled_at, poll_error, needs_trust, wants_survey, full_rows, "
                             "baseline, baseline_key FROM brands WHERE id = ?",
                             brand);
        row.next()) {
        row.into(state.heardAt, state.polledAt, state.pollError, state.needsTrust, state.wantsRescan, state.fullRows,
                 state.baseline, state.baselineKey);
    }
    return state;
}

void notePoll(Transaction &tx, const QString &brand, const Error &error)
{
    updateBrand(tx, brand, "polled_at = ?2, poll_error = ?3, needs_trust = ?4", tx.now, error.message,
                error.kind == ErrorKind::Untrusted);
}

void noteDelivery(Transaction &tx, const QString &brand)
{
    updateBrand(tx, brand, "heard_at = ?2", tx.now);
}

void noteImported(Transaction &tx, const Brand &brand, const Import &import, const QStringList &missingColumns)
{
    for (const QString &name : missingColumns)
        tx.db.run("INSERT OR IGNORE INTO lacked_columns VALUES (?, ?, ?)", brand.storedAs, import.type, name);
    if (import.type == UploadType::Full)
        updateBrand(tx, brand.storedAs, "full_rows = ?2", *import.figures.rows + import.figures.badRows);
    updateBrand(tx, brand.storedAs, "baseline = iif(?3 = '', NULL, ?2), baseline_key = ?3", import.id, brand.table.key);
}

QStringList newlyMissing(Database &db, const Import &import, QStringList missingColumns)
{
    if (missingColumns.isEmpty() || !lastImported(db, import.brand))
        return {};
    missingColumns.removeIf([&](const QString &name) {
        return db.exists("SELECT 1 FROM lacked_columns WHERE brand = ? AND type = ? AND name = ?", import.brand,
                         import.type, name);
    });
    return missingColumns;
}

void requestRescan(Transaction &tx, const Brand &brand)
{
    setWantsRescan(tx, brand.storedAs, true);
    runScheduleNow(tx, pollSchedule(brand));
}

void setWantsRescan(Transaction &tx, const QString &brand, bool wanted)
{
    updateBrand(tx, brand, "wants_survey = ?2", wanted);
}

ForEachFolder<std::optional<qint64>> folderCounts(Database &db, const QString &brand)
{
    ForEachFolder<std::optional<qint64>> counts;
    for (Query rows = db.query("SELECT folder, files FROM folder_counts WHERE brand = ?", brand); rows.next();)
        counts.at(rows.at<size_t>(0)) = rows.at<qint64>(1);
    return counts;
}

void setFolderCount(Transaction &tx, const QString &brand, Folder folder, qint64 files)
{
    tx.db.run("INSERT INTO folder_counts VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET files = ?3 WHERE files != ?3",
              brand, folder, files);
}

void addToFolderCount(Transaction &tx, const QString &brand, Folder folder, int files)
{
    tx.db.run("UPDATE folder_counts SET files = max(files + ?, 0) WHERE brand = ? AND folder = ?", files, brand,
              folder);
}

Schedule pollSchedule(const Brand &brand)
{
    return {.subject = brand.subject(),
            .timing = brand.every,
            .queue = PollQueue,
            .payload = JsonWriter().text("brand", brand.storedAs).json(),
            .isRoutine = true};
}

} // namespace quayside

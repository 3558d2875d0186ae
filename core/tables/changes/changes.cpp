#include "core/tables/changes.h"

#include "core/base/files.h"
#include "core/tables/changes/clean_table.h"
#include "core/tables/changes/key_index.h"

#include <QSaveFile>
#include <QTemporaryFile>

namespace quayside {
namespace tables {
namespace {

using KeyState = KeyIndex::State;

/// Unique in the file, since a piece has fewer rows than bytes.
size_t rowId(const Batch &batch, size_t index)
{
    return batch.pieceOffset + index;
}

Result<> beginFile(QIODevice &file, const QStringList &names)
{
    if (!file.open(QIODevice::WriteOnly))
        return writeFailure(file);
    return writeHeader(file, names);
}

/// The hash of each row of a batch, over some of its columns.
struct RowHashes
{
    Result<> fill(const Batch &batch, const Projection &projection)
    {
        values.resize(batch.rows.size());
        for (size_t index = batch.first; index < batch.rows.size(); ++index) {
            scratch.truncate(0);
            addProjected(scratch, batch.rows[index], projection);
            values[index] = std::hash<std::string_view>()(scratch.text());
        }
        return {};
    }

    std::vector<size_t> values;
    CsvWriter scratch;
};

/// What a batch adds to the two files.
struct Additions
{
    CsvWriter changes;
    CsvWriter baseline;
    ChangeCounts counts;
    QFile keptCells;

    void clear()
    {
        changes.truncate(0);
        baseline.truncate(0);
        counts = {};
    }
};

/// Only the upload's keys are held in memory, each with a hash of its row. Both files are read twice: once to learn
/// what became of each key, and once to write the rows.
class ChangeFinder
{
public:
    ChangeFinder(const Comparison &comparison, CleanTable upload, CleanTable baseline)
        : m_comparison(comparison), m_upload(std::move(upload)), m_baseline(std::move(baseline)),
          m_keptCells(comparison.nextBaselinePath), m_changesFile(comparison.changesPath),
          m_nextBaselineFile(comparison.nextBaselinePath)
    {
        QStringList all = m_upload.names;
        const Projection inUpload = m_upload.projectionOf(m_baseline.names);
        for (qsizetype column = 0; column < m_baseline.names.size(); ++column) {
            if (inUpload[column] == npos)
                all.append(m_baseline.names[column]);
        }
        // A column that the upload lacks is emptied by a full upload, and left as it is by a partial one.
        m_compared = comparison.full ? all : m_upload.names;
        m_reported = m_upload.names.isEmpty() ? all : m_upload.names;
        m_stored = comparison.full && comparison.setAsideKeys.isEmpty() ? m_reported : all;
        m_keptColumns = all.size() - m_compared.size();
    }

    Result<ChangeCounts> run()
    {
        TRY(indexUpload());
        const qint64 absentRows = TRY(matchBaseline());
        TRY(beginFile(m_changesFile, QStringList{u"change"_s} + m_reported));
        TRY(beginFile(m_nextBaselineFile, m_stored));
        TRY(writeUploadedRows());
        if (absentRows > 0)
            TRY(writeAbsentRows());
        if (!m_changesFile.flush())
            return writeFailure(m_changesFile);
        TRY(commitFile(m_nextBaselineFile));
        return m_counts;
    }

private:
    Result<> indexUpload()
    {
        constexpr qsizetype sampleSize = 10;
        const Projection compared = m_upload.projectionOf(m_compared);
        TRY(m_upload.forEach<RowHashes>(
            [&](const Batch &batch, RowHashes &hashes) { return hashes.fill(batch, compared); },
            [this](const Batch &batch, const RowHashes &hashes) -> Result<> {
                const std::vector<std::string_view> keys = m_upload.keysOf(batch);
                m_keys.prefetch(keys);
                for (size_t index = batch.first; index < keys.size(); ++index) {
                    const auto [entry, isNew] = m_keys.insert(keys[index]);
                    if (!isNew && !std::exchange(entry.repeats, true) && ++m_counts.repeatedKeys <= sampleSize)
                        m_counts.repeatedKeySample.append(toQString(keys[index]));
                    entry.lastRow = rowId(batch, index);
                    entry.rowHash = hashes.values[index];
                }
                return {};
            }));
        for (const QByteArray &key : m_comparison.setAsideKeys) {
            if (const auto [entry, isNew] = m_keys.insert({key.data(), size_t(key.size())}); isNew)
                entry.state = KeyState::SetAside;
        }
        return {};
    }

    /// Returns how many of the baseline's rows the upload lacks.
    Result<qint64> matchBaseline()
    {
        const Projection stored = m_baseline.projectionOf(m_stored);
        const Projection kept(stored.end() - m_keptColumns, stored.end());
        if (!kept.empty() && !m_keptCells.open())
            return writeFailure(m_keptCells);
        CsvWriter cells;
        qint64 absentRows = 0;
        const auto match = [&](const Row &row, size_t hash, KeyIndex::Entry *entry) -> Result<> {
            if (!entry || entry->state == KeyState::SetAside) {
                ++absentRows;
                return {};
            }
            entry->state = entry->rowHash == hash ? KeyState::Unchanged : KeyState::Changed;
            if (kept.empty())
                return {};
            cells.truncate(0);
            addProjected(cells, row, kept);
            entry->keptOffset = m_keptCells.pos();
            entry->keptSize = quint32(cells.size());
            return writeBytes(m_keptCells, cells.text());
        };
        struct Matches
        {
            RowHashes hashes;
            std::vector<KeyIndex::Entry *> entries;
        };
        const Projection compared = m_baseline.projectionOf(m_compared);
        TRY(m_baseline.forEach<Matches>(
            [&](const Batch &batch, Matches &matches) {
                matches.entries = m_keys.findAll(m_baseline.keysOf(batch));
                return matches.hashes.fill(batch, compared);
            },
            [&](const Batch &batch, const Matches &matches) -> Result<> {
                for (size_t index = batch.first; index < batch.rows.size(); ++index)
                    TRY(match(batch.rows[index], matches.hashes.values[index], matches.entries[index]));
                return {};
            }));
        if (m_keptCells.isOpen() && !m_keptCells.flush())
            return writeFailure(m_keptCells);
        return absentRows;
    }

    Result<> writeUploadedRows()
    {
        const Projection reported = m_upload.projectionOf(m_reported);
        const std::string lackedCells(m_stored.size() - m_reported.size(), ',');
        return writeRowsOf(
            m_upload, [&](const Row &row, size_t id, const KeyIndex::Entry *entry, Additions &additions) -> Result<> {
                if (!entry || entry->lastRow != id)
                    return {};
                const size_t start = additions.baseline.size();
                addProjected(additions.baseline, row, reported);
                if (entry->state != KeyState::Unchanged) {
                    const bool isAdded = entry->state == KeyState::Added;
                    ++(isAdded ? additions.counts.added : additions.counts.changed);
                    additions.changes.addWritten(isAdded ? "added," : "changed,");
                    additions.changes.addWritten(additions.baseline.text().substr(start));
                    additions.changes.endRow();
                }
                if (entry->keptSize > 0)
                    TRY(addKeptCells(*entry, additions));
                else
                    additions.baseline.addWritten(lackedCells);
                additions.baseline.endRow();
                return {};
            });
    }

    Result<> addKeptCells(const KeyIndex::Entry &entry, Additions &additions) const
    {
        QFile &file = additions.keptCells;
        if (!file.isOpen()) {
            file.setFileName(m_keptCells.fileName());
            file.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
        }
        const QByteArray cells = file.seek(qint64(entry.keptOffset)) ? file.read(entry.keptSize) : QByteArray();
        if (cells.size() != entry.keptSize)
            return fail(Tr::tr("%1 cannot be read: %2.").arg(file.fileName(), file.errorString()),
                        ErrorKind::Transient);
        additions.baseline.addWritten({cells.data(), entry.keptSize});
        return {};
    }

    Result<> writeAbsentRows()
    {
        const Projection reported = m_baseline.projectionOf(m_reported);
        const Projection stored = m_baseline.projectionOf(m_stored);
        const bool hasUnreadableKey = m_comparison.setAsideKeys.contains(QByteArray());
        return writeRowsOf(
            m_baseline,
            [&](const Row &row, size_t /*id*/, const KeyIndex::Entry *entry, Additions &additions) -> Result<> {
                if (entry && entry->state != KeyState::SetAside)
                    return {};
                const bool isGone = m_comparison.full && !entry;
                if (isGone && !hasUnreadableKey) {
                    ++additions.counts.removed;
                    additions.changes.addWritten("removed,");
                    addProjected(additions.changes, row, reported);
                    additions.changes.endRow();
                    return {};
                }
                additions.counts.removalsWithheld += isGone;
                addProjected(additions.baseline, row, stored);
                additions.baseline.endRow();
                return {};
            });
    }

    Result<> writeRowsOf(const CleanTable &table, const auto &add)
    {
        return table.forEach<Additions>(
            [&](const Batch &batch, Additions &additions) -> Result<> {
                additions.clear();
                const std::vector<KeyIndex::Entry *> entries = m_keys.findAll(table.keysOf(batch));
                for (size_t index = batch.first; index < batch.rows.size(); ++index)
                    TRY(add(batch.rows[index], rowId(batch, index), entries[index], additions));
                return {};
            },
            [this](const Batch & /*batch*/, const Additions &additions) -> Result<> {
                m_counts.added += additions.counts.added;
                m_counts.changed += additions.counts.changed;
                m_counts.removed += additions.counts.removed;
                m_counts.removalsWithheld += additions.counts.removalsWithheld;
                TRY(writeBytes(m_changesFile, additions.changes.text()));
                return writeBytes(m_nextBaselineFile, additions.baseline.text());
            });
    }

    const Comparison &m_comparison;
    CleanTable m_upload;
    CleanTable m_baseline;

    QStringList m_compared;      ///< The columns in which a row can change.
    QStringList m_reported;      ///< Those of the changes file.
    QStringList m_stored;        ///< Those of the next baseline.
    qsizetype m_keptColumns = 0; ///< How many of those, at the end, keep the baseline's values.

    KeyIndex m_keys;
    QTemporaryFile m_keptCells;
    QFile m_changesFile;
    QSaveFile m_nextBaselineFile;
    ChangeCounts m_counts;
};

} // namespace
} // namespace tables

Result<ChangeCounts> findChanges(const Comparison &comparison, const CancelToken &cancel)
{
    using tables::CleanTable;
    const auto naming = [](const QString &path) {
        return [path](const Error &error) { return Error{error.kind, path + u": "_s + error.message}; };
    };
    const tables::Reading reading(cancel);
    TRY(cancel.check());
    CleanTable upload = TRY(
        CleanTable::open(comparison.cleanPath, comparison.key, reading).transform_error(naming(comparison.cleanPath)));
    if (upload.keyColumn == tables::npos && !upload.names.isEmpty())
        return fail(Tr::tr("The column \"%1\", which \"key\" names, is missing.").arg(comparison.key));

    CleanTable baseline;
    if (!comparison.baselinePath.isEmpty())
        baseline = TRY(CleanTable::open(comparison.baselinePath, comparison.key, reading)
                           .transform_error(naming(comparison.baselinePath)));
    if (baseline.keyColumn == tables::npos)
        baseline = {}; // It dates from before the key was changed.
    return tables::ChangeFinder(comparison, std::move(upload), std::move(baseline)).run();
}

} // namespace quayside

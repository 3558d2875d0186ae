#include "core/feeds/sources/intake.h"

#include "core/feeds/brand_state.h"
#include "core/feeds/feed_alerts.h"

#include <QSet>

#include <ranges>

namespace quayside {

Result<> Intake::take(const QList<Settling::Settled> &files, const std::function<void(const Import &)> &onTaken)
{
    constexpr qsizetype FilesPerCommit = 50;
    QList<Import> imports = TRY(inOrderOfArrival(Folder::Upload, files));
    for (qsizetype first = 0; first < imports.size(); first += FilesPerCommit)
        TRY(takeTogether(std::span(imports).subspan(first, std::min(FilesPerCommit, imports.size() - first)), onTaken));
    return {};
}

Result<qint64> Intake::adoptStrays(Folder folder, const QList<RemoteEntry> &entries)
{
    QList<Settling::Settled> strays;
    TRY(m_context.store.read([&](Database &db) {
        // A place is reserved under its address, which changes when the workspace moves or the server gets a new name.
        QSet<QByteArray> known;
        for (const Import &import : openImports(db, m_brand.storedAs)) {
            for (const std::optional<Place> &place : {import.place, import.target}) {
                if (place && place->folder == folder)
                    known << place->name;
            }
        }
        for (const RemoteEntry &entry : entries) {
            if (!known.contains(entry.name) && !m_folders.isReserved(db, {folder, entry.name}))
                strays << Settling::Settled{entry};
        }
    }));
    QList<Import> imports = TRY(inOrderOfArrival(folder, strays));
    if (imports.isEmpty())
        return 0;
    return m_context.store.write([&](Transaction &tx) {
        imports.removeIf([&](const Import &import) { return m_folders.isReserved(tx.db, *import.place); });
        for (Import &import : imports) {
            queueOrReportIgnored(tx, import);
            m_folders.reserve(tx, import, *import.place);
            extendTrail(tx, import);
        }
        return qint64(imports.size());
    });
}

Result<> Intake::resume(Import &import)
{
    const bool hasMoved = import.target && TRY(m_folders.sizeOf(*import.target));
    return m_context.store.write([&](Transaction &tx) {
        if (!hasMoved)
            return forgetImport(tx, import.id);
        m_folders.recordArrival(tx, import);
        queueOrReportIgnored(tx, import);
    });
}

// An upload may keep its file's old time, so the poll that first saw it as it is now counts before the server's clock.
Result<QList<Import>> Intake::inOrderOfArrival(Folder folder, const QList<Settling::Settled> &files)
{
    std::map<std::tuple<Steady::time_point, std::optional<Instant>, QByteArray>, Import> ordered;
    for (const auto &[entry, since] : files) {
        const Place place{folder, entry.name};
        if (const std::optional<RemoteStatus> status = TRY(m_folders.status(place))) {
            ordered[{since, status->changedAt, entry.name}] = {
                .brand = m_brand.storedAs, .name = entry.name, .size = status->size, .place = place};
        }
    }
    return ordered | std::views::values | std::ranges::to<QList<Import>>();
}

Result<> Intake::takeTogether(std::span<Import> imports, const std::function<void(const Import &)> &onTaken)
{
    Store &store = m_context.store;
    QList<Place> chosen;
    const auto isTaken = [&](const Place &place) {
        return store.read([&](Database &db) { return chosen.contains(place) || m_folders.isReserved(db, place); });
    };
    for (Import &import : imports) {
        const Folder folder = m_brand.accepts(import.displayName()) ? Folder::Enqueued : Folder::Ignore;
        import.target = chosen.emplaceBack(TRY(m_folders.freePlace(import, {folder, import.name}, isTaken)));
    }
    TRY(store.write([&](Transaction &tx) {
        for (Import &import : imports) {
            saveImport(tx, import);
            extendTrail(tx, import);
            // Another brand has just taken the name, in an `ignore` folder that they share. The next poll finds
            // another.
            if (!m_folders.reserve(tx, import, *import.target)) {
                forgetImport(tx, import.id);
                import.target.reset();
            }
        }
    }));

    Result<> result;
    QList<Import *> moved;
    for (Import &import : imports) {
        if (!import.target)
            continue;
        result = m_folders.rename(import);
        if (!result)
            break;
        moved << &import;
    }
    TRY(store.write([&](Transaction &tx) {
        for (Import *import : moved) {
            m_folders.recordArrival(tx, *import);
            queueOrReportIgnored(tx, *import);
        }
    }));
    for (const Import *import : moved)
        onTaken(*import);
    return result;
}

void Intake::queueOrReportIgnored(Transaction &tx, Import &import) const
{
    if (import.isIn(Folder::Ignore)) {
        reportIgnoredFile(tx, m_context.alerts, m_brand, import);
    } else {
        queueImport(tx, m_brand, import);
        noteDelivery(tx, m_brand.storedAs);
    }
}

} // namespace quayside

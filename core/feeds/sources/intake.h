#pragma once

#include "core/feeds/feed_context.h"
#include "core/feeds/sources/brand_folders.h"

namespace quayside {

/// Turns a brand's files into imports, in the order that they arrived. Calls block.
class Intake
{
public:
    Intake(const FeedContext &context, const Brand &brand, BrandFolders &folders)
        : m_context(context), m_brand(brand), m_folders(folders)
    {
    }

    /// Moves the files from `upload` to `enqueued`, or to `ignore`, and calls `onTaken` for each.
    Result<> take(const QList<Settling::Settled> &files, const std::function<void(const Import &)> &onTaken);
    /// Queues those of the files in `enqueued` or `processing` that no import knows of. Returns how many.
    Result<qint64> adoptStrays(Folder folder, const QList<RemoteEntry> &entries);
    /// Ends a taking that was cut short: the file gets its job if it has moved, and is forgotten if it has not.
    Result<> resume(Import &import);

private:
    Result<QList<Import>> inOrderOfArrival(Folder folder, const QList<Settling::Settled> &files);
    Result<> takeTogether(std::span<Import> imports, const std::function<void(const Import &)> &onTaken);
    void queueOrReportIgnored(Transaction &tx, Import &import) const;

    const FeedContext &m_context;
    const Brand &m_brand;
    BrandFolders &m_folders;
};

} // namespace quayside

#include "core/operations/jobs/job_pages.h"

namespace quayside {
namespace {

constexpr JobId IdsInASlice = 50'000;
constexpr auto LongestStep = 150ms;
constexpr qsizetype PayloadStart = 300;
/// One more than a page tells whether there is a next.
constexpr qsizetype Wanted = JobPage::Size + 1;

/// Fills in the page's `found`, and for a long search `searched` and `progress`.
void search(Database &db, const JobFilter &filter, IdRange range, const JobPage &earlier, JobPage &page)
{
    const IdRange stored = storedIds(db);
    range = {std::max(range.oldest, stored.oldest), std::min(range.newest, stored.newest), range.direction};
    const bool isDownward = range.direction == Toward::Older;
    IdRange left = range;
    if (earlier.searched) {
        if (isDownward)
            page.found = findJobs(db, filter, Wanted, {earlier.searched->newest + 1, range.newest});
        for (const JobId id : earlier.found) {
            if (id >= range.oldest && id <= range.newest && jobMatches(db, filter, id))
                page.found << id;
        }
        isDownward ? left.newest = earlier.searched->oldest - 1 : left.oldest = earlier.searched->newest + 1;
    }

    const auto isFinished = [&] { return left.oldest > left.newest || page.found.size() >= Wanted; };
    for (const auto deadline = Steady::now() + LongestStep; !isFinished() && Steady::now() < deadline;) {
        IdRange slice = left;
        isDownward ? slice.oldest = std::max(left.oldest, left.newest - IdsInASlice)
                   : slice.newest = std::min(left.newest, left.oldest + IdsInASlice);
        // Upward in any case, since the system reads ahead in a file, and never behind.
        QList<JobId> ids = findJobs(db, filter, NoLimit, {slice.oldest, slice.newest, Toward::Newer});
        if (isDownward)
            std::ranges::reverse(ids);
        page.found += ids;
        isDownward ? left.newest = slice.oldest - 1 : left.oldest = slice.newest + 1;
    }
    if (page.found.size() >= Wanted) {
        page.found.resize(Wanted);
        isDownward ? left.newest = page.found.last() - 1 : left.oldest = page.found.last() + 1;
    }
    if (!isFinished())
        page.progress = 1 - double(left.newest - left.oldest) / double(range.newest - range.oldest + 1);
    if (page.progress || earlier.searched)
        page.searched = isDownward ? IdRange{left.newest + 1, range.newest} : IdRange{range.oldest, left.oldest - 1};
}

/// It says yes rather than search far.
bool mayHaveAny(Database &db, const JobFilter &filter, IdRange range)
{
    if (range.oldest > range.newest)
        return false;
    return (filter.needsScan() && range.newest - range.oldest > IdsInASlice)
           || !findJobs(db, filter, 1, range).isEmpty();
}

} // namespace

Result<JobPage> pageOfJobs(Workspace &workspace, const JobFilter &filter, IdRange range, const JobPage &earlier)
{
    return workspace.store().read([&](Database &db) {
        JobPage page;
        if (filter.needsScan())
            search(db, filter, range, earlier, page);
        else
            page.found = findJobs(db, filter, Wanted, range);

        QList<JobId> ids = page.found.mid(0, JobPage::Size);
        const IdRange stored = storedIds(db);
        if (range.direction == Toward::Older) {
            page.hasOlder = page.found.size() == Wanted;
            page.hasNewer = range.newest < stored.newest
                            && mayHaveAny(db, filter, {range.newest + 1, stored.newest, Toward::Newer});
        } else {
            std::ranges::reverse(ids);
            page.hasNewer = page.found.size() == Wanted;
            page.hasOlder = mayHaveAny(db, filter, {stored.oldest, range.oldest - 1});
        }
        for (const JobId id : ids)
            page.jobs << *loadJob(db, id, PayloadStart);
        return page;
    });
}

} // namespace quayside

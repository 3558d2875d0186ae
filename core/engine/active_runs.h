#pragma once

#include "core/engine/handler.h"

#include <QHash>

#include <unordered_map>

namespace quayside {

/// The runs that are with handlers. Each fills one of its queue's slots until all its jobs are reported.
///
/// A batch that keeps failing as a whole is not given up. Its halves run in turn, in the same slot and on the same
/// attempt, and are halved again while they fail, so that only the jobs at fault are charged.
class ActiveRuns
{
public:
    void start(const std::shared_ptr<Handler> &handler, const std::shared_ptr<const Run::Context> &context,
               std::vector<ClaimedJob> jobs);
    /// Adds the reports that are to be written to `toWrite`, frees slots, and carries searches on.
    void absorb(std::vector<Report> reports, std::vector<Report> &toWrite);

    /// The parts of searches that wait for their queue's `rate`, oldest first.
    const QList<RunPtr> &heldBack() const { return m_heldBack; }
    void release(const RunPtr &part);

    void stopJobs(const QList<JobId> &ids);
    void stopAll();

    int slotsUsed(const QString &queue) const { return m_slotsUsed.value(queue); }
    bool isEmpty() const { return m_slots.empty(); }

private:
    struct Slot
    {
        RunPtr run;
        std::shared_ptr<Handler> handler;
        size_t unreported = 0;
        bool isSearching = false;
        std::vector<std::vector<ClaimedJob>> partsLeft;
    };

    static bool needsSplitting(const Slot &slot, const Report &report);
    void startNextPart(Slot slot);
    void releaseCancelled();

    std::unordered_map<const Run *, Slot> m_slots;
    QHash<QString, int> m_slotsUsed;
    QList<RunPtr> m_heldBack;
    bool m_isStopping = false;
};

} // namespace quayside

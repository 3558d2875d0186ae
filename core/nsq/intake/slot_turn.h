#pragma once

#include "core/base/clock.h"

#include <atomic>
#include <memory>

namespace quayside::nsq {

/// The right to offer a queue's free slots to NSQ. It goes round the subscriptions of that queue, so that no slot is
/// offered twice. Each uses its own copy, on its own thread. One that shares with nobody always has the turn.
class SlotTurn
{
public:
    /// One for each of that many subscriptions.
    static QList<SlotTurn> sharedAmong(int subscriptions);

    bool isOffering() const { return m_stage == Stage::Offering; }
    /// Whether the others have kept it from finding out that its channel is empty.
    bool mayHaveMessages() const { return m_seats > 1 && !m_wasDry; }

    /// Call it at a steady pace, slower than a message travels. Returns whether the free slots must be counted anew.
    bool advance(bool hasRoom, bool hasUnrecordedMessages);
    void noteMessages();
    void noteCountBegun();
    void noteCountEnded();

private:
    enum class Stage { Waiting, Arrived, Counting, Offering, Yielding };

    std::shared_ptr<std::atomic<int>> m_holder;
    int m_seat = 0;
    int m_seats = 1;
    Stage m_stage = Stage::Offering;
    std::optional<Steady::time_point> m_firstMessageAt; ///< Of this turn.
    int m_idleBeats = 0;
    bool m_wasDry = false;
};

} // namespace quayside::nsq

#include "core/nsq/intake/slot_turn.h"

namespace quayside::nsq {
namespace {

constexpr auto LongestBusyTurn = 1s;
/// Two, so that the offer has stood for a whole beat.
constexpr int BeatsUntilDry = 2;

} // namespace

QList<SlotTurn> SlotTurn::sharedAmong(int subscriptions)
{
    const auto holder = std::make_shared<std::atomic<int>>(0);
    QList<SlotTurn> turns(subscriptions);
    for (int seat = 0; SlotTurn &turn : turns) {
        turn.m_holder = holder;
        turn.m_seat = seat++;
        turn.m_seats = subscriptions;
        turn.m_stage = subscriptions > 1 ? Stage::Waiting : Stage::Offering;
    }
    return turns;
}

bool SlotTurn::advance(bool hasRoom, bool hasUnrecordedMessages)
{
    if (m_seats == 1)
        return false;
    if (m_stage == Stage::Waiting && *m_holder == m_seat) {
        m_stage = Stage::Arrived;
        m_firstMessageAt.reset();
        m_idleBeats = 0;
    } else if (m_stage == Stage::Offering) {
        m_idleBeats = hasRoom ? m_idleBeats + 1 : 0;
        m_wasDry |= m_idleBeats >= BeatsUntilDry;
        if (m_idleBeats >= BeatsUntilDry || (m_firstMessageAt && Steady::now() - *m_firstMessageAt >= LongestBusyTurn))
            m_stage = Stage::Yielding;
    } else if (m_stage == Stage::Yielding && !hasUnrecordedMessages) {
        // What was on its way when the offer ended is in the store by now, where the next one counts it.
        m_stage = Stage::Waiting;
        *m_holder = (m_seat + 1) % m_seats;
    }
    return m_stage == Stage::Arrived || m_stage == Stage::Counting;
}

void SlotTurn::noteMessages()
{
    m_firstMessageAt = m_firstMessageAt.value_or(Steady::now());
    m_idleBeats = 0;
    m_wasDry = false;
}

void SlotTurn::noteCountBegun()
{
    if (m_stage == Stage::Arrived)
        m_stage = Stage::Counting;
}

void SlotTurn::noteCountEnded()
{
    if (m_stage == Stage::Counting)
        m_stage = Stage::Offering;
}

} // namespace quayside::nsq

#include "core/nsq/intake/subscriber.h"

#include "core/nsq/client/consumer.h"
#include "core/nsq/intake/answer_sender.h"
#include "core/nsq/intake/intake_store.h"

namespace quayside::nsq {
namespace {

constexpr auto QuietPeriod = 1s;
constexpr auto PulseInterval = 100ms;
constexpr auto PauseAfterStoreError = 1s;
constexpr auto LastAnswersPatience = 2s;

/// What the engine's thread and the subscriber's know of each other.
struct Progress
{
    std::atomic<qint64> rounds = 0;
    std::atomic<qint64> quietAsOf = -1; ///< A number of rounds.
};

/// Carries messages between a consumer and the store. One settlement runs at a time, and takes all that came during
/// the last one, so that the busier the channel, the more each sync covers.
class Subscriber : public QObject
{
public:
    Subscriber(const ClusterSettings &cluster, const Subscription &subscription, const QueuePolicy &policy,
               SlotTurn turn, Source::Host host, Progress &progress)
        : m_host(std::move(host)), m_name(subscription.name), m_progress(progress), m_turn(std::move(turn)),
          m_intakeStore(m_host.store, subscription, policy),
          m_consumer(cluster, subscription.topic, subscription.channel,
                     {[this](std::vector<Delivery> deliveries) { take(std::move(deliveries)); },
                      [this](const QString &trouble) { complain(trouble); }}),
          m_answerSender(cluster, [this](const QString &trouble) { complain(trouble); }),
          m_directory(cluster, [this, topic = subscription.topic](const Listing &listing) { follow(listing, topic); })
    {
        connect(&m_pulse, &QTimer::timeout, this, &Subscriber::pulse);
        m_pulse.start(PulseInterval);
        settle();
    }

    void settle()
    {
        m_progress.quietAsOf = -1;
        m_isSettlementDue = m_background.isBusy() || Steady::now() < m_pausedUntil;
        if (m_isSettlementDue || m_stage == Stage::Closed)
            return;
        if (m_stage == Stage::Closing)
            m_stage = Stage::Closed;
        m_seenRounds = m_progress.rounds;
        m_turn.noteCountBegun();
        m_isRecording = !m_deliveries.empty();
        IntakeStore::News news{std::exchange(m_deliveries, {}), m_held, m_answerSender.takeAnswered(),
                               m_stage == Stage::Closed};
        std::vector<Lease> leases;
        leases.reserve(news.deliveries.size());
        for (const Delivery &delivery : news.deliveries)
            leases.push_back(delivery.lease);
        m_background.run([this, news = std::move(news)]() mutable { return m_intakeStore.settle(std::move(news)); },
                         [this, leases = std::move(leases)](Result<IntakeStore::Verdict> verdict) {
                             m_isRecording = false;
                             verdict ? carryOut(*std::move(verdict), !leases.empty())
                                     : backOff(verdict.error(), leases);
                             m_stage == Stage::Closed ? m_consumer.close() : settleIfDue();
                         });
    }

    void stopIntake()
    {
        m_stage = std::max(m_stage, Stage::Stopping);
        m_consumer.flush(m_capacity = 0);
    }

    void close()
    {
        stopIntake();
        m_stage = Stage::Closing;
        m_deliveries.clear(); // They go back to the channel with all else that is not finished.
        m_pausedUntil = {};
        m_closesBy = Steady::now() + LastAnswersPatience;
        settle();
    }

    bool isClosed() const { return m_consumer.isClosed() && (m_answerSender.isIdle() || Steady::now() >= m_closesBy); }

private:
    enum class Stage { Taking, Stopping, Closing, Closed };

    void complain(const QString &trouble) const
    {
        if (m_host.onTrouble)
            m_host.onTrouble(Tr::tr("Subscription %1: %2").arg(m_name, trouble));
    }

    void follow(const Listing &listing, const QString &topic)
    {
        m_consumer.setNodes(listing.holding(topic));
        m_answerSender.setListing(listing);
        if (const QStringList errors = listing.errors(); std::exchange(m_lookupErrors, errors) != errors)
            std::ranges::for_each(errors, [this](const QString &error) { complain(error); });
    }

    void take(std::vector<Delivery> deliveries)
    {
        if (m_stage >= Stage::Closing)
            return;
        m_turn.noteMessages();
        std::ranges::move(deliveries, std::back_inserter(m_deliveries));
        settle();
    }

    void settleIfDue()
    {
        if (m_isSettlementDue)
            settle();
    }

    void carryOut(IntakeStore::Verdict verdict, bool hasPushed)
    {
        if (hasPushed)
            m_host.onJobsPushed();
        m_held = std::move(verdict.held);
        m_owesAnswers = !verdict.owed.isEmpty();
        m_answerSender.report(verdict.owed);
        for (const Lease &lease : verdict.toFinish)
            m_consumer.finish(lease);
        m_capacity = m_stage == Stage::Taking ? verdict.capacity : 0;
        m_turn.noteCountEnded();
        releaseExpiring();
    }

    void backOff(const Error &error, const std::vector<Lease> &unrecorded)
    {
        if (std::exchange(m_storeError, error.message) != error.message)
            complain(error.message);
        for (const Lease &lease : unrecorded)
            m_consumer.handBack(lease);
        m_consumer.flush(m_capacity = 0);
        m_pausedUntil = Steady::now() + PauseAfterStoreError;
        m_isSettlementDue = true;
    }

    /// A job whose message nsqd is about to take back, or has taken with its connection, becomes this store's. It
    /// goes on filling its slot.
    void releaseExpiring()
    {
        const Steady::time_point now = Steady::now();
        m_capacity -= int(std::erase_if(m_held, [&](const HeldMessage &message) {
            if (now >= message.lease.answerBy)
                m_consumer.finish(message.lease);
            return !m_consumer.holds(message.lease);
        }));
        m_consumer.setOffering(m_turn.isOffering());
        m_consumer.flush(m_capacity);
    }

    void pulse()
    {
        m_isSettlementDue |= m_turn.advance(m_consumer.hasRoom(), m_isRecording || !m_deliveries.empty());
        releaseExpiring();
        const bool isQuiet = !m_background.isBusy() && !m_isSettlementDue && m_answerSender.isIdle()
                             && m_consumer.hasBeenQuietFor(QuietPeriod)
                             && !(m_consumer.hasRoom() && m_turn.mayHaveMessages());
        if (m_owesAnswers && Steady::now() - m_reportedAt >= SignOfLife::Interval / 2) {
            m_reportedAt = Steady::now();
            settle();
        } else {
            m_progress.quietAsOf = isQuiet ? m_seenRounds : -1;
            settleIfDue();
        }
    }

    const Source::Host m_host;
    const QString m_name;
    Progress &m_progress;
    SlotTurn m_turn;
    const IntakeStore m_intakeStore;
    Consumer m_consumer;
    AnswerSender m_answerSender;
    Directory m_directory;
    QTimer m_pulse;

    Stage m_stage = Stage::Taking;
    std::vector<Delivery> m_deliveries;
    std::vector<HeldMessage> m_held;
    int m_capacity = 0;
    qint64 m_seenRounds = 0;
    bool m_isSettlementDue = false;
    bool m_isRecording = false;
    bool m_owesAnswers = false;
    Steady::time_point m_reportedAt;
    Steady::time_point m_pausedUntil;
    Steady::time_point m_closesBy;
    QStringList m_lookupErrors;
    QString m_storeError;
    Background m_background;
};

class SubscriptionSource final : public Source
{
public:
    SubscriptionSource(const ClusterSettings &cluster, const Subscription &subscription, const QueuePolicy &policy,
                       const SlotTurn &turn, const Host &host)
        : m_subscriber(
              [=, this] { return std::make_unique<Subscriber>(cluster, subscription, policy, turn, host, m_progress); })
    {
    }

    void noteRound() override
    {
        ++m_progress.rounds;
        m_subscriber.post(std::mem_fn(&Subscriber::settle));
    }

    void stopIntake() override { m_subscriber.post(std::mem_fn(&Subscriber::stopIntake)); }
    bool isQuiet() const override { return m_progress.quietAsOf == m_progress.rounds; }

private:
    Progress m_progress;
    OnOwnThread<Subscriber> m_subscriber;
};

} // namespace

StartSource subscriptionSource(ClusterSettings cluster, Subscription subscription, QueuePolicy policy, SlotTurn turn)
{
    return [cluster = std::move(cluster), subscription = std::move(subscription), policy = std::move(policy),
            turn = std::move(turn)](const Source::Host &host) {
        return std::make_unique<SubscriptionSource>(cluster, subscription, policy, turn, host);
    };
}

} // namespace quayside::nsq

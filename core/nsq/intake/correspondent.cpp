#include "core/nsq/intake/correspondent.h"

namespace quayside::nsq {

Correspondent::Correspondent(const ClusterSettings &settings, std::function<void(const QString &)> onTrouble)
    : m_settings(settings), m_onTrouble(std::move(onTrouble)), m_producer(settings, Producer::Choice::FirstThatWorks)
{
}

void Correspondent::report(const QList<Debt> &debts)
{
    const Steady::time_point now = Steady::now();
    if (m_failedAt && now - *m_failedAt < SignOfLife::Interval)
        return;
    if (now - m_signedAllAt >= SignOfLife::Interval) {
        m_signedAllAt = now;
        m_signed.clear();
    }
    QMap<QString, QByteArrayList> working;
    for (const Debt &debt : debts) {
        const QByteArray &ticket = debt.answer.ticket;
        if (!isUnfinished(debt.answer.state)) {
            sendAnswer(debt);
        } else if (!m_signed.contains(ticket)) {
            m_signed << ticket;
            working[debt.replyTo] << ticket;
        }
    }
    for (const auto &[topic, tickets] : working.asKeyValueRange())
        sendSigns(topic, tickets);
}

QByteArrayList Correspondent::takeAnswered()
{
    for (const QByteArray &ticket : std::as_const(m_answered))
        m_answering.remove(ticket);
    return std::exchange(m_answered, {});
}

void Correspondent::sendAnswer(const Debt &debt)
{
    Answer answer = debt.answer;
    if (m_answering.contains(answer.ticket))
        return;
    m_answering << answer.ticket;
    answer.machine = m_settings.machine;
    if (answer.json().size() > m_settings.largestMessage) {
        answer.result.clear();
        answer.error = Tr::tr("The result is too large for an NSQ message, and stays on that machine.");
    }
    Batch batch(debt.replyTo);
    batch.add(answer.json());
    m_producer.publish(batch, [this, ticket = answer.ticket](const Result<QString> &node) {
        if (node) {
            m_answered << ticket;
            m_failedAt.reset();
            return;
        }
        m_answering.remove(ticket);
        if (!std::exchange(m_failedAt, Steady::now()))
            m_onTrouble(Tr::tr("The outcome of a remote job cannot be sent yet. %1").arg(node.error().message));
    });
}

void Correspondent::sendSigns(const QString &topic, const QByteArrayList &tickets)
{
    constexpr qsizetype TicketsInOne = 500;
    for (qsizetype first = 0; first < tickets.size(); first += TicketsInOne) {
        Batch batch(topic);
        batch.add(SignOfLife{m_settings.machine, tickets.mid(first, TicketsInOne)}.json());
        m_producer.publish(batch, [](const Result<QString> &) {}); // The next sign makes up for one that is lost.
    }
}

} // namespace quayside::nsq

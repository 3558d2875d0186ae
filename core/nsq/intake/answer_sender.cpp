#include "core/nsq/intake/answer_sender.h"

namespace quayside::nsq {

AnswerSender::AnswerSender(const ClusterSettings &settings, std::function<void(const QString &)> onTrouble)
    : m_settings(settings), m_onTrouble(std::move(onTrouble)), m_producer(settings, Producer::Choice::FirstThatWorks)
{
}

void AnswerSender::report(const QList<OwedAnswer> &owed)
{
    const Steady::time_point now = Steady::now();
    if (m_failedAt && now - *m_failedAt < SignOfLife::Interval)
        return;
    if (now - m_signedAllAt >= SignOfLife::Interval) {
        m_signedAllAt = now;
        m_signed.clear();
    }
    QMap<QString, QByteArrayList> working;
    for (const OwedAnswer &each : owed) {
        const QByteArray &ticket = each.answer.ticket;
        if (!isUnfinished(each.answer.state)) {
            sendAnswer(each);
        } else if (!m_signed.contains(ticket)) {
            m_signed << ticket;
            working[each.replyTo] << ticket;
        }
    }
    for (const auto &[topic, tickets] : working.asKeyValueRange())
        sendSigns(topic, tickets);
}

QByteArrayList AnswerSender::takeAnswered()
{
    for (const QByteArray &ticket : std::as_const(m_answered))
        m_answering.remove(ticket);
    return std::exchange(m_answered, {});
}

void AnswerSender::sendAnswer(const OwedAnswer &owed)
{
    Answer answer = owed.answer;
    if (m_answering.contains(answer.ticket))
        return;
    m_answering << answer.ticket;
    answer.machine = m_settings.machine;
    if (answer.json().size() > m_settings.largestMessage) {
        answer.result.clear();
        answer.error = Tr::tr("The result is too large for an NSQ message, and stays on that machine.");
    }
    Batch batch(owed.replyTo);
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

void AnswerSender::sendSigns(const QString &topic, const QByteArrayList &tickets)
{
    constexpr qsizetype TicketsInOne = 500;
    for (qsizetype first = 0; first < tickets.size(); first += TicketsInOne) {
        Batch batch(topic);
        batch.add(SignOfLife{m_settings.machine, tickets.mid(first, TicketsInOne)}.json());
        m_producer.publish(batch, [](const Result<QString> &) {}); // The next sign makes up for one that is lost.
    }
}

} // namespace quayside::nsq

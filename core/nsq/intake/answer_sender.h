#pragma once

#include "core/nsq/client/producer.h"
#include "core/nsq/intake/tickets.h"

#include <QSet>

namespace quayside::nsq {

/// Tells the engines that sent remote jobs how those stand. The store says what is owed, so whatever does not get
/// through is simply owed again at the next call.
class AnswerSender
{
public:
    AnswerSender(const ClusterSettings &settings, std::function<void(const QString &)> onTrouble);

    void setListing(const Listing &listing) { m_producer.setListing(listing); }
    void report(const QList<OwedAnswer> &owed);
    /// The tickets whose answers nsqd has accepted since the last call.
    QByteArrayList takeAnswered();
    bool isIdle() const { return m_producer.isIdle(); }

private:
    void sendAnswer(const OwedAnswer &owed);
    void sendSigns(const QString &topic, const QByteArrayList &tickets);

    const ClusterSettings m_settings;
    const std::function<void(const QString &)> m_onTrouble;
    QSet<QByteArray> m_answering;
    QByteArrayList m_answered;
    QSet<QByteArray> m_signed; ///< Since m_signedAllAt.
    Steady::time_point m_signedAllAt;
    std::optional<Steady::time_point> m_failedAt;
    Producer m_producer;
};

} // namespace quayside::nsq

#include "core/nsq/intake/tickets.h"

namespace quayside::nsq {

std::optional<JobId> jobOfTicket(Database &db, const QByteArray &ticket)
{
    return db.value<JobId>("SELECT job FROM nsq_tickets WHERE ticket = ?", ticket);
}

void oweAnswer(Transaction &tx, const QByteArray &subscription, const Order &order, JobId job)
{
    tx.db.run("INSERT OR REPLACE INTO nsq_tickets VALUES (?, ?, ?, ?, 1)", order.ticket, job, subscription,
              order.replyTo);
}

void noteAnswered(Transaction &tx, const QByteArrayList &tickets)
{
    for (const QByteArray &ticket : tickets)
        tx.db.run("UPDATE nsq_tickets SET is_owed = 0 WHERE ticket = ?", ticket);
}

QList<OwedAnswer> owedAnswers(Database &db, const QString &subscription)
{
    QList<OwedAnswer> owed;
    for (Query rows = db.query("SELECT reply_to, ticket, state, result, substr(error, 1, 4000) "
                               "FROM nsq_tickets CROSS JOIN jobs ON id = job WHERE subscription = ? AND is_owed",
                               subscription);
         rows.next();) {
        auto &[replyTo, answer] = owed.emplaceBack();
        rows.into(replyTo, answer.ticket, answer.state, answer.result, answer.error);
    }
    return owed;
}

} // namespace quayside::nsq

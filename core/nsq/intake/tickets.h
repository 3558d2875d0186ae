#pragma once

// What this store owes to the engines whose remote jobs it runs.

#include "core/jobs/store/transaction.h"
#include "core/nsq/remote/envelopes.h"

namespace quayside::nsq {

std::optional<JobId> jobOfTicket(Database &db, const QByteArray &ticket);
/// An order that comes again is answered again, since its answer must have been lost.
void oweAnswer(Transaction &tx, const QByteArray &subscription, const Order &order, JobId job);
void noteAnswered(Transaction &tx, const QByteArrayList &tickets);

struct OwedAnswer
{
    QString replyTo;
    Answer answer; ///< As the job stands, which may be unfinished, and without the machine.
};

QList<OwedAnswer> owedAnswers(Database &db, const QString &subscription);

} // namespace quayside::nsq

#include "core/messages/channels/failed_mail.h"

#include "core/base/json.h"
#include "core/jobs/pruning.h"

namespace quayside {

QStringList failedAddresses(Database &db, const LedgerKey &key)
{
    // The prefix ends in "/", and "0" is the next character.
    const QByteArray from = key.jobPrefix();
    const QByteArray until = from.chopped(1) + '0';
    QStringList addresses;
    for (Query rows = db.query("SELECT payload FROM jobs INDEXED BY jobs_by_key "
                               "WHERE queue = ? AND key >= ? AND key < ? AND state = {failed}",
                               MailQueue, from, until);
         rows.next();)
        addresses << jsonText(rows.at<QByteArray>(0), "to");
    return addresses;
}

std::vector<NewJob> replaceFailedMail(Transaction &tx, const std::vector<NewJob> &mails)
{
    std::vector<NewJob> replacements;
    for (const NewJob &mail : mails) {
        QList<JobId> failed;
        for (Query rows = tx.db.query("SELECT id, payload FROM jobs INDEXED BY jobs_by_key "
                                      "WHERE queue = ? AND key = ? AND state = {failed}",
                                      MailQueue, mail.key);
             rows.next();) {
            if (jsonText(rows.at<QByteArray>(1), "to") != jsonText(mail.payload, "to"))
                failed << rows.at<JobId>(0);
        }
        purgeJobs(tx, failed);
        if (!failed.isEmpty())
            replacements.push_back(mail);
    }
    return replacements;
}

} // namespace quayside

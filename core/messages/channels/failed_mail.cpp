#include "core/messages/channels/failed_mail.h"

#include "core/base/json.h"
#include "core/jobs/pruning.h"
#include "core/jobs/search/keys.h"
#include "core/jobs/search/queries.h"

namespace quayside {
namespace {

QList<Job> failedMailStartingWith(Database &db, const QByteArray &prefix)
{
    return transformed(KeyFamily{MailQueue, prefix}.jobsIn(db, std::array{JobState::Failed}),
                       [&](JobId id) { return *loadJob(db, id); });
}

} // namespace

QStringList failedAddresses(Database &db, const LedgerKey &key)
{
    return transformed(failedMailStartingWith(db, key.jobPrefix()),
                       [](const Job &job) { return jsonText(job.payload, "to"); });
}

std::vector<NewJob> replaceFailedMail(Transaction &tx, const std::vector<NewJob> &mails)
{
    std::vector<NewJob> replacements;
    for (const NewJob &mail : mails) {
        QList<JobId> failed;
        for (const Job &job : failedMailStartingWith(tx.db, mail.key)) {
            if (job.key == mail.key && jsonText(job.payload, "to") != jsonText(mail.payload, "to"))
                failed << job.id;
        }
        purgeJobs(tx, failed);
        if (!failed.isEmpty())
            replacements.push_back(mail);
    }
    return replacements;
}

} // namespace quayside

#include "core/jobs/store/identities.h"

namespace quayside {

Identities::Identities(Database &db)
{
    for (Query rows = db.query("SELECT last_job, id FROM former_identities"); rows.next();)
        m_byLastJob[rows.at<JobId>(0)] = rows.at<QByteArray>(1);
    m_byLastJob[std::numeric_limits<JobId>::max()] = db.value<QByteArray>("SELECT id FROM identity").value_or("");
}

void Identities::renew(Transaction &tx)
{
    tx.db.run(
        "INSERT OR IGNORE INTO former_identities SELECT seq, id FROM sqlite_sequence, identity WHERE name = 'jobs'");
    tx.db.run("UPDATE identity SET id = lower(hex(randomblob(8)))");
}

} // namespace quayside

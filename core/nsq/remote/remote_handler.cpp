#include "core/nsq/remote/remote_handler.h"

#include "core/nsq/client/consumer.h"
#include "core/nsq/client/producer.h"
#include "core/nsq/cluster/taking_snapshots.h"
#include "core/nsq/remote/remote_job.h"

#include <QCryptographicHash>

namespace quayside::nsq {
namespace {

constexpr auto WatchInterval = 100ms;
constexpr auto SearchInterval = 1s;
constexpr int AnswersAtOnce = 1000;

QString answerTopicOf(const Run::Context &context)
{
    const QByteArray queue = QCryptographicHash::hash(context.policy.name.toUtf8(), QCryptographicHash::Sha256).toHex();
    return AnswerTopicPrefix + QString::fromLatin1(context.store.identity() + '.' + queue.first(8));
}

/// Sends a queue's jobs out and waits for them. It never sends one twice by itself: a job that it takes for lost goes
/// back to the engine, whose next attempt sends it again.
class RemoteJobs : public QObject
{
public:
    RemoteJobs(const ClusterSettings &cluster, RemoteQueue remote, const Run::Context &context)
        : m_cluster(cluster), m_remote(std::move(remote)), m_store(context.store), m_queue(context.policy.name),
          m_replyTo(answerTopicOf(context)), m_producer(cluster, Producer::Choice::InTurn),
          m_consumer(cluster, m_replyTo, u"quayside"_s,
                     {[this](const std::vector<Delivery> &deliveries) { takeReplies(deliveries); },
                      [](const QString &) {}, // A job says why it could not be sent.
                      [this] { takeOutage({}); }}),
          m_directory(cluster, [this](const Listing &listing) {
              m_nodes = listing.all();
              m_producer.setListing(listing);
              m_consumer.setNodes(m_nodes);
          })
    {
        m_producer.onBroken = [this](const QString &node) { takeOutage(node); };
        m_consumer.flush(AnswersAtOnce);
        connect(&m_watch, &QTimer::timeout, this, &RemoteJobs::watch);
    }

    void add(const std::vector<RunPtr> &runs)
    {
        QList<RemoteJob> jobs;
        for (const RunPtr &run : runs) {
            for (size_t index = 0; index < run->jobs().size(); ++index)
                jobs << RemoteJob{run, index};
        }
        const auto open = [jobs](Transaction &tx) {
            QList<bool> areNew;
            for (const RemoteJob &remoteJob : jobs)
                areNew << noteSending(tx, remoteJob.job(), remoteJob.ticket());
            return areNew;
        };
        m_writes.run([this, open] { return m_store.write(open); },
                     [this, jobs](const Result<QList<bool>> &areNew) {
                         for (qsizetype i = 0; i < jobs.size(); ++i) {
                             if (areNew)
                                 begin(jobs[i], areNew->at(i));
                             else
                                 jobs[i].run->finish(Outcome::of(areNew.error()), jobs[i].index);
                         }
                     });
    }

    void close() { m_consumer.close(); }
    bool isClosed() const { return m_consumer.isClosed(); }

private:
    void begin(RemoteJob remoteJob, bool isNew)
    {
        const QByteArray ticket = remoteJob.ticket();
        remoteJob.mayBeLost = !isNew;
        m_jobs.insert(ticket, remoteJob);
        if (!m_watch.isActive())
            m_watch.start(WatchInterval);
        if (!isNew)
            return;
        Batch batch(m_remote.topic);
        batch.add(Order{ticket, m_replyTo, remoteJob.job().payload}.json());
        m_producer.publish(batch, [this, ticket](const Result<QString> &node) {
            if (!node)
                giveUp(ticket, Outcome::of(node.error()));
            else if (m_jobs.contains(ticket))
                m_jobs[ticket].node = *node;
        });
    }

    void end(const QByteArray &ticket, const std::function<Outcome(JobId)> &outcome, const QString &remark = {})
    {
        if (!m_jobs.contains(ticket))
            return;
        const RemoteJob remoteJob = m_jobs.take(ticket);
        if (!remark.isEmpty())
            remoteJob.run->log(remark.toUtf8() + '\n', remoteJob.index);
        remoteJob.run->finish(outcome(remoteJob.job().id), remoteJob.index);
    }

    void giveUp(const QByteArray &ticket, const Outcome &outcome)
    {
        end(ticket, [&](JobId job) { return toBeSentAgain(outcome, job); }, outcome.error);
    }

    void takeReplies(const std::vector<Delivery> &deliveries)
    {
        for (const Delivery &delivery : deliveries) {
            if (const std::optional<Answer> answer = Answer::from(delivery.body)) {
                m_unsaved.emplaceBack(delivery.lease, *answer);
                takeSign(answer->ticket, answer->machine);
                continue;
            }
            const SignOfLife sign = SignOfLife::from(delivery.body).value_or(SignOfLife());
            for (const QByteArray &ticket : sign.tickets)
                takeSign(ticket, sign.machine);
            m_consumer.finish(delivery.lease);
        }
        m_consumer.flush(AnswersAtOnce);
        if (!m_unsaved.isEmpty())
            collectAnswers();
    }

    void takeSign(const QByteArray &ticket, const QString &machine)
    {
        const auto remoteJob = m_jobs.find(ticket);
        if (remoteJob == m_jobs.end())
            return;
        m_machinesSeenAt = remoteJob->heardAt = Steady::now();
        if (std::exchange(remoteJob->machine, machine).isEmpty()) {
            m_takenUpTo[remoteJob->node] = std::max(m_takenUpTo[remoteJob->node], remoteJob->startedAt);
            remoteJob->startedAt = remoteJob->heardAt;
            remoteJob->run->log(Tr::tr("%1 has taken it.").arg(machine).toUtf8() + '\n', remoteJob->index);
        }
    }

    /// Answers pass through the store, since one may be for a job that an earlier handler of this queue still has.
    void collectAnswers()
    {
        if (std::exchange(m_isCollecting, true))
            return;
        const auto unsaved = std::exchange(m_unsaved, {});
        const auto collect = [this, unsaved]() -> Result<QList<Answer>> {
            if (!unsaved.isEmpty()) {
                TRY(m_store.write([&](Transaction &tx) {
                    for (const auto &[lease, answer] : unsaved)
                        saveAnswer(tx, answer);
                }));
            }
            return m_store.read([this](Database &db) { return savedAnswers(db, m_queue); });
        };
        m_writes.run(collect, [this, unsaved](const Result<QList<Answer>> &answers) {
            m_isCollecting = false;
            if (!answers) {
                m_unsaved += unsaved;
                return;
            }
            for (const auto &[lease, answer] : unsaved)
                m_consumer.finish(lease);
            m_consumer.flush(AnswersAtOnce);
            for (const Answer &answer : *answers) {
                end(
                    answer.ticket, [&](JobId job) { return outcomeOf(answer, job); },
                    answer.state == JobState::Done ? answer.error : QString());
            }
            if (!m_unsaved.isEmpty())
                collectAnswers();
        });
    }

    /// `node` is empty where it was a connection for answers that broke.
    void takeOutage(const QString &node)
    {
        for (const QByteArray &ticket : m_jobs.keys()) {
            RemoteJob &remoteJob = m_jobs[ticket];
            remoteJob.mayBeLost = true;
            if (!node.isEmpty() && remoteJob.node == node && remoteJob.machine.isEmpty())
                giveUp(ticket, Outcome::deferred(0ms, Tr::tr("nsqd %1 went away with its message.").arg(node)));
        }
    }

    bool isSilent(const RemoteJob &remoteJob) const
    {
        return Steady::now() - remoteJob.heardAt >= m_remote.resendAfter;
    }

    void watch()
    {
        for (const QByteArray &ticket : m_jobs.keys()) {
            const RemoteJob &remoteJob = m_jobs[ticket];
            const Duration timeout = remoteJob.run->policy().timeout;
            if (remoteJob.run->cancelToken().isCancelled()) {
                end(ticket, [](JobId) { return Outcome::stopped(); }, remarkOnStop(remoteJob));
            } else if (remoteJob.machine.isEmpty()) {
                if (isSilent(remoteJob) || Steady::now() - remoteJob.startedAt >= timeout / 2)
                    searchTopic();
            } else if (Steady::now() - remoteJob.startedAt >= timeout) {
                giveUp(ticket, Outcome::timedOut(timeout));
            } else if (isSilent(remoteJob)) {
                giveUp(ticket, outcomeOfSilence(remoteJob, m_remote.resendAfter));
            }
        }
        m_jobs.isEmpty() ? m_watch.stop() : collectAnswers();
    }

    /// A job that nobody has taken may just be waiting its turn, which only the topic can tell.
    void searchTopic()
    {
        if (m_searches.isBusy() || Steady::now() - m_searchedAt < SearchInterval)
            return;
        const auto look = [this, nodes = m_nodes] {
            return lineOf(m_cluster, nodes, m_remote.topic, m_searches.cancelToken());
        };
        m_searches.run(look, [this](const std::optional<Line> &line) {
            m_searchedAt = Steady::now();
            if (line && line->hasMachines)
                m_machinesSeenAt = m_searchedAt;
            for (const QByteArray &ticket : m_jobs.keys()) {
                if (m_jobs[ticket].machine.isEmpty())
                    judgeUntaken(ticket, line);
            }
        });
    }

    void judgeUntaken(const QByteArray &ticket, const std::optional<Line> &line)
    {
        RemoteJob &remoteJob = m_jobs[ticket];
        const Duration timeout = remoteJob.run->policy().timeout;
        // A line that never empties hides a loss. NSQ keeps order only roughly, so being passed counts only late.
        const bool isLeftBehind =
            remoteJob.startedAt < m_takenUpTo.value(remoteJob.node) && m_searchedAt - remoteJob.startedAt >= timeout;
        const bool isMissed =
            isSilent(remoteJob) && (isLeftBehind || (line ? line->waiting == 0 : remoteJob.mayBeLost));
        // At a first miss, word from the machine that has just taken it may still be on its way.
        if (std::exchange(remoteJob.wasMissed, isMissed) && isMissed) {
            giveUp(ticket, Outcome::deferred(0ms, Tr::tr("Its message or its answer was lost.")));
        } else if (m_searchedAt - std::max(remoteJob.startedAt, m_machinesSeenAt) >= timeout) {
            giveUp(ticket, Outcome::retry(Tr::tr("No machine took it from the topic %1 within %2.")
                                              .arg(m_remote.topic, formatDuration(timeout))));
        }
    }

    const ClusterSettings m_cluster;
    const RemoteQueue m_remote;
    Store &m_store;
    const QString m_queue;
    const QString m_replyTo;
    Producer m_producer;
    Consumer m_consumer;
    Directory m_directory;
    QTimer m_watch;

    QList<Node> m_nodes;
    QHash<QByteArray, RemoteJob> m_jobs; ///< By ticket.
    QList<std::pair<Lease, Answer>> m_unsaved;
    bool m_isCollecting = false;
    Steady::time_point m_searchedAt;
    Steady::time_point m_machinesSeenAt;
    QHash<QString, Steady::time_point> m_takenUpTo; ///< By node, when the newest job that was taken had been sent.
    Background m_writes;
    Background m_searches;
};

class RemoteHandler final : public Handler
{
public:
    RemoteHandler(ClusterSettings cluster, RemoteQueue remote)
        : m_cluster(std::move(cluster)), m_remote(std::move(remote))
    {
    }

    void start(std::vector<RunPtr> runs) override
    {
        if (runs.empty())
            return;
        if (!m_jobs) {
            m_jobs.emplace([this, context = runs.front()->context()] {
                return std::make_unique<RemoteJobs>(m_cluster, m_remote, *context);
            });
        }
        m_jobs->post([runs = std::move(runs)](RemoteJobs &jobs) { jobs.add(runs); });
    }

private:
    const ClusterSettings m_cluster;
    const RemoteQueue m_remote;
    std::optional<OnOwnThread<RemoteJobs>> m_jobs;
};

} // namespace

std::shared_ptr<Handler> makeRemoteHandler(ClusterSettings cluster, RemoteQueue remote)
{
    return std::make_shared<RemoteHandler>(std::move(cluster), std::move(remote));
}

} // namespace quayside::nsq

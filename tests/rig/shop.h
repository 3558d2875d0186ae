#pragma once

#include "core/operations/jobs/job_actions.h"
#include "core/operations/jobs/job_views.h"
#include "core/operations/jobs/pushing.h"
#include "core/operations/status.h"
#include "core/workspace/service/service.h"
#include "tests/support/test.h"

#include <QtCore>

namespace quayside::test {

/// The system's time, plus what a test has added.
class WoundClock : public Clock
{
public:
    Instant now() const override { return Clock::now() + m_offset.load(); }
    void advance(Duration by) { m_offset = m_offset.load() + by; }
    void set(const QString &isoTime) { advance(toInstant(QDateTime::fromString(isoTime, Qt::ISODate)) - now()); }

private:
    std::atomic<Duration> m_offset{0ms};
};

struct CliRun
{
    int code = 0;
    QByteArray out;
    QString err;
};

QString sourcePath(const QString &path);
QString cliPath();
/// Runs the event loop. QTest::qWait() would sleep between events, and slow down a proxy on it.
void idleFor(Duration time);
/// Runs the event loop until the condition holds, and aborts the test if it never does.
void waitUntil(const std::function<bool()> &condition, Duration patience = 60s,
               std::source_location where = std::source_location::current());

/// A workspace in a temporary folder, with the real engine in this process or the real CLI in another.
class Shop
{
public:
    explicit Shop(const QString &settings = {});

    void configure(const QString &settings);
    /// As an editor would: the file changes, and nobody is told.
    void editByHand(const QByteArray &before, const QByteArray &after);
    QString path(const QString &name = {}) const { return m_folder.filePath(name); }
    void write(const QString &name, const QByteArray &content) const { writeFile(path(name), content); }
    /// Empty if it is missing.
    QByteArray read(const QString &name) const;
    QStringList lines(const QString &name) const { return QString(read(name)).split('\n', Qt::SkipEmptyParts); }
    /// Every file under the folder, sorted.
    QStringList files(const QString &folder) const;
    void writeScript(const QString &name, const QByteArray &shell) const;
    Workspace &workspace() { return *m_workspace; }

    /// Returns the id of the last job.
    JobId push(const QString &queue, const QByteArray &input, PushRequest request = {});
    /// Pushes {"n":1} and so on.
    JobId pushNumbers(const QString &queue, int count, const PushRequest &request = {});
    ActionReport act(ActionKind kind, const QList<JobId> &ids, bool isConfirmed = false);

    void start(Duration grace = 5s);
    void stop() { m_service.reset(); }
    void runUntilIdle();

    CliRun cli(const QStringList &arguments, const QByteArray &input = {}) const;
    std::unique_ptr<QProcess> spawn(const QStringList &arguments) const;

    JobDetail detail(JobId id) { return must(describeJob(workspace(), id)); }
    Job job(JobId id) { return detail(id).job; }
    JobState stateOf(JobId id) { return visibleState(job(id).state); }
    void awaitState(JobId id, JobState state, std::source_location where = std::source_location::current());
    /// Oldest first.
    QList<Job> jobs(const QString &queue, const QList<JobState> &states = {});
    qint64 count(const QString &queue, JobState state) { return must(statusOf(workspace())).countsOf(queue)[state]; }
    /// Whether the stored counts are those of the rows.
    bool areCountsTrue();

    WoundClock clock;

private:
    QTemporaryDir m_folder;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<Service> m_service;
};

} // namespace quayside::test

namespace quayside {

inline char *toString(JobState state)
{
    return QTest::toString(StateNames.of(state));
}

} // namespace quayside

#include "core/base/secret.h"

#include "core/base/files.h"

#include <QEventLoop>
#include <QThread>
#include <qt6keychain/keychain.h>

namespace quayside {
namespace {

/// QtKeychain keeps global objects on the thread that first uses it, so all its jobs run on one.
class KeychainThread : public QThread
{
public:
    KeychainThread()
    {
        m_context.moveToThread(this);
        start();
    }

    ~KeychainThread() override
    {
        quit();
        wait();
    }

    /// Runs a job, and calls `onEnd` with it.
    template <typename Job, typename Prepare, typename OnEnd>
    void perform(const QString &name, const Prepare &prepare, const OnEnd &onEnd)
    {
        const auto task = [&] {
            Job job(u"Quayside"_s);
            job.setAutoDelete(false);
            job.setKey(name);
            prepare(job);
            QEventLoop loop;
            connect(&job, &QKeychain::Job::finished, &loop, &QEventLoop::quit);
            job.start();
            loop.exec();
            onEnd(job);
        };
        const std::lock_guard oneAtATime(m_mutex);
        QMetaObject::invokeMethod(&m_context, task, Qt::BlockingQueuedConnection);
    }

    static KeychainThread &instance()
    {
        static KeychainThread thread;
        return thread;
    }

private:
    QObject m_context;
    std::mutex m_mutex;
};

Result<QString> readFromKeychain(const QString &name)
{
    Result<QString> value;
    KeychainThread::instance().perform<QKeychain::ReadPasswordJob>(
        name, [](auto &) {},
        [&](const QKeychain::ReadPasswordJob &job) {
            if (job.error() == QKeychain::NoError)
                value = job.textData();
            else
                value = fail(Tr::tr("The keychain did not give \"%1\": %2").arg(name, job.errorString()));
        });
    return value;
}

} // namespace

Secret Secret::fromSetting(const QString &setting, const QDir &base)
{
    const QString prefix = setting.left(setting.indexOf(u':') + 1);
    Secret secret = literal(setting.sliced(prefix.size()));
    if (prefix == u"env:") {
        secret.m_source = Source::Environment;
    } else if (prefix == u"keychain:") {
        secret.m_source = Source::Keychain;
    } else if (prefix == u"file:") {
        secret.m_source = Source::File;
        secret.m_value = base.absoluteFilePath(secret.m_value);
    } else {
        secret.m_value = setting;
    }
    return secret;
}

Secret Secret::literal(const QString &value)
{
    Secret secret;
    secret.m_value = value;
    return secret;
}

Result<QString> Secret::reveal() const
{
    switch (m_source) {
    case Source::Literal:
        break;
    case Source::Environment:
        if (!qEnvironmentVariableIsSet(qPrintable(m_value)))
            return fail(Tr::tr("The environment variable %1 is not set.").arg(m_value));
        return qEnvironmentVariable(qPrintable(m_value));
    case Source::File: {
        QString text = QString::fromUtf8(TRY(readTextFile(m_value)));
        while (text.endsWith(u'\n') || text.endsWith(u'\r'))
            text.chop(1);
        return text;
    }
    case Source::Keychain:
        return readFromKeychain(m_value);
    }
    return m_value;
}

Result<> saveInKeychain(const QString &name, const QString &value)
{
    Result<> saved;
    KeychainThread::instance().perform<QKeychain::WritePasswordJob>(
        name, [&](QKeychain::WritePasswordJob &job) { job.setTextData(value); },
        [&](const QKeychain::Job &job) {
            if (job.error() != QKeychain::NoError)
                saved = fail(Tr::tr("The keychain did not take the password: %1").arg(job.errorString()));
        });
    return saved;
}

Result<> removeFromKeychain(const QString &name)
{
    Result<> removed;
    KeychainThread::instance().perform<QKeychain::DeletePasswordJob>(
        name, [](auto &) {},
        [&](const QKeychain::Job &job) {
            if (job.error() != QKeychain::NoError && job.error() != QKeychain::EntryNotFound)
                removed = fail(Tr::tr("The keychain did not delete \"%1\": %2").arg(name, job.errorString()));
        });
    return removed;
}

} // namespace quayside

#include "core/base/platform.h"

#include <QFile>
#include <QSocketNotifier>

#include <csignal>
#include <thread>

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <unistd.h>

namespace quayside {
namespace {

struct Pipe
{
    int readEnd = -1;
    int writeEnd = -1;
};

Pipe openPrivatePipe()
{
    std::array<int, 2> ends{-1, -1};
    if (::pipe(ends.data()) != 0)
        qFatal("No descriptors are left for a pipe.");
    for (const int end : ends)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    return {ends[0], ends[1]};
}

} // namespace

Result<std::unique_ptr<FileLock>> FileLock::tryAcquire(const QString &path, const QString &holder)
{
    const auto failure = [&] { return fail(Tr::tr("Cannot lock %1: %2.").arg(path, qt_error_string())); };
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0)
        return failure();
    std::unique_ptr<FileLock> lock(new FileLock(descriptor));

    // holderOf() takes the lock for an instant, which must not look like a holder.
    for (int tries = 1; ::flock(descriptor, LOCK_EX | LOCK_NB) != 0; ++tries) {
        if (errno != EWOULDBLOCK)
            return failure();
        if (tries == 40)
            return nullptr;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    const QByteArray text = holder.toUtf8();
    if (::ftruncate(descriptor, 0) != 0 || ::write(descriptor, text.constData(), text.size()) < 0)
        return failure();
    return lock;
}

std::optional<QString> FileLock::holderOf(const QString &path)
{
    QFile file(path);
    // A lock that cannot be examined may be held.
    if (!file.open(QIODevice::ReadOnly))
        return file.exists() ? std::optional(QString()) : std::nullopt;
    if (::flock(file.handle(), LOCK_SH | LOCK_NB) != 0)
        return QString::fromUtf8(file.readAll());
    ::flock(file.handle(), LOCK_UN);
    return std::nullopt;
}

FileLock::~FileLock()
{
    // A child between fork and exec shares the descriptor, so closing alone may not release it.
    ::flock(m_descriptor, LOCK_UN);
    ::close(m_descriptor);
}

void watchForStopRequests(std::function<void()> onRequest)
{
    static const Pipe requests = openPrivatePipe();
    auto *notifier = new QSocketNotifier(requests.readEnd, QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [onRequest = std::move(onRequest)] {
        char byte = 0;
        if (::read(requests.readEnd, &byte, 1) == 1)
            onRequest();
    });

    struct sigaction action = {};
    action.sa_flags = SA_RESTART;
    action.sa_handler = [](int) { [[maybe_unused]] const auto written = ::write(requests.writeEnd, "", 1); };
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        struct sigaction previous = {};
        ::sigaction(signal, nullptr, &previous);
        if (signal != SIGHUP || previous.sa_handler != SIG_IGN) // Honours nohup.
            ::sigaction(signal, &action, nullptr);
    }
}

int lifelineDescriptor()
{
    static const int descriptor = [] {
        const Pipe lifeline = openPrivatePipe();
        ::fcntl(lifeline.readEnd, F_SETFD, 0);
        return lifeline.readEnd;
    }();
    return descriptor;
}

bool syncToDisk(const std::filesystem::path &path)
{
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    const bool isSynced = ::fsync(descriptor) == 0;
    ::close(descriptor);
    return isSynced;
}

void ignoreBrokenPipes()
{
    std::signal(SIGPIPE, SIG_IGN);
}

QString currentUserName()
{
    static const QString name = [] {
        const passwd *user = ::getpwuid(::geteuid());
        return user ? QString::fromLocal8Bit(user->pw_name) : QString::number(::geteuid());
    }();
    return name;
}

bool isErrorOutputATerminal()
{
    return ::isatty(STDERR_FILENO) == 1;
}

} // namespace quayside

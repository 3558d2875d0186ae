#include "core/base/platform.h"

#include "core/base/files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSocketNotifier>
#include <QStorageInfo>

#include <array>
#include <csignal>

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <unistd.h>

namespace quayside {
namespace {

bool syncDescriptor(int descriptor)
{
#ifdef F_FULLFSYNC // On macOS fsync() stops at the drive's cache. Not every file system there can do better.
    if (::fcntl(descriptor, F_FULLFSYNC) == 0)
        return true;
#endif
    return ::fsync(descriptor) == 0 || errno == EINVAL; // Some shares have no such thing for folders.
}

Result<> withDescriptor(const std::filesystem::path &path, bool (*sync)(int))
{
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    const auto close = qScopeGuard([&] { ::close(descriptor); });
    if (descriptor >= 0 && sync(descriptor))
        return {};
    const QString why = qt_error_string();
    return cannotWrite(QFileInfo(path).filePath(), why);
}

} // namespace

const QLatin1StringView ScriptSuffix(".sh");

void watchForStopRequests(std::function<void()> onRequest)
{
    static std::array<int, 2> requests{};
    if (::pipe(requests.data()) != 0)
        qFatal("No descriptors are left for a pipe.");
    for (const int end : requests)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);

    auto *notifier = new QSocketNotifier(requests[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [onRequest = std::move(onRequest)] {
        char byte = 0;
        if (::read(requests[0], &byte, 1) == 1)
            onRequest();
    });

    struct sigaction action = {};
    action.sa_flags = SA_RESTART;
    action.sa_handler = [](int) { [[maybe_unused]] const auto written = ::write(requests[1], "", 1); };
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        struct sigaction previous = {};
        ::sigaction(signal, nullptr, &previous);
        if (signal != SIGHUP || previous.sa_handler != SIG_IGN) // Honours nohup.
            ::sigaction(signal, &action, nullptr);
    }
}

void ignoreBrokenPipes()
{
    std::signal(SIGPIPE, SIG_IGN);
}

Result<bool> tryToLock(QFile &file, LockKind kind)
{
    if (::flock(file.handle(), (kind == LockKind::Shared ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        return false;
    return fail(qt_error_string());
}

void unlock(QFile &file)
{
    ::flock(file.handle(), LOCK_UN);
}

Result<> syncToDisk(const std::filesystem::path &path)
{
    return withDescriptor(path, syncDescriptor);
}

Result<> syncToDisk(QFileDevice &file)
{
    if (!file.flush())
        return cannotWrite(file.fileName(), file.errorString());
    return syncDescriptor(file.handle()) ? Result<>() : cannotWrite(file.fileName(), qt_error_string());
}

Result<> syncTreeToDisk(const std::filesystem::path &folder)
{
#ifdef Q_OS_LINUX // One wait for the disk, however many files there are.
    return withDescriptor(folder, [](int descriptor) { return ::syncfs(descriptor) == 0; });
#else
    return syncEachFileUnder(folder);
#endif
}

bool restrictToOwner(const QString &path)
{
    return QFile::setPermissions(path,
                                 QFile::permissions(path) & (QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
}

bool isOnNetworkShare(const QString &folder)
{
    static const QRegularExpression shared(
        u"^(nfs|cifs|smb|afp|afs|9p|ceph|webdav|davfs|fuse\\.(ssh|gluster|s3|rcl))"_s);
    return shared.match(QString::fromLatin1(QStorageInfo(folder).fileSystemType())).hasMatch();
}

QString localFileName(const QString &name)
{
    return name;
}

QString currentUserName()
{
    static const QString name = [] {
        const passwd *user = ::getpwuid(::geteuid());
        return user ? QString::fromLocal8Bit(user->pw_name) : QString::number(::geteuid());
    }();
    return name;
}

bool isSuperuser()
{
    return ::geteuid() == 0;
}

void prepareStandardStreams() {}

qint64 readStandardInput(std::span<char> buffer)
{
    qint64 size = 0;
    do {
        size = ::read(STDIN_FILENO, buffer.data(), buffer.size());
    } while (size < 0 && errno == EINTR);
    return size;
}

bool isErrorOutputATerminal()
{
    return ::isatty(STDERR_FILENO) == 1;
}

void yieldForeground() {}

} // namespace quayside

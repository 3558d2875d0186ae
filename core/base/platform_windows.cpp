#include "core/base/platform.h"

#include "core/base/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

#include <array>
#include <cstdio>

// The others need this one first.
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#include <lmcons.h>
#include <sddl.h>

namespace quayside {
namespace {

// MinGW frees an ending thread's thread_local variables and runs their destructors in the order in which it first
// needed either (GCC bug 83562). Qt has such variables, so a destructor is registered before any of them is touched.
// It must be with the function that Qt's DLLs use: by its name, a program with a window would get a copy of its own.
[[maybe_unused]] const int DestructorsComeFirst = [] {
    using Register = int (*)(void (*)(void *), void *, void *);
    const auto address =
        reinterpret_cast<void *>(GetProcAddress(GetModuleHandleW(L"libstdc++-6.dll"), "__cxa_thread_atexit"));
    return address ? reinterpret_cast<Register>(address)([](void *) {}, nullptr, nullptr) : 0;
}();

std::wstring nativePath(const QString &path)
{
    return QDir::toNativeSeparators(path).toStdWString();
}

HANDLE handleOf(QFileDevice &file)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()));
}

/// Locks here keep readers out, so they cover one byte far past the content.
OVERLAPPED lockedByte()
{
    OVERLAPPED place{};
    place.OffsetHigh = 1;
    return place;
}

/// Such as S-1-5-21-1-2-3-1001.
std::wstring currentUserSid()
{
    alignas(TOKEN_USER) std::array<char, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
    DWORD size = 0;
    wchar_t *text = nullptr;
    if (!GetTokenInformation(GetCurrentProcessToken(), TokenUser, user.data(), user.size(), &size)
        || !ConvertSidToStringSidW(reinterpret_cast<TOKEN_USER *>(user.data())->User.Sid, &text))
        return {};
    const auto release = qScopeGuard([&] { LocalFree(text); });
    return text;
}

} // namespace

const QLatin1StringView ScriptSuffix(".cmd");

void watchForStopRequests(std::function<void()> onRequest)
{
    static const std::function<void()> request = std::move(onRequest);
    SetConsoleCtrlHandler(
        [](DWORD event) -> BOOL {
            QMetaObject::invokeMethod(QCoreApplication::instance(), request, Qt::QueuedConnection);
            // After any other event, the process is ended as soon as this returns.
            if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
                Sleep(INFINITE);
            return TRUE;
        },
        TRUE);
}

void ignoreBrokenPipes() {}

Result<bool> tryToLock(QFile &file, LockKind kind)
{
    OVERLAPPED place = lockedByte();
    const DWORD flags = LOCKFILE_FAIL_IMMEDIATELY | (kind == LockKind::Exclusive ? LOCKFILE_EXCLUSIVE_LOCK : 0);
    if (LockFileEx(handleOf(file), flags, 0, 1, 0, &place))
        return true;
    if (GetLastError() == ERROR_LOCK_VIOLATION)
        return false;
    return fail(qt_error_string());
}

void unlock(QFile &file)
{
    OVERLAPPED place = lockedByte();
    UnlockFileEx(handleOf(file), 0, 1, 0, &place);
}

Result<> syncToDisk(const std::filesystem::path &path)
{
    const HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    const auto close = qScopeGuard([&] { CloseHandle(file); });
    if (file != INVALID_HANDLE_VALUE && FlushFileBuffers(file))
        return {};
    const QString why = qt_error_string();
    const QFileInfo info(path);
    return info.isDir() ? Result<>() : cannotWrite(info.filePath(), why); // Only some file systems can sync a folder.
}

Result<> syncToDisk(QFileDevice &file)
{
    if (!file.flush())
        return cannotWrite(file.fileName(), file.errorString());
    return FlushFileBuffers(handleOf(file)) ? Result<>() : cannotWrite(file.fileName(), qt_error_string());
}

Result<> syncTreeToDisk(const std::filesystem::path &folder)
{
    return syncEachFileUnder(folder);
}

bool restrictToOwner(const QString &path)
{
    // All rights for the user, the system and administrators, handed down to new files, and none inherited.
    static const std::wstring rights = L"D:P(A;OICI;FA;;;" + currentUserSid() + L")(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)";
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (!ConvertStringSecurityDescriptorToSecurityDescriptorW(rights.c_str(), SDDL_REVISION_1, &descriptor, nullptr))
        return false;
    const auto release = qScopeGuard([&] { LocalFree(descriptor); });
    return SetFileSecurityW(nativePath(path).c_str(), DACL_SECURITY_INFORMATION, descriptor);
}

bool isOnNetworkShare(const QString &folder)
{
    std::array<wchar_t, MAX_PATH + 1> root{};
    return GetVolumePathNameW(nativePath(folder).c_str(), root.data(), root.size())
           && GetDriveTypeW(root.data()) == DRIVE_REMOTE;
}

QString localFileName(const QString &name)
{
    static const QRegularExpression forbidden(uR"([\x00-\x1f"*/:<>?\\|]|[. ]\z)"_s);
    static const QRegularExpression device(uR"(\A(?=(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|\z)))"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return QString(name).replace(forbidden, u"_"_s).replace(device, u"_"_s);
}

QString currentUserName()
{
    std::array<wchar_t, UNLEN + 1> name{};
    DWORD size = name.size();
    GetUserNameW(name.data(), &size);
    return QString::fromWCharArray(name.data());
}

bool isSuperuser()
{
    return false;
}

void prepareStandardStreams()
{
    for (FILE *stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    // The terminal outlives us, and its shell expects the code page that it had.
    static const auto restore = qScopeGuard([before = GetConsoleOutputCP()] {
        std::fflush(nullptr);
        SetConsoleOutputCP(before);
    });
    SetConsoleOutputCP(CP_UTF8);
}

qint64 readStandardInput(std::span<char> buffer)
{
    return _read(_fileno(stdin), buffer.data(), unsigned(buffer.size()));
}

bool isErrorOutputATerminal()
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

void yieldForeground()
{
    AllowSetForegroundWindow(ASFW_ANY);
}

} // namespace quayside

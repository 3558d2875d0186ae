#include "ui/shell/login_item.h"

#include "core/base/files.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace quayside::ui {
namespace {

QString loginItemPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + u"/autostart/quayside.desktop"_s;
}

/// A desktop entry is unescaped twice: as a value, and then as a command.
QString quotedArgument(QString text)
{
    static const QRegularExpression special(uR"((["`$\\]))"_s);
    return u'"'
           + text.replace(special, uR"(\\1)"_s)
                 .replace(u'\\', u"\\\\"_s)
                 .replace(u'%', u"%%"_s)
                 .replace(u'\n', u"\\n"_s)
           + u'"';
}

QByteArray loginItemFor(const QDir &workspace)
{
    return u"[Desktop Entry]\nType=Application\nName=Quayside\nExec=%1 --tray -w %2\n"_s
        .arg(quotedArgument(QCoreApplication::applicationFilePath()), quotedArgument(workspace.absolutePath()))
        .toUtf8();
}

} // namespace

bool startsAtLogin(const QDir &workspace)
{
    return readTextFile(loginItemPath()) == loginItemFor(workspace);
}

Result<> setStartsAtLogin(const QDir &workspace, bool wanted)
{
    if (!wanted)
        return QFile::remove(loginItemPath()) ? Result<>() : fail(Tr::tr("Cannot remove %1.").arg(loginItemPath()));
    TRY(makePrivateFolder(QFileInfo(loginItemPath()).path()));
    return writeWholeFile(loginItemPath(), loginItemFor(workspace));
}

} // namespace quayside::ui

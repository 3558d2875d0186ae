#include "core/workspace/scripts.h"

#include "core/workspace/file_names.h"

#include <QDateTime>
#include <QRegularExpression>

namespace quayside {

bool isScriptName(const QString &word)
{
    static const QRegularExpression script(uR"(\A[^ =]+\.([cm]?[jt]s|php|pl|ps1|py|rb|sh)\z)"_s);
    return script.match(word).hasMatch();
}

QStringList scriptsOf(const Command &command)
{
    const QDir folder(command.directory);
    QStringList scripts;
    for (const QString &argument : command.arguments) {
        const QFileInfo file(folder, argument);
        const QString path = folder.relativeFilePath(file.filePath());
        // A path on another drive stays absolute.
        const bool isInside = QDir::isRelativePath(path) && !path.startsWith(u"../");
        if (isInside && file.isFile() && !path.startsWith(StoreFileName) && path != SettingsFileName)
            scripts << path;
    }
    return scripts;
}

QStringList scriptsOf(const Settings &settings)
{
    QStringList scripts = scriptsOf(settings.feeds.command);
    for (const HandlerSettings &handler : settings.handlers) {
        if (const auto *command = std::get_if<Command>(&handler))
            scripts += scriptsOf(*command);
        else if (const auto *worker = std::get_if<WorkerSettings>(&handler))
            scripts += scriptsOf(worker->command);
    }
    for (const Brand &brand : settings.feeds.brands)
        scripts += scriptsOf(brand.command);
    scripts.removeDuplicates();
    return scripts;
}

QByteArray stateOfScripts(const WorkerSettings &worker)
{
    QByteArray comments;
    for (const QString &script : scriptsOf(worker.command)) {
        // Any other file may be data that the worker itself writes.
        if (const QFileInfo file(QDir(worker.command.directory), script); file.isExecutable() || isScriptName(script))
            comments += "\n# " + QByteArray::number(file.lastModified().toMSecsSinceEpoch());
    }
    return comments;
}

QByteArray configurationOf(const Settings &settings)
{
    QByteArray text = settings.text;
    for (const HandlerSettings &handler : settings.handlers) {
        if (const auto *worker = std::get_if<WorkerSettings>(&handler))
            text += stateOfScripts(*worker);
    }
    return text;
}

} // namespace quayside

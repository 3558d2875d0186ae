#pragma once

#include "core/jobs/search/queries.h"
#include "core/workspace/workspace.h"

#include <QCommandLineParser>

namespace quayside::cli {

/// A command line, with its workspace.
class Invocation
{
public:
    explicit Invocation(const QCommandLineParser &parser) : m_parser(parser) {}

    /// Those after the command's name.
    QStringList arguments() const { return m_parser.positionalArguments().mid(1); }
    QString argument(qsizetype index = 0) const { return arguments().value(index); }
    bool has(const char *option) const { return m_parser.isSet(QLatin1StringView(option)); }
    QString value(const char *option) const { return m_parser.value(QLatin1StringView(option)); }
    QStringList values(const char *option) const { return m_parser.values(QLatin1StringView(option)); }

    QDir folder() const { return Workspace::locate(value("workspace")); }
    /// Fails on faulty settings, unless an engine is running on the last good ones. It lives as long as this does.
    Result<Workspace *> workspace();

private:
    const QCommandLineParser &m_parser;
    std::unique_ptr<Workspace> m_workspace;
};

struct Subcommand
{
    const char *name;
    const char *syntax; ///< Of its arguments. "[…]" marks an optional one, and "..." any number.
    QString summary;
    const char *example;
    QList<QCommandLineOption> options;
    std::function<Result<>(Invocation &)> run;
};

QList<Subcommand> workspaceCommands();
QList<Subcommand> engineCommands();
QList<Subcommand> queueCommands();
QList<Subcommand> jobCommands();
QList<Subcommand> reportCommands();
QList<Subcommand> feedCommands();
QList<Subcommand> nsqCommands();
QList<Subcommand> messageCommands();
QList<Subcommand> convertCommands();

QCommandLineOption option(const char *name, const QString &help, const char *valueName = "");
QCommandLineOption jsonOption();
QCommandLineOption yesOption();

Failure usageError(const Error &error);
Result<qint64> parsePositive(const QString &text);

} // namespace quayside::cli

#include "core/base/platform.h"
#include "core/operations/new_workspace.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>
#include <QTemporaryDir>

int main(int argc, char *argv[])
{
    using namespace quayside;
    const QApplication application(argc, argv);
    QApplication::setApplicationName(u"Quayside"_s);
    QApplication::setApplicationVersion(QLatin1StringView(QUAYSIDE_VERSION));
    QApplication::setQuitOnLastWindowClosed(false);
    installEnglishPlurals();
    ignoreBrokenPipes();

    const QCommandLineOption workspace(
        {u"w"_s, u"workspace"_s}, Tr::tr("The workspace. Else QUAYSIDE_WORKSPACE, or your data folder."), u"DIR"_s);
    const QCommandLineOption tray(u"tray"_s, Tr::tr("Start in the tray, where there is one."));
    const QCommandLineOption demo(u"demo"_s, Tr::tr("Open a throwaway workspace with sample work."));
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({workspace, tray, demo});
    parser.process(application);

    std::optional<QTemporaryDir> throwaway;
    if (parser.isSet(demo))
        throwaway.emplace(QDir::temp().filePath(u"quayside-demo"_s));
    Backend backend(throwaway ? throwaway->path() : Workspace::locate(parser.value(workspace)),
                    throwaway ? createDemoWorkspace : createStarterWorkspace);
    ui::Preferences preferences(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
                                + u"/quayside/console.ini"_s);
    ui::MainWindow window(backend, preferences);

    QObject::connect(&backend, &Backend::stopped, &application, [] { QApplication::exit(); });
    watchForStopRequests([&] { window.quit(); });
    parser.isSet(tray) ? window.startInTray() : window.show();
    return QApplication::exec();
}

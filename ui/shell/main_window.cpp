#include "ui/shell/main_window.h"

#include "ui/activity/activity_page.h"
#include "ui/feeds/feeds_page.h"
#include "ui/jobs/jobs_page.h"
#include "ui/messages/messages_page.h"
#include "ui/nsq/nsq_page.h"
#include "ui/overview/overview_page.h"
#include "ui/queues/queues_page.h"
#include "ui/schedules/schedules_page.h"
#include "ui/settings/settings_page.h"
#include "ui/shell/command_palette.h"
#include "ui/widgets/parts.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QShortcut>

namespace quayside::ui {
namespace {

const QString ThemeKey = u"theme"_s;
const QString GeometryKey = u"geometry"_s;
const QString TrayExplainedKey = u"trayExplained"_s;

} // namespace

MainWindow::MainWindow(Backend &backend, Preferences &preferences)
    : m_backend(backend), m_preferences(preferences), m_tray(backend), m_title(heading({}, 1.35)),
      m_engine(mutedLabel())
{
    setWindowTitle(u"Quayside"_s);
    setWindowIcon(logo(256));
    QLayout *content =
        column({makeTopBar(), hairline(), m_problem, {m_pages, 1}, m_notice, hairline(), makeStatusBar()}, 0);
    setLayout(row({makeSidebarColumn(), hairline(Qt::Vertical), {content, 1}}, 0));

    addPage(new OverviewPage(backend));
    addPage(new JobsPage(backend, preferences));
    addPage(new QueuesPage(backend));
    addPage(new SchedulesPage(backend));
    addPage(new FeedsPage(backend));
    addPage(new NsqPage(backend));
    addPage(new MessagesPage(backend));
    addPage(new ActivityPage(backend));
    auto *settings = new SettingsPage(backend);
    addPage(settings);
    connect(settings, &SettingsPage::workspaceChosen, this, [this](const QString &folder) { askToQuit(folder); });

    connect(m_sidebar, &Sidebar::currentRowChanged, this, &MainWindow::showPage);
    m_sidebar->setCurrentRow(0);
    m_sidebar->setFocus();

    connect(&backend, &Backend::changed, this, &MainWindow::showStatus);
    connect(&backend, &Backend::troubled, this,
            [this](const QString &message) { m_notice->setNotice({Tone::Danger, message}); });
    connect(&m_tray, &Tray::windowWanted, this, &MainWindow::bringToFront);
    connect(&m_tray, &Tray::quitWanted, this, [this] { askToQuit(); });
    connect(&m_tray, &Tray::linkFollowed, this, [this](const Link &link) {
        bringToFront();
        follow(link);
    });
    ui::addAction(this, "quit", tr("Quit"), [this] { askToQuit(); }, "close")->setShortcut(Qt::CTRL | Qt::Key_Q);
    m_tray.show();

    resize(1280, 760);
    restoreGeometry(preferences.value(GeometryKey).toByteArray());
}

void MainWindow::addPage(Page *page)
{
    const int index = m_pages->addWidget(page);
    m_sidebar->addPage(*page);
    connect(page, &Page::noticed, m_notice, &NoticeStrip::setNotice);
    connect(page, &Page::linkFollowed, this, &MainWindow::follow);
    QAction *goTo = addAction(page->windowIcon(), tr("Go to %1").arg(page->windowTitle()), this, [this, index] {
        m_sidebar->setCurrentRow(index);
        currentPage()->focusFirstTable(Qt::ShortcutFocusReason);
    });
    goTo->setObjectName(u"to-"_s + page->objectName());
    goTo->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + index));
}

void MainWindow::showPage(int index)
{
    m_pages->setCurrentIndex(index);
    m_title->setText(currentPage()->windowTitle());
    m_search->setPage(currentPage());
}

void MainWindow::follow(const Link &link)
{
    auto *page = m_pages->findChild<Page *>(link.page, Qt::FindDirectChildrenOnly);
    m_sidebar->setFocus(); // Or it would jump to the new page's first button.
    m_sidebar->setCurrentRow(m_pages->indexOf(page));
    page->focusFirstTable(Qt::OtherFocusReason);
    page->open(link);
}

QList<QAction *> MainWindow::showingActions() const
{
    QList<QAction *> showing = currentPage()->actions();
    for (const QWidget *part : currentPage()->findChildren<QWidget *>()) {
        for (QAction *action : part->isVisible() ? part->actions() : QList<QAction *>()) {
            if (!showing.contains(action))
                showing << action;
        }
    }
    return showing + actions();
}

QLayout *MainWindow::makeSidebarColumn()
{
    QPixmap mark = logo(qRound(24 * devicePixelRatioF()));
    mark.setDevicePixelRatio(devicePixelRatioF());
    QAction *commands = ui::addAction(this, "command", tr("Commands"),
                                      [this] { (new CommandPalette(this, showingActions()))->open(); });
    commands->setShortcut(Qt::CTRL | Qt::Key_K);
    QLabel *picture = label();
    picture->setPixmap(mark);
    return column({padded(row({picture, heading(windowTitle(), 1.15), {}}), space::Medium + 1, space::Medium),
                   {m_sidebar, 1},
                   padded(column({button(commands), button(makeThemeAction())}, 0), space::Small, space::Tight)},
                  0);
}

QLayout *MainWindow::makeTopBar()
{
    new QShortcut(QKeySequence::Find, this, [this] { m_search->setFocus(Qt::ShortcutFocusReason); });
    return padded(row({{m_title, 1}, {m_search, 1}}), space::Large, space::Small + 2);
}

QLayout *MainWindow::makeStatusBar()
{
    m_engine->setObjectName("engine");
    m_startEngine =
        ui::addAction(this, "startEngine", tr("Run the engine here"), [this] { m_backend.startEngine(); }, "play");
    m_startEngine->setVisible(false);
    QLabel *folder = mutedLabel(QDir::toNativeSeparators(m_backend.folder().path()));
    folder->setMinimumWidth(1);
    return padded(row({m_engine, button(m_startEngine), {}, folder}), space::Large, space::Tight + 2);
}

QAction *MainWindow::makeThemeAction()
{
    const Theme chosen = ThemeNames.find(m_preferences.value(ThemeKey).toString()).value_or(Theme::System);
    applyTheme(chosen);
    QAction *action = addMenuAction(this, "theme", tr("Theme"));
    QMenu *menu = action->menu();
    auto *choices = new QActionGroup(this);
    const std::pair<Theme, QString> themes[]{
        {Theme::System, tr("As the system")}, {Theme::Light, tr("Light")}, {Theme::Dark, tr("Dark")}};
    for (const auto &[theme, title] : themes) {
        QAction *choice = choices->addAction(menu->addAction(title, this, [this, theme] {
            m_preferences.set(ThemeKey, ThemeNames.of(theme));
            applyTheme(theme);
        }));
        choice->setObjectName(ThemeNames.of(theme));
        choice->setCheckable(true);
        choice->setChecked(theme == chosen);
    }
    return action;
}

void MainWindow::showStatus()
{
    const Status &status = m_backend.status();
    if (m_isQuitting)
        m_engine->setText(tr("Stopping: running jobs get a few seconds to finish."));
    else if (m_backend.runsEngine())
        m_engine->setText(tr("The engine runs in this console."));
    else
        m_engine->setText(status.engine ? tr("The engine is another process: %1.").arg(*status.engine)
                                        : tr("The engine is stopped."));
    m_startEngine->setVisible(!status.engine && !m_backend.runsEngine() && !m_isQuitting);

    const QString lead = status.engine ? tr("The edited settings cannot be used, so the last good ones stay.")
                                       : tr("The settings cannot be used.");
    m_problem->setNotice({Tone::Danger,
                          status.settingsProblem.isEmpty() ? QString() : lead + u'\n' + status.settingsProblem,
                          tr("Open Settings"), [this] { follow(Link::to(u"settings"_s, SettingsFileName)); }});
    const StateCounts counts = status.countsOf();
    m_sidebar->setBadge(m_pages->indexOf(m_pages->findChild<JobsPage *>({}, Qt::FindDirectChildrenOnly)),
                        counts[JobState::Failed] + counts[JobState::Held]);
}

void MainWindow::startInTray()
{
    if (!Tray::isSystemTrayAvailable())
        show();
}

void MainWindow::bringToFront()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_isQuitting || qApp->isSavingSession())
        return;
    if (!Tray::isSystemTrayAvailable()) {
        event->ignore();
        return askToQuit();
    }
    if (!m_preferences.value(TrayExplainedKey).toBool())
        m_tray.showMessage(tr("Quayside is still running"), tr("Open it or quit it from its icon in the tray."));
    m_preferences.set(TrayExplainedKey, true);
}

void MainWindow::askToQuit(const QString &nextWorkspace)
{
    const qint64 running = m_backend.runsEngine() ? m_backend.status().countsOf()[JobState::Running] : 0;
    if (running == 0 || m_isQuitting)
        return quit(nextWorkspace);
    bringToFront();
    confirm(
        this,
        tr("Quayside is running %n job(s). Whatever does not finish within a few seconds runs again at the next start.",
           nullptr, int(running)),
        tr("Quit"), [this, nextWorkspace] { quit(nextWorkspace); });
}

void MainWindow::quit(const QString &nextWorkspace)
{
    m_nextWorkspace = nextWorkspace;
    m_isQuitting = true;
    m_preferences.set(GeometryKey, saveGeometry());
    m_backend.stop();
    showStatus();
}

} // namespace quayside::ui

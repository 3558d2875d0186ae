#pragma once

#include "ui/shell/search_box.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/theme.h"
#include "ui/shell/tray.h"
#include "ui/widgets/preferences.h"

#include <QLabel>
#include <QStackedWidget>

namespace quayside::ui {

/// The frame around the pages. Closing it hides it where there is a tray, and otherwise quits.
class MainWindow : public QWidget
{
    Q_OBJECT

public:
    MainWindow(Backend &backend, Preferences &preferences);

    void follow(const Link &link);
    /// Stays hidden if there is a tray to come back from.
    void startInTray();
    void bringToFront();
    /// Stops the engine in order. The backend tells when that is done.
    void quit(const QString &nextWorkspace = {});
    /// What the operator wants opened in place of this one, if anything.
    const QString &nextWorkspace() const { return m_nextWorkspace; }

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void addPage(Page *page);
    Page *currentPage() const { return static_cast<Page *>(m_pages->currentWidget()); }
    void showPage(int index);
    QList<QAction *> showingActions() const;
    QLayout *makeSidebarColumn();
    QLayout *makeTopBar();
    QLayout *makeStatusBar();
    QAction *makeThemeAction();
    void showStatus();
    void askToQuit(const QString &nextWorkspace = {});

    Backend &m_backend;
    Preferences &m_preferences;
    Tray m_tray;
    Sidebar *m_sidebar = new Sidebar;
    QStackedWidget *m_pages = new QStackedWidget;
    QLabel *m_title;
    SearchBox *m_search = new SearchBox;
    NoticeStrip *m_problem = new NoticeStrip("problem");
    NoticeStrip *m_notice = new NoticeStrip("notice", NoticeStrip::Kind::Passing);
    QLabel *m_engine;
    QAction *m_startEngine = nullptr;
    QString m_nextWorkspace;
    bool m_isQuitting = false;
};

} // namespace quayside::ui

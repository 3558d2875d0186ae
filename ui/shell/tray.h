#pragma once

#include "ui/widgets/page.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace quayside::ui {

/// The tray icon, its menu and its notifications.
class Tray : public QSystemTrayIcon
{
    Q_OBJECT

public:
    enum class Mood { Healthy, Busy, Paused, Failing };

    explicit Tray(Backend &backend);

    static Mood moodOf(const Status &status);

signals:
    void windowWanted();
    void linkFollowed(const quayside::ui::Link &link);
    void quitWanted();

private:
    void showStatus();
    void announceAlerts();

    Backend &m_backend;
    QMenu m_menu;
    QAction *m_counts;
    QAction *m_pauseAll;
    std::optional<Mood> m_mood;
    QList<AlertRecord> m_unannounced;
    Link m_subject = Link::to(u"overview"_s); ///< Of the last notification.
};

} // namespace quayside::ui

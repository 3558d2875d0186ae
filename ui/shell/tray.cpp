#include "ui/shell/tray.h"

#include "core/base/lists.h"
#include "core/operations/steering.h"
#include "ui/widgets/wording.h"

#include <QOperatingSystemVersion>
#include <QPainter>

namespace quayside::ui {
namespace {

/// Alerts that come within this time share one notification.
constexpr auto GatheringTime = 2s;

bool areAllPaused(const Status &status)
{
    return (status.isEverythingPaused || !status.queues.isEmpty())
           && std::ranges::all_of(status.queues, &QueueStatus::isPaused);
}

/// The mark's shape differs as well as its colour. The menu bar of macOS takes only the shape, and inks it itself.
QIcon trayIconFor(Tray::Mood mood)
{
    using enum Tray::Mood;
    const bool isTemplate = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
    QPixmap pixmap = isTemplate ? picture(u"emblem"_s, 64) : logo(64);
    if (mood != Healthy) {
        const QRect mark(28, 28, 35, 35);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Qt::white, 2));
        painter.setBrush(QColor(mood == Failing ? 0xFF8580 : mood == Paused ? 0xE3B04B : 0x5CC985));
        painter.setCompositionMode(isTemplate ? QPainter::CompositionMode_Clear : QPainter::CompositionMode_SourceOver);
        painter.drawEllipse(mark);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        const QString symbol = mood == Failing ? u"warning"_s : mood == Paused ? u"pause"_s : u"play"_s;
        painter.drawPixmap(mark.topLeft() + QPoint(5, 4), picture(symbol, 25));
    }
    QIcon icon(pixmap);
    icon.setIsMask(isTemplate);
    return icon;
}

} // namespace

Tray::Tray(Backend &backend) : m_backend(backend)
{
    m_menu.addAction(tr("Open Quayside"), this, &Tray::windowWanted);
    m_counts = m_menu.addAction(QString(), this, [this] { emit linkFollowed(Link::toJobs({})); });
    m_menu.addSeparator();
    m_pauseAll = m_menu.addAction(QString(), this, [this] {
        const auto toggle = [pause = !areAllPaused(m_backend.status())](Workspace &workspace) {
            return setEverythingPaused(workspace, pause);
        };
        m_backend.ask(this, toggle, [this](const Result<> &result) {
            if (!result)
                showMessage(m_pauseAll->text(), result.error().message, Critical);
        });
    });
    m_pauseAll->setObjectName("pauseAll");
    m_menu.addAction(tr("Quit"), this, &Tray::quitWanted);
    setContextMenu(&m_menu);

    connect(this, &Tray::activated, this, [this](ActivationReason reason) {
        if (reason == Trigger)
            emit windowWanted();
    });
    connect(this, &Tray::messageClicked, this, [this] { emit linkFollowed(m_subject); });
    connect(&backend, &Backend::changed, this, &Tray::showStatus);
    connect(&backend, &Backend::alerted, this, [this](const AlertRecord &alert) {
        if (m_unannounced.isEmpty())
            QTimer::singleShot(GatheringTime, this, &Tray::announceAlerts);
        m_unannounced << alert;
    });
    showStatus();
}

Tray::Mood Tray::moodOf(const Status &status)
{
    const StateCounts counts = status.countsOf();
    if (counts[JobState::Failed] + counts[JobState::Held] > 0 || !status.settingsProblem.isEmpty())
        return Mood::Failing;
    if (!status.engine || areAllPaused(status))
        return Mood::Paused;
    return counts[JobState::Running] > 0 ? Mood::Busy : Mood::Healthy;
}

void Tray::showStatus()
{
    const Status &status = m_backend.status();
    const StateCounts counts = status.countsOf();
    m_counts->setText(tr("%1 running, %2 waiting, %3 failed")
                          .arg(countText(counts[JobState::Running]), countText(counts[JobState::Waiting]),
                               countText(counts[JobState::Failed])));
    m_pauseAll->setText(areAllPaused(status) ? tr("Resume all") : tr("Pause all"));
    if (toolTip() != m_counts->text())
        setToolTip(m_counts->text());
    if (const Mood mood = moodOf(status); std::exchange(m_mood, mood) != mood)
        setIcon(trayIconFor(mood));
}

void Tray::announceAlerts()
{
    const QList<AlertRecord> records = std::exchange(m_unannounced, {});
    const Alert &first = records.first().alert;
    QStringList titles = transformed(records.mid(0, 4), [](const AlertRecord &record) { return record.alert.title; });
    m_subject = records.size() == 1 && first.job ? Link::toJob(*first.job) : Link::to(u"activity"_s);
    // Many desktops read the body as markup.
    const QString body =
        (records.size() == 1 ? first.detail.left(300) : titles.join(u'\n')).replace(u'<', u'‹').replace(u'>', u'›');
    showMessage(records.size() == 1 ? first.title : tr("%n alert(s)", nullptr, int(records.size())), body, Warning);
}

} // namespace quayside::ui

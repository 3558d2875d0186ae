#include "ui/widgets/notice_strip.h"

#include "core/base/clock.h"
#include "ui/widgets/parts.h"

#include <QPainter>

namespace quayside::ui {
namespace {

constexpr int StripIconSize = 16;
constexpr qsizetype LongestNotice = 600;

} // namespace

NoticeStrip::NoticeStrip(const char *name, Kind kind) : m_kind(kind), m_text(paragraph())
{
    setObjectName(name);
    m_action = ui::addAction(this, "noticeAction", {}, [this] {
        const std::function<void()> action = m_notice.action;
        if (m_kind == Kind::Passing)
            setNotice({});
        action();
    });
    m_action->setVisible(false);
    QAction *close = ui::addAction(this, "close", tr("Close"), [this] { setNotice({}); });
    close->setVisible(kind == Kind::Passing);
    QToolButton *actionButton = button(m_action, Qt::ToolButtonTextOnly);
    actionButton->setFont(headingFont());

    m_text->setContentsMargins(0, space::Tight, 0, space::Tight);
    QBoxLayout *line = row({{m_text, 1}, actionButton, button(close, Qt::ToolButtonIconOnly)});
    line->setContentsMargins(space::Large + StripIconSize + space::Small, space::Tight, space::Small, space::Tight);
    setLayout(line);

    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, close, &QAction::trigger);
    hide();
}

void NoticeStrip::setNotice(const Notice &notice)
{
    m_notice = notice;
    m_text->setText(notice.text.size() > LongestNotice ? notice.text.first(LongestNotice) + u'…' : notice.text);
    m_action->setText(notice.actionText);
    m_action->setVisible(bool(notice.action));
    setAccessibleName(notice.text);
    setVisible(!notice.text.isEmpty());
    update();
    m_expiry.stop();
    if (m_kind == Kind::Passing && notice.tone == Tone::Success)
        m_expiry.start(notice.action ? 12s : 6s);
}

void NoticeStrip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(rect(), tintOf(m_notice.tone));
    const char *name = m_notice.tone == Tone::Success ? "release" : m_notice.tone >= Tone::Warning ? "warning" : "info";
    icon(name, m_notice.tone)
        .paint(&painter, space::Large, (height() - StripIconSize) / 2, StripIconSize, StripIconSize);
}

} // namespace quayside::ui

#pragma once

#include "ui/widgets/look.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QToolButton;

namespace quayside::ui {

struct Notice
{
    Tone tone = Tone::Accent;
    QString text; ///< Empty for no notice.
    QString actionText;
    std::function<void()> action;
};

/// One message above the content, with at most one action. It takes no room while there is none.
class NoticeStrip : public QWidget
{
    Q_OBJECT

public:
    enum class Kind {
        Lasting, ///< Shows a state, and goes when that ends.
        Passing, ///< Can be closed, and goes by itself if it is good news.
    };

    NoticeStrip(const char *name, Kind kind = Kind::Lasting);

    void setNotice(const Notice &notice);
    QString text() const { return m_notice.text; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Kind m_kind;
    Notice m_notice;
    QLabel *m_text;
    QAction *m_action;
    QTimer m_expiry;
};

} // namespace quayside::ui

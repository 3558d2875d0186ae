#include "ui/shell/sidebar.h"

#include "ui/widgets/wording.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace quayside::ui {
namespace {

constexpr int BadgeRole = Qt::UserRole;

class SidebarDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, option.fontMetrics.height() + space::Large + 2};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        constexpr int IconSize = 18;
        const QRect box = option.rect.adjusted(space::Small, 1, -space::Small, -1);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            const bool showsFocus = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
            painter->setPen(showsFocus ? inkOf(Tone::Accent) : Qt::transparent);
            painter->setBrush(tintOf(Tone::Accent));
            painter->drawRoundedRect(box, space::Corner, space::Corner);
            painter->setFont(headingFont());
        }
        const QRect content = box.adjusted(space::Small, 0, -space::Small, 0);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, content.left(), content.center().y() - IconSize / 2 + 1, IconSize, IconSize);
        painter->setPen(option.palette.text().color());
        painter->drawText(content.adjusted(IconSize + space::Small + 2, 0, 0, 0), Qt::AlignVCenter,
                          index.data().toString());
        painter->setPen(inkOf(Tone::Danger));
        painter->drawText(content, Qt::AlignVCenter | Qt::AlignRight, index.data(BadgeRole).toString());
        painter->restore();
    }
};

} // namespace

Sidebar::Sidebar()
{
    setObjectName("sidebar");
    setAccessibleName(tr("Pages"));
    setItemDelegate(new SidebarDelegate(this));
    setFrameShape(QFrame::NoFrame);
    viewport()->setBackgroundRole(QPalette::Window);
    setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 21);
}

void Sidebar::addPage(const Page &page)
{
    addItem(new QListWidgetItem(page.windowIcon(), page.windowTitle()));
}

void Sidebar::setBadge(int page, qint64 count)
{
    item(page)->setData(BadgeRole, count > 0 ? countText(count) : QString());
}

} // namespace quayside::ui

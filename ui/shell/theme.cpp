#include "ui/shell/theme.h"

#include "ui/widgets/look.h"

#include <QAbstractButton>
#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace quayside::ui {
namespace {

/// Fusion without its gradients and boxes.
class FlatStyle : public QProxyStyle
{
public:
    FlatStyle() : QProxyStyle(u"fusion"_s) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        const QPalette &palette = option->palette;
        const bool hasFocus = option->state.testFlag(State_HasFocus);
        const QColor edge = hasFocus ? inkOf(Tone::Accent) : palette.mid().color();
        switch (element) {
        case PE_PanelButtonCommand: {
            const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
            const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton)
                                   && option->state.testFlag(State_Enabled);
            drawBox(*painter, option->rect, isDefault ? palette.highlight() : palette.button(),
                    isDefault ? inkOf(Tone::Accent) : edge);
            return drawBox(*painter, option->rect, shadeOf(*option), Qt::transparent);
        }
        case PE_PanelButtonTool:
            return drawBox(*painter, option->rect,
                           option->state.testFlag(State_On) ? palette.highlight().color() : shadeOf(*option),
                           Qt::transparent);
        case PE_PanelLineEdit:
            if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option); frame && frame->lineWidth > 0)
                drawBox(*painter, option->rect, palette.base(), edge);
            return;
        case PE_FrameFocusRect:
            if (option->state.testFlag(State_KeyboardFocusChange) && qobject_cast<const QAbstractButton *>(widget))
                drawBox(*painter, option->rect, Qt::NoBrush, inkOf(Tone::Accent));
            return;
        case PE_IndicatorCheckBox:
            drawBox(*painter, option->rect, palette.base(), inkOf(hasFocus ? Tone::Accent : Tone::Muted), 2);
            if (option->state.testFlag(State_On))
                icon("release", Tone::Accent).paint(painter, option->rect);
            return;
        case PE_FrameTabBarBase:
            return painter->fillRect(bottomOf(option->rect, 1), palette.mid());
        case PE_FrameStatusBarItem:
            return;
        default:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        switch (element) {
        case CE_HeaderSection:
        case CE_HeaderEmptyArea:
            painter->fillRect(option->rect, option->state.testFlag(State_Sunken) ? option->palette.highlight()
                                                                                 : option->palette.base());
            return painter->fillRect(bottomOf(option->rect, 1), option->palette.mid());
        case CE_HeaderLabel: {
            QStyleOptionHeader header = *qstyleoption_cast<const QStyleOptionHeader *>(option);
            header.rect.adjust(header.section == 0 ? space::Large - 2 : space::Small - 2, 0, 2 - space::Small, 0);
            return drawItemText(painter, header.rect, header.textAlignment.toInt(), header.palette, true, header.text,
                                QPalette::PlaceholderText);
        }
        case CE_TabBarTabShape:
            painter->fillRect(bottomOf(option->rect, 1), option->palette.mid());
            if (option->state.testFlag(State_Selected))
                painter->fillRect(bottomOf(option->rect, 2), inkOf(Tone::Accent));
            return;
        case CE_Splitter:
            return painter->fillRect(option->rect, option->palette.mid());
        default:
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override
    {
        if (const auto *button = qstyleoption_cast<const QStyleOptionToolButton *>(option)) {
            QStyleOptionToolButton plain = *button;
            plain.features.setFlag(QStyleOptionToolButton::HasMenu, false);
            return QProxyStyle::drawComplexControl(control, &plain, painter, widget);
        }
        if (control != CC_ScrollBar)
            return QProxyStyle::drawComplexControl(control, option, painter, widget);
        const QColor thumb = option->state.testAnyFlags(State_MouseOver | State_Sunken) ? inkOf(Tone::Muted)
                                                                                        : option->palette.mid().color();
        painter->fillRect(option->rect, option->palette.base());
        drawBox(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2), thumb,
                Qt::transparent);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                           const QWidget *widget) const override
    {
        QSize whole = QProxyStyle::sizeFromContents(type, option, size, widget);
        if (type == CT_PushButton || type == CT_ToolButton)
            whole.rwidth() += type == CT_PushButton ? space::Large : space::Tight;
        if (type == CT_PushButton || type == CT_ToolButton || type == CT_LineEdit || type == CT_ComboBox
            || type == CT_HeaderSection)
            whole.setHeight(std::max(size.height() + space::Tight, option->fontMetrics.height() + space::Medium));
        return whole;
    }

    QRect subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const override
    {
        const int inset = element == SE_LineEditContents ? space::Tight : 0;
        return QProxyStyle::subElementRect(element, option, widget).adjusted(inset, 0, -inset, 0);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override
    {
        return metric == PM_ScrollBarExtent   ? 11
               : metric == PM_TabBarTabHSpace ? 2 * space::Large
                                              : QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        const bool isOff = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText
                           || hint == SH_ItemView_ActivateItemOnSingleClick;
        return isOff ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

private:
    static QRect bottomOf(const QRect &rect, int height) { return rect.adjusted(0, rect.height() - height, 0, 0); }

    static QColor shadeOf(const QStyleOption &option)
    {
        QColor shade = option.palette.text().color();
        const bool isHovered = option.state.testFlags(State_MouseOver | State_Enabled);
        shade.setAlpha(option.state.testFlag(State_Sunken) ? 34 : isHovered ? 16 : 0);
        return shade;
    }

    static void drawBox(QPainter &painter, const QRect &rect, const QBrush &fill, const QColor &edge,
                        int corner = space::Corner)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(edge);
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), corner, corner);
        painter.restore();
    }
};

} // namespace

void applyTheme(Theme theme)
{
    // Asked before a palette of ours hides the answer.
    static const bool isSystemDark = [] {
        const bool dark = isDark(QApplication::palette());
        QApplication::setStyle(new FlatStyle);
        return dark;
    }();
    const QPalette palette = paletteFor(theme == Theme::System ? isSystemDark : theme == Theme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    QPalette ofFields = palette; // An example must not pass for a value.
    ofFields.setColor(QPalette::PlaceholderText, palette.color(QPalette::Disabled, QPalette::Text));
    QApplication::setPalette(ofFields, "QLineEdit");
}

} // namespace quayside::ui

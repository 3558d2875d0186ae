#include "ui/jobs/state_filter.h"

#include "ui/widgets/parts.h"
#include "ui/widgets/wording.h"

namespace quayside::ui {
namespace {

constexpr int AllStates = 100;

/// Short enough that the buttons keep their places while the counts run.
QString shortCountText(qint64 count)
{
    if (count < 10'000)
        return countText(count);
    return count < 1'000'000 ? Tr::tr("%1k").arg(count / 1000)
                             : Tr::tr("%1M").arg(QLocale().toString(double(count) / 1e6, 'f', 1));
}

} // namespace

StateFilter::StateFilter()
{
    QBoxLayout *line = row({}, 2);
    const auto add = [&](int id, const QString &name) {
        auto *choice = new QToolButton;
        choice->setObjectName(name);
        choice->setCheckable(true);
        choice->setAutoRaise(true);
        m_buttons.addButton(choice, id);
        line->addWidget(choice);
    };
    add(AllStates, u"all"_s);
    for (const JobState state : VisibleStates)
        add(std::to_underlying(state), StateNames.of(state));
    setLayout(line);
    setStates({});
    setCounts({});
    connect(&m_buttons, &QButtonGroup::idClicked, this,
            [this](int id) { emit chosen(id == AllStates ? QString() : StateNames.of(JobState(id))); });
}

void StateFilter::setCounts(const std::optional<StateCounts> &known)
{
    const StateCounts counts = known.value_or(StateCounts());
    const auto show = [&](int id, const QString &title, qint64 count) {
        m_buttons.button(id)->setText(title + u"  "_s + (known ? shortCountText(count) : u"…"_s));
        m_buttons.button(id)->setToolTip(known ? tr("%Ln job(s)", nullptr, int(count)) : QString());
    };
    show(AllStates, tr("All"), counts.total());
    for (const JobState state : VisibleStates) {
        show(std::to_underlying(state), stateText(state), counts[state]);
        const bool needsEyes = counts[state] > 0 && toneOf(state) >= Tone::Warning;
        QPalette ink;
        if (needsEyes || counts[state] == 0)
            ink.setColor(QPalette::ButtonText, inkOf(needsEyes ? toneOf(state) : Tone::Muted));
        m_buttons.button(std::to_underlying(state))->setPalette(ink);
    }
}

void StateFilter::setStates(const QList<JobState> &states)
{
    m_buttons.button(states.size() != 1 ? AllStates : int(states.first()))->setChecked(true);
}

} // namespace quayside::ui

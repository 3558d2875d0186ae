#include "ui/widgets/page.h"

#include "core/operations/steering.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/table.h"
#include "ui/widgets/wording.h"

namespace quayside::ui {

Page::Page(Backend &backend, const char *name, const QString &title) : m_backend(backend)
{
    setObjectName(name);
    setWindowTitle(title);
    setWindowIcon(icon(name));
}

void Page::setSearchText(const QString &text)
{
    if (std::exchange(m_searchText, text) != text)
        emit searchTextChanged();
}

void Page::focusFirstTable(Qt::FocusReason reason)
{
    QWidget *first = nullptr;
    for (Table *table : findChildren<Table *>()) {
        if (table->isVisible() && (!first || table->mapTo(this, QPoint()).y() < first->mapTo(this, QPoint()).y()))
            first = table;
    }
    if (first)
        first->setFocus(reason);
}

void Page::setPaused(const Pausable &what, bool paused)
{
    perform((paused ? tr("Paused %1.") : tr("Resumed %1.")).arg(what.name),
            [=](Workspace &workspace) { return quayside::setPaused(workspace, what, paused); });
}

QAction *Page::addSettingsAction(const QString &kind, const std::function<QString()> &name)
{
    return ui::addAction(
        this, "editSettings", tr("Settings"), [=, this] { emit linkFollowed(Link::toSettings(kind, name())); },
        "settings");
}

void Page::actOnAll(Action action, const JobFilter &filter)
{
    emit noticed({Tone::Accent, tr("Counting…")});
    const auto count = [=](Workspace &workspace) { return countAffected(workspace, action.kind, filter); };
    m_backend.ask(this, count, [=, this](const Result<qint64> &jobs) {
        if (jobs.value_or(0) == 0)
            return emit noticed(
                {Tone::Warning, jobs ? tr("No job that matches is in a state for that.") : jobs.error().message});
        emit noticed({});
        const QString question =
            filter.isEmpty()
                ? tr("%1: this applies to %Ln job(s) of all queues.", nullptr, int(*jobs)).arg(actionText(action))
                : tr("%1: this applies to %Ln job(s) found by “%2”.", nullptr, int(*jobs))
                      .arg(actionText(action), filter.text());
        confirm(this, question, actionText(action), [=, this] { act(action, filter); });
    });
}

void Page::act(Action action, const JobSelection &selection, bool isConfirmed)
{
    const auto share = std::make_shared<std::atomic<double>>(0);
    auto *ticker = new QTimer(this);
    connect(ticker, &QTimer::timeout, this, [=, this] {
        emit noticed({Tone::Accent, tr("%1: %2% so far…").arg(actionText(action)).arg(qRound(*share * 100))});
    });
    ticker->start(300ms);
    const auto operation = [=](Workspace &workspace) {
        return actOnJobs(workspace, action, selection, isConfirmed, [&](double done) { *share = done; });
    };
    m_backend.ask(this, operation, [=, this](const Result<ActionReport> &report) {
        delete ticker;
        emit noticed({});
        if (!report)
            emit noticed({Tone::Danger, report.error().message});
        else if (!report->question.isEmpty())
            confirm(this, report->question, tr("Import it anyway"), [=, this] { act(action, selection, true); });
        else if (report->changed == 0)
            emit noticed({Tone::Warning, report->describe(action.kind)});
        else
            emit noticed(
                {Tone::Success, report->describe(action.kind), tr("Undo"), [this, id = report->action] { undo(id); }});
        if (report && report->changed > 0)
            m_backend.lastAction = report->action;
    });
}

void Page::undo(std::optional<ActionId> id)
{
    const auto takeBack = [id](Workspace &workspace) { return undoAction(workspace, id); };
    m_backend.ask(this, takeBack, [this](const Result<QString> &undone) {
        emit noticed(undone ? Notice{Tone::Accent, *undone} : Notice{Tone::Warning, undone.error().message});
    });
}

} // namespace quayside::ui

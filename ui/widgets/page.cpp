#include "ui/widgets/page.h"

#include "ui/widgets/parts.h"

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

void Page::act(Action action, const JobSelection &selection, bool isConfirmed)
{
    const auto operation = [=](Workspace &workspace) { return actOnJobs(workspace, action, selection, isConfirmed); };
    m_backend.ask(this, operation, [=, this](const Result<ActionReport> &report) {
        if (!report)
            emit noticed({Tone::Danger, report.error().message});
        else if (!report->question.isEmpty())
            confirm(this, report->question, tr("Import it anyway"), [=, this] { act(action, selection, true); });
        else if (report->changed == 0)
            emit noticed({Tone::Warning, report->describe(action.kind)});
        else
            emit noticed({Tone::Success, report->describe(action.kind), tr("Undo"), [this] { undo(); }});
    });
}

void Page::undo()
{
    m_backend.ask(this, undoLastAction, [this](const Result<QString> &undone) {
        emit noticed(undone ? Notice{Tone::Success, *undone} : Notice{Tone::Warning, undone.error().message});
    });
}

} // namespace quayside::ui

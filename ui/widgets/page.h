#pragma once

#include "core/operations/jobs/job_actions.h"
#include "ui/widgets/link.h"
#include "ui/widgets/live_query.h"
#include "ui/widgets/notice_strip.h"

namespace quayside::ui {

/// What the sidebar leads to. Its window title and icon stand there, and its object name is that of the icon.
class Page : public QWidget
{
    Q_OBJECT

public:
    Page(Backend &backend, const char *name, const QString &title);

    Backend &backend() const { return m_backend; }

    /// Empty if the page has nothing to search.
    virtual QString searchHint() const { return {}; }
    const QString &searchText() const { return m_searchText; }
    void setSearchText(const QString &text);
    /// What the search box offers for the word that is being typed.
    virtual QStringList completions() const { return {}; }
    void focusFirstTable(Qt::FocusReason reason);
    virtual void open(const Link &) {}

    /// Runs an operation, and tells the operator `success` or the error.
    template <typename Operation>
    void perform(const QString &success, Operation operation)
    {
        m_backend.ask(this, std::move(operation), [this, success](const auto &result) {
            emit noticed(result ? Notice{Tone::Success, success} : Notice{Tone::Danger, result.error().message});
        });
    }

    void setPaused(const Pausable &what, bool paused);
    /// An action that opens the form of the table of that kind which `name` gives.
    QAction *addSettingsAction(const QString &kind, const std::function<QString()> &name);

    /// Says how many jobs match, and acts on them if the operator agrees.
    void actOnAll(Action action, const JobFilter &filter);
    /// Asks first where that is needed, shows progress, and offers to undo it.
    void act(Action action, const JobSelection &selection, bool isConfirmed = false);
    void undo(std::optional<ActionId> id);

signals:
    void noticed(const quayside::ui::Notice &notice);
    void linkFollowed(const quayside::ui::Link &link);
    void searchTextChanged();

private:
    Backend &m_backend;
    QString m_searchText;
};

} // namespace quayside::ui

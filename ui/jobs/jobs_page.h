#pragma once

#include "ui/jobs/job_pane.h"
#include "ui/jobs/state_filter.h"

#include <QComboBox>

namespace quayside::ui {

/// The jobs that match a filter, a page at a time. The newest page takes in new jobs until the operator selects or
/// scrolls; from then on it stays put.
class JobsPage : public Page
{
    Q_OBJECT

public:
    explicit JobsPage(Backend &backend);

    QString searchHint() const override { return tr("Search payloads and errors"); }
    void open(const Link &link) override;

private:
    QLayout *makeActionBar();
    QLayout *makePager();
    JobFilter filter() const;
    void turnTo(IdRange range);
    void stayPutIfInUse();
    void showJobs(const Result<JobPage> &page);
    void showStatus();
    void showSelection();
    QList<JobId> selectedIds() const;

    IdRange m_range;
    bool m_isStayingPut = false;
    JobPage m_page;
    std::optional<JobId> m_toSelect;

    StateFilter *m_states = new StateFilter;
    QComboBox *m_queues = new QComboBox;
    Table *m_table;
    JobPane *m_pane;
    QMap<ActionKind, QAction *> m_actions;
    QAction *m_clearFilters = nullptr;
    std::array<QAction *, 4> m_turns{};
    LiveQuery<JobPage> m_query;
};

} // namespace quayside::ui

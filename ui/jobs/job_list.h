#pragma once

#include "core/operations/jobs/job_pages.h"
#include "ui/jobs/job_pane.h"

namespace quayside::ui {

/// The jobs that match a filter, a page at a time. The newest page takes in new jobs until the operator selects or
/// scrolls; from then on it stays put.
class JobList : public QWidget
{
    Q_OBJECT

public:
    /// `clearFilters` is offered when nothing matches.
    JobList(Page &page, QAction *clearFilters);

    void setFilter(const Result<JobFilter> &filter);
    void showJob(JobId id);
    /// Those of the payloads that have been shown.
    QStringList fieldNames() const { return m_fieldNames; }

private:
    QLayout *makeActionBar();
    QLayout *makePager();
    void turnTo(IdRange range);
    LiveQuery<JobPage>::Question question() const;
    void showJobs(const Result<JobPage> &page);
    void noteFieldNames();
    void showSelection();
    void stayPutIfInUse();
    QList<JobId> selectedIds() const;

    Page &m_owner;
    QAction *const m_clearFilters;
    Result<JobFilter> m_filter;
    IdRange m_range;
    std::optional<JobId> m_staysAt; ///< The top row's job.
    JobPage m_page;
    std::optional<JobId> m_toSelect;
    QStringList m_fieldNames;

    Table *m_table;
    JobPane *m_pane;
    QLabel *m_selected = mutedLabel();
    QLabel *m_progress = mutedLabel();
    QMap<ActionKind, QAction *> m_actions;
    QAction *m_onAll = nullptr;
    std::array<QAction *, 4> m_turns{};
    LiveQuery<JobPage> m_query;
};

} // namespace quayside::ui

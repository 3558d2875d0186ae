#pragma once

#include "core/operations/job_views.h"
#include "ui/widgets/page.h"
#include "ui/widgets/table.h"

namespace quayside::ui {

/// The failed jobs that match a filter, by cause.
class FailuresPane : public QWidget
{
    Q_OBJECT

public:
    explicit FailuresPane(Page &page);

    void setFilter(const Result<JobFilter> &filter);

private:
    void showGroups(const Result<QList<FailureGroup>> &groups);
    /// Narrowed to the selected group.
    JobFilter chosenFilter() const;

    JobFilter m_filter;
    Table *m_table;
    LiveQuery<QList<FailureGroup>> m_query;
};

} // namespace quayside::ui

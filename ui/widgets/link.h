#pragma once

#include "core/alerts/alerts.h"
#include "core/jobs/search/job_filter.h"

namespace quayside::ui {

/// The subject of a link to the Feeds page that starts adding a brand. No name has a space.
inline const QString NewBrand = u"new brand"_s;
/// The subject of a link to the Jobs page that shows the failures by cause.
inline const QString ByCause = u"causes"_s;

/// A place in the console.
struct Link
{
    QString page; ///< Its object name.
    QString subject;
    qint64 id = 0;
    JobFilter filter;

    static Link toJobs(JobFilter filter) { return {.page = u"jobs"_s, .filter = std::move(filter)}; }
    static Link to(QString page, QString subject = {}) { return {std::move(page), std::move(subject)}; }
    static Link toJob(JobId id) { return {.page = u"jobs"_s, .id = id}; }
    /// The form of a table of the settings. Without a name, that for a new one.
    static Link toSettings(const QString &kind, const QString &name = {})
    {
        return to(u"settings"_s, name.isEmpty() ? kind : kind + u'.' + name);
    }
    /// Where its trouble can be put right.
    static Link toSubjectOf(const Alert &alert);
};

} // namespace quayside::ui

#include "ui/widgets/link.h"

#include "core/workspace/file_names.h"

namespace quayside::ui {

Link Link::toSubjectOf(const Alert &alert)
{
    using enum AlertKind;
    const QString &subject = alert.key.subject;
    switch (alert.key.kind) {
    case Settings:
        return to(u"settings"_s, SettingsFileName);
    case Space:
    case Store:
    case BackupFailed:
    case Undelivered:
        return alert.job ? toJob(*alert.job) : to(u"activity"_s);
    case Late:
        return toJobs({subject, {JobState::Waiting}});
    case Held:
        return toJobs({subject, {JobState::Held}});
    case Failed:
        return {.page = u"jobs"_s, .subject = ByCause, .filter = {subject, {JobState::Failed}}};
    case PollFailed:
    case Silent:
    case ImportFailed:
    case ImportHeld:
    case Grown:
    case Ignored:
    case ServerDown:
    case Untrusted:
        return {u"feeds"_s, subject, alert.job.value_or(0)};
    case NsqDown:
        return to(u"nsq"_s);
    case NsqBacklog:
    case NsqUnread:
        return to(u"nsq"_s, subject.section(u'/', 0, 0));
    }
    std::unreachable();
}

} // namespace quayside::ui

#pragma once

#include "core/base/clock.h"
#include "core/base/names.h"

namespace quayside {

using JobId = qint64;

/// The numbers are stored. Their order lets SQL ask for ranges: up to Following a job takes its turn in its lane, and
/// up to Held it is unfinished.
enum class JobState {
    Waiting,
    Running,
    Scheduled,
    Retrying,
    Following, ///< Behind another job of its lane. Users see it as waiting.
    Held,
    Done,
    Failed,
    Cancelled,
    Deleted, ///< Kept only while the deletion can be undone. Users never see it.
};

inline constexpr auto StateNames = namesFor<JobState>("waiting", "running", "scheduled", "retrying", "following",
                                                      "held", "done", "failed", "cancelled", "deleted");

inline constexpr std::array VisibleStates{JobState::Scheduled, JobState::Waiting,  JobState::Running,
                                          JobState::Retrying,  JobState::Held,     JobState::Done,
                                          JobState::Failed,    JobState::Cancelled};

constexpr JobState visibleState(JobState state)
{
    return state == JobState::Following ? JobState::Waiting : state;
}

/// One of the visible states.
inline Result<JobState> parseState(const QString &name)
{
    QStringList names;
    for (const JobState state : VisibleStates) {
        if (StateNames.find(name.trimmed()) == state)
            return state;
        names << StateNames.of(state);
    }
    return fail(Tr::tr("\"%1\" is not one of: %2.").arg(name, names.join(u", "_s)), ErrorKind::Usage);
}

/// For use within a sentence.
QString stateInWords(JobState state);

constexpr bool isUnfinished(JobState state)
{
    return state <= JobState::Held;
}

/// The numbers are stored.
enum class Priority { Low, Normal, Medium, High, Critical };

inline constexpr auto PriorityNames = namesFor<Priority>("low", "normal", "medium", "high", "critical");

constexpr qsizetype LargestPayload = qsizetype(16) << 20;

} // namespace quayside

#include "core/jobs/job.h"

namespace quayside {

QString stateInWords(JobState state)
{
    using enum JobState;
    switch (state) {
    case Waiting:
    case Following:
        return Tr::tr("waiting");
    case Running:
        return Tr::tr("running");
    case Scheduled:
        return Tr::tr("scheduled");
    case Retrying:
        return Tr::tr("retrying");
    case Held:
        return Tr::tr("held");
    case Done:
        return Tr::tr("done");
    case Failed:
        return Tr::tr("failed");
    case Cancelled:
        return Tr::tr("cancelled");
    case Deleted:
        return Tr::tr("deleted");
    }
    std::unreachable();
}

} // namespace quayside

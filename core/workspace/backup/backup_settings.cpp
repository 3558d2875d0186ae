#include "core/workspace/settings/readers.h"

namespace quayside {

void readBackups(Section &root, Settings &settings)
{
    root.table("backups", [&](Section &section) {
        BackupSettings &backups = settings.backups.emplace();
        section.require("folder");
        section.readPath("folder", backups.folder);
        section.read("keep", backups.keep, 1, 10'000);
        const QString inside = section.folder().relativeFilePath(backups.folder).section(u'/', 0, 0);
        if (section.has("folder") && (inside == u"files" || inside == u"templates"))
            section.refuse("folder", Tr::tr("Each backup holds that folder, and so would hold all earlier backups."));

        Schedule schedule{{PauseKind::Schedule, BackupSchedule}, 24h, BackupQueue, Priority::Normal, "{}"};
        readTiming(section, schedule);
        if (section.has("cron") && section.has("every"))
            section.refuse("cron", Tr::tr("A schedule needs either \"cron\" or \"every\"."));
        settings.schedules << schedule;
        settings.policies.add({.name = BackupQueue, .attempts = 3, .timeout = 12h});
        settings.featureQueues << BackupQueue;
    });
}

} // namespace quayside

#pragma once

#include "core/workspace/settings/section.h"
#include "core/workspace/settings/settings.h"

namespace quayside {

// Each reads its part of the settings' root, and may rely on those above it.

void readMail(Section &root, Settings &settings);
void readFeeds(Section &root, Settings &settings);
void readNsq(Section &root, Settings &settings);
void readMessages(Section &root, Settings &settings);
void readBackups(Section &root, Settings &settings);
void readQueues(Section &root, Settings &settings);
void readSubscriptions(Section &root, Settings &settings);
void readSchedules(Section &root, Settings &settings);
void readAlerts(Section &root, Settings &settings);

// Parts of a table.

PdfSettings readPdf(Section &queue);
nsq::RemoteQueue readRemote(Section &queue, const Settings &settings);
/// From `every`, or `cron` and `zone`.
void readTiming(Section &section, Schedule &schedule);
Result<QTimeZone> parseTimeZone(const QString &id);
void readTableOptions(Section &section, TableOptions &options);
/// The name of a queue that is open to pushes.
void readQueueName(Section &section, const char *key, const Settings &settings, QString &queue);

} // namespace quayside

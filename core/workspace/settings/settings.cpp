#include "core/workspace/settings/settings.h"

#include "core/base/unknown_name.h"
#include "core/workspace/settings/readers.h"

#include <QCryptographicHash>

namespace quayside {

Result<Settings> Settings::parse(const QByteArray &text, const QDir &folder)
{
    Settings settings;
    settings.text = text;
    settings.digest = QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
    TRY(Section::readDocument(text, folder, [&](Section &root) {
        for (const auto reader : {readMail, readFeeds, readNsq, readMessages, readBackups, readQueues,
                                  readSubscriptions, readSchedules, readAlerts})
            reader(root, settings);
    }));
    return settings;
}

Result<QueuePolicy> Settings::queue(const QString &name) const
{
    if (policies.contains(name))
        return policies.of(name);
    return unknownName(Tr::tr("The settings have no queue \"%1\"."), name, policies.all().keys());
}

Result<QueuePolicy> Settings::queueForPushing(const QString &name) const
{
    if (featureQueues.contains(name))
        return fail(Tr::tr("Only Quayside itself adds jobs to the built-in queue \"%1\".").arg(name), ErrorKind::Usage);
    return queue(name);
}

Result<Brand> Settings::brand(const QString &id) const
{
    return feeds.brand(id);
}

Result<Schedule> Settings::schedule(const QString &name) const
{
    QStringList names;
    for (const Schedule &candidate : schedules) {
        if (candidate.subject.name == name)
            return candidate;
        names << candidate.subject.name;
    }
    return unknownName(Tr::tr("The settings have no schedule \"%1\"."), name, names);
}

} // namespace quayside

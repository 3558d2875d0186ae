#include "core/workspace/settings/readers.h"

#include "core/messages/channels/carrier.h"

namespace quayside {
namespace {

Result<QString> parseFieldPath(const QString &text)
{
    static const QRegularExpression path(uR"(\A\w+(\.\w+)*\z)"_s);
    if (!text.contains(path))
        return fail(Tr::tr("It must be a name of letters, digits and _, or several with dots between them."));
    return text;
}

Result<QuietHours> parseQuietHours(const QString &text)
{
    const QStringList ends = QString(text).replace(u'–', u'-').split(u'-');
    const auto timeAt = [&](int index) { return QTime::fromString(ends.value(index).trimmed(), u"H:mm"); };
    if (ends.size() != 2 || !timeAt(0).isValid() || !timeAt(1).isValid() || timeAt(0) == timeAt(1))
        return fail(Tr::tr("It must be two times of day, such as \"22:00-08:00\"."));
    return QuietHours{timeAt(0), timeAt(1)};
}

Result<liquid::Template> parseUnsubscribeLink(const QString &text)
{
    if (!text.startsWith(u"https://") && !text.startsWith(u"mailto:"))
        return fail(Tr::tr("It must start with https:// or mailto:."));
    liquid::Template link = TRY(liquid::Template::parse(text));
    for (const liquid::NameUse &name : link.names()) {
        if (name.root != u"user")
            return fail(liquid::undefinedName(name.root, {u"user"_s}));
    }
    return link;
}

void readShopDatabase(Section &section, MessageSettings &messages)
{
    section.require("database");
    section.parse("database", messages.database, [&](const QString &text) -> Result<decltype(messages.database)> {
        if (text.startsWith(u"mongodb://") || text.startsWith(u"mongodb+srv://"))
            return MongoDatabase{text};
        if (const Result<SqlDatabase> sql = SqlDatabase::parse(text, section.folder()))
            return *sql;
        return fail(Tr::tr("It must start with sqlite:, postgresql://, mysql:// or mongodb://."));
    });
    std::visit([&](auto &database) { section.read("password", database.password); }, messages.database);
    section.parse("users", messages.users, parseFieldPath);
    section.table("inbox", [&](Section &inbox) {
        inbox.parse("table", messages.inbox, parseFieldPath);
        for (const InboxField field : InboxFieldNames.values()) {
            const bool isOptional = field != InboxField::User && field != InboxField::Message;
            inbox.parse(
                InboxFieldNames.spellings.at(size_t(field)), messages.inboxFields[qsizetype(field)],
                [&](const QString &name) { return name.isEmpty() && isOptional ? name : parseFieldPath(name); });
        }
    });
}

void readApns(Section &section, ApnsSettings &apns)
{
    for (const char *key : {"key", "key_id", "team_id", "topic"})
        section.require(key);
    section.read("key", apns.key);
    section.read("key_id", apns.keyId);
    section.read("team_id", apns.teamId);
    section.parse("topic", apns.server.topic, [](const QString &text) -> Result<QString> {
        if (!parseFieldPath(QString(text).remove(u'-')))
            return fail(Tr::tr("It must be the app's bundle id, such as \"example.shop.app\"."));
        return text;
    });
    section.readPath("ca_file", apns.server.caFile);
    section.parse("url", apns.server.url, [](const QString &text) -> Result<QUrl> {
        if (!text.startsWith(u"https://") || QUrl(text).host().isEmpty())
            return fail(Tr::tr("It must be an https:// URL."));
        return QUrl(text);
    });
}

void readChannels(Section &section, const Settings &settings, Campaign &campaign)
{
    QStringList names{ChannelNames.of(Channel::Inbox)};
    section.read("channels", names);
    campaign.channels.clear();
    for (const QString &name : std::as_const(names)) {
        const Result<Channel> channel = ChannelNames.parse(name);
        const Carrier *carrier = carrierOf(channel.value_or(Channel::Inbox));
        const QString missing = carrier ? carrier->missingSettings(settings.messages, settings.mail) : QString();
        if (!channel)
            section.refuse("channels", channel.error().message);
        else if (!missing.isEmpty())
            section.refuse("channels", Tr::tr("It needs the [%1] settings.").arg(missing));
        else if (!campaign.channels.contains(*channel))
            campaign.channels << *channel;
    }
    if (names.isEmpty())
        section.refuse("channels", Tr::tr("It needs at least one channel."));
}

void readCampaignStart(Section &section, const Settings &settings, Campaign &campaign)
{
    campaign.zone = QTimeZone::systemTimeZone();
    section.parse("zone", campaign.zone, parseTimeZone);
    section.parse("quiet", campaign.quiet, parseQuietHours);
    Duration every{};
    section.read("every", every, 100ms);
    if (section.has("every"))
        campaign.timing = every;
    section.parse("cron", campaign.timing, [&](const QString &text) { return Cron::parse(text, campaign.zone); });
    section.parse("on", campaign.eventQueue, [&](const QString &queue) -> Result<QString> {
        if (queue.isEmpty() || settings.hasHandler(queue))
            return fail(Tr::tr("It must name a queue that nothing else handles."));
        return queue;
    });
    if (int(section.has("every")) + int(section.has("cron")) + int(section.has("on")) > 1)
        section.refuse(section.has("on") ? "on" : "cron",
                       Tr::tr("A campaign has only one of \"every\", \"cron\" and \"on\"."));
}

Campaign readCampaign(const QString &name, Section &section, const Settings &settings)
{
    Campaign campaign{.name = name, .storedAs = name};
    section.require("templates");
    section.read("templates", campaign.templates);
    if (section.has("templates") && campaign.templates.isEmpty())
        section.refuse("templates", Tr::tr("It needs at least one template."));
    readChannels(section, settings, campaign);
    readCampaignStart(section, settings, campaign);

    // An event names its user, so only other campaigns could reach everybody by an oversight.
    const bool isMongo = std::holds_alternative<MongoDatabase>(settings.messages.database);
    campaign.audience = isMongo ? u"{}"_s : u"SELECT * FROM "_s + settings.messages.users;
    if (!section.has("on"))
        section.require("audience");
    section.read("audience", campaign.audience);

    section.parse("mark", campaign.mark, parseFieldPath);
    section.parse("key", campaign.key, parseFieldPath);
    Duration repeat{};
    section.read("repeat", repeat, 1s);
    if (repeat > 0ms)
        campaign.repeat = repeat;
    if (section.has("repeat") && (section.has("on") || section.has("key")))
        section.refuse("repeat",
                       Tr::tr("It cannot go with \"on\" or \"key\", which tell occurrences apart themselves."));
    if (section.has("mark") && (section.has("repeat") || section.has("key")))
        section.refuse("mark", Tr::tr("A marked user gets nothing more, so it cannot go with \"repeat\" or \"key\"."));

    campaign.priority = section.has("on") ? Priority::High : campaign.timing ? Priority::Normal : Priority::Low;
    section.choose("priority", campaign.priority, PriorityNames);
    return campaign;
}

} // namespace

void readMessages(Section &root, Settings &settings)
{
    MessageSettings &messages = settings.messages;
    messages.templates.setPath(root.folder().filePath(u"templates"_s));
    root.table("messages", [&](Section &section) {
        readShopDatabase(section, messages);
        section.parse("unsubscribe", messages.unsubscribe, parseUnsubscribeLink);
        section.table("apns", [&](Section &apns) {
            readApns(apns, messages.apns.emplace());
            settings.policies.add({.name = NotificationQueue, .concurrency = 4, .timeout = 2min});
            settings.featureQueues << NotificationQueue;
        });
    });
    root.namedTables("campaigns", [&](const QString &name, Section &section) {
        settings.policies.add({.name = CampaignQueue, .concurrency = 4});
        settings.featureQueues << CampaignQueue;
        const Campaign campaign = readCampaign(name, section, settings);
        if (!campaign.eventQueue.isEmpty())
            settings.policies.add({.name = campaign.eventQueue});
        messages.campaigns.insert(name, campaign);
    });
    if (!messages.campaigns.isEmpty() && !root.has("messages"))
        root.refuse("campaigns", Tr::tr("It needs the [messages] settings, which name the shop's database."));
}

} // namespace quayside

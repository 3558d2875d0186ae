#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/base/files.h"
#include "core/operations/messages/message_actions.h"
#include "core/operations/messages/message_views.h"

#include <cstdio>

namespace quayside::cli {
namespace {

Error asUsageError(const Error &error)
{
    return usageError(error).error();
}

Result<std::optional<Instant>> parseSendTime(const QString &text, const QTimeZone &zone)
{
    if (text.isEmpty())
        return std::nullopt;
    QDateTime time = QDateTime::fromString(text, Qt::ISODate);
    if (time.timeSpec() == Qt::LocalTime && time.date().isValid()) // It names no offset.
        time = QDateTime(time.date(), time.time(), zone);
    if (!time.isValid())
        return fail(Tr::tr("\"%1\" is not a time such as 2027-03-01T09:00.").arg(text), ErrorKind::Usage);
    if (toInstant(time) < Clock::system().now())
        return fail(Tr::tr("%1 has passed. Leave out --at to send now.").arg(text), ErrorKind::Usage);
    return toInstant(time);
}

Result<> runSend(Invocation &call)
{
    Workspace &workspace = *TRY(call.workspace());
    if (!call.has("dry-run")) {
        const Campaign campaign = TRY(workspace.settings()->messages.campaign(call.argument()));
        say(TRY(sendCampaign(workspace, campaign.name, TRY(parseSendTime(call.value("at"), campaign.zone)))));
        return {};
    }
    const Reach reach = TRY(reachOfCampaign(workspace, call.argument()));
    print(Tr::tr("%1 would reach %n user(s).", nullptr, int(reach.users)).arg(call.argument()));
    for (const QString &line : reach.sample)
        print(u"  "_s + line);
    if (reach.firstMessage)
        print(u'\n' + Tr::tr("Subject: %1").arg(reach.firstMessage->subject) + u"\n\n"_s
              + reach.firstMessage->markdown);
    return {};
}

Result<liquid::Value> readTemplateData(const QString &path)
{
    if (path.isEmpty())
        return liquid::Object();
    Result<liquid::Value> data = liquid::Value::fromJson(TRY(readTextFile(path)));
    if (!data || !data->as<liquid::Object>())
        return fail(
            Tr::tr("%1 must hold one JSON object. %2").arg(path, data ? QString() : data.error().message).trimmed());
    return data;
}

Result<> runRender(Invocation &call)
{
    static constexpr auto Formats = namesFor<Destination>("text", "markdown", "html");
    const Destination destination = call.has("as") ? TRY(Formats.parse(call.value("as"))) : Destination::Markdown;
    const liquid::RenderOptions options{destination, call.has("lenient"), Clock::system().now(),
                                        destination == Destination::Text};

    const QString name = call.argument();
    const QString inWorkspace = call.folder().filePath(u"templates/"_s + name);
    const QByteArray source = TRY(readTextFile(!QFile::exists(name) && QFile::exists(inWorkspace) ? inWorkspace : name)
                                      .transform_error(asUsageError));
    const MessageTemplate message = TRY(MessageTemplate::parse(name, QString::fromUtf8(source)));
    const liquid::Value given = TRY(readTemplateData(call.value("data")).transform_error(asUsageError));
    const liquid::Object &data = *given.as<liquid::Object>();
    if (!options.isLenient)
        TRY(message.checkNames(data));
    TRY(message.subject(data, options));

    const QByteArray body =
        TRY(destination == Destination::Html ? message.html(data, options) : message.body(data, options)).toUtf8();
    std::fwrite(body.constData(), 1, body.size(), stdout);
    return {};
}

Result<> runCampaigns(Invocation &call)
{
    QList<QStringList> rows{{Tr::tr("CAMPAIGN"), Tr::tr("STATE"), Tr::tr("STARTS"), Tr::tr("NEXT RUN"), Tr::tr("SENT"),
                             Tr::tr("QUEUED"), Tr::tr("FAILED"), Tr::tr("HELD")}};
    for (const CampaignView &view : TRY(listCampaigns(*TRY(call.workspace())))) {
        rows << QStringList{view.name, phaseText(view.phase), view.start, localTimeText(view.nextAt)};
        for (const qint64 count : {view.sent, view.queued, view.failed, view.held})
            rows.last() << QString::number(count);
    }
    printTable(rows);
    return {};
}

Result<> runUserLookUp(Invocation &call)
{
    QList<QStringList> rows{
        {Tr::tr("CAMPAIGN"), Tr::tr("CHANNEL"), Tr::tr("OCCURRENCE"), Tr::tr("STATE"), Tr::tr("WHEN"), Tr::tr("WHY")}};
    for (const UserMessage &message : TRY(lookUpUser(*TRY(call.workspace()), call.argument())))
        rows << QStringList{message.campaign,       message.channel,           message.occurrence,
                            fateText(message.fate), localTimeText(message.at), message.detail};
    printTable(rows);
    return {};
}

Result<> runSuppress(Invocation &call)
{
    Workspace &workspace = *TRY(call.workspace());
    for (const QString &address : call.arguments())
        TRY(setSuppressed(workspace, address, !call.has("remove")).transform_error(asUsageError));
    if (!call.arguments().isEmpty())
        return {};
    QList<QStringList> rows{{Tr::tr("ADDRESS"), Tr::tr("SINCE"), Tr::tr("WHY")}};
    for (const Suppression &entry : TRY(listSuppressions(workspace)))
        rows << QStringList{entry.address, localTimeText(entry.at), entry.reason};
    printTable(rows);
    return {};
}

} // namespace

QList<Subcommand> messageCommands()
{
    return {
        {"send",
         "CAMPAIGN",
         Tr::tr("Queue a run of a campaign. Users who have had it get nothing."),
         "quayside-cli send news --dry-run",
         {option("dry-run", Tr::tr("Only print the count and a sample.")),
          option("at", Tr::tr("Start at this time in the campaign's zone, such as 2027-03-01T09:00."), "TIME")},
         runSend},
        {"render",
         "TEMPLATE",
         Tr::tr("Print a template's body, filled in."),
         "quayside-cli render welcome.md --data user.json --as html",
         {option("data", Tr::tr("A file with one JSON object, whose members the template sees."), "JSON_FILE"),
          option("as", Tr::tr("markdown (the default), html, or text, which escapes nothing."), "FORMAT"),
          option("lenient", Tr::tr("Let undefined names be empty."))},
         runRender},
        {"campaigns",
         "",
         Tr::tr("List the campaigns with their state and counts."),
         "quayside-cli campaigns",
         {},
         runCampaigns},
        {"user",
         "ID",
         Tr::tr("Show which messages a user got, or why not."),
         "quayside-cli user 42",
         {},
         runUserLookUp},
        {"suppress",
         "[ADDRESS...]",
         Tr::tr("Keep campaigns' mail from addresses, or list those that get none."),
         "quayside-cli suppress someone@example.com",
         {option("remove", Tr::tr("Take them off the list."))},
         runSuppress},
    };
}

} // namespace quayside::cli

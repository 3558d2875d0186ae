#include "ui/settings/form_specs.h"

#include "ui/widgets/wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace quayside::ui {

QString FieldSpec::textOf(const QJsonValue &value) const
{
    if (kind == Json && !value.isUndefined())
        return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
    QStringList words;
    for (QString word : value.toVariant().toStringList()) {
        word.replace(u'"', uR"(""")"_s);
        words << (word.contains(u' ') ? u'"' + word + u'"' : word);
    }
    return kind == Words ? words.join(u' ') : value.toVariant().toString();
}

QJsonValue FieldSpec::valueOf(const QString &text) const
{
    if (text.trimmed().isEmpty())
        return QJsonValue::Undefined;
    if (kind == Words)
        return QJsonArray::fromStringList(QProcess::splitCommand(text));
    QJsonValue json = QJsonDocument::fromJson('[' + text.toUtf8() + ']')[0];
    if ((kind == Number || kind == Json) && !json.isUndefined())
        return json;
    return kind == Password ? text : text.trimmed();
}

QList<FormSpec> formSpecs()
{
    using enum FieldSpec::Kind;
    const QString secret = passwordHint();
    const QString priorities = u"low, normal, medium, high, critical"_s;
    return {
        {u"brands"_s,
         Tr::tr("Brand"),
         Tr::tr("Add brand…"),
         Tr::tr("What is left empty is as for all brands."),
         {{"name", Tr::tr("Name"), {}},
          {"url", Tr::tr("Address"), u"ftp://user@host/folder"_s},
          {"password", Tr::tr("Password"), secret, Password},
          {"ssh_key", Tr::tr("SSH key"), {}},
          {"command", Tr::tr("Import script"), {}, Words},
          {"priority", Tr::tr("Priority"), priorities},
          {"every", Tr::tr("Poll every"), {}},
          {"expect", Tr::tr("Alert if silent for"), Tr::tr("Never, or such as 1d")},
          {"key", Tr::tr("Key column"), Tr::tr("None, or such as sku")},
          {"encoding", Tr::tr("Encoding"), u"UTF-8"_s},
          {"bad_rows", Tr::tr("Bad rows allowed"), u"0%"_s},
          {"columns", Tr::tr("Columns"), uR"([{"name":"sku","from":["Article No"]}])"_s, Json}}},
        {u"queues"_s,
         Tr::tr("Queue"),
         Tr::tr("Add queue…"),
         Tr::tr("Give one handler, or none if other programs pop the queue."),
         {{"command", Tr::tr("Command"), Tr::tr("Runs for each job, such as ./resize.sh"), Words},
          {"worker", Tr::tr("or worker"), Tr::tr("Stays alive, such as node worker.js"), Words},
          {"http", Tr::tr("or URL"), u"https://shop.example/hooks"_s},
          {"pdf", Tr::tr("or folder for PDFs"), u"out/invoices"_s},
          {"remote", Tr::tr("or NSQ topic"), Tr::tr("Other machines run the jobs")},
          {"sql.database", Tr::tr("or database"), u"postgresql://shop@db/shop"_s},
          {"sql.password", Tr::tr("with password"), secret, Password},
          {"sql.statement", Tr::tr("and statement"), u"INSERT INTO clicks VALUES (:id, :at)"_s},
          {"concurrency", Tr::tr("Concurrency"), u"1"_s, Number},
          {"batch", Tr::tr("Batch size"), u"1"_s, Number},
          {"attempts", Tr::tr("Attempts"), u"5"_s, Number},
          {"backoff", Tr::tr("First wait after a failure"), u"10s"_s},
          {"timeout", Tr::tr("Timeout"), u"1h"_s},
          {"rate", Tr::tr("Rate limit"), Tr::tr("None, or such as 10/s")},
          {"on_success", Tr::tr("Tell success to the queue"), {}},
          {"on_failure", Tr::tr("Tell failure to the queue"), {}}}},
        {u"schedules"_s,
         Tr::tr("Schedule"),
         Tr::tr("Add schedule…"),
         Tr::tr("It pushes a job to a queue at set times."),
         {{"queue", Tr::tr("Queue"), {}},
          {"cron", Tr::tr("Cron"), u"0 3 * * mon-fri"_s},
          {"every", Tr::tr("or every"), u"30m"_s},
          {"zone", Tr::tr("Time zone"), u"Europe/Berlin"_s},
          {"payload", Tr::tr("Payload"), u"{}"_s, Json}}},
        {u"feeds"_s,
         Tr::tr("All brands"),
         {},
         Tr::tr("A brand may override all but the last two."),
         {{"command", Tr::tr("Import script"), u"./import.sh"_s, Words},
          {"formats", Tr::tr("Formats"), u"csv xml xlsx"_s, Words},
          {"every", Tr::tr("Poll every"), u"1m"_s},
          {"settle", Tr::tr("Take a file unchanged for"), u"30s"_s},
          {"keep_changes", Tr::tr("Keep changes files for"), u"90d"_s},
          {"pollers", Tr::tr("Polls at once"), u"4"_s, Number},
          {"importers", Tr::tr("Imports at once"), u"4"_s, Number}}},
        {u"campaigns"_s,
         Tr::tr("Campaign"),
         Tr::tr("Add campaign…"),
         Tr::tr("It needs the shop's database. Write its templates on the Messages page."),
         {{"templates", Tr::tr("Templates"), u"welcome.md"_s, Words},
          {"audience", Tr::tr("Audience"), u"SELECT id, name, email FROM users"_s},
          {"channels", Tr::tr("Channels"), u"inbox email push"_s, Words},
          {"every", Tr::tr("Runs every"), Tr::tr("Such as 30m. With none of these three, it is sent by hand")},
          {"cron", Tr::tr("or at cron"), u"0 9 * * mon"_s},
          {"on", Tr::tr("or for each job of the queue"), {}},
          {"key", Tr::tr("Field that tells repeats"), u"order_id"_s},
          {"repeat", Tr::tr("Again to a user after"), Tr::tr("Never, or such as 7d")},
          {"mark", Tr::tr("Flag on the user"), u"meta.sentWelcome"_s}}},
        {u"subscriptions"_s,
         Tr::tr("Subscription"),
         Tr::tr("Add subscription…"),
         Tr::tr("It turns the messages of an NSQ topic into jobs."),
         {{"topic", Tr::tr("Topic"), {}},
          {"channel", Tr::tr("Channel"), u"quayside"_s},
          {"queue", Tr::tr("Queue"), {}},
          {"ack", Tr::tr("Finish a message once"), u"done, stored"_s},
          {"key", Tr::tr("Field that tells repeats"), u"order_id"_s}}},
        {u"messages"_s,
         Tr::tr("The shop's database"),
         {},
         Tr::tr("It holds the audience of campaigns, and gets their inbox messages."),
         {{"database", Tr::tr("Database"), u"sqlite:shop.db, postgresql://…, mysql://…, mongodb://…"_s},
          {"password", Tr::tr("Password"), secret, Password}}},
        {u"nsq"_s,
         u"NSQ"_s,
         {},
         Tr::tr("Give servers of either kind."),
         {{"nsqd", u"nsqd"_s, u"127.0.0.1:4150"_s, Words},
          {"lookupd", u"nsqlookupd"_s, u"http://127.0.0.1:4161"_s, Words}}},
        {u"mail"_s,
         Tr::tr("Mail"),
         {},
         Tr::tr("The server that sends alerts and mail jobs."),
         {{"url", Tr::tr("Address"), u"smtp://ops@mail.example:587"_s},
          {"password", Tr::tr("Password"), secret, Password},
          {"from", Tr::tr("Sender"), u"Shop <hello@shop.example>"_s}}},
        {u"alerts"_s,
         Tr::tr("Alerts"),
         {},
         Tr::tr("Where alerts go, besides this console."),
         {{"to", Tr::tr("Mail them to"), u"ops@shop.example"_s, Words},
          {"queue", Tr::tr("Push them to the queue"), {}},
          {"heartbeat", Tr::tr("Heartbeat"), Tr::tr("A URL to call each minute")},
          {"low_space_mib", Tr::tr("Warn below this many MiB free"), u"1024"_s, Number}}},
        {u"backups"_s,
         Tr::tr("Backups"),
         {},
         Tr::tr("The engine writes them at set times, and alerts if one fails."),
         {{"folder", Tr::tr("Folder"), Tr::tr("Best on another disk")},
          {"cron", Tr::tr("Cron"), u"0 3 * * *"_s},
          {"every", Tr::tr("or every"), u"1d"_s},
          {"keep", Tr::tr("How many to keep"), u"7"_s, Number}}},
    };
}

} // namespace quayside::ui

#include "core/workspace/service/direct_alerts.h"

#include "core/base/file_lock.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/workspace/workspace.h"

#include <QUuid>

namespace quayside {
namespace {

using AlertSender = std::function<Result<>(const CancelToken &)>;

QByteArray newDeliveryId()
{
    return QUuid::createUuid().toByteArray(QUuid::Id128);
}

AlertSender commandSender(const Command &command, const QByteArray &line)
{
    return [=](const CancelToken &cancel) -> Result<> {
        const CommandExit exit = TRY(runCommand(command, line + '\n', [](const QByteArray &) {}, cancel));
        return exit.code == 0 ? Result<>() : fail(exit.describe(command));
    };
}

/// Empty for a handler that needs the store.
AlertSender queueSender(const Settings &settings, const QByteArray &payload)
{
    const auto handler = settings.handlers.find(settings.alerts.queue);
    if (handler == settings.handlers.end())
        return {};
    if (const auto *http = std::get_if<HttpSettings>(&*handler)) {
        const QByteArray body = settings.policies.of(handler.key()).batch > 1 ? '[' + payload + ']' : payload;
        return [=](const CancelToken &cancel) { return postOnce(*http, body, newDeliveryId(), cancel); };
    }
    if (const auto *command = std::get_if<Command>(&*handler))
        return commandSender(*command, payload);
    if (const auto *worker = std::get_if<WorkerSettings>(&*handler))
        return commandSender(worker->command,
                             JsonWriter().number("id", 0).number("attempt", 1).raw("payload", payload).json());
    return {};
}

AlertSender mailSender(const MailSettings &mail, const QString &to, const Alert &alert)
{
    return [=](const CancelToken &cancel) -> Result<> {
        const MailMessage message{.from = mail.from,
                                  .to = {TRY(MailAddress::parse(to))},
                                  .subject = alert.mailSubject(),
                                  .text = alert.text(),
                                  .uniqueId = newDeliveryId(),
                                  .date = Clock::system().now()};
        TRY(SmtpClient(mail.server).send(message, cancel));
        return {};
    };
}

} // namespace

Result<> deliverDirectly(const Settings &settings, const Alert &alert, const QString &status)
{
    QList<AlertSender> senders;
    for (const QString &to : settings.alerts.to)
        senders << mailSender(*settings.mail, to, alert);
    if (const AlertSender sender = queueSender(settings, alert.payload(status, Clock::system().now())))
        senders << sender;

    Result<> last;
    bool hasReachedSomeone = false;
    for (const AlertSender &send : std::as_const(senders)) {
        CancelToken patience;
        patience.expireAfter(20s);
        last = send(patience);
        hasReachedSomeone |= last.has_value();
    }
    return hasReachedSomeone ? Result<>() : last;
}

AlertSettings receiversThroughStore(const Settings &settings)
{
    return {.queue = queueSender(settings, {}) ? QString() : settings.alerts.queue};
}

void alertOfFailedStart(const QDir &folder, const Error &error)
{
    const Result<Settings> settings = Workspace::readSettings(folder);
    const QFileInfo mark(folder, u"locks/alerted"_s);
    const bool wasToldLately =
        mark.exists() && std::chrono::abs(Clock::system().now() - toInstant(mark.lastModified())) < 1h;
    if (!settings || (settings->alerts.to.isEmpty() && settings->alerts.queue.isEmpty()) || wasToldLately
        || error.kind == ErrorKind::Usage || FileLock::holderOf(folder.filePath(u"locks/engine"_s)))
        return;
    if (deliverDirectly(*settings, {{AlertKind::Store}, Tr::tr("The engine cannot start"), error.message}, u"raised"_s))
        std::ignore = createFile(mark.filePath()); // Being empty, it mostly fits on a full disk.
}

} // namespace quayside

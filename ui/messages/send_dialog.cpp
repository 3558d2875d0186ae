#include "ui/messages/send_dialog.h"

#include "core/operations/messages/message_actions.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QDateTimeEdit>
#include <QDialogButtonBox>
#include <QPushButton>

namespace quayside::ui {

SendDialog::SendDialog(Page &page, const QString &campaign, bool canSchedule) : QDialog(&page)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Send %1").arg(campaign));
    resize(620, 440);

    QLabel *count = heading(tr("Counting…"));
    count->setObjectName("reach");
    QPlainTextEdit *sample = textView("sample", tr("A sample of the messages"));
    auto *isLater = new QCheckBox(tr("Not before"));
    auto *time = new QDateTimeEdit(QDateTime::currentDateTime().addSecs(3600));
    time->setAccessibleName(tr("The time to send it"));
    time->setMinimumDateTime(QDateTime::currentDateTime());
    time->setDisplayFormat(u"yyyy-MM-dd HH:mm"_s);
    time->setCalendarPopup(true);
    time->setMinimumWidth(time->sizeHint().width() + space::Large);
    time->setEnabled(false);
    isLater->setEnabled(canSchedule);
    auto *buttons = new QDialogButtonBox;
    QPushButton *send = buttons->addButton(tr("Send"), QDialogButtonBox::AcceptRole);
    send->setObjectName("confirm");
    send->setEnabled(false);
    QPushButton *goBack = buttons->addButton(tr("Go back"), QDialogButtonBox::RejectRole);
    setLayout(padded(column({count,
                             mutedLabel(tr("Users who have had it are left out.")),
                             {sample, 1},
                             row({isLater, time, {}, buttons})}),
                     space::Large, space::Large));

    goBack->setDefault(true); // So that Enter does not send it.

    connect(isLater, &QCheckBox::toggled, time, &QWidget::setEnabled);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &page, [=, &page] {
        const auto at = isLater->isChecked() ? std::optional(toInstant(time->dateTime())) : std::nullopt;
        page.backend().ask(
            &page, [=](Workspace &workspace) { return sendCampaign(workspace, campaign, at); },
            [&page](const Result<QString> &said) {
                emit page.noticed(said ? Notice{Tone::Success, *said} : Notice{Tone::Danger, said.error().message});
            });
    });

    const auto findReach = [campaign, cancel = m_counting](Workspace &workspace) {
        return reachOfCampaign(workspace, campaign, *cancel);
    };
    page.backend().ask(this, findReach, [=](const Result<Reach> &reach) {
        send->setEnabled(reach.has_value());
        count->setText(reach ? tr("%1 would reach %Ln user(s)", nullptr, int(reach->users)).arg(campaign)
                             : tr("%1 cannot be sent").arg(campaign));
        sample->setPlainText(reach ? reach->sample.join(u'\n') + u"\n\n"_s
                                         + reach->firstMessage.value_or(InboxMessage()).markdown
                                   : reach.error().message);
    });
}

} // namespace quayside::ui

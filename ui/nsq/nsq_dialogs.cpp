#include "ui/nsq/nsq_dialogs.h"

#include "core/operations/nsq/nsq_actions.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/wording.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace quayside::ui {
namespace {

using Request = std::function<Result<Notice>(Workspace &)>;

/// A few fields and one button. It stays open, with what was typed, until its request has worked.
class RequestDialog : public QDialog
{
public:
    RequestDialog(Page &page, const QString &title, const QString &hint, const QString &verb)
        : QDialog(&page), m_page(page), m_submit(new QPushButton(verb))
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        setMinimumWidth(520);
        auto *cancel = new QPushButton(Tr::tr("Cancel"));
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        m_submit->setObjectName("submit");
        m_submit->setDefault(true);
        QLabel *explanation = paragraph(hint);
        explanation->setForegroundRole(QPalette::PlaceholderText);
        m_form->setSpacing(space::Medium);
        setLayout(column(
            {{padded(column({heading(title), explanation, {m_form, 1}}, space::Medium), space::Large, space::Large), 1},
             m_error,
             hairline(),
             padded(row({{}, cancel, m_submit}), space::Large, space::Medium)},
            0));
    }

    template <typename Field>
    Field *add(const char *name, const QString &title, const QString &text, const QString &example = {})
    {
        auto *field = new Field(text);
        field->setObjectName(name);
        field->setPlaceholderText(example);
        m_form->addRow(title, field);
        if (m_form->rowCount() == 1)
            field->setFocus();
        return field;
    }

    void openFor(const std::function<Request()> &makeRequest)
    {
        connect(m_submit, &QPushButton::clicked, this, [this, makeRequest] {
            m_submit->setEnabled(false);
            m_page.backend().ask(this, makeRequest(), [this](const Result<Notice> &notice) {
                m_submit->setEnabled(true);
                if (!notice)
                    return showError(notice.error().message);
                emit m_page.noticed(*notice);
                accept();
            });
        });
        open();
    }

private:
    void showError(const QString &message)
    {
        m_error->setNotice({Tone::Danger, message});
        // A window does not grow by itself for text that wraps.
        layout()->activate();
        resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
    }

    Page &m_page;
    QPushButton *m_submit;
    QFormLayout *m_form = new QFormLayout;
    NoticeStrip *m_error = new NoticeStrip("requestError");
};

QString sentenceFor(nsq::Verb verb, int nodes)
{
    using enum nsq::Verb;
    switch (verb) {
    case Create:
        return Tr::tr("Created %1 on %n node(s).", nullptr, nodes);
    case Pause:
        return Tr::tr("Paused %1 on %n node(s).", nullptr, nodes);
    case Unpause:
        return Tr::tr("Resumed %1 on %n node(s).", nullptr, nodes);
    case Empty:
        return Tr::tr("Emptied %1 on %n node(s).", nullptr, nodes);
    case Delete:
        return Tr::tr("Deleted %1 on %n node(s).", nullptr, nodes);
    }
    std::unreachable();
}

Request requestFor(const nsq::Change &change)
{
    return [change](Workspace &workspace) -> Result<Notice> {
        const auto [nodes, failures] = TRY(changeNsq(workspace, change));
        const QString done = sentenceFor(change.verb, nodes).arg(nsq::nameOf(change.topic, change.channel));
        if (failures.isEmpty())
            return Notice{Tone::Success, done};
        return Notice{Tone::Danger, done + u' ' + Tr::tr("These did not follow: %1").arg(failures.join(u' '))};
    };
}

QString lossText(Stake stake)
{
    if (!stake.isWhole && stake.counted == 0)
        return Tr::tr("How many messages would be lost is unknown, because a node that may hold some does not answer.");
    const QString counted = Tr::tr("Messages that would be lost now: %1.").arg(countText(stake.counted));
    return stake.isWhole ? counted : counted + u' ' + Tr::tr("A node that does not answer may hold more.");
}

} // namespace

void askToConnectNsq(Page &page)
{
    auto *dialog = new RequestDialog(
        page, Tr::tr("Connect NSQ"),
        Tr::tr("Give the TCP address of an nsqd, or the HTTP address of an nsqlookupd. It is "
               "saved under [nsq] in quayside.toml, where you can add more servers, TLS and a secret."),
        Tr::tr("Connect"));
    auto *server =
        dialog->add<QLineEdit>("server", Tr::tr("&Address"), {}, Tr::tr("127.0.0.1:4150 or http://127.0.0.1:4161"));
    dialog->openFor([=] {
        return [address = server->text().trimmed()](Workspace &workspace) -> Result<Notice> {
            TRY(connectNsq(workspace, address));
            return Notice{Tone::Success, Tr::tr("Connected to %1.").arg(address)};
        };
    });
}

void askToCreate(Page &page, const QString &topic, const QString &node)
{
    auto *dialog = new RequestDialog(
        page, Tr::tr("Create a topic or channel"),
        Tr::tr("Each channel keeps its own copy of the topic's messages until a consumer finishes them."),
        Tr::tr("Create"));
    auto *topicField = dialog->add<QLineEdit>("topic", Tr::tr("&Topic"), topic);
    auto *channelField = dialog->add<QLineEdit>("channel", Tr::tr("&Channel"), {}, Tr::tr("Optional"));
    dialog->openFor([=] {
        return requestFor({nsq::Verb::Create, topicField->text().trimmed(), channelField->text().trimmed(), node});
    });
}

void askToPublish(Page &page, const QString &topic)
{
    auto *dialog = new RequestDialog(
        page, Tr::tr("Publish a message"),
        Tr::tr("It is sent as one message, exactly as typed, to every channel of the topic."), Tr::tr("Publish"));
    auto *topicField = dialog->add<QLineEdit>("topic", Tr::tr("&Topic"), topic);
    auto *delayField = dialog->add<QLineEdit>("delay", Tr::tr("&Delay"), {}, Tr::tr("Optional, such as 30s"));
    auto *bodyField = dialog->add<QPlainTextEdit>("body", Tr::tr("&Message"), {});
    bodyField->setFont(monospaceFont());
    bodyField->setTabChangesFocus(true);
    dialog->openFor([=] {
        return [topic = topicField->text().trimmed(), delay = delayField->text().trimmed(),
                body = exactTextOf(bodyField).toUtf8()](Workspace &workspace) -> Result<Notice> {
            TRY(publishMessage(workspace, {topic, delay.isEmpty() ? 0ms : TRY(parseDuration(delay))}, body));
            return Notice{Tone::Success, Tr::tr("Published to %1.").arg(topic)};
        };
    });
}

void requestChange(Page &page, const nsq::Change &change, Stake stake)
{
    const auto apply = [&page, change] {
        page.backend().ask(&page, requestFor(change), [&page](const Result<Notice> &notice) {
            emit page.noticed(notice ? *notice : Notice{Tone::Danger, notice.error().message});
        });
    };
    if (!change.losesMessages())
        return apply();
    const bool isEmptying = change.verb == nsq::Verb::Empty;
    const QString question = isEmptying                 ? Tr::tr("Empty %1?")
                             : change.channel.isEmpty() ? Tr::tr("Delete %1, with all its channels?")
                                                        : Tr::tr("Delete %1?");
    const QString where = change.node.isEmpty() ? Tr::tr("%1 on every node").arg(change.subject()) : change.subject();
    confirm(&page, question.arg(where) + u"\n\n"_s + Tr::tr("This cannot be undone.") + u' ' + lossText(stake),
            isEmptying ? Tr::tr("Empty") : Tr::tr("Delete"), apply);
}

} // namespace quayside::ui

#include "ui/jobs/push_dialog.h"

#include "core/base/json.h"
#include "core/operations/jobs/pushing.h"
#include "ui/widgets/wording.h"

#include <QFormLayout>

namespace quayside::ui {

PushDialog::PushDialog(Page &page, const Job &model) : QDialog(&page), m_page(page)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Push a job"));
    QStringList queues;
    for (const auto &[name, queue] : page.backend().status().queues.asKeyValueRange()) {
        if (queue.takesPushes)
            queues << name;
    }
    if (!model.queue.isEmpty() && !queues.contains(model.queue))
        queues << model.queue;
    m_queue->setObjectName("pushQueue");
    m_queue->addItems(queues);
    m_queue->setCurrentText(model.queue);
    for (const Priority priority : PriorityNames.values())
        m_priority->addItem(priorityText(priority));
    m_priority->setCurrentIndex(std::to_underlying(model.priority));
    m_delay->setPlaceholderText(tr("None, or such as 5m"));
    m_payload->setReadOnly(false);
    m_payload->setUndoRedoEnabled(true);
    m_payload->setTabChangesFocus(true);
    m_payload->setPlainText(model.payload.isEmpty() ? u"{}"_s : QString::fromUtf8(indentedJson(model.payload)));

    auto *form = new QFormLayout;
    form->addRow(tr("&Queue"), m_queue);
    form->addRow(tr("P&riority"), m_priority);
    form->addRow(tr("&Delay"), m_delay);
    auto *cancel = new QPushButton(tr("Cancel"));
    m_push->setObjectName("push");
    m_push->setDefault(true);
    setLayout(column({padded(column({form}), space::Large, space::Medium),
                      hairline(),
                      {m_payload, 1},
                      m_problem,
                      hairline(),
                      padded(row({{}, cancel, m_push}), space::Large, space::Medium)},
                     0));
    resize(560, 460);
    m_payload->setFocus();

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_push, &QPushButton::clicked, this, &PushDialog::push);
    connect(m_payload, &QPlainTextEdit::textChanged, this, &PushDialog::validate);
    connect(m_delay, &QLineEdit::textChanged, this, &PushDialog::validate);
}

Result<Duration> PushDialog::delay() const
{
    return m_delay->text().isEmpty() ? 0ms : parseDuration(m_delay->text());
}

void PushDialog::validate()
{
    const Result<Duration> checked =
        compactJson(exactTextOf(m_payload).toUtf8()).and_then([&](const QByteArray &) { return delay(); });
    m_problem->setNotice({Tone::Warning, checked ? QString() : checked.error().message});
    m_push->setEnabled(checked.has_value());
}

void PushDialog::push()
{
    const PushRequest request{m_queue->currentText(), Priority(m_priority->currentIndex()), *delay()};
    const auto operation = [request, input = '[' + exactTextOf(m_payload).toUtf8() + ']'](Workspace &workspace) {
        return pushInput(workspace, request, input);
    };
    m_push->setEnabled(false);
    m_page.backend().ask(this, operation, [this](const Result<Pushed> &pushed) {
        m_push->setEnabled(true);
        if (!pushed)
            return m_problem->setNotice({Tone::Danger, pushed.error().message});
        emit m_page.noticed({Tone::Success, tr("Job %1 is queued.").arg(pushed->lastId), tr("Show it"),
                             [&page = m_page, id = pushed->lastId] { emit page.linkFollowed(Link::toJob(id)); }});
        accept();
    });
}

} // namespace quayside::ui

#pragma once

#include "ui/widgets/page.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>

namespace quayside::ui {

/// Pushes one job, starting from the queue, priority and payload of `model`.
class PushDialog : public QDialog
{
    Q_OBJECT

public:
    PushDialog(Page &page, const Job &model);

private:
    Result<Duration> delay() const;
    void validate();
    void push();

    Page &m_page;
    QComboBox *m_queue = new QComboBox;
    QComboBox *m_priority = new QComboBox;
    QLineEdit *m_delay = new QLineEdit;
    QPlainTextEdit *m_payload = textView("newPayload", tr("Payload"));
    NoticeStrip *m_problem = new NoticeStrip("pushProblem");
    QPushButton *m_push = new QPushButton(tr("Push"));
};

} // namespace quayside::ui

#include "ui/messages/template_pane.h"

#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBrowser>

namespace quayside::ui {
namespace {

/// Shows HTML, and neither loads nor opens anything that it names.
class SealedBrowser : public QTextBrowser
{
public:
    SealedBrowser(const char *name, const QString &description)
    {
        setObjectName(name);
        setAccessibleName(description);
        setFrameShape(QFrame::NoFrame);
        setOpenLinks(false);
        document()->setDocumentMargin(space::Large);
        document()->setIndentWidth(1.5 * space::Large);
    }

    // Given nothing at all, the document would go on to look for a file itself.
    QVariant loadResource(int type, const QUrl &) override
    {
        return type == QTextDocument::ImageResource ? QVariant(icon("file").pixmap(space::Large)) : QVariant(u" "_s);
    }
};

void showHtml(QTextBrowser *browser, const QString &html)
{
    const int position = browser->verticalScrollBar()->value();
    browser->setHtml(html);
    browser->verticalScrollBar()->setValue(position);
}

} // namespace

TemplatePane::TemplatePane(Page &page)
    : m_page(page), m_names(new QComboBox), m_user(new QLineEdit),
      m_inbox(new SealedBrowser("inboxPreview", tr("As an inbox message"))),
      m_mail(new SealedBrowser("mailPreview", tr("As a mail"))),
      m_notification(new SealedBrowser("notificationPreview", tr("As a notification"))),
      m_save(ui::addAction(
          this, "saveTemplate", tr("Save"), [this] { save(); }, "release")),
      m_revert(ui::addAction(
          this, "revertTemplate", tr("Revert"),
          [this] {
              m_unsaved.remove(m_loadedName);
              load();
          },
          "undo"))
{
    m_inbox->document()->setDefaultStyleSheet(u"table { margin-top: 8px; } th, td { padding: 2px 16px 2px 0; }"_s);
    m_names->setAccessibleName(tr("Template"));
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_user->setObjectName("previewUser");
    m_user->setAccessibleName(tr("The id of the user to preview"));
    m_user->setMaximumWidth(20 * fontMetrics().averageCharWidth());
    m_save->setShortcut(QKeySequence::Save);
    QAction *test = ui::addAction(this, "sendTest", tr("Send test…"), [this] { sendTest(); }, "send");

    QBoxLayout *bar =
        row({m_names, button(m_save), button(m_revert), {}, mutedLabel(tr("Preview for user")), m_user, button(test)});
    QTabWidget *previews = tabs({{tr("Inbox"), m_inbox}, {tr("Mail"), m_mail}, {tr("Notification"), m_notification}});
    previews->setObjectName("previews");
    previews->setTabPosition(QTabWidget::South);
    setLayout(column({padded(bar, space::Medium, space::Tight),
                      hairline(),
                      {splitter(Qt::Horizontal, {{column({{m_editor, 1}, m_error}, 0), 1}, {previews, 1}}), 1}},
                     0));

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(250ms);
    connect(&m_typingPause, &QTimer::timeout, this, &TemplatePane::refreshPreview);
    connect(m_user, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_editor, &QPlainTextEdit::textChanged, this, &TemplatePane::noteEdit);
    connect(m_names, &QComboBox::activated, this, &TemplatePane::load);
    load();
}

void TemplatePane::setCampaign(const QString &name, const QStringList &templates)
{
    if (name == m_campaign && templates == m_templates)
        return;
    m_campaign = name;
    m_templates = templates;
    m_names->clear();
    m_names->addItems(templates);
    load();
}

bool TemplatePane::hasUnsavedEdits() const
{
    return std::ranges::any_of(m_templates, [this](const QString &name) { return m_unsaved.contains(name); });
}

Draft TemplatePane::draft() const
{
    return {m_campaign, m_loadedName, exactTextOf(m_editor), m_user->text().trimmed()};
}

void TemplatePane::load()
{
    const QString name = m_names->currentText();
    m_newest.drop();
    m_loadedName.clear();
    m_editor->clear();
    m_editor->setReadOnly(true);
    showPreview(Preview());
    setEnabled(!name.isEmpty());
    if (name.isEmpty())
        return;
    const auto read = [name](Workspace &workspace) { return readTemplate(workspace, name); };
    m_newest.ask(m_page.backend(), this, read, [=, this](const Result<QString> &text) {
        if (!text)
            return showPreview(Failure(text.error()));
        if (!m_unsaved.contains(name)) // Edits go on from the text that they began with.
            m_asRead[name] = *text;
        m_editor->setPlainText(*text);
        m_savedText = exactTextOf(m_editor);
        m_editor->setPlainText(m_unsaved.value(
            name, text->isEmpty() ? u"---\nsubject: Hello\n---\nHello, user {{ user.id }}.\n"_s : *text));
        m_editor->setReadOnly(false);
        m_loadedName = name;
        noteEdit();
        refreshPreview();
    });
}

void TemplatePane::noteEdit()
{
    const bool isEdited = !m_loadedName.isEmpty() && exactTextOf(m_editor) != m_savedText;
    m_save->setEnabled(isEdited);
    m_revert->setEnabled(isEdited);
    if (isEdited)
        m_unsaved[m_loadedName] = exactTextOf(m_editor);
    else
        m_unsaved.remove(m_loadedName);
    m_typingPause.start();
}

void TemplatePane::refreshPreview()
{
    m_typingPause.stop();
    if (m_loadedName.isEmpty())
        return;
    const auto fillIn = [draft = draft()](Workspace &workspace) { return previewDraft(workspace, draft); };
    m_newest.ask(m_page.backend(), this, fillIn, [this](const Result<Preview> &preview) { showPreview(preview); });
}

void TemplatePane::showPreview(const Result<Preview> &preview)
{
    const Error error = preview.error_or(Error());
    m_error->setNotice({Tone::Danger, error.message});
    m_editor->markLine(error.place.file == m_loadedName ? error.place.line : 0);
    for (QTextBrowser *view : {m_inbox, m_mail, m_notification})
        view->setEnabled(preview.has_value()); // The last good one stays, greyed.
    if (!preview)
        return;
    const QString subject = preview->subject.toHtmlEscaped();
    m_user->setPlaceholderText(preview->user);
    showHtml(m_inbox, subject.isEmpty() ? preview->html : u"<h3>%1</h3>%2"_s.arg(subject, preview->html));
    showHtml(m_mail, preview->mail);
    showHtml(
        m_notification,
        uR"(<table width="340" align="center" bgcolor="%1"><tr><td style="padding: 12px"><b>%2</b><br>%3</td></tr></table>)"_s
            .arg(u"#26808890"_s, subject, preview->notification.toHtmlEscaped()));
}

void TemplatePane::save()
{
    const Draft saved = draft();
    const auto write = [saved, before = m_asRead.value(saved.name)](Workspace &workspace) {
        return saveTemplate(workspace, saved.name, before, saved.source);
    };
    m_page.backend().ask(this, write, [this, saved](const Result<> &result) {
        emit m_page.noticed(result ? Notice{Tone::Success, tr("Saved %1.").arg(saved.name)}
                                   : Notice{Tone::Danger, result.error().message});
        if (result)
            m_asRead[saved.name] = saved.source;
        if (result && m_unsaved.value(saved.name) == saved.source)
            m_unsaved.remove(saved.name);
        if (result && saved.name == m_loadedName) {
            m_savedText = saved.source;
            noteEdit();
        }
    });
}

void TemplatePane::sendTest()
{
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Send test"));
    dialog->setLabelText(tr("Send this preview to a mail address, or to the inbox of the user with this id:"));
    dialog->setOkButtonText(tr("Send test"));
    dialog->setTextValue(m_testRecipient);
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString &text) {
        m_testRecipient = text.trimmed();
        m_page.perform(tr("The test is on its way to %1.").arg(m_testRecipient),
                       [draft = draft(), to = m_testRecipient](Workspace &workspace) {
                           return sendTestMessage(workspace, draft, to);
                       });
    });
    dialog->open();
}

} // namespace quayside::ui

#include "ui/settings/file_editor.h"

#include "core/operations/settings/text_files.h"
#include "ui/widgets/parts.h"

namespace quayside::ui {

FileEditor::FileEditor(Page &page, const QString &name)
    : m_page(page), m_name(name), m_editor(textView("fileText", name)),
      m_query(page.backend(), this, std::bind_front(&FileEditor::load, this))
{
    m_editor->setUndoRedoEnabled(true);
    m_editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_save->setObjectName("save");
    m_revert->setObjectName("revert");
    QLabel *line = mutedLabel();
    setLayout(column({padded(row({heading(name), {}, line}), space::Large, space::Medium),
                      hairline(),
                      {m_editor, 1},
                      m_verdict,
                      hairline(),
                      padded(row({{}, m_revert, m_save}))},
                     0));
    setFocusProxy(m_editor);

    const auto enableButtons = [this](bool isModified) {
        m_save->setEnabled(isModified);
        m_revert->setEnabled(isModified);
    };
    enableButtons(false);
    connect(m_editor, &QPlainTextEdit::modificationChanged, this, enableButtons);
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this,
            [this, line] { line->setText(tr("Line %1").arg(m_editor->textCursor().blockNumber() + 1)); });
    connect(m_save, &QPushButton::clicked, this, &FileEditor::save);
    connect(m_revert, &QPushButton::clicked, this, [this] {
        m_loaded.reset();
        m_query.refresh();
    });
    m_query.set([name](Workspace &workspace) { return readEditableFile(workspace, name); });
}

bool FileEditor::isEdited() const
{
    return m_loaded && m_editor->document()->isModified();
}

void FileEditor::load(const Result<QString> &text)
{
    if (isEdited())
        return;
    m_verdict->setNotice({Tone::Warning, text ? QString() : text.error().message});
    m_editor->setReadOnly(!text);
    if (!text || m_loaded == *text)
        return;
    m_loaded = *text;
    m_editor->setPlainText(*text);
    m_editor->document()->setModified(false);
}

void FileEditor::save()
{
    const QString text = exactTextOf(m_editor);
    const auto write = [name = m_name, before = m_loaded.value_or(QString()), text](Workspace &workspace) {
        return saveEditableFile(workspace, name, before, text);
    };
    m_save->setEnabled(false);
    m_page.backend().ask(this, write, [this, text](const Result<> &written) {
        m_verdict->setNotice({Tone::Danger, written ? QString() : written.error().message});
        if (written) {
            m_loaded = text;
            m_editor->document()->setModified(exactTextOf(m_editor) != text);
            m_query.refresh(); // An answer on its way may have the old text.
            emit m_page.noticed({Tone::Success, tr("Saved %1.").arg(m_name)});
        }
        m_save->setEnabled(isEdited());
    });
}

} // namespace quayside::ui

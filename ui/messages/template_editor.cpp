#include "ui/messages/template_editor.h"

#include "ui/widgets/look.h"

#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace quayside::ui {

class TemplateEditor::Highlighter : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override
    {
        struct Rule
        {
            QRegularExpression pattern;
            std::optional<Tone> tone; ///< Bold without one.
        };
        static const Rule rules[] = {
            {QRegularExpression(uR"(^#{1,6} .*|\*\*.+?\*\*)"_s), {}},
            {QRegularExpression(uR"(^(---\s*$|subject:|\s*([-*>]|\d+\.) )|\]\(.*?\)|\[|\|)"_s), Tone::Muted},
            {QRegularExpression(uR"(\{\{.*?\}\})"_s), Tone::Accent},
            {QRegularExpression(uR"(\{%.*?%\})"_s), Tone::Success},
        };
        for (const auto &[pattern, tone] : rules) {
            QTextCharFormat format;
            if (tone)
                format.setForeground(inkOf(*tone));
            else
                format.setFontWeight(QFont::Bold);
            for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
                setFormat(int(match.capturedStart()), int(match.capturedLength()), format);
        }
    }
};

TemplateEditor::TemplateEditor() : m_highlighter(new Highlighter(document()))
{
    setObjectName("templateEditor");
    setAccessibleName(tr("Template"));
    setFrameShape(QFrame::NoFrame);
    setFont(monospaceFont());
    setTabChangesFocus(true);
    document()->setDocumentMargin(space::Medium);
}

void TemplateEditor::markLine(int line)
{
    m_markedLine = line;
    QTextEdit::ExtraSelection mark{QTextCursor(document()->findBlockByNumber(std::max(0, line - 1))), {}};
    mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    mark.format.setBackground(tintOf(Tone::Danger));
    mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    mark.format.setUnderlineColor(inkOf(Tone::Danger));
    setExtraSelections(QList<QTextEdit::ExtraSelection>(line > 0 ? 1 : 0, mark));
}

void TemplateEditor::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        m_highlighter->rehighlight();
        markLine(m_markedLine);
    }
}

} // namespace quayside::ui

#pragma once

#include <QPlainTextEdit>

namespace quayside::ui {

/// Edits Markdown with Liquid, and marks the line of an error.
class TemplateEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    TemplateEditor();

    /// Lines count from 1. With 0, none is marked.
    void markLine(int line);

protected:
    void changeEvent(QEvent *event) override;

private:
    class Highlighter;
    Highlighter *m_highlighter;
    int m_markedLine = 0;
};

} // namespace quayside::ui

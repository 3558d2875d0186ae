#pragma once

#include "ui/widgets/page.h"

#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

namespace quayside::ui {

/// Edits the search text of the page that is showing, and completes the last word.
class SearchBox : public QLineEdit
{
    Q_OBJECT

public:
    SearchBox();

    void setPage(Page *page);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void offerCompletions();
    void complete(const QString &word);

    Page *m_page = nullptr;
    QTimer m_delay;
    QStringListModel m_words;
    QCompleter m_completer{&m_words};
};

} // namespace quayside::ui

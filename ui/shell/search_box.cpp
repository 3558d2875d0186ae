#include "ui/shell/search_box.h"

#include "ui/widgets/parts.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace quayside::ui {

SearchBox::SearchBox()
{
    setObjectName("search");
    setAccessibleName(tr("Search"));
    setClearButtonEnabled(true);
    addAction(icon("search", Tone::Muted), LeadingPosition);
    keepRoom(this);
    m_completer.setWidget(this);

    m_delay.setSingleShot(true);
    const auto search = [this] { m_page->setSearchText(text()); };
    connect(&m_delay, &QTimer::timeout, this, search);
    connect(this, &QLineEdit::returnPressed, this, search);
    connect(this, &QLineEdit::textEdited, this, [this] {
        m_delay.start(250ms);
        offerCompletions();
    });
    connect(&m_completer, qOverload<const QString &>(&QCompleter::activated), this, &SearchBox::complete);
}

void SearchBox::setPage(Page *page)
{
    if (m_page)
        m_page->disconnect(this);
    m_page = page;
    m_delay.stop();
    setText(page->searchText());
    setPlaceholderText(page->searchHint());
    setVisible(!page->searchHint().isEmpty());
    connect(page, &Page::searchTextChanged, this, [this] {
        if (text() != m_page->searchText())
            setText(m_page->searchText());
    });
}

void SearchBox::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Down && !m_completer.popup()->isVisible())
        return m_page->focusFirstTable(Qt::TabFocusReason);
    QLineEdit::keyPressEvent(event);
}

void SearchBox::offerCompletions()
{
    const QString word = text().section(u' ', -1);
    QStringList words = word.isEmpty() ? QStringList() : m_page->completions();
    words.removeAll(word);
    m_words.setStringList(words);
    m_completer.setCompletionPrefix(word);
    m_completer.complete();
}

void SearchBox::complete(const QString &word)
{
    const bool needsValue = word.endsWith(u':');
    setText(text().first(text().lastIndexOf(u' ') + 1) + word + (needsValue ? QString() : u" "_s));
    if (!needsValue)
        m_page->setSearchText(text());
}

} // namespace quayside::ui

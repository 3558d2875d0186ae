#include "ui/shell/command_palette.h"

#include "ui/widgets/parts.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QMenu>

namespace quayside::ui {

CommandPalette::CommandPalette(QWidget *parent, const QList<QAction *> &actions)
    : QDialog(parent), m_table(new Table("commands", tr("Commands"), {{}, {{}, 12, true}}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Commands"));
    collect(actions, {});
    m_text->setPlaceholderText(tr("Type what you want to do"));
    m_text->setAccessibleName(m_text->placeholderText());
    m_text->installEventFilter(this);
    m_table->setHeaderHidden(true);
    m_table->setFocusPolicy(Qt::NoFocus);
    m_table->setPlaceholder({tr("Nothing that can be done here has that name."), "search"});
    setLayout(column({padded(row({m_text}), space::Small), hairline(), {m_table, 1}}, 0));
    resize(520, 400);

    connect(m_text, &QLineEdit::textChanged, this, &CommandPalette::showMatches);
    connect(m_text, &QLineEdit::returnPressed, this, &CommandPalette::runSelected);
    connect(m_table, &Table::clicked, this, &CommandPalette::runSelected);
    showMatches();
}

bool CommandPalette::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    return (key == Qt::Key_Up || key == Qt::Key_Down) && QCoreApplication::sendEvent(m_table, event);
}

void CommandPalette::collect(const QList<QAction *> &actions, const QString &lead)
{
    for (QAction *action : actions) {
        if (!action->isEnabled() || action->text().isEmpty() || action->text() == windowTitle())
            continue;
        if (action->menu())
            collect(action->menu()->actions(), lead + action->text() + u": "_s);
        else
            m_commands.emplaceBack(lead + action->text(), action);
    }
}

void CommandPalette::showMatches()
{
    QList<TableRow> rows;
    for (qsizetype i = 0; i < m_commands.size(); ++i) {
        const QString &name = m_commands[i].first;
        const auto isInName = [&](const QString &word) { return name.contains(word, Qt::CaseInsensitive); };
        if (const QAction *action = m_commands[i].second;
            action && std::ranges::all_of(m_text->text().split(u' '), isInName))
            rows << TableRow{QString::number(i),
                             {Cell{name}, Cell::muted(action->shortcut().toString(QKeySequence::NativeText))}};
    }
    if (!m_text->text().isEmpty()) // The shortest is the closest.
        std::ranges::stable_sort(rows, {}, [](const TableRow &row) { return row.cells.first().text.size(); });
    m_table->setRows(rows);
    m_table->selectKey(rows.value(0).key);
}

void CommandPalette::runSelected()
{
    if (m_table->selectedKey().isEmpty())
        return;
    const QPointer<QAction> action = m_commands[m_table->selectedKey().toInt()].second;
    accept();
    if (action)
        action->trigger();
}

} // namespace quayside::ui

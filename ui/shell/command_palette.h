#pragma once

#include "ui/widgets/table.h"

#include <QDialog>
#include <QLineEdit>
#include <QPointer>

namespace quayside::ui {

/// Finds an action by typing part of its name.
class CommandPalette : public QDialog
{
    Q_OBJECT

public:
    /// Those that open a menu stand for its entries.
    CommandPalette(QWidget *parent, const QList<QAction *> &actions);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void collect(const QList<QAction *> &actions, const QString &lead);
    void showMatches();
    void runSelected();

    QList<std::pair<QString, QPointer<QAction>>> m_commands;
    QLineEdit *m_text = new QLineEdit;
    Table *m_table;
};

} // namespace quayside::ui

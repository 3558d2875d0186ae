#pragma once

#include "ui/settings/settings_form.h"
#include "ui/widgets/table.h"

#include <QPointer>
#include <QStackedWidget>

namespace quayside::ui {

/// Forms for quayside.toml, and what concerns the workspace as a whole.
class SettingsPage : public Page
{
    Q_OBJECT

public:
    explicit SettingsPage(Backend &backend);

    /// The link's subject is a kind of table, such as "queues", to add one of.
    void open(const Link &link) override;

signals:
    void workspaceChosen(const QString &folder);

private:
    QList<QAction *> makeWorkspaceActions();
    QAction *makeLoginAction();
    void showTables(const Result<QJsonObject> &settings);
    void showForm(const QString &table, const QString &name);
    void restoreBackup();

    const QList<FormSpec> m_specs = formSpecs();
    QJsonObject m_settings;
    QString m_toSelect;
    Table *m_tables;
    QStackedWidget *m_formPlace;
    QHash<QString, SettingsForm *> m_forms; ///< Each keeps what was typed until that is saved.
    QPointer<SettingsForm> m_form;
    LiveQuery<QJsonObject> m_query;
};

} // namespace quayside::ui

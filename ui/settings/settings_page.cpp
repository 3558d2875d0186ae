#include "ui/settings/settings_page.h"

#include "core/operations/backup.h"
#include "ui/shell/login_item.h"
#include "ui/widgets/parts.h"

#include <QDate>
#include <QMenu>

namespace quayside::ui {

SettingsPage::SettingsPage(Backend &backend)
    : Page(backend, "settings", tr("Settings")),
      m_tables(new Table("settingTables", tr("Parts of the settings"), {{}, {{}, 9, true}})),
      m_formPlace(new QStackedWidget),
      m_query(backend, this, [this](const Result<QJsonObject> &settings) { showTables(settings); })
{
    QList<QAction *> additions;
    for (const FormSpec &spec : m_specs) {
        if (!spec.addText.isEmpty())
            additions << ui::addAction(
                this, qPrintable(spec.table), spec.addText, [this, table = spec.table] { open(Link::to({}, table)); },
                "add");
    }
    m_tables->setHeaderHidden(true);
    setLayout(column({toolBar(additions, makeWorkspaceActions()),
                      hairline(),
                      {splitter(Qt::Horizontal, {{m_tables, 1}, {m_formPlace, 3}}), 1}},
                     0));
    connect(m_tables, &Table::selectedKeysChanged, this, [this] {
        if (const QString key = m_tables->selectedKey(); !key.isEmpty())
            showForm(key.section(u'.', 0, 0), key.section(u'.', 1));
    });
    m_query.set(readSettingsFile);
}

QList<QAction *> SettingsPage::makeWorkspaceActions()
{
    QAction *workspace = addMenuAction(this, "workspace", tr("Workspace"), "folder");
    QMenu *menu = workspace->menu();
    menu->addAction(tr("Open another…"), this, [this] {
        chooseFolder(this, tr("Open a workspace, or make one in an empty folder"),
                     [this](const QString &folder) { emit workspaceChosen(folder); });
    });
    menu->addAction(tr("Back up…"), this,
                    [this] {
                        chooseNewFile(this, tr("Back up the workspace"),
                                      u"quayside-%1.tar.gz"_s.arg(QDate::currentDate().toString(Qt::ISODate)),
                                      [this](const QString &path) {
                                          emit noticed({Tone::Accent, tr("Backing up…")});
                                          perform(tr("Wrote %1.").arg(path),
                                                  [path](Workspace &current) { return backUp(current, path); });
                                      });
                    })
        ->setObjectName("backUp");
    menu->addAction(tr("Restore…"), this, &SettingsPage::restoreBackup)->setObjectName("restore");
    menu->addSeparator();
    menu->addAction(makeLoginAction());
    return {workspace};
}

QAction *SettingsPage::makeLoginAction()
{
    auto *action = new QAction(tr("Start in the tray at login"), this);
    action->setObjectName("startAtLogin");
    action->setCheckable(true);
    backend().ask(
        this, [](Workspace &workspace) -> Result<bool> { return startsAtLogin(workspace.folder()); },
        [action](const Result<bool> &starts) { action->setChecked(starts.value_or(false)); });
    connect(action, &QAction::triggered, this, [this](bool wanted) {
        perform(tr("Saved."), [wanted](Workspace &workspace) { return setStartsAtLogin(workspace.folder(), wanted); });
    });
    return action;
}

void SettingsPage::open(const Link &link)
{
    if (link.subject == u"brands")
        return emit linkFollowed(Link::to(u"feeds"_s, NewBrand));
    if (link.subject.isEmpty())
        return;
    m_tables->clearSelection();
    showForm(link.subject, {});
    m_form->setFocus();
}

void SettingsPage::showTables(const Result<QJsonObject> &settings)
{
    if (!settings)
        return m_tables->setError(settings.error().message);
    m_settings = *settings;
    QList<TableRow> rows;
    for (const FormSpec &spec : m_specs) {
        if (spec.addText.isEmpty())
            rows << TableRow{spec.table, {Cell{spec.title}}};
        for (const QString &name : spec.addText.isEmpty() ? QStringList() : (*settings)[spec.table].toObject().keys())
            rows << TableRow{spec.table + u'.' + name, {Cell{name}, Cell::muted(spec.title)}};
    }
    m_tables->setRows(rows);
    if (m_tables->selectKey(m_form || !m_toSelect.isEmpty() ? m_toSelect : rows.first().key))
        m_toSelect.clear();
    if (m_form)
        m_form->load(m_settings);
}

void SettingsPage::showForm(const QString &table, const QString &name)
{
    const QString key = table + u'.' + name;
    const bool isKnown = m_forms.contains(key);
    if (!isKnown) {
        m_forms[key] = new SettingsForm(*this, *std::ranges::find(m_specs, table, &FormSpec::table), name);
        m_formPlace->addWidget(m_forms[key]);
    }
    m_form = m_forms[key];
    m_form->load(m_settings);
    m_formPlace->setCurrentWidget(m_form);
    if (isKnown)
        return;
    connect(m_form, &SettingsForm::saved, this, [this, key](const QStringList &saved) {
        m_forms.take(key)->deleteLater();
        emit noticed({Tone::Success, tr("Saved.")});
        m_toSelect = saved.join(u'.');
        m_tables->clearSelection();
        m_query.refresh();
    });
}

void SettingsPage::restoreBackup()
{
    chooseFile(this, tr("Restore a backup"), {tr("Backups (*.tar.gz)")}, [this](const QString &archive) {
        chooseFolder(this, tr("Choose an empty folder to restore into"), [this, archive](const QString &folder) {
            emit noticed({Tone::Accent, tr("Restoring…")});
            backend().ask(
                this, [=](Workspace &) { return restore(archive, folder); },
                [this, folder](const Result<> &restored) {
                    emit noticed(restored
                                     ? Notice{Tone::Accent, tr("Restored to %1, with every queue paused.").arg(folder),
                                              tr("Open it"), [this, folder] { emit workspaceChosen(folder); }}
                                     : Notice{Tone::Danger, restored.error().message});
                });
        });
    });
}

} // namespace quayside::ui

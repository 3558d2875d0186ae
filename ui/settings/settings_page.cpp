#include "ui/settings/settings_page.h"

#include "core/operations/settings/text_files.h"
#include "core/workspace/backup/backup.h"
#include "core/workspace/backup/restore.h"
#include "ui/settings/file_editor.h"
#include "ui/shell/login_item.h"
#include "ui/widgets/parts.h"

#include <QDate>
#include <QMenu>

namespace quayside::ui {
namespace {

/// Starts the key of a file's row. That of a table's row is its path.
const QString FileKey = u"file "_s;

} // namespace

SettingsPage::SettingsPage(Backend &backend)
    : Page(backend, "settings", tr("Settings")),
      m_tables(new Table("settingTables", tr("Parts of the settings"), {{}, {{}, 12, true}})),
      m_formPlace(new QStackedWidget), m_query(backend, this, [this](const Result<Parts> &parts) { showParts(parts); })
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
            showPart(key);
    });
    m_query.set([](Workspace &workspace) -> Result<Parts> {
        const Result<QJsonObject> tables = readSettingsFile(workspace);
        return Parts{tables ? std::optional(*tables) : std::nullopt, editableFiles(workspace)};
    });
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
    if (link.subject == u"brands") {
        emit linkFollowed(Link::to(u"feeds"_s, NewBrand));
    } else if (link.subject == Link::toSettings(u"schedules"_s, BackupSchedule).subject) {
        open(Link::toSettings(u"backups"_s));
    } else if (link.subject == SettingsFileName) {
        m_tables->selectWhenThere(FileKey + link.subject);
    } else if (!link.subject.isEmpty()) {
        // A queue that another setting brings along has no table until its form is saved.
        m_tables->clearSelection();
        showPart(link.subject);
        m_tables->selectWhenThere(link.subject.contains(u'.') ? link.subject : QString());
        m_formPlace->currentWidget()->setFocus();
    }
}

void SettingsPage::showParts(const Result<Parts> &parts)
{
    if (!parts)
        return m_tables->setError(parts.error().message);
    m_settings = parts->tables.value_or(m_settings);
    QList<TableRow> rows;
    for (const FormSpec &spec : parts->tables ? m_specs : QList<FormSpec>()) {
        if (spec.addText.isEmpty())
            rows << TableRow{spec.table, {Cell{spec.title}}};
        for (const QString &name :
             spec.addText.isEmpty() ? QStringList() : m_settings.value(spec.table).toObject().keys())
            rows << TableRow{spec.table + u'.' + name, {Cell{name}, Cell::muted(spec.title)}};
    }
    for (const QString &file : parts->files)
        rows << TableRow{FileKey + file, {Cell{file}, Cell::muted(tr("File"))}};
    const bool hadSelection = !m_tables->selectedKey().isEmpty();
    m_tables->setRows(rows);
    // A form for a new table has no row.
    if (m_tables->selectedKey().isEmpty() && (hadSelection || m_forms.isEmpty()))
        m_tables->selectKey(rows.first().key);
    if (auto *form = qobject_cast<SettingsForm *>(m_formPlace->currentWidget()))
        form->load(m_settings);
}

void SettingsPage::showPart(const QString &key)
{
    if (!m_forms.contains(key)) {
        m_forms[key] = key.startsWith(FileKey)
                           ? static_cast<QWidget *>(new FileEditor(*this, key.sliced(FileKey.size())))
                           : makeForm(key);
        m_formPlace->addWidget(m_forms[key]);
    }
    m_formPlace->setCurrentWidget(m_forms[key]);
    if (auto *form = qobject_cast<SettingsForm *>(m_forms[key]))
        form->load(m_settings);
}

SettingsForm *SettingsPage::makeForm(const QString &key)
{
    auto *form = new SettingsForm(*this, *std::ranges::find(m_specs, key.section(u'.', 0, 0), &FormSpec::table),
                                  key.section(u'.', 1));
    connect(form, &SettingsForm::saved, this, [this, key](const QStringList &table) {
        m_forms.take(key)->deleteLater();
        emit noticed({Tone::Success, table.isEmpty() ? tr("Removed.") : tr("Saved.")});
        m_tables->clearSelection();
        m_tables->selectWhenThere(table.isEmpty() ? u"feeds"_s : table.join(u'.'));
        m_query.refresh();
    });
    return form;
}

void SettingsPage::restoreBackup()
{
    chooseFile(this, tr("Restore a backup"), {tr("Backups (*.tar.gz)")}, [this](const QString &archive) {
        chooseFolder(this, tr("Choose an empty folder to restore into"), [this, archive](const QString &folder) {
            emit noticed({Tone::Accent, tr("Restoring…")});
            backend().ask(
                this, [=](Workspace &) { return restore(archive, folder); },
                [this, folder](const Result<Restored> &restored) {
                    emit noticed(restored ? Notice{Tone::Accent,
                                                   tr("Restored to %1, with every queue paused.").arg(folder) + u'\n'
                                                       + restored->describe(),
                                                   tr("Open it"), [this, folder] { emit workspaceChosen(folder); }}
                                          : Notice{Tone::Danger, restored.error().message});
                });
        });
    });
}

} // namespace quayside::ui

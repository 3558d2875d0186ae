#include "ui/feeds/folder_browser.h"

#include "core/feeds/sources/file_names.h"
#include "core/operations/feeds/servers.h"

#include <QKeyEvent>

namespace quayside::ui {

FolderBrowser::FolderBrowser(Backend &backend)
    : m_backend(backend), m_up(ui::addAction(this, "up", tr("Up"), [this] { enter(m_folder + u"/.."_s); })),
      m_table(new Table("entries", tr("Folders and files"), {{tr("Name")}, {tr("Size"), 10, true}}))
{
    m_path->setMinimumWidth(1);
    setLayout(
        column({padded(row({button(m_up), {m_path, 1}}), space::Medium, space::Tight), hairline(), {m_table, 1}}, 0));
    connect(m_table, &Table::activated, this, [this](const QModelIndex &index) {
        if (const RemoteEntry entry = m_entries.value(index.row()); entry.isFolder)
            enter(m_folder + u'/' + QString::fromUtf8(entry.name));
    });
}

void FolderBrowser::start(const RemoteLocation &location)
{
    m_location = location;
    enter(FolderNames.of(Folder::Upload));
}

std::optional<QByteArray> FolderBrowser::selectedFile() const
{
    const QString key = m_table->selectedKey();
    if (key.isEmpty() || m_entries[key.toInt()].isFolder)
        return std::nullopt;
    return joinPath(pathOnServer(), m_entries[key.toInt()].name);
}

/// Return has opened a folder, and must not press the dialog's button too.
void FolderBrowser::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter);
}

void FolderBrowser::enter(const QString &folder)
{
    m_folder = QDir::cleanPath(folder);
    m_up->setEnabled(m_folder != u".");
    m_path->setText(RemoteLocation{m_location.address, pathOnServer()}.displayText());
    m_table->setPlaceholder({tr("Loading…"), "folder"});
    m_table->setRows({});
    const auto list = [address = m_location.address, path = pathOnServer(), &cancel = m_backend.shutdown()](
                          Workspace &workspace) { return browseFolder(workspace, address, path, cancel); };
    m_backend.ask(this, list, [this, asked = m_path->text()](const Result<std::optional<QList<RemoteEntry>>> &entries) {
        if (asked == m_path->text())
            entries ? showEntries(*entries) : m_table->setError(entries.error().message);
    });
}

void FolderBrowser::showEntries(const std::optional<QList<RemoteEntry>> &entries)
{
    constexpr qsizetype MostEntries = 2000;
    m_entries = entries.value_or(QList<RemoteEntry>()).mid(0, MostEntries);
    QList<TableRow> rows;
    for (const RemoteEntry &entry : std::as_const(m_entries)) {
        const QString name = QString::fromUtf8(entry.name);
        rows << TableRow{QString::number(rows.size()),
                         {entry.isFolder ? Cell{name + u'/', Tone::Accent} : Cell{name},
                          Cell::muted(entry.isFolder ? QString() : QLocale().formattedDataSize(entry.size, 1))}};
    }
    m_table->setPlaceholder({entries
                                 ? tr("This folder is empty.")
                                 : tr("This folder is missing. The first poll makes it, or go up to choose another."),
                             "folder"});
    m_table->setRows(rows);
    for (qsizetype i = 0; i < m_entries.size() && m_table->selectedKey().isEmpty(); ++i) {
        if (isDelivered(m_entries[i]) && Brand().accepts(QString::fromUtf8(m_entries[i].name)))
            m_table->selectKey(QString::number(i));
    }
}

QByteArray FolderBrowser::pathOnServer() const
{
    return joinPath(m_location.path, m_folder == u"." ? QByteArray() : m_folder.toUtf8());
}

} // namespace quayside::ui

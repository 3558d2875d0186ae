#pragma once

#include "core/net/folders/file_server.h"
#include "core/operations/backend.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/table.h"

namespace quayside::ui {

/// Walks the folders under a brand's location.
class FolderBrowser : public QWidget
{
    Q_OBJECT

public:
    explicit FolderBrowser(Backend &backend);

    /// Starts in the location's `upload` folder.
    void start(const RemoteLocation &location);
    /// Within the location. "." is the location itself.
    QString folder() const { return m_folder; }
    /// The path on the server of the selected file, if a file is selected.
    std::optional<QByteArray> selectedFile() const;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void enter(const QString &folder);
    void showEntries(const std::optional<QList<RemoteEntry>> &entries);
    QByteArray pathOnServer() const;

    Backend &m_backend;
    RemoteLocation m_location;
    QString m_folder;
    QList<RemoteEntry> m_entries;
    QLabel *m_path = label();
    QAction *m_up;
    Table *m_table;
};

} // namespace quayside::ui

#pragma once

#include "core/operations/feeds/new_brand.h"
#include "ui/feeds/column_mapper.h"
#include "ui/feeds/folder_browser.h"

#include <QDialog>
#include <QPushButton>
#include <QStackedWidget>

namespace quayside::ui {

/// Leads from a server's address, through its folders and a real file, to a brand in the settings.
class AddBrandDialog : public QDialog
{
    Q_OBJECT

public:
    AddBrandDialog(Backend &backend, QWidget *parent);

    QString brandId() const { return draft().id; }

private:
    enum Step { Connection, Folders, Columns };

    QWidget *makeConnectionForm();
    BrandDraft draft() const;
    void showStep(Step step);
    void goOn();
    void testConnection();
    void offerTrust(const TrustOffer &offer);
    void fetchSample(const QByteArray &path);
    void save();
    /// Runs the operation while the dialog waits, and calls `onSuccess` with its value or shows its error.
    template <typename Operation, typename OnSuccess>
    void await(const QString &activity, Operation operation, OnSuccess onSuccess);

    Backend &m_backend;
    RemoteLocation m_location;
    QLineEdit *m_name = new QLineEdit;
    QLineEdit *m_url = new QLineEdit;
    QLineEdit *m_password = new QLineEdit;
    QLineEdit *m_sshKey = new QLineEdit;
    QLineEdit *m_command = new QLineEdit;
    QComboBox *m_priority = new QComboBox;

    QLabel *m_title = heading({}, 1.25);
    QLabel *m_hint = paragraph();
    QStackedWidget *m_steps = new QStackedWidget;
    FolderBrowser *m_browser;
    ColumnMapper *m_mapper;
    NoticeStrip *m_notice = new NoticeStrip("dialogNotice");
    QPushButton *m_back = new QPushButton(tr("Back"));
    QPushButton *m_next = new QPushButton;
};

} // namespace quayside::ui

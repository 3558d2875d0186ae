#pragma once

#include "core/operations/messages/message_actions.h"
#include "core/operations/messages/message_views.h"
#include "ui/messages/template_editor.h"
#include "ui/widgets/newest_answer.h"
#include "ui/widgets/page.h"

class QComboBox;
class QLineEdit;
class QTextBrowser;

namespace quayside::ui {

/// A campaign's templates in an editor, beside what a real user would see.
class TemplatePane : public QWidget
{
    Q_OBJECT

public:
    explicit TemplatePane(Page &page);

    void setCampaign(const QString &name, const QStringList &templates);
    bool hasUnsavedEdits() const;

private:
    Draft draft() const;
    void load();
    void noteEdit();
    void refreshPreview();
    void showPreview(const Result<Preview> &preview);
    void save();
    void sendTest();

    Page &m_page;
    QString m_campaign;
    QStringList m_templates;
    QString m_loadedName; ///< Empty while a template is being read.
    QString m_savedText;
    QMap<QString, QString> m_unsaved; ///< By template, so that looking at another loses nothing.
    QHash<QString, QString> m_asRead; ///< Each file as it was on disk.
    QString m_testRecipient;
    NewestAnswer m_newest;
    QTimer m_typingPause;

    QComboBox *m_names;
    QLineEdit *m_user;
    TemplateEditor *m_editor = new TemplateEditor;
    NoticeStrip *m_error = new NoticeStrip("templateError");
    QTextBrowser *m_inbox;
    QTextBrowser *m_mail;
    QTextBrowser *m_notification;
    QAction *m_save;
    QAction *m_revert;
};

} // namespace quayside::ui

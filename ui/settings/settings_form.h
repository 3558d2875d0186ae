#pragma once

#include "core/operations/settings/settings_edit.h"
#include "ui/settings/form_specs.h"
#include "ui/widgets/newest_answer.h"
#include "ui/widgets/page.h"

#include <QLineEdit>
#include <QPushButton>

namespace quayside::ui {

/// One table of the settings. It checks as the operator types, and saves only what they have changed.
class SettingsForm : public QWidget
{
    Q_OBJECT

public:
    /// A table of which there are many, with no `name`, is a new one.
    SettingsForm(Page &page, FormSpec spec, const QString &name);

    /// Takes what the file says now into the fields that the operator has not changed.
    void load(const QJsonObject &settings);

signals:
    /// With no table if it was removed.
    void saved(const QStringList &table);

private:
    QStringList table() const;
    SettingsEdit edit() const;
    void validate();
    QString inFormTerms(const QString &faults) const;
    void showInherited();
    void revert();
    void test();
    void save();
    void askForNewName();
    void askToRemove();

    Page &m_page;
    const FormSpec m_spec;
    const bool m_isNew;
    QJsonObject m_settings;
    QLineEdit *m_name = new QLineEdit;
    QList<QLineEdit *> m_fields;
    QStringList m_loaded; ///< The text of each field as the file has it.
    NoticeStrip *m_outsideEdit = new NoticeStrip("outsideEdit", NoticeStrip::Kind::Passing);
    NoticeStrip *m_verdict = new NoticeStrip("verdict");
    QPushButton *m_test = new QPushButton(tr("Test"));
    QPushButton *m_save = new QPushButton(tr("Save"));
    NewestAnswer m_newest;
    NewestAnswer m_newestTest;
};

} // namespace quayside::ui

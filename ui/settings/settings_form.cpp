#include "ui/settings/settings_form.h"

#include "core/operations/settings/renaming.h"
#include "ui/widgets/parts.h"

#include <QFormLayout>
#include <QInputDialog>

#include <ranges>

namespace quayside::ui {
namespace {

/// Where a password is kept is no secret, and the operator needs to see it.
void hideUnlessNamed(QLineEdit *password)
{
    password->setEchoMode(QLineEdit::Password);
    QObject::connect(password, &QLineEdit::textChanged, password, [password](const QString &text) {
        password->setEchoMode(Secret::fromSetting(text, {}).isLiteral() ? QLineEdit::Password : QLineEdit::Normal);
    });
}

} // namespace

SettingsForm::SettingsForm(Page &page, FormSpec spec, const QString &name)
    : m_page(page), m_spec(std::move(spec)), m_isNew(!m_spec.addText.isEmpty() && name.isEmpty()),
      m_loaded(m_spec.fields.size())
{
    auto *form = new QFormLayout;
    form->setSpacing(space::Small);
    form->setHorizontalSpacing(space::Large);
    m_name->setObjectName("tableName");
    m_name->setText(name);
    form->addRow(tr("Name"), m_name);
    form->setRowVisible(m_name, m_isNew);
    for (const FieldSpec &field : m_spec.fields) {
        QLineEdit *editor = m_fields.emplaceBack(new QLineEdit);
        editor->setObjectName(field.key);
        editor->setPlaceholderText(field.example);
        if (field.kind == FieldSpec::Password)
            hideUnlessNamed(editor);
        form->addRow(field.title, editor);
    }
    for (QLineEdit *editor : m_fields + QList{m_name}) {
        connect(editor, &QLineEdit::textEdited, this, &SettingsForm::validate);
        connect(editor, &QLineEdit::returnPressed, m_save, &QPushButton::click);
    }
    QWidget *scroller =
        scrolling(padded(column({heading(m_isNew ? m_spec.title : (m_spec.title + u' ' + name).trimmed()),
                                 mutedLabel(m_spec.hint),
                                 form,
                                 {}}),
                         space::Large, space::Medium));
    auto *remove = new QPushButton(tr("Remove…"), this);
    remove->setObjectName("remove");
    remove->setHidden(name.isEmpty());
    connect(remove, &QPushButton::clicked, this, &SettingsForm::askToRemove);

    auto *rename = new QPushButton(tr("Rename…"), this);
    rename->setObjectName("rename");
    rename->setHidden(name.isEmpty() || !RenamableKinds.contains(m_spec.table)
                      || (m_spec.table == u"queues" && isBuiltInQueue(name)));
    connect(rename, &QPushButton::clicked, this, &SettingsForm::askForNewName);

    auto *revert = new QPushButton(tr("Revert"));
    revert->setObjectName("revert");
    connect(revert, &QPushButton::clicked, this, &SettingsForm::revert);
    m_test->setObjectName("test");
    m_save->setObjectName("save");
    m_save->setDefault(true);
    m_save->setEnabled(false);
    connect(m_test, &QPushButton::clicked, this, &SettingsForm::test);
    connect(m_save, &QPushButton::clicked, this, &SettingsForm::save);
    setLayout(column({m_outsideEdit,
                      {scroller, 1},
                      m_verdict,
                      hairline(),
                      padded(row({rename, remove, {}, revert, m_test, m_save}))},
                     0));
    setFocusProxy(m_isNew ? m_name : m_fields.first());
}

void SettingsForm::load(const QJsonObject &settings)
{
    if (std::exchange(m_settings, settings) == settings)
        return;
    if (std::ranges::any_of(m_fields, &QLineEdit::isModified))
        validate();
    if (m_isNew)
        return;
    showInherited();
    for (auto &&[spec, field, loaded] : std::views::zip(m_spec.fields, m_fields, m_loaded)) {
        QJsonValue value = settings;
        for (const QString &key : table() + QString::fromLatin1(spec.key).split(u'.'))
            value = std::as_const(value)[key];
        const QString text = spec.textOf(value);
        const QString before = std::exchange(loaded, text);
        if (text == before || text == field->text())
            continue;
        if (field->text() == before)
            field->setText(text);
        else
            m_outsideEdit->setNotice(
                {Tone::Warning,
                 tr("“%1” was changed in the file meanwhile. Saving puts your value in its place.").arg(spec.title)});
    }
}

/// An empty field of a brand shows what applies in its place.
void SettingsForm::showInherited()
{
    const QJsonObject shared = m_spec.table == u"brands" ? m_settings.value(u"feeds").toObject() : QJsonObject();
    for (const auto &[spec, field] : std::views::zip(m_spec.fields, m_fields)) {
        const QString text = spec.textOf(shared.value(QLatin1StringView(spec.key)));
        field->setPlaceholderText(text.isEmpty() ? spec.example : tr("As for all brands: %1").arg(text));
    }
}

void SettingsForm::revert()
{
    for (const auto &[field, loaded] : std::views::zip(m_fields, m_loaded))
        field->setText(loaded);
    m_outsideEdit->setNotice({});
    validate();
}

QStringList SettingsForm::table() const
{
    return m_spec.addText.isEmpty() ? QStringList{m_spec.table} : QStringList{m_spec.table, m_name->text().trimmed()};
}

SettingsEdit SettingsForm::edit() const
{
    SettingsEdit changes{table()};
    for (qsizetype i = 0; i < m_fields.size(); ++i) {
        if ((m_isNew && i == 0) || m_fields[i]->text() != m_loaded[i])
            changes.values.emplaceBack(QLatin1StringView(m_spec.fields[i].key),
                                       m_spec.fields[i].valueOf(m_fields[i]->text()));
    }
    return changes;
}

void SettingsForm::validate()
{
    m_newest.drop();
    m_newestTest.drop();
    m_save->setEnabled(false);
    if (m_isNew
        && (table().last().isEmpty() || std::as_const(m_settings)[m_spec.table].toObject().contains(table().last())))
        return m_verdict->setNotice({Tone::Warning, tr("Give it a name that is not in use.")});
    const auto check = [changes = edit()](Workspace &workspace) { return validateSettings(workspace, changes); };
    m_newest.ask(m_page.backend(), this, check, [this](const Result<> &valid) {
        m_verdict->setNotice({Tone::Warning, valid ? QString() : inFormTerms(valid.error().message)});
        m_save->setEnabled(valid && !edit().values.isEmpty());
    });
}

/// A line of the file, which may not be written yet, is no help here. A field's title is.
QString SettingsForm::inFormTerms(const QString &faults) const
{
    QStringList lines = faults.split(u'\n');
    for (QString &line : lines) {
        for (const FieldSpec &field : m_spec.fields) {
            const QString path = table().join(u'.') + u'.' + QLatin1StringView(field.key) + u": "_s;
            if (line.contains(path))
                line = field.title + u": "_s + line.section(path, 1);
        }
    }
    return lines.join(u'\n');
}

void SettingsForm::test()
{
    m_verdict->setNotice({Tone::Accent, tr("Testing…")});
    const auto attempt = [changes = edit()](Workspace &workspace) { return trySettings(workspace, changes); };
    m_newestTest.ask(m_page.backend(), this, attempt, [this](const Result<QString> &finding) {
        m_verdict->setNotice(finding ? Notice{Tone::Success, *finding} : Notice{Tone::Danger, finding.error().message});
    });
}

void SettingsForm::save()
{
    m_save->setEnabled(false);
    const auto write = [changes = edit()](Workspace &workspace) { return saveSettings(workspace, changes); };
    m_page.backend().ask(this, write, [this](const Result<> &written) {
        m_save->setEnabled(!written);
        written ? emit saved(table()) : m_verdict->setNotice({Tone::Danger, written.error().message});
    });
}

void SettingsForm::askForNewName()
{
    const QString name = table().last();
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename"));
    dialog->setLabelText(tr("The new name of %1. Its jobs and history go with it.").arg(name));
    dialog->setOkButtonText(tr("Rename"));
    dialog->setTextValue(name);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, name](const QString &text) {
        const QStringList renamed{m_spec.table, text.trimmed()};
        if (renamed == table())
            return;
        const auto rename = [=](Workspace &workspace) {
            return renameTable(workspace, renamed.first(), name, renamed.last());
        };
        m_page.backend().ask(this, rename, [this, renamed](const Result<> &done) {
            done ? emit saved(renamed) : m_verdict->setNotice({Tone::Danger, done.error().message});
        });
    });
    dialog->open();
}

void SettingsForm::askToRemove()
{
    const QString name = table().last();
    confirm(
        this,
        tr("Remove %1 from the settings? Its unfinished jobs wait until it is added again. A password that was stored for it is deleted.")
            .arg(name),
        tr("Remove"), [this, name] {
            const auto remove = [kind = m_spec.table, name](Workspace &workspace) {
                return removeTable(workspace, kind, name);
            };
            m_page.backend().ask(this, remove, [this](const Result<> &removed) {
                removed ? emit saved({}) : m_verdict->setNotice({Tone::Danger, removed.error().message});
            });
        });
}

} // namespace quayside::ui

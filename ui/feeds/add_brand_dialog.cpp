#include "ui/feeds/add_brand_dialog.h"

#include "ui/widgets/wording.h"

#include <QFormLayout>
#include <QProcess>

namespace quayside::ui {

AddBrandDialog::AddBrandDialog(Backend &backend, QWidget *parent)
    : QDialog(parent), m_backend(backend), m_browser(new FolderBrowser(backend)), m_mapper(new ColumnMapper(backend))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Add brand"));
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    for (QWidget *step : std::initializer_list<QWidget *>{makeConnectionForm(), m_browser, m_mapper})
        m_steps->addWidget(step);

    auto *cancel = new QPushButton(tr("Cancel"));
    m_next->setObjectName("next");
    m_next->setDefault(true);
    cancel->setAutoDefault(false);
    m_back->setAutoDefault(false);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_back, &QPushButton::clicked, this, [this] { showStep(Step(m_steps->currentIndex() - 1)); });
    connect(m_next, &QPushButton::clicked, this, &AddBrandDialog::goOn);
    setLayout(column({padded(column({m_title, m_hint}, space::Tight), space::Large, space::Medium),
                      hairline(),
                      {m_steps, 1},
                      m_notice,
                      hairline(),
                      padded(row({cancel, {}, m_back, m_next}), space::Large, space::Medium)},
                     0));
    resize(860, 620);
    showStep(Connection);
    m_name->setFocus();
}

QWidget *AddBrandDialog::makeConnectionForm()
{
    auto *form = new QFormLayout;
    form->setContentsMargins(space::Large, space::Large, space::Large, space::Large);
    form->setSpacing(space::Medium);
    const auto add = [&](QLineEdit *field, const char *name, const QString &title, const QString &example) {
        field->setObjectName(name);
        field->setPlaceholderText(example);
        form->addRow(title, field);
    };
    add(m_name, "name", tr("&Name"), tr("Such as Acme Outdoor"));
    add(m_url, "url", tr("&Address"), tr("ftp://user@host/folder, ftps://…, sftp://…, or a local folder"));
    add(m_password, "password", tr("&Password"), passwordHint());
    add(m_sshKey, "sshKey", tr("SSH &key"), tr("A private key's file, for SFTP without a password"));
    add(m_command, "command", tr("Import &script"),
        tr("Such as ./import.sh. Leave it empty to use the one that all brands share"));
    m_password->setEchoMode(QLineEdit::Password);
    for (const Priority priority : PriorityNames.values())
        m_priority->addItem(priorityText(priority));
    m_priority->setCurrentIndex(int(Priority::Normal));
    form->addRow(tr("P&riority"), m_priority);
    return boxed(form);
}

BrandDraft AddBrandDialog::draft() const
{
    const QString name = m_name->text().trimmed();
    return {.id = brandIdFor(name),
            .name = name,
            .url = m_url->text().trimmed(),
            .password = m_password->text(),
            .sshKey = m_sshKey->text().trimmed(),
            .uploadFolder = m_browser->folder(),
            .command = QProcess::splitCommand(m_command->text()),
            .priority = Priority(m_priority->currentIndex()),
            .table = m_steps->currentIndex() == Columns ? m_mapper->options() : TableOptions()};
}

void AddBrandDialog::showStep(Step step)
{
    m_steps->setCurrentIndex(step);
    m_back->setVisible(step != Connection);
    m_notice->setNotice({});
    m_title->setText(std::array{tr("Where does the brand put its files?"), tr("Which folder do they arrive in?"),
                                tr("Which columns does the script need?")}
                         .at(step));
    m_hint->setText(std::array{
        tr("The connection is tested before you go on."),
        tr("Open that folder, and select a file to try the columns on. With no file, they are as for all brands."),
        tr("Click each column to keep, then name and type it. With none chosen, they are as for all brands.")}
                        .at(step));
    m_next->setText(std::array{tr("Connect"), tr("Use this folder"), tr("Add brand")}.at(step));
}

template <typename Operation, typename OnSuccess>
void AddBrandDialog::await(const QString &activity, Operation operation, OnSuccess onSuccess)
{
    const auto setWaiting = [this](bool isWaiting) {
        for (QWidget *widget : std::initializer_list<QWidget *>{m_steps, m_back, m_next})
            widget->setDisabled(isWaiting);
    };
    setWaiting(true);
    m_notice->setNotice({Tone::Accent, activity});
    m_backend.ask(this, std::move(operation), [=, this](const auto &result) {
        setWaiting(false);
        m_notice->setNotice({Tone::Danger, result ? QString() : result.error().message});
        if (result)
            onSuccess(*result);
    });
}

void AddBrandDialog::goOn()
{
    if (m_steps->currentIndex() == Connection)
        testConnection();
    else if (const std::optional<QByteArray> sample = m_browser->selectedFile();
             sample && m_steps->currentIndex() == Folders)
        fetchSample(*sample);
    else if (m_steps->currentIndex() == Columns && !m_mapper->givesTable())
        confirm(this, tr("The sample cannot be read this way, so its import would fail."), tr("Add the brand anyway"),
                [this] { save(); });
    else
        save();
}

void AddBrandDialog::testConnection()
{
    const auto test = [draft = draft(), &cancel = m_backend.shutdown()](Workspace &workspace) {
        return tryBrand(workspace, draft, cancel);
    };
    await(tr("Connecting…"), test, [this](const BrandTrial &trial) {
        m_location = trial.location;
        m_mapper->setShared(trial.shared);
        if (trial.offer)
            return offerTrust(*trial.offer);
        m_browser->start(m_location);
        showStep(Folders);
    });
}

void AddBrandDialog::offerTrust(const TrustOffer &offer)
{
    m_notice->setNotice({Tone::Warning, offer.describe(), offer.acceptText(),
                         [this, address = m_location.address, key = offer.fingerprint] {
                             const auto trust = [=](Workspace &workspace) {
                                 return trustFingerprint(workspace, address, key).transform([] { return true; });
                             };
                             await(tr("Connecting…"), trust, [this](bool) { testConnection(); });
                         }});
}

void AddBrandDialog::fetchSample(const QByteArray &path)
{
    const auto fetch = [address = m_location.address, path, &cancel = m_backend.shutdown()](Workspace &workspace) {
        return fetchFile(workspace, address, path, QString::fromUtf8(path), cancel);
    };
    await(tr("Fetching the file…"), fetch, [this](const StagedFile &sample) {
        m_mapper->start(sample);
        showStep(Columns);
    });
}

void AddBrandDialog::save()
{
    const auto add = [draft = draft()](Workspace &workspace) {
        return addBrand(workspace, draft).transform([] { return true; });
    };
    await(tr("Saving…"), add, [this](bool) { accept(); });
}

} // namespace quayside::ui

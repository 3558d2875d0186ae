#include "ui/feeds/file_pane.h"

#include "core/operations/feeds/feed_actions.h"
#include "ui/feeds/columns_dialog.h"
#include "ui/widgets/wording.h"

namespace quayside::ui {
namespace {

QString figuresText(const Import &import)
{
    const ImportFigures &figures = import.figures;
    QStringList contents{import.type == UploadType::Full ? Tr::tr("Full upload") : Tr::tr("Partial upload"),
                         QLocale().formattedDataSize(import.size, 1)};
    if (figures.rows)
        contents << Tr::tr("%Ln row(s)", nullptr, int(*figures.rows));
    if (figures.badRows > 0)
        contents << Tr::tr("%Ln bad row(s)", nullptr, int(figures.badRows));
    if (figures.added)
        contents << Tr::tr("%1 added, %2 changed, %3 removed")
                        .arg(countText(*figures.added), countText(*figures.changed), countText(*figures.removed));
    QStringList timings;
    for (const auto &[text, time] :
         {std::pair(Tr::tr("Download %1"), figures.downloadTime), std::pair(Tr::tr("Reading %1"), figures.convertTime),
          std::pair(Tr::tr("Script %1"), figures.scriptTime)}) {
        if (time)
            timings << text.arg(formatDuration(std::max(*time, 1ms)));
    }
    return (contents.join(u"  ·  "_s) + u'\n' + timings.join(u"  ·  "_s)).trimmed();
}

QLayout *captioned(Table *table)
{
    return column({padded(row({mutedLabel(table->accessibleName())}), space::Large, space::Tight), {table, 1}}, 0);
}

} // namespace

QString folderText(Folder folder)
{
    switch (folder) {
    case Folder::Upload:
        return Tr::tr("Upload");
    case Folder::Enqueued:
        return Tr::tr("Enqueued");
    case Folder::Processing:
        return Tr::tr("Processing");
    case Folder::Processed:
        return Tr::tr("Processed");
    case Folder::Backup:
        return Tr::tr("Backup");
    case Folder::Error:
        return Tr::tr("Error");
    case Folder::Ignore:
        return Tr::tr("Ignore");
    }
    std::unreachable();
}

FilePane::FilePane(Page &page)
    : m_page(page), m_trail(new Table("trail", tr("Trail"), {{tr("When"), 18}, {tr("Moved to"), 11}, {tr("As")}})),
      m_preview(splitter(Qt::Horizontal, {{captioned(m_original), 1}, {captioned(m_clean), 1}})),
      m_tabs(tabs({{tr("Log"), m_log},
                   {tr("Trail"), m_trail},
                   {tr("Changes"), m_changes},
                   {tr("Bad rows"), m_badRows},
                   {tr("Preview"), m_preview}})),
      m_query(page.backend(), this, [this](const Result<FileDetail> &detail) { showDetail(detail); })
{
    m_tabs->setObjectName("fileTabs");
    m_title->setMinimumWidth(1);
    m_figures->setObjectName("figures");
    m_figures->setForegroundRole(QPalette::PlaceholderText);
    m_log->setPlaceholderText(tr("Nothing has been logged."));
    m_trail->setPlaceholder({tr("It has not been moved yet.")});
    m_changes->setPlaceholder({tr("No changes. They are found for brands that have a key.")});
    m_badRows->setPlaceholder({tr("No bad rows."), "release"});
    setLayout(
        column({padded(column({row({{m_title, 1}, makeActionBar()}), m_figures}, 0), space::Large, space::Tight + 2),
                m_reason,
                {m_tabs, 1}},
               0));
    connect(m_tabs, &QTabWidget::currentChanged, this, &FilePane::loadPreview);

    keepRoom(this);
    hide();
}

QLayout *FilePane::makeActionBar()
{
    QBoxLayout *bar = row({}, 2);
    for (const auto &[kind, text] :
         {std::pair(ActionKind::Retry, tr("Retry")), std::pair(ActionKind::Release, tr("Release")),
          std::pair(ActionKind::Cancel, tr("Cancel"))}) {
        m_jobActions[kind] = ui::addAction(this, ActionNames.spelling(kind), text,
                                           [this, kind = kind] { m_page.act({kind}, QList{*m_job}); });
        bar->addWidget(button(m_jobActions[kind]));
    }
    m_again = ui::addAction(this, "importAgain", tr("Import again"), [this] { importAgain(false); }, "feeds");
    m_showJob =
        ui::addAction(this, "showJob", tr("Job"), [this] { emit m_page.linkFollowed(Link::toJob(*m_job)); }, "jobs");
    m_columns = ui::addAction(this, "matchColumns", tr("Columns…"), [this] { matchColumns(); }, "edit");
    return row({bar, button(m_again), button(m_columns), button(m_showJob)}, 2);
}

void FilePane::setFile(ImportId id)
{
    if (std::exchange(m_id, id) == id)
        return;
    for (QAction *action : actions())
        action->setEnabled(false);
    setVisible(id != 0);
    m_query.set(id == 0 ? LiveQuery<FileDetail>::Question()
                        : [id](Workspace &workspace) { return describeFile(workspace, id); });
    loadPreview();
}

void FilePane::showDetail(const Result<FileDetail> &detail)
{
    if (!detail)
        return m_reason->setNotice({Tone::Danger, detail.error().message});
    const auto &[import, job] = detail->file;
    m_job = job ? import.job : std::nullopt;
    for (QAction *action : actions())
        action->setEnabled(true);
    for (const auto &[kind, action] : m_jobActions.asKeyValueRange())
        action->setVisible(job && appliesTo(kind, job->state));
    m_again->setVisible(import.place && (!job || job->state == JobState::Done));
    m_columns->setVisible(import.place && !import.isIn(Folder::Ignore));
    m_showJob->setVisible(job.has_value());

    m_title->setText(import.displayName());
    m_figures->setText(figuresText(import));
    const bool hasReason = job && job->state != JobState::Done && job->state != JobState::Running;
    m_reason->setNotice({toneOf(detail->file.state()), hasReason ? briefly(job->error) : QString()});
    showText(m_log, QString::fromUtf8(detail->log.right(60'000)));

    QList<TableRow> trail;
    for (const TrailStep &step : detail->trail)
        trail << TableRow{QString::number(trail.size()),
                          {Cell::muted(exactTimeText(step.at)), Cell{folderText(step.place.folder)},
                           Cell{QString::fromUtf8(step.place.name)}}};
    m_trail->setRows(trail);
    m_changes->setGrid(detail->changes);
    m_badRows->setGrid(detail->badRows);
}

void FilePane::loadPreview()
{
    if (m_id == 0 || m_tabs->currentWidget() != m_preview || std::exchange(m_previewed, m_id) == m_id)
        return;
    for (Table *table : {m_original, m_clean}) {
        table->setPlaceholder({tr("Fetching the file…"), "file"});
        table->setGrid({});
    }
    const auto fetch = [id = m_id, &cancel = m_page.backend().shutdown()](Workspace &workspace) {
        return previewFile(workspace, id, cancel);
    };
    m_page.backend().ask(this, fetch, [this, id = m_id](const Result<TablePreview> &preview) {
        if (id != m_previewed)
            return;
        if (!preview) {
            m_previewed = 0;
            m_clean->setPlaceholder({});
            return m_original->setError(preview.error().message);
        }
        m_original->setPlaceholder({tr("It has no rows.")});
        m_original->setGrid(preview->raw, false);
        m_clean->setPlaceholder({preview->problem.isEmpty() ? tr("It has no rows.") : preview->problem, "warning"});
        m_clean->setGrid(preview->clean);
    });
}

void FilePane::matchColumns()
{
    const bool isHeld = m_jobActions[ActionKind::Release]->isVisible();
    const ActionKind next = isHeld ? ActionKind::Release : ActionKind::Retry;
    const std::optional<JobId> stopped = m_jobActions[next]->isVisible() ? m_job : std::nullopt;
    const QString saveText = !stopped ? tr("Save") : isHeld ? tr("Save and release") : tr("Save and retry");
    auto *dialog = new ColumnsDialog(m_page.backend(), m_id, saveText, this);
    connect(dialog, &QDialog::accepted, this, [this, next, stopped] {
        m_previewed = 0;
        loadPreview();
        if (stopped)
            m_page.act({next}, QList{*stopped});
        else
            emit m_page.noticed({Tone::Success, tr("Saved.")});
    });
    dialog->open();
}

void FilePane::importAgain(bool isConfirmed)
{
    const auto operation = [id = m_id, isConfirmed](Workspace &workspace) {
        return quayside::importAgain(workspace, id, isConfirmed);
    };
    m_page.backend().ask(this, operation, [this, id = m_id](const Result<Reimport> &reimport) {
        if (!reimport)
            emit m_page.noticed({Tone::Danger, reimport.error().message});
        else if (reimport->job)
            emit m_page.noticed({Tone::Success, tr("Job %1 is queued.").arg(*reimport->job)});
        else if (id == m_id)
            confirm(this, reimport->question, tr("Import it anyway"), [this] { importAgain(true); });
    });
}

} // namespace quayside::ui

#include "ui/queues/queues_page.h"

#include "core/operations/settings/settings_edit.h"
#include "ui/jobs/push_dialog.h"
#include "ui/widgets/wording.h"

#include <QInputDialog>

namespace quayside::ui {
namespace {

constexpr std::array QueueStates{JobState::Running, JobState::Waiting, JobState::Retrying, JobState::Failed};
constexpr int FirstStateColumn = 3;

QList<Column> queueColumns()
{
    QList<Column> columns{{Tr::tr("Queue")}, {Tr::tr("State"), 13}, {Tr::tr("Concurrency"), 4, true}};
    for (const JobState state : QueueStates)
        columns << Column{stateText(state), 8, true};
    return columns << Column{Tr::tr("Jobs a minute"), 8, true} << Column{Tr::tr("Oldest due"), 8, true}
                   << Column{Tr::tr("Time to drain"), 8, true};
}

TableRow queueRow(const QueueView &queue)
{
    TableRow row{queue.policy.name,
                 {Cell{queue.policy.name}, queueStateCell(queue), Cell::count(queue.policy.concurrency)}};
    for (const JobState state : QueueStates)
        row.cells << Cell::count(queue.status.counts[state],
                                 toneOf(state) == Tone::Muted ? std::nullopt : std::optional(toneOf(state)));
    const std::optional<Duration> drain = queue.timeToDrain();
    row.cells << Cell::count(std::llround(queue.jobsAMinute)) << Cell::when(queue.status.oldestDueAt)
              << (drain ? Cell{formatDuration(*drain)} : Cell::when({}));
    return row;
}

} // namespace

Cell queueStateCell(const QueueView &queue)
{
    if (queue.status.isPaused)
        return Cell::pill(Tr::tr("Paused"), Tone::Warning);
    if (queue.status.counts[JobState::Running] > 0)
        return Cell::pill(stateText(JobState::Running), Tone::Accent);
    if (!queue.hasHandler)
        return Cell::pill(Tr::tr("No handler"), Tone::Muted);
    for (const JobState state : {JobState::Retrying, JobState::Waiting}) {
        if (queue.status.counts[state] > 0)
            return Cell::pill(stateText(state), toneOf(state));
    }
    return Cell::pill(Tr::tr("Idle"), Tone::Muted);
}

QueuesPage::QueuesPage(Backend &backend)
    : Page(backend, "queues", tr("Queues")), m_table(new Table("queueTable", tr("Queues"), queueColumns())),
      m_add(ui::addAction(
          this, "addQueue", tr("Add queue…"), [this] { emit linkFollowed(Link::toSettings(u"queues"_s)); }, "add")),
      m_pause(
          new PauseAction(this, [this](bool pause) { setPaused({PauseKind::Queue, m_table->selectedKey()}, pause); })),
      m_query(backend, this, [this](const Result<QList<QueueView>> &queues) {
          m_queues = queues.value_or(QList<QueueView>());
          queues ? showQueues() : m_table->setError(queues.error().message);
      })
{
    m_table->addActions({m_pause,
                         ui::addAction(
                             this, "concurrency", tr("Concurrency…"), [this] { changeConcurrency(); }, "queues"),
                         ui::addAction(
                             this, "pushJob", tr("Push a job…"),
                             [this] { (new PushDialog(*this, {.queue = m_table->selectedKey()}))->open(); }, "add"),
                         addSettingsAction(u"queues"_s, [this] { return m_table->selectedKey(); }),
                         ui::addAction(this, "jobs", tr("Show jobs"),
                                       [this] { emit linkFollowed(Link::toJobs({m_table->selectedKey()})); })});
    m_table->keepOneSelected();
    setLayout(column({toolBar(m_table->actions(), {m_add}), hairline(), {m_table, 1}}, 0));
    connect(m_table, &Table::selectedKeysChanged, this, &QueuesPage::showSelection);
    connect(m_table, &Table::activated, this, [this](const QModelIndex &index) {
        const auto state = size_t(index.column() - FirstStateColumn);
        emit linkFollowed(Link::toJobs(
            {m_table->selectedKey(), state < QueueStates.size() ? QList{QueueStates[state]} : QList<JobState>()}));
    });
    connect(this, &Page::searchTextChanged, this, &QueuesPage::showQueues);
    m_query.set(listQueues);
    showSelection();
}

void QueuesPage::showQueues()
{
    QList<TableRow> rows;
    for (const QueueView &queue : std::as_const(m_queues)) {
        if (queue.policy.name.contains(searchText().trimmed(), Qt::CaseInsensitive))
            rows << queueRow(queue);
    }
    m_table->setPlaceholder(
        m_queues.isEmpty()
            ? Placeholder{tr("No queues yet. A queue hands jobs to a program, a URL or a database."), "queues", m_add}
            : Placeholder{tr("No queues match."), "search"});
    m_table->setRows(rows);
    showSelection();
}

void QueuesPage::showSelection()
{
    const QueueView *queue = selectedQueue();
    for (QAction *action : m_table->actions())
        action->setEnabled(queue && (!queue->isBuiltIn || action == m_pause || action == m_table->actions().last()));
    m_pause->showPaused(queue && queue->status.isPaused);
}

const QueueView *QueuesPage::selectedQueue() const
{
    const auto queue =
        std::ranges::find(m_queues, m_table->selectedKey(), [](const QueueView &view) { return view.policy.name; });
    return queue == m_queues.end() ? nullptr : &*queue;
}

void QueuesPage::changeConcurrency()
{
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setLabelText(tr("How many jobs or batches may run at once?"));
    dialog->setIntRange(1, 100'000);
    dialog->setIntValue(selectedQueue()->policy.concurrency);
    connect(dialog, &QInputDialog::intValueSelected, this, [this, queue = m_table->selectedKey()](int concurrency) {
        perform(tr("Saved."), [=](Workspace &workspace) {
            return saveSettings(workspace, {{u"queues"_s, queue}, {{u"concurrency"_s, concurrency}}});
        });
    });
    dialog->open();
}

} // namespace quayside::ui

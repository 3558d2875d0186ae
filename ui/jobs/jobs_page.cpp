#include "ui/jobs/jobs_page.h"

#include "core/base/json.h"
#include "ui/widgets/wording.h"

#include <QScrollBar>

namespace quayside::ui {
namespace {

enum Turn { ToNewest, ToNewer, ToOlder, ToOldest };

/// An object without its punctuation, which takes room and tells nothing.
QString summaryOf(const QByteArray &payload)
{
    QStringList members;
    for (const JsonMember &member : jsonMembers(payload).value_or(std::vector<JsonMember>()))
        members << QString::fromUtf8(member.name + ": " + member.value.text);
    return members.isEmpty() ? QString::fromUtf8(payload) : members.join(u", "_s);
}

TableRow jobRow(const Job &job)
{
    const bool showsError = !job.error.isEmpty() && job.state != JobState::Done && job.state != JobState::Running;
    return {
        QString::number(job.id),
        {Cell::muted(QString::number(job.id)), Cell::pill(stateText(job.state), toneOf(job.state), job.progress),
         Cell{job.queue}, Cell{summaryOf(job.payload)},
         Cell{showsError ? briefly(job.error) : QString(), toneOf(job.state)},
         Cell{priorityText(job.priority), job.priority > Priority::Normal ? std::nullopt : std::optional(Tone::Muted)},
         Cell::count(job.attempts, Tone::Muted), Cell::when(job.createdAt)}};
}

} // namespace

JobsPage::JobsPage(Backend &backend)
    : Page(backend, "jobs", tr("Jobs")), m_table(new Table("jobTable", tr("Jobs"),
                                                           {{tr("Job"), 7},
                                                            {tr("State"), 11},
                                                            {tr("Queue"), 11},
                                                            {tr("Payload")},
                                                            {tr("Problem")},
                                                            {tr("Priority"), 7},
                                                            {tr("Attempts"), 3, true},
                                                            {tr("Created"), 8, true}})),
      m_pane(new JobPane(*this)), m_query(backend, this, [this](const Result<JobPage> &page) { showJobs(page); })
{
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_queues->setObjectName("queues");
    m_queues->setAccessibleName(tr("Queue"));
    m_queues->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_queues->addItem(tr("All queues"));
    m_clearFilters = ui::addAction(this, "clearFilters", tr("Clear filters"), [this] { open({}); }, "close");

    setLayout(column({padded(row({m_states, {}, m_queues})),
                      hairline(),
                      padded(row({makeActionBar(), {}, makePager()}), space::Medium, space::Tight),
                      hairline(),
                      {splitter(Qt::Vertical, {{m_table, 3}, {m_pane, 2}}), 1}},
                     0));

    const auto startOver = [this] { turnTo({}); };
    connect(m_states, &StateFilter::chosen, this, startOver);
    connect(m_queues, &QComboBox::activated, this, startOver);
    connect(this, &Page::searchTextChanged, this, startOver);
    connect(m_table, &Table::selectedKeysChanged, this, &JobsPage::showSelection);
    connect(m_table->verticalScrollBar(), &QScrollBar::valueChanged, this, &JobsPage::stayPutIfInUse);
    connect(&backend, &Backend::changed, this, &JobsPage::showStatus);
    turnTo({});
}

QLayout *JobsPage::makeActionBar()
{
    const auto add = [&](ActionKind kind, const QString &text, const QKeySequence &keys) {
        m_actions[kind] = ui::addAction(this, ActionNames.spellings[size_t(kind)], text,
                                        [this, kind] { act({kind}, selectedIds()); });
        m_actions[kind]->setShortcut(keys);
    };
    add(ActionKind::Retry, tr("Retry"), Qt::CTRL | Qt::Key_R);
    add(ActionKind::Cancel, tr("Cancel"), Qt::CTRL | Qt::Key_Period);
    add(ActionKind::Delete, tr("Delete"), Qt::CTRL | Qt::Key_Delete);
    add(ActionKind::Release, tr("Release"), Qt::CTRL | Qt::Key_L);
    m_actions[ActionKind::SetPriority] =
        addPriorityAction(this, [this](Priority priority) { act({ActionKind::SetPriority, priority}, selectedIds()); });

    QBoxLayout *bar = row({}, 2);
    for (const ActionKind kind :
         {ActionKind::Retry, ActionKind::Release, ActionKind::SetPriority, ActionKind::Cancel, ActionKind::Delete}) {
        m_table->addAction(m_actions[kind]);
        bar->addWidget(button(m_actions[kind]));
    }
    QAction *undoAction = ui::addAction(this, "undo", tr("Undo"), [this] { undo(); });
    undoAction->setShortcut(QKeySequence::Undo);
    bar->addWidget(button(undoAction));
    return bar;
}

QLayout *JobsPage::makePager()
{
    m_turns[ToNewest] = ui::addAction(this, "first", tr("Newest"), [this] { turnTo({}); });
    m_turns[ToNewer] = ui::addAction(this, "previous", tr("Newer"), [this] {
        turnTo({.oldest = m_page.jobs.isEmpty() ? m_range.oldest : m_page.jobs.first().id + 1,
                .direction = Toward::Newer});
    });
    m_turns[ToOlder] = ui::addAction(this, "next", tr("Older"), [this] {
        turnTo({.newest = m_page.jobs.isEmpty() ? m_range.newest : m_page.jobs.last().id - 1});
    });
    m_turns[ToOldest] = ui::addAction(this, "last", tr("Oldest"), [this] { turnTo({.direction = Toward::Newer}); });
    QBoxLayout *pager = row({}, 0);
    for (QAction *turn : m_turns)
        pager->addWidget(
            button(turn, turn == m_turns[ToNewest] ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly));
    return pager;
}

void JobsPage::open(const Link &link)
{
    m_states->setStates(link.filter.states);
    m_queues->setCurrentIndex(std::max(0, m_queues->findData(link.filter.queue)));
    setSearchText(link.filter.search);
    turnTo(link.id ? IdRange{.newest = link.id} : IdRange());
    m_toSelect = link.id;
}

JobFilter JobsPage::filter() const
{
    return {
        .queue = m_queues->currentData().toString(), .states = m_states->states(), .search = searchText().trimmed()};
}

void JobsPage::turnTo(IdRange range)
{
    m_table->clearSelection();
    m_table->scrollToTop();
    m_range = range;
    m_isStayingPut = false;
    m_query.set([filter = filter(), range](Workspace &workspace) { return pageOfJobs(workspace, filter, range); });
    showStatus();
    showSelection();
}

void JobsPage::stayPutIfInUse()
{
    const bool isInUse = !m_table->selectedKeys().isEmpty() || m_table->verticalScrollBar()->value() > 0;
    if (std::exchange(m_isStayingPut, isInUse) == isInUse || m_page.jobs.isEmpty())
        return;
    m_query.set([filter = filter(), range = isInUse ? IdRange{.newest = m_page.jobs.first().id} : m_range](
                    Workspace &workspace) { return pageOfJobs(workspace, filter, range); });
}

void JobsPage::showJobs(const Result<JobPage> &page)
{
    m_page = page.value_or(JobPage());
    for (const Turn turn : {ToNewest, ToNewer, ToOlder, ToOldest})
        m_turns[turn]->setEnabled(turn <= ToNewer ? m_page.hasNewer : m_page.hasOlder);
    if (!page)
        return m_table->setError(page.error().message);

    m_table->setPlaceholder(filter().isEmpty()
                                ? Placeholder{tr("No jobs yet. They come from brands, schedules and pushes."), "jobs"}
                                : Placeholder{tr("No jobs match."), "search", m_clearFilters});
    QList<TableRow> rows;
    std::ranges::transform(page->jobs, std::back_inserter(rows), jobRow);
    m_table->setRows(rows);
    if (const std::optional<JobId> id = std::exchange(m_toSelect, std::nullopt))
        m_table->selectKey(QString::number(*id));
    showSelection();
}

void JobsPage::showStatus()
{
    const Status &status = backend().status();
    for (const QString &queue : status.queues.keys()) {
        if (m_queues->findData(queue) < 0)
            m_queues->addItem(queue, queue);
    }
    m_states->setCounts(status.countsOf(filter().queue));
}

void JobsPage::showSelection()
{
    const QList<JobId> ids = selectedIds();
    for (const auto &[kind, action] : m_actions.asKeyValueRange()) {
        action->setEnabled(std::ranges::any_of(m_page.jobs, [&, kind = kind](const Job &job) {
            return appliesTo(kind, job.state) && ids.contains(job.id);
        }));
    }
    m_pane->setJob(ids.size() == 1 ? std::optional(ids.first()) : std::nullopt);
    stayPutIfInUse();
}

QList<JobId> JobsPage::selectedIds() const
{
    QList<JobId> ids;
    for (const QString &key : m_table->selectedKeys())
        ids << key.toLongLong();
    return ids;
}

} // namespace quayside::ui

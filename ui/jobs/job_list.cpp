#include "ui/jobs/job_list.h"

#include "core/base/json.h"
#include "core/base/lists.h"
#include "ui/widgets/wording.h"

#include <QMenu>
#include <QScrollBar>

namespace quayside::ui {
namespace {

enum Turn { ToNewest, ToNewer, ToOlder, ToOldest };

std::vector<JsonMember> membersOf(const QByteArray &payload)
{
    return jsonMembers(payload).value_or(std::vector<JsonMember>());
}

/// An object without its punctuation, which takes room and tells nothing.
QString summaryOf(const QByteArray &payload)
{
    QByteArrayList members;
    for (const JsonMember &member : membersOf(payload))
        members << member.name + ": " + member.value.text;
    return QString::fromUtf8(members.isEmpty() ? payload : members.join(", "));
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

JobList::JobList(Page &page, QAction *clearFilters)
    : m_owner(page), m_clearFilters(clearFilters), m_table(new Table("jobTable", tr("Jobs"),
                                                                     {{tr("Job"), 7},
                                                                      {tr("State"), 11},
                                                                      {tr("Queue"), 11},
                                                                      {tr("Payload")},
                                                                      {tr("Problem")},
                                                                      {tr("Priority"), 7},
                                                                      {tr("Attempts"), 3, true},
                                                                      {tr("Created"), 8, true}})),
      m_pane(new JobPane(page)), m_query(page.backend(), this, [this](const Result<JobPage> &jobs) { showJobs(jobs); })
{
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_progress->setObjectName("searchProgress");
    setLayout(
        column({padded(row({makeActionBar(), m_selected, {}, m_progress, makePager()}), space::Medium, space::Tight),
                hairline(),
                {splitter(Qt::Vertical, {{m_table, 3}, {m_pane, 2}}), 1}},
               0));
    connect(m_table, &Table::selectedKeysChanged, this, &JobList::showSelection);
    connect(m_table->verticalScrollBar(), &QScrollBar::valueChanged, this, &JobList::stayPutIfInUse);
}

QLayout *JobList::makeActionBar()
{
    QBoxLayout *bar = row({}, 2);
    m_onAll = addMenuAction(this, "onAll", tr("All that match"), "jobs");
    const std::initializer_list<std::tuple<ActionKind, const char *, Qt::Key>> kinds{
        {ActionKind::Retry, "retry", Qt::Key_R},
        {ActionKind::RunNow, "play", Qt::Key_Return},
        {ActionKind::Release, "release", Qt::Key_L},
        {ActionKind::Cancel, "cancel", Qt::Key_Period},
        {ActionKind::Delete, "delete", Qt::Key_Delete}};
    for (const auto &[kind, iconName, key] : kinds) {
        const Action action{kind};
        m_actions[kind] = ui::addAction(
            this, ActionNames.spelling(kind), actionText(action),
            [this, action] { m_owner.act(action, selectedIds()); }, iconName);
        m_actions[kind]->setShortcut(Qt::CTRL | key);
        bar->addWidget(button(m_actions[kind]));
        m_onAll->menu()
            ->addAction(actionText(action) + u'…', this, [this, action] { m_owner.actOnAll(action, *m_filter); })
            ->setObjectName(ActionNames.of(kind) + u"All"_s);
    }
    m_actions[ActionKind::SetPriority] = addPriorityAction(
        this, [this](Priority priority) { m_owner.act({ActionKind::SetPriority, priority}, selectedIds()); });
    m_onAll->menu()->addAction(addPriorityAction(m_onAll->menu(), [this](Priority priority) {
        m_owner.actOnAll({ActionKind::SetPriority, priority}, *m_filter);
    }));
    m_table->addActions(m_actions.values());
    return row({bar, button(m_actions[ActionKind::SetPriority]), button(m_onAll)}, 2);
}

QLayout *JobList::makePager()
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

void JobList::setFilter(const Result<JobFilter> &filter)
{
    m_filter = filter;
    m_onAll->setEnabled(filter.has_value());
    turnTo({});
}

void JobList::showJob(JobId id)
{
    turnTo({.newest = id});
    m_toSelect = id;
}

void JobList::noteFieldNames()
{
    constexpr qsizetype MostNames = 200;
    QSet<QString> queues;
    for (const Job &job : std::as_const(m_page.jobs)) {
        if (queues.contains(job.queue) || m_fieldNames.size() > MostNames)
            continue;
        queues << job.queue;
        for (const JsonMember &member : membersOf(job.payload))
            m_fieldNames << QString::fromUtf8(member.name);
    }
    m_fieldNames.removeDuplicates();
}

void JobList::turnTo(IdRange range)
{
    m_page = {};
    m_range = range;
    m_staysAt.reset();
    m_table->clearSelection();
    m_table->scrollToTop();
    m_query.set(question());
    showSelection();
}

LiveQuery<JobPage>::Question JobList::question() const
{
    return [filter = m_filter, range = m_staysAt ? IdRange{.newest = *m_staysAt} : m_range, earlier = m_page](
               Workspace &workspace) -> Result<JobPage> { return pageOfJobs(workspace, TRY(filter), range, earlier); };
}

void JobList::showJobs(const Result<JobPage> &page)
{
    m_page = page.value_or(JobPage());
    for (const Turn turn : {ToNewest, ToNewer, ToOlder, ToOldest})
        m_turns[turn]->setEnabled(turn <= ToNewer ? m_page.hasNewer : m_page.hasOlder);
    m_progress->setText(m_page.progress ? tr("Searching: %1%").arg(qRound(*m_page.progress * 100)) : QString());
    if (!page)
        return m_table->setError(page.error().message);

    m_table->setPlaceholder(m_page.progress ? Placeholder{tr("Searching…"), "search"}
                            : m_filter->isEmpty()
                                ? Placeholder{tr("No jobs yet. They come from brands, schedules and pushes."), "jobs"}
                                : Placeholder{tr("No jobs match."), "search", m_clearFilters});
    QList<TableRow> rows;
    std::ranges::transform(page->jobs, std::back_inserter(rows), jobRow);
    m_table->setRows(rows);
    noteFieldNames();
    if (const std::optional<JobId> id = std::exchange(m_toSelect, std::nullopt))
        m_table->selectKey(QString::number(*id));
    showSelection();
    m_page.progress ? m_query.set(question()) : m_query.amend(question());
}

void JobList::showSelection()
{
    const QList<JobId> ids = selectedIds();
    for (const auto &[kind, action] : m_actions.asKeyValueRange())
        action->setEnabled(std::ranges::any_of(m_page.jobs, [&, kind = kind](const Job &job) {
            return appliesTo(kind, job.state) && ids.contains(job.id);
        }));
    m_selected->setText(ids.size() > 1 ? tr("%Ln selected on this page", nullptr, int(ids.size())) : QString());
    m_pane->setJob(ids.size() == 1 ? std::optional(ids.first()) : std::nullopt);
    stayPutIfInUse();
}

void JobList::stayPutIfInUse()
{
    const bool isInUse =
        !m_page.jobs.isEmpty() && (!m_table->selectedKeys().isEmpty() || m_table->verticalScrollBar()->value() > 0);
    if (isInUse == m_staysAt.has_value())
        return;
    m_staysAt = isInUse ? std::optional(m_page.jobs.first().id) : std::nullopt;
    if (m_range.direction == Toward::Newer)
        m_page.searched.reset();
    m_query.set(question());
}

QList<JobId> JobList::selectedIds() const
{
    return transformed(m_table->selectedKeys(), [](const QString &key) { return key.toLongLong(); });
}

} // namespace quayside::ui

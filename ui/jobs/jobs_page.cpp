#include "ui/jobs/jobs_page.h"

#include "core/operations/jobs/job_export.h"
#include "ui/jobs/push_dialog.h"

#include <QMenu>

namespace quayside::ui {
namespace {

const QString SavedKey = u"savedSearches"_s;

} // namespace

JobsPage::JobsPage(Backend &backend, Preferences &preferences)
    : Page(backend, "jobs", tr("Jobs")), m_preferences(preferences), m_searchKey(u"search"_s + backend.folder().path()),
      m_list(
          new JobList(*this, ui::addAction(
                                 this, "clearFilters", tr("Clear filters"), [this] { setSearchText({}); }, "close"))),
      m_failures(new FailuresPane(*this)), m_views(tabs({{tr("List"), m_list}, {tr("Failures by cause"), m_failures}})),
      m_countQuery(backend, this, [this](const Result<StateCounts> &counts) {
          m_states->setCounts(counts ? std::optional(*counts) : std::nullopt);
      })
{
    m_queues->setObjectName("queues");
    m_queues->setAccessibleName(tr("Queue"));
    m_queues->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_queues->setMinimumContentsLength(10);
    m_queues->addItem(tr("All queues"), QString());
    m_views->setObjectName("jobViews");
    m_views->setCornerWidget(makeCornerBar());
    setLayout(column({padded(row({m_states, {}, m_queues})), {m_views, 1}}, 0));

    for (const int view : {0, 1})
        addAction(m_views->tabText(view), this, [this, view] { m_views->setCurrentIndex(view); });
    connect(m_states, &StateFilter::chosen, this, [this](const QString &state) { setTerm(u"state"_s, state); });
    connect(m_queues, &QComboBox::activated, this, [this] { setTerm(u"queue"_s, m_queues->currentData().toString()); });
    connect(&backend, &Backend::changed, this, &JobsPage::showStatus);
    setSearchText(preferences.value(m_searchKey).toString());
    connect(this, &Page::searchTextChanged, this, &JobsPage::applySearch);
    applySearch();
}

QWidget *JobsPage::makeCornerBar()
{
    QAction *takeBack = ui::addAction(this, "undo", tr("Undo"), [this] { undo(this->backend().lastAction); });
    takeBack->setShortcut(QKeySequence::Undo);
    m_saved = addMenuAction(this, "saved", tr("Saved searches"));
    QAction *exportAction = addMenuAction(this, "export", tr("Export"), "feeds");
    exportAction->menu()->addAction(tr("As CSV…"), this, [this] { exportMatches(u"jobs.csv"_s); });
    exportAction->menu()->addAction(tr("As JSON lines…"), this, [this] { exportMatches(u"jobs.jsonl"_s); });
    QAction *push = ui::addAction(
        this, "pushJob", tr("Push a job…"), [this] { (new PushDialog(*this, {.queue = m_filter.queue}))->open(); },
        "add");
    push->setShortcut(QKeySequence::New);
    QLayout *bar = toolBar({takeBack, m_saved, exportAction, push});
    bar->setContentsMargins(0, 0, space::Medium, 2);
    return boxed(bar);
}

QStringList JobsPage::completions() const
{
    QStringList terms{u"since:1h"_s, u"since:1d"_s, u"since:7d"_s};
    for (const QString &queue : backend().status().queues.keys())
        terms << withTerm({}, u"queue"_s, queue);
    for (const JobState state : VisibleStates)
        terms << u"state:"_s + StateNames.of(state);
    for (const QString &priority : PriorityNames.all())
        terms << u"priority:"_s + priority;
    for (const QString &field : m_list->fieldNames())
        terms << u"payload.%1:"_s.arg(field);
    return terms;
}

void JobsPage::open(const Link &link)
{
    m_views->setCurrentWidget(link.subject == ByCause ? static_cast<QWidget *>(m_failures) : m_list);
    setSearchText(link.filter.text());
    if (link.id != 0)
        m_list->showJob(link.id);
}

void JobsPage::applySearch()
{
    const Result<JobFilter> filter = JobFilter::parse(searchText(), Clock::system().now());
    m_filter = filter.value_or(m_filter);
    m_list->setFilter(filter);
    m_failures->setFilter(filter);
    m_states->setStates(m_filter.states);
    m_preferences.set(m_searchKey, searchText());
    fillSavedMenu();
    countMatches();
    showStatus();
}

void JobsPage::countMatches()
{
    std::optional<JobFilter> wanted = m_filter;
    wanted->states = {}; // After clear(), comparing it would have Qt 6.4 pass a null pointer to memcmp.
    if (*wanted == JobFilter{m_filter.queue})
        wanted.reset();
    if (std::exchange(m_counted, wanted) == wanted)
        return;
    std::exchange(m_counting, std::make_shared<CancelToken>())->cancel(CancelReason::Requested);
    m_states->setCounts({});
    if (!wanted)
        return m_countQuery.set({});
    m_countQuery.set([filter = *wanted, cancel = m_counting](Workspace &workspace) {
        return countByState(workspace, filter, *cancel);
    });
}

void JobsPage::showStatus()
{
    const Status &status = backend().status();
    for (const QString &queue : status.queues.keys()) {
        if (m_queues->findData(queue) < 0)
            m_queues->addItem(queue, queue);
    }
    m_queues->setCurrentIndex(std::max(0, m_queues->findData(m_filter.queue)));
    if (!m_counted)
        m_states->setCounts(status.countsOf(m_filter.queue));
}

void JobsPage::fillSavedMenu()
{
    QMenu *menu = m_saved->menu();
    for (QAction *old : menu->actions()) {
        menu->removeAction(old);
        old->deleteLater(); // It may be the one that was chosen.
    }
    QStringList saved = m_preferences.value(SavedKey).toStringList();
    for (const QString &search : std::as_const(saved))
        menu->addAction(QString(search).replace(u'&', u"&&"_s), this, [this, search] { setSearchText(search); });
    menu->addSeparator();

    const QString current = searchText().trimmed();
    const bool wasSaved = saved.removeOne(current);
    QAction *toggle = menu->addAction(wasSaved ? tr("Forget this search") : tr("Save this search"), this, [=, this] {
        m_preferences.set(SavedKey, wasSaved ? saved : saved + QStringList(current));
        fillSavedMenu();
        emit noticed({Tone::Success, tr("Saved.")});
    });
    toggle->setEnabled(!current.isEmpty());
}

void JobsPage::exportMatches(const QString &fileName)
{
    chooseNewFile(this, tr("Export the jobs that match"), fileName, [this](const QString &path) {
        emit noticed({Tone::Accent, tr("Exporting…")});
        perform(tr("Wrote %1.").arg(path),
                [filter = m_filter, path](Workspace &workspace) { return exportJobs(workspace, filter, path); });
    });
}

} // namespace quayside::ui

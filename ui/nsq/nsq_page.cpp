#include "ui/nsq/nsq_page.h"

#include "core/operations/nsq/nsq_actions.h"
#include "core/operations/nsq/nsq_views.h"
#include "ui/nsq/cluster_rows.h"
#include "ui/nsq/nsq_dialogs.h"

namespace quayside::ui {
namespace {

constexpr auto SnapshotInterval = 2s;
/// Rates are taken over this many snapshots, or the time to drain would jump about.
constexpr qsizetype SnapshotsInARate = 5;

} // namespace

NsqPage::NsqPage(Backend &backend)
    : Page(backend, "nsq", tr("NSQ")), m_absent(new Table("nsqAbsent", tr("NSQ"))),
      m_topics(new Table("topicTable", tr("Topics and channels"), topicColumns())),
      m_servers(new Table("serverTable", tr("Servers"), serverColumns())), m_pane(new TopicPane(*this)),
      m_connect(ui::addAction(this, "connectNsq", tr("Connect NSQ…"), [this] { askToConnectNsq(*this); }, "add"))
{
    m_views = tabs({{tr("Topics"), makeTopicsView()}, {tr("Servers"), makeServersView()}});
    m_views->setObjectName("nsqTabs");
    m_views->hide();
    m_absent->setHeaderHidden(true);
    setLayout(column({m_trouble, {m_absent, 1}, {m_views, 1}}, 0));

    m_nextSnapshot.setSingleShot(true);
    connect(&m_nextSnapshot, &QTimer::timeout, this, &NsqPage::askCluster);
    connect(this, &Page::noticed, this, &NsqPage::askCluster); // Something has just been changed.
    connect(this, &Page::searchTextChanged, this, &NsqPage::showTopics);
}

QWidget *NsqPage::makeTopicsView()
{
    m_pause = new PauseAction(m_topics, [this](bool pause) { change(pause ? nsq::Verb::Pause : nsq::Verb::Unpause); });
    ui::addAction(m_topics, "empty", tr("Empty…"), [this] { change(nsq::Verb::Empty); }, "cancel");
    ui::addAction(m_topics, "delete", tr("Delete…"), [this] { change(nsq::Verb::Delete); });
    ui::addAction(m_topics, "jobs", tr("Show jobs"), [this] { showJobs(); });
    m_topics->keepOneSelected();
    QAction *publish =
        ui::addAction(this, "publish", tr("Publish…"), [this] { askToPublish(*this, selected().topic); }, "up");
    m_create = ui::addAction(
        this, "create", tr("Create…"), [this] { askToCreate(*this, selected().topic, chosenNode()); }, "add");

    m_scope->setObjectName("scope");
    m_scope->setAccessibleName(tr("The nodes that figures and actions apply to"));
    m_scope->setToolTip(m_scope->accessibleName());
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_scope->addItem(tr("All nodes"));
    connect(m_scope, &QComboBox::currentIndexChanged, this, &NsqPage::showTopics);
    connect(m_topics, &Table::selectedKeysChanged, this, &NsqPage::showSelection);

    QBoxLayout *selectionButtons = row({}, 2);
    for (QAction *action : m_topics->actions())
        selectionButtons->addWidget(button(action));
    return boxed(column(
        {padded(row({selectionButtons, {}, button(publish), button(m_create), m_scope}), space::Medium, space::Tight),
         hairline(),
         {splitter(Qt::Vertical, {{m_topics, 1}, {m_pane, 1}}), 1}},
        0));
}

QWidget *NsqPage::makeServersView()
{
    m_forget = ui::addAction(
        m_servers, "forget", tr("Forget this node"),
        [this] {
            const QString node = m_servers->selectedKey();
            perform(tr("%1 is forgotten, until a lookupd names it again.").arg(node),
                    [node](Workspace &workspace) { return forgetNsqNode(workspace, node); });
        },
        "close");
    connect(m_servers, &Table::selectedKeysChanged, this, &NsqPage::showSelection);
    connect(m_servers, &Table::activated, this, [this] {
        m_scope->setCurrentIndex(std::max(0, m_scope->findData(m_servers->selectedKey())));
        m_views->setCurrentIndex(0);
    });
    return boxed(
        column({padded(row({button(m_forget), {}}), space::Medium, space::Tight), hairline(), {m_servers, 1}}, 0));
}

void NsqPage::showEvent(QShowEvent *)
{
    m_recent = {m_recent.last()};
    askCluster();
}

void NsqPage::askCluster()
{
    if (!isVisible() || std::exchange(m_isAsking, true))
        return;
    const auto ask = [last = m_recent.last(), &cancel = backend().shutdown()](Workspace &workspace) {
        return snapshotOfNsq(workspace, last, cancel);
    };
    backend().ask(this, ask, [this](const Result<nsq::Snapshot> &snapshot) {
        m_isAsking = false;
        m_nextSnapshot.start(SnapshotInterval);
        showSnapshot(snapshot);
    });
}

void NsqPage::showSnapshot(const Result<nsq::Snapshot> &snapshot)
{
    m_absent->setVisible(!snapshot);
    m_views->setVisible(snapshot.has_value());
    if (!snapshot) {
        m_trouble->setNotice({});
        const Placeholder invitation{tr("NSQ is not connected. With it, several machines can share a queue's work.\n"
                                        "Connect an nsqd or nsqlookupd here, or name it under [nsq] in quayside.toml."),
                                     "nsq", m_connect};
        m_absent->setPlaceholder(
            snapshot.error().kind == ErrorKind::Usage ? invitation : Placeholder{snapshot.error().message, "warning"});
        return;
    }
    m_recent << *snapshot;
    m_recent.last().compareWith(m_recent.first());
    if (m_recent.size() > SnapshotsInARate)
        m_recent.removeFirst();
    showServers();
    showTopics();
}

void NsqPage::showServers()
{
    const nsq::Snapshot &snapshot = m_recent.last();
    m_servers->setRows(serverRows(snapshot));
    QStringList faults = nsq::Listing{.lookupds = snapshot.lookupds}.errors();
    for (const nsq::NodeStatus &status : snapshot.nodes) {
        // None is removed: were the chosen one to go, the next action would hit the whole cluster.
        if (m_scope->findData(status.node.name()) < 0)
            m_scope->addItem(status.node.name(), status.node.name());
        if (!status.error.isEmpty())
            faults << tr("nsqd %1: %2").arg(status.node.name(), status.error);
    }
    const QString text = tr("%n server(s) in trouble, so figures may be incomplete. %1", nullptr, int(faults.size()));
    m_trouble->setNotice(faults.isEmpty() ? Notice()
                                          : Notice{Tone::Danger, text.arg(faults.first()), tr("Show servers"),
                                                   [this] { m_views->setCurrentIndex(1); }});
}

void NsqPage::showTopics()
{
    nsq::Snapshot inScope = m_recent.last();
    if (const QString node = chosenNode(); !node.isEmpty())
        inScope.readings.removeIf([&](const nsq::Reading &reading) { return reading.node != node; });
    m_readings = inScope.sums();
    if (!m_readings.isEmpty())
        m_topics->setPlaceholder({tr("No topics or channels match."), "search"});
    else if (m_trouble->text().isEmpty())
        m_topics->setPlaceholder({tr("No topics yet."), "nsq", m_create});
    else
        m_topics->setPlaceholder({tr("Topics will be listed when the servers answer."), "warning"});
    m_topics->setRows(topicRows(m_readings, searchText().trimmed()));
    showSelection();
}

void NsqPage::showSelection()
{
    const nsq::Reading subject = selected();
    for (QAction *action : m_topics->actions())
        action->setEnabled(!subject.topic.isEmpty());
    m_pause->showPaused(subject.pausedNodes > 0);
    m_pane->setVisible(!subject.topic.isEmpty());
    m_pane->showSubject(subject, m_recent.last());
    m_forget->setEnabled(std::ranges::any_of(m_recent.last().nodes, [this](const nsq::NodeStatus &status) {
        return status.node.name() == m_servers->selectedKey() && !status.isDirect && status.version.isEmpty();
    }));
}

nsq::Reading NsqPage::selected() const
{
    const auto found = std::ranges::find(m_readings, m_topics->selectedKey(), &nsq::Reading::name);
    return found == m_readings.end() ? nsq::Reading() : *found;
}

void NsqPage::showJobs()
{
    const auto find = [subject = selected()](Workspace &workspace) {
        return queueOfTopic(workspace, subject.topic, subject.channel);
    };
    backend().ask(this, find, [this](const Result<QString> &queue) {
        if (queue)
            emit linkFollowed(Link::toJobs({*queue}));
        else
            emit noticed({Tone::Warning, queue.error().message});
    });
}

void NsqPage::change(nsq::Verb verb)
{
    const nsq::Reading subject = selected();
    const auto isSilent = [node = chosenNode()](const nsq::NodeStatus &status) {
        return status.version.isEmpty() && (node.isEmpty() || status.node.name() == node);
    };
    Stake stake{.isWhole = subject.nodes > 0 && std::ranges::none_of(m_recent.last().nodes, isSilent)};
    for (const nsq::Reading &reading : std::as_const(m_readings)) {
        // Emptying a topic spares its channels.
        if (verb == nsq::Verb::Delete ? subject.covers(reading) : reading.name() == subject.name())
            stake.counted += reading.unfinished();
    }
    requestChange(*this, {verb, subject.topic, subject.channel, chosenNode()}, stake);
}

} // namespace quayside::ui

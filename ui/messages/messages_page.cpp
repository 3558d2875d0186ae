#include "ui/messages/messages_page.h"

#include "ui/messages/send_dialog.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/wording.h"

namespace quayside::ui {
namespace {

QList<Column> campaignColumns()
{
    return {{Tr::tr("Campaign")},        {Tr::tr("State"), 12},       {Tr::tr("Starts")},
            {Tr::tr("Channels"), 15},    {Tr::tr("Next run"), 8},     {Tr::tr("Sent"), 8, true},
            {Tr::tr("Queued"), 7, true}, {Tr::tr("Failed"), 5, true}, {Tr::tr("Held"), 5, true}};
}

TableRow campaignRow(const CampaignView &view)
{
    return {view.name,
            {Cell{view.name}, Cell::pill(phaseText(view.phase), toneOf(view.phase), view.progress),
             Cell::muted(view.start), Cell::muted(view.channels), Cell::when(view.nextAt), Cell::count(view.sent),
             Cell::count(view.queued), Cell::count(view.failed, Tone::Danger), Cell::count(view.held, Tone::Warning)}};
}

QList<Column> userMessageColumns(const QString &first)
{
    return {{first, 14},           {Tr::tr("Sent by"), 7}, {Tr::tr("Occurrence"), 18},
            {Tr::tr("State"), 10}, {Tr::tr("When"), 8},    {Tr::tr("Why")}};
}

/// Fills the table with a query's answers. `first` is what its first column shows.
auto userMessageFiller(Table *table, QString UserMessage::*first)
{
    return [=](const Result<QList<UserMessage>> &messages) {
        if (!messages)
            return table->setError(messages.error().message);
        QList<TableRow> rows;
        for (const UserMessage &message : *messages) {
            rows << TableRow{QString::number(rows.size()),
                             {Cell{message.*first}, Cell{message.channel}, Cell::muted(message.occurrence),
                              Cell::pill(fateText(message.fate), toneOf(message.fate)), Cell::when(message.at),
                              Cell{message.detail}}};
        }
        table->setRows(rows);
    };
}

} // namespace

MessagesPage::MessagesPage(Backend &backend)
    : Page(backend, "messages", tr("Messages")),
      m_table(new Table("campaignTable", tr("Campaigns"), campaignColumns())),
      m_troubles(new Table("troubleTable", tr("Messages that failed or are held"), userMessageColumns(tr("User")))),
      m_history(new Table("historyTable", tr("A user's messages"), userMessageColumns(tr("Campaign")))),
      m_query(backend, this, [this](const Result<QList<CampaignView>> &campaigns) { showCampaigns(campaigns); }),
      m_troubleQuery(backend, m_troubles, userMessageFiller(m_troubles, &UserMessage::user)),
      m_historyQuery(backend, m_history, userMessageFiller(m_history, &UserMessage::campaign))
{
    m_tabs = tabs({{tr("Templates"), m_templates}, {tr("Failed and held"), m_troubles}, {tr("User"), m_history}});
    m_tabs->setObjectName("campaignTabs");
    setLayout(column({makeActionBar(),
                      hairline(),
                      {splitter(Qt::Vertical, {{column({{m_table, 1}, m_runNotice}, 0), 3}, {m_tabs, 7}}), 1}},
                     0));
    connect(m_table, &Table::selectedKeysChanged, this, [this] {
        showSelection();
        m_troubleQuery.set(
            [name = m_table->selectedKey()](Workspace &workspace) { return listTroubledMessages(workspace, name); });
    });
    connect(this, &Page::searchTextChanged, this, &MessagesPage::lookUp);
    m_troubles->setPlaceholder({tr("No message of this campaign has failed or is held.")});
    m_history->setPlaceholder({tr("Type a user's id into the search box to see what they got, or why not."), "search"});
    m_table->keepOneSelected();
    m_query.set(listCampaigns);
    showSelection();
}

QLayout *MessagesPage::makeActionBar()
{
    m_send = ui::addAction(this, "send", tr("Send…"), [this] {
        const CampaignView campaign = *selectedCampaign();
        const auto review = [=, this] { (new SendDialog(*this, campaign.name, !campaign.isRecurring))->open(); };
        if (m_templates->hasUnsavedEdits())
            confirm(this, tr("A template has edits that are not saved, and would not be sent."),
                    tr("Use the saved text"), review);
        else
            review();
    });
    m_pause =
        new PauseAction(this, [this](bool pause) { setPaused({PauseKind::Campaign, m_table->selectedKey()}, pause); });
    m_cancel = ui::addAction(this, "cancel", tr("Cancel…"), [this] {
        const QString name = m_table->selectedKey();
        confirm(this, tr("Cancel the run of %1, and its messages that have not gone out?").arg(name), tr("Cancel them"),
                [=, this] {
                    perform(tr("Cancelled %1.").arg(name),
                            [=](Workspace &workspace) { return cancelCampaign(workspace, name); });
                });
    });
    m_add = ui::addAction(
        this, "addCampaign", tr("Add campaign…"), [this] { emit linkFollowed(Link::toSettings(u"campaigns"_s)); },
        "add");
    QAction *showJobs = ui::addAction(this, "jobs", tr("Show jobs"),
                                      [this] { emit linkFollowed(Link::toJobs(selectedCampaign()->jobsIn({}))); });
    m_table->addActions({m_send, m_pause, m_cancel,
                         addSettingsAction(u"campaigns"_s, [this] { return m_table->selectedKey(); }), showJobs});
    return toolBar(m_table->actions(), {m_add});
}

void MessagesPage::showCampaigns(const Result<QList<CampaignView>> &campaigns)
{
    m_campaigns = campaigns.value_or(QList<CampaignView>());
    QList<TableRow> rows;
    for (const CampaignView &campaign : std::as_const(m_campaigns))
        rows << campaignRow(campaign);
    m_table->setPlaceholder(
        {tr("No campaigns yet. A campaign sends a personal message to each of the shop's users."), "messages", m_add});
    campaigns ? m_table->setRows(rows) : m_table->setError(campaigns.error().message);
    showSelection();
}

void MessagesPage::showSelection()
{
    const CampaignView *selected = selectedCampaign();
    const CampaignView campaign = selected ? *selected : CampaignView();
    const bool isRunning = campaign.lastRun && isUnfinished(campaign.lastRun->state);
    m_tabs->setVisible(!m_campaigns.isEmpty());
    for (QAction *action : m_table->actions())
        action->setEnabled(selected);
    m_send->setEnabled(selected && !campaign.takesEvents() && !isRunning);
    m_cancel->setEnabled(isRunning || campaign.queued + campaign.held > 0);
    m_pause->showPaused(campaign.phase == CampaignPhase::Paused);
    m_templates->setCampaign(campaign.name, campaign.templates);
    m_runNotice->setNotice(noticeFor(campaign));
}

Notice MessagesPage::noticeFor(const CampaignView &campaign)
{
    const Job run = campaign.lastRun.value_or(Job());
    if (run.state == JobState::Held)
        return {Tone::Warning, run.error, tr("Release"),
                [this, id = run.id] { act({ActionKind::Release}, QList{id}); }};
    if (run.state == JobState::Failed || run.state == JobState::Retrying)
        return {Tone::Danger, run.error, tr("Show the job"),
                [this, id = run.id] { emit linkFollowed(Link::toJob(id)); }};
    if (campaign.held > 0) {
        return {Tone::Warning, tr("%Ln message(s) may or may not have gone out.", nullptr, int(campaign.held)),
                tr("Decide"),
                [this, held = campaign.jobsIn({JobState::Held})] { emit linkFollowed(Link::toJobs(held)); }};
    }
    return {};
}

void MessagesPage::lookUp()
{
    const QString user = searchText().trimmed();
    m_history->setRows({});
    m_tabs->setTabText(m_tabs->indexOf(m_history), user.isEmpty() ? tr("User") : tr("User %1").arg(user.left(24)));
    if (user.isEmpty())
        return m_historyQuery.set({});
    m_tabs->setCurrentWidget(m_history);
    m_historyQuery.set([user](Workspace &workspace) { return lookUpUser(workspace, user); });
}

const CampaignView *MessagesPage::selectedCampaign() const
{
    const auto campaign = std::ranges::find(m_campaigns, m_table->selectedKey(), &CampaignView::name);
    return campaign == m_campaigns.end() ? nullptr : &*campaign;
}

} // namespace quayside::ui

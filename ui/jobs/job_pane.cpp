#include "ui/jobs/job_pane.h"

#include "core/base/json.h"
#include "ui/jobs/push_dialog.h"
#include "ui/widgets/wording.h"

#include <QScrollBar>

namespace quayside::ui {
namespace {

constexpr int LongestLog = 5000; // lines
constexpr qsizetype LargestLogPiece = 64 << 10;

TableRow attemptRow(qsizetype place, const Attempt &attempt)
{
    const bool hasEnded = attempt.startedAt && attempt.finishedAt;
    const Cell outcome = !attempt.error.isEmpty() ? Cell{attempt.error, Tone::Danger}
                         : attempt.finishedAt     ? Cell{stateText(JobState::Done), Tone::Success}
                                                  : Cell{stateText(JobState::Running), Tone::Accent};
    return {QString::number(place),
            {Cell::count(attempt.number), Cell::when(attempt.startedAt),
             Cell::muted(hasEnded ? formatDuration(*attempt.finishedAt - *attempt.startedAt) : QString()), outcome}};
}

/// Where the job came from, and what to call the way there.
std::pair<QString, Link> originOf(const JobDetail &detail)
{
    const Job &job = detail.job;
    if (!detail.topic.isEmpty())
        return {Tr::tr("Topic"), Link::to(u"nsq"_s, detail.topic)};
    if (job.queue == ImportQueue || job.queue == PollQueue)
        return {job.queue == ImportQueue ? Tr::tr("File") : Tr::tr("Brand"), {u"feeds"_s, detail.subject, job.id}};
    if (!detail.subject.isEmpty())
        return {Tr::tr("Campaign"), Link::to(u"messages"_s, detail.subject)};
    if (job.key.startsWith("schedule:"))
        return {Tr::tr("Schedule"), Link::to(u"schedules"_s, QString::fromUtf8(job.key).section(u':', 1))};
    return {};
}

} // namespace

JobPane::JobPane(Page &page)
    : m_page(page), m_payload(textView("payload", tr("Payload"))), m_log(textView("log", tr("Log"))),
      m_attempts(new Table("attempts", tr("Attempts"),
                           {{tr("Attempt"), 3}, {tr("Started"), 8}, {tr("Took"), 9}, {tr("Outcome")}})),
      m_origin(ui::addAction(
          this, "origin", {}, [this] { emit m_page.linkFollowed(m_originLink); }, "next")),
      m_query(page.backend(), this, [this](const Result<JobDetail> &detail) { showDetail(detail); })
{
    m_facts->setForegroundRole(QPalette::PlaceholderText);
    m_facts->setWordWrap(false);
    m_log->setPlaceholderText(tr("Nothing has been logged."));
    m_log->setMaximumBlockCount(LongestLog);
    m_attempts->setPlaceholder({tr("It has not run yet.")});
    m_origin->setVisible(false);
    m_find->setObjectName("findInLog");
    m_find->setPlaceholderText(tr("Find in the log"));
    m_find->setAccessibleName(m_find->placeholderText());
    m_find->setFrame(false);
    connect(m_find, &QLineEdit::textEdited, this, [this] { findInLog(true); });
    connect(m_find, &QLineEdit::returnPressed, this, [this] { findInLog(false); });
    QTabWidget *course = tabs({{tr("Log"), m_log}, {tr("Attempts"), m_attempts}});
    course->setCornerWidget(m_find);

    m_edit = ui::addAction(
        this, "runAgain", tr("Edit and run again…"), [this] { (new PushDialog(m_page, *m_shown))->open(); }, "edit");
    QWidget *halves = splitter(Qt::Horizontal, {{tabs({{tr("Payload"), m_payload}}), 2}, {course, 3}});
    setLayout(column({padded(row({m_title, {m_facts, 1}, button(m_origin), button(m_edit)}, space::Medium),
                             space::Large, space::Tight),
                      m_reason,
                      {halves, 1}},
                     0));
    hide();
}

void JobPane::setJob(std::optional<JobId> id)
{
    if (std::exchange(m_id, id) == id)
        return;
    m_shown.reset();
    for (QAction *action : actions())
        action->setEnabled(false);
    m_logCursor = 0;
    m_logDecoder.resetState();
    m_log->clear();
    setVisible(id.has_value());
    m_query.set(question());
}

LiveQuery<JobDetail>::Question JobPane::question() const
{
    if (!m_id)
        return {};
    return [id = *m_id, cursor = m_logCursor](Workspace &workspace) { return describeJob(workspace, id, cursor); };
}

void JobPane::showDetail(const Result<JobDetail> &detail)
{
    if (!detail)
        return m_reason->setNotice({Tone::Warning, detail.error().message});
    const Job &job = detail->job;
    showFacts(*detail);
    if (!m_shown || m_shown->result != job.result) {
        const QString result =
            job.result.isEmpty()
                ? QString()
                : u"\n\n%1\n%2"_s.arg(tr("Result:"), QString::fromUtf8(indentedJson(job.result.left(LargestLogPiece))));
        showText(m_payload, QString::fromUtf8(indentedJson(job.payload.left(LargestLogPiece))) + result);
    }
    QList<TableRow> attempts;
    for (const Attempt &attempt : detail->attempts.mid(std::max<qsizetype>(0, detail->attempts.size() - 500)))
        attempts.prepend(attemptRow(attempts.size(), attempt));
    m_attempts->setRows(attempts);
    appendLog(detail->log);
    m_shown = job;
    for (QAction *action : actions())
        action->setEnabled(true);
    QString originText;
    std::tie(originText, m_originLink) = originOf(*detail);
    m_origin->setText(originText);
    m_edit->setVisible(m_originLink.page != u"feeds"); // Those are run again from their files.
    m_origin->setVisible(!m_origin->text().isEmpty());
}

void JobPane::showFacts(const JobDetail &detail)
{
    const Job &job = detail.job;
    QStringList facts{job.progress ? u"%1 %2%"_s.arg(stateText(job.state)).arg(qRound(*job.progress * 100))
                                   : stateText(job.state),
                      job.queue, tr("created %1").arg(exactTimeText(job.createdAt))};
    if (!job.key.isEmpty())
        facts << tr("key %1").arg(QString::fromUtf8(job.key.left(60)));
    if (!job.lane.isEmpty())
        facts << tr("lane %1").arg(QString::fromUtf8(job.lane.left(60)));
    m_title->setText(tr("Job %1").arg(job.id));
    m_facts->setText(facts.join(u"  ·  "_s).replace(u'\n', u' '));
    const QString error = job.state == JobState::Running || job.state == JobState::Done ? QString() : job.error;
    m_reason->setNotice({toneOf(job.state), (briefly(error) + u' ' + detail.waitReason).trimmed()});
}

void JobPane::findInLog(bool fromStart)
{
    if (fromStart || !m_log->find(m_find->text())) {
        m_log->moveCursor(QTextCursor::Start);
        m_log->find(m_find->text());
    }
}

void JobPane::appendLog(const LogPart &log)
{
    if (log.text.isEmpty())
        return;
    QScrollBar *bar = m_log->verticalScrollBar();
    const bool isFollowing = bar->value() == bar->maximum();
    QTextCursor end(m_log->document());
    end.movePosition(QTextCursor::End);
    if (log.text.size() > LargestLogPiece)
        end.insertText(tr("(Part of the log is left out here. All of it: quayside-cli show %1)").arg(*m_id) + u'\n');
    end.insertText(m_logDecoder(log.text.right(LargestLogPiece)));
    if (isFollowing)
        bar->setValue(bar->maximum());
    m_logCursor = log.cursor;
    m_query.amend(question());
}

} // namespace quayside::ui

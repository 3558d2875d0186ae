#include "core/jobs/search/job_filter.h"

#include <QDateTime>
#include <QRegularExpression>

namespace quayside {
namespace {

constexpr qsizetype MostTerms = 50;
const QString FieldPrefix = u"payload."_s;

/// Split at spaces, except within the quotes of term:"a value".
QStringList termsOf(const QString &text)
{
    static const QRegularExpression term(uR"([\w.-]+:"[^"]*"(?!\S)|\S+)"_s,
                                         QRegularExpression::UseUnicodePropertiesOption);
    QStringList terms;
    for (const QRegularExpressionMatch &match : term.globalMatch(text))
        terms << match.captured();
    return terms;
}

Result<Instant> parseSince(const QString &text, Instant now)
{
    if (const Result<Duration> age = parseDuration(text))
        return now - *age;
    if (const QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs); time.isValid())
        return toInstant(time);
    return fail(Tr::tr("\"%1\" is neither a duration such as 2h nor a date such as 2026-11-03.").arg(text),
                ErrorKind::Usage);
}

/// Whether it was a term, and not a word.
Result<bool> takeTerm(JobFilter &filter, const QString &name, const QString &value, Instant now)
{
    const bool isField = name.startsWith(FieldPrefix);
    if (!isField && !u"queue state priority since cause"_s.split(u' ').contains(name))
        return false;
    if (value.isEmpty())
        return fail(Tr::tr("\"%1:\" needs a value.").arg(name), ErrorKind::Usage);
    if (isField)
        filter.fields[name.sliced(FieldPrefix.size())] = value;
    else if (name == u"queue")
        filter.queue = value;
    else if (name == u"priority")
        filter.priority = TRY(PriorityNames.parse(value));
    else if (name == u"since")
        filter.since = TRY(parseSince(value, now));
    else if (name == u"cause")
        filter.cause = value.toLatin1();
    for (const QString &state : name == u"state" ? value.split(u',') : QStringList())
        filter.states << TRY(parseState(state));
    return true;
}

} // namespace

Result<JobFilter> JobFilter::parse(const QString &text, Instant now)
{
    JobFilter filter;
    QStringList words;
    const QStringList terms = termsOf(text);
    if (terms.size() > MostTerms)
        return fail(Tr::tr("A search has at most %1 words and terms.").arg(MostTerms), ErrorKind::Usage);
    for (const QString &term : terms) {
        QString value = term.section(u':', 1);
        if (value.size() > 1 && value.startsWith(u'"') && value.endsWith(u'"'))
            value = value.sliced(1).chopped(1);
        if (!term.contains(u':') || !TRY(takeTerm(filter, term.section(u':', 0, 0), value, now)))
            words << term;
    }
    filter.search = words.join(u' ');
    return filter;
}

QString JobFilter::text() const
{
    const QStringList stateNames = StateNames.of(states);
    QString terms = withTerm(withTerm(search, u"queue"_s, queue), u"state"_s, stateNames.join(u','));
    terms = withTerm(terms, u"priority"_s, priority ? PriorityNames.of(*priority) : QString());
    terms = withTerm(terms, u"since"_s, since ? toIsoText(*since) : QString());
    for (const auto &[path, value] : fields.asKeyValueRange())
        terms = withTerm(terms, FieldPrefix + path, value);
    return withTerm(terms, u"cause"_s, QString::fromLatin1(cause));
}

QString withTerm(const QString &search, const QString &term, const QString &value)
{
    QStringList terms = termsOf(search);
    terms.removeIf([&](const QString &other) { return other.startsWith(term + u':'); });
    const bool hasSpace = std::ranges::any_of(value, [](QChar unit) { return unit.isSpace(); });
    if (!value.isEmpty())
        terms << term + u':' + (hasSpace ? u'"' + value + u'"' : value);
    return terms.join(u' ');
}

} // namespace quayside

#include "core/base/json.h"
#include "core/engine/cron.h"
#include "core/jobs/search/job_filter.h"
#include "tests/fuzz/fuzz.h"

#include <QJsonDocument>

namespace quayside::fuzz {
namespace {

// Runs come in order, on whole minutes, and the next one is the same from anywhere before it.
FUZZ_TARGET(cron)
{
    static const QTimeZone zones[] = {QTimeZone::utc(), QTimeZone("Europe/Berlin"), QTimeZone("Australia/Lord_Howe")};
    const Result<Cron> cron = Cron::parse(QString::fromUtf8(input), zones[choiceFor(input, 3) - 1]);
    if (!cron)
        return;
    require(!cron->inWords().isEmpty());
    // Each is shortly before a change of the clocks in one of the zones.
    static const char *const starts[] = {"2027-03-28T00:20Z", "2027-10-31T00:20Z", "2027-04-03T14:20Z",
                                         "2027-10-02T15:10Z"};
    Instant after = toInstant(QDateTime::fromString(starts[choiceFor(input, 4) - 1], Qt::ISODate));
    for (int run = 0; run < 3; ++run) {
        const Instant next = cron->next(after);
        require(next > after && next.time_since_epoch() % 1min == 0ms);
        require(cron->next(next - 1ms) == next && cron->next(after + (next - after) / 2) == next);
        after = next;
    }
}

// The console writes a filter back as text, which must mean the same.
FUZZ_TARGET(search)
{
    const Instant now(1'800'000'000s);
    const Result<JobFilter> filter = JobFilter::parse(QString::fromUtf8(input), now);
    if (!filter)
        return;
    const QStringList texts = filter->fields.keys() + filter->fields.values()
                              << filter->queue << filter->search << filter->cause;
    if (texts.join(' ').contains('"'))
        return; // A search has no way to escape a quote.
    const Result<JobFilter> again = JobFilter::parse(filter->text(), now);
    requireEqual(again ? again->text() : again.error().message, filter->text());
    require(*again == *filter);
}

QByteArray withoutSpaceBetweenTokens(const QByteArray &json)
{
    QByteArray compact;
    bool isInString = false, isEscaped = false;
    for (const char byte : json) {
        if (isInString || uchar(byte) > ' ')
            compact += byte;
        isInString ^= byte == '"' && !isEscaped;
        isEscaped = byte == '\\' && !isEscaped;
    }
    return compact;
}

// Compacting drops white space and nothing else, and what it accepts is JSON to Qt too.
FUZZ_TARGET(json)
{
    const auto elements = jsonElements(input);
    const auto members = jsonMembers(input);
    jsonField(input, "order.id");
    const Result<QByteArray> compact = compactJson(input);
    if (!compact)
        return;
    requireEqual(*compact, withoutSpaceBetweenTokens(input));
    requireEqual(compactJson(indentedJson(*compact)).value_or(""), *compact);
    QJsonParseError error;
    QJsonDocument::fromJson('[' + *compact + ']', &error);
    require(error.error == QJsonParseError::NoError || error.error == QJsonParseError::IllegalNumber); // As 1e-999.

    require(elements.has_value() == compact->startsWith('[') && members.has_value() == compact->startsWith('{'));
    if (elements) {
        QByteArrayList parts;
        for (const QByteArrayView element : *elements)
            parts << compactJson(element.toByteArray()).value_or("");
        requireEqual('[' + parts.join(',') + ']', *compact);
    }
}

} // namespace
} // namespace quayside::fuzz

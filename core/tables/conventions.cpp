#include "core/tables/conventions.h"

#include "core/tables/values/date.h"
#include "core/tables/values/value.h"

#include <ranges>

namespace quayside::tables {
namespace {

/// What a column's values say about the two rival conventions.
struct Evidence
{
    struct Example
    {
        std::string text;
        qint64 row = 0;
    };

    std::array<qint64, 2> votes{}; ///< Values that only this convention can read.
    std::array<Example, 2> firstVote;
    Example firstOpen;  ///< A value that both can read, with different results.
    Example firstUsual; ///< The same, but in a spelling that follows the first convention unless others show it not to.

    void add(const Evidence &later, qint64 rowsBefore)
    {
        const auto keepFirst = [&](Example &kept, const Example &other) {
            if (kept.text.empty())
                kept = {other.text, rowsBefore + other.row};
        };
        for (const size_t rival : {0, 1}) {
            votes[rival] += later.votes[rival];
            keepFirst(firstVote[rival], later.firstVote[rival]);
        }
        keepFirst(firstOpen, later.firstOpen);
        keepFirst(firstUsual, later.firstUsual);
    }
};

bool isUndecided(const OutputColumn &column)
{
    if (column.source == npos)
        return false;
    if (column.type == ColumnType::Date)
        return !column.convention.dateOrder;
    return isNumeric(column.type) && !column.convention.decimalMark;
}

Evidence weigh(const Batch &batch, const OutputColumn &column)
{
    const bool isDate = column.type == ColumnType::Date;
    // An integer column is weighed as decimals: that "1,200" would not be whole as 1.2 does not make it 1200.
    const ColumnType type = isDate ? ColumnType::Date : ColumnType::Decimal;
    const std::array<Convention, 2> rivals = rivalConventions(type);
    std::array<Bytes, 2> readings;
    Evidence evidence;
    for (size_t index = batch.first; index < batch.rows.size(); ++index) {
        const Row row = batch.rows[index];
        const std::string_view text = row[column.source];
        const DateSpelling spelling = isDate ? spellingOfDate(text) : DateSpelling::Open;
        const bool mayTell = isDate ? spelling == DateSpelling::Open || spelling == DateSpelling::UsuallyDayFirst
                                    : text.find_first_of(".,") != npos;
        if (!mayTell || row.kind(column.source) != CellKind::Text)
            continue;
        std::array<bool, 2> readable{};
        for (const size_t rival : {0, 1}) {
            readings[rival].clear();
            readable[rival] = readValue(text, type, rivals[rival], readings[rival]) == ValueFault::None;
        }
        if (readable[0] != readable[1]) {
            const size_t rival = readable[0] ? 0 : 1;
            if (evidence.votes[rival]++ == 0)
                evidence.firstVote[rival] = {std::string(text), row.number};
        } else if (readable[0] && readings[0].view() != readings[1].view()) {
            Evidence::Example &first = spelling == DateSpelling::Open ? evidence.firstOpen : evidence.firstUsual;
            if (first.text.empty())
                first = {std::string(text), row.number};
        }
    }
    return evidence;
}

Result<> decide(OutputColumn &column, const Evidence &evidence, const TableReader &reader)
{
    const auto &[votes, firstVote, firstOpen, firstUsual] = evidence;
    const bool isMixed = votes[0] > 0 && votes[1] > 0;
    const bool hasOpen = !firstOpen.text.empty() || (isMixed && !firstUsual.text.empty());
    // A few strays become bad rows; but then nothing says which of the two an open value follows.
    if (votes[0] != votes[1] && !(isMixed && hasOpen)) {
        column.convention = rivalConventions(column.type)[votes[0] > votes[1] ? 0 : 1];
        column.isConventionInferred = true;
        return {};
    }
    if (!isMixed && !hasOpen)
        return {};

    const QString problem =
        isMixed ? Tr::tr("%1, column \"%2\": \"%3\" is not spelled like \"%4\" in %5.")
                      .arg(reader.rowName(firstVote[1].row), column.name, excerpt(firstVote[1].text),
                           excerpt(firstVote[0].text), reader.rowName(firstVote[0].row))
                : Tr::tr("%1, column \"%2\": \"%3\" can be read in two ways, and no other value tells which is meant.")
                      .arg(reader.rowName(firstOpen.row), column.name, excerpt(firstOpen.text));
    return fail(problem + u' '
                + (column.type == ColumnType::Date ? Tr::tr("Set \"date_order\" to \"dmy\" or \"mdy\".")
                                                   : Tr::tr("Set \"decimal_mark\" to \"point\" or \"comma\".")));
}

} // namespace

std::array<Convention, 2> rivalConventions(ColumnType type)
{
    if (type == ColumnType::Date)
        return {{{.dateOrder = DateOrder::DayFirst}, {.dateOrder = DateOrder::MonthFirst}}};
    return {{{.decimalMark = DecimalMark::Point}, {.decimalMark = DecimalMark::Comma}}};
}

Result<> decideConventions(Layout &layout, const TableReader &reader, Reading &reading)
{
    std::vector<OutputColumn *> undecided;
    for (OutputColumn &column : layout.columns) {
        if (isUndecided(column))
            undecided.push_back(&column);
    }
    if (undecided.empty())
        return {};

    std::vector<Evidence> all(undecided.size());
    reading.beginPass(0.4);
    TRY(forEachBatch<std::vector<Evidence>>(
        reader, layout.firstRow,
        [&](const Batch &batch, std::vector<Evidence> &found) -> Result<> {
            found.clear();
            for (const OutputColumn *column : undecided)
                found.push_back(weigh(batch, *column));
            return {};
        },
        [&](const Batch &batch, const std::vector<Evidence> &found) -> Result<> {
            for (auto &&[sum, part] : std::views::zip(all, found))
                sum.add(part, batch.rowsBefore);
            return {};
        }));
    for (auto &&[column, evidence] : std::views::zip(undecided, all))
        TRY(decide(*column, evidence, reader));
    return {};
}

} // namespace quayside::tables

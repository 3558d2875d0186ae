#include "core/tables/currency_check.h"

#include "core/tables/values/decimal.h"

namespace quayside::tables {

void CurrencyCheck::note(size_t column, std::string_view text, qint64 row)
{
    if (const std::string_view currency = currencyOf(text); !currency.empty() && !isNoted(column, currency))
        m_columns[column].push_back({currency, row});
}

Result<> CurrencyCheck::add(const CurrencyCheck &later, qint64 rowsBefore, const Layout &layout,
                            const TableReader &reader)
{
    for (size_t column = 0; column < later.m_columns.size(); ++column) {
        for (const auto &[currency, row] : later.m_columns[column]) {
            if (isNoted(column, currency))
                continue;
            for (const FirstUse &earlier : m_columns[column]) {
                if (mayBeOneCurrency(earlier.currency, currency))
                    continue;
                return fail(Tr::tr("%1, column \"%2\": It is in %3, but %4 is in %5. To keep each value's currency, "
                                   "give the column the type \"text\".")
                                .arg(reader.rowName(rowsBefore + row), layout.columns[column].name, toQString(currency),
                                     reader.rowName(earlier.row), toQString(earlier.currency)));
            }
            m_columns[column].push_back({currency, rowsBefore + row});
        }
    }
    return {};
}

bool CurrencyCheck::isNoted(size_t column, std::string_view currency)
{
    m_columns.resize(std::max(m_columns.size(), column + 1));
    return std::ranges::contains(m_columns[column], currency, &FirstUse::currency);
}

} // namespace quayside::tables

#pragma once

#include <QList>
#include <QStringList>

#include <optional>

namespace quayside {

enum class ColumnType { Text, Code, Integer, Decimal, Date, Boolean };
enum class DecimalMark { Point, Comma };
enum class DateOrder { DayFirst, MonthFirst, YearFirst };

/// How numbers and dates are spelled. What is not set is decided from all the values of a column.
struct Convention
{
    std::optional<DecimalMark> decimalMark;
    std::optional<DateOrder> dateOrder;
};

struct ColumnSpec
{
    QString name;
    QStringList from; ///< Other headings that the supplier uses for it.
    ColumnType type = ColumnType::Text;
    bool required = false;
    Convention convention; ///< Overrules the table's.
};

/// How to read one supplier's files. The defaults read any usual file, with every column as text.
struct TableOptions
{
    QString record;
    QString sheet;
    QString encoding;
    bool raw = false;
    QList<ColumnSpec> columns;
    QString key; ///< The column that identifies a row.
    std::optional<char> delimiter;
    std::optional<qint64> headerRow; ///< From 1.
    Convention convention;
    double badRowShare = 0; ///< From 0 to 1: how many of the rows may be set aside before the file is refused.
};

} // namespace quayside

#pragma once

#include <QList>
#include <QStringList>

namespace quayside {

enum class ColumnType { Text, Code, Integer, Decimal, Date, Boolean };

struct ColumnSpec
{
    QString name;
    QStringList from; ///< Other headings that the supplier uses for it.
    ColumnType type = ColumnType::Text;
    bool required = false;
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
};

} // namespace quayside

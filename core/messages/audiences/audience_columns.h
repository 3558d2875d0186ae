#pragma once

#include "core/messages/audiences/shop_database.h"

#include <QSqlQuery>

namespace quayside {

/// Reads the rows of a query that has a column `id` as recipients, alike from each of Qt's drivers.
class AudienceColumns
{
public:
    /// `key` names the column that tells occurrences apart, if one does.
    AudienceColumns(const QSqlQuery &query, const QString &key);

    /// The row that `query` stands on.
    Recipient read(const QSqlQuery &query) const;

private:
    enum class Kind { Plain, Decimal, ZonedTime };

    struct Column
    {
        QString name;
        Kind kind = Kind::Plain;
    };

    QVariant cellAt(const QSqlQuery &query, int index) const;

    QList<Column> m_columns;
    int m_id = -1;
    int m_key = -1;
};

} // namespace quayside

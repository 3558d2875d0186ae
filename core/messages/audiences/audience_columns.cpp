#include "core/messages/audiences/audience_columns.h"

#include <QDateTime>
#include <QSqlField>
#include <QSqlRecord>

#include <cmath>

namespace quayside {
namespace {

/// Before 6.8, Qt gives PostgreSQL's timestamptz as this machine's time of day, which templates would read as the
/// campaign's.
bool losesItsZone([[maybe_unused]] const QSqlField &field)
{
#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
    constexpr int TimestampTz = 1184;
    return field.typeID() == TimestampTz;
#else
    return false;
#endif
}

/// A decimal's digits as a number, unless that would change its whole part.
QVariant numberOfDecimal(const QVariant &digits)
{
    constexpr double FirstGap = 0x1p53;
    const double number = digits.toDouble();
    return std::abs(number) < FirstGap ? QVariant(number) : digits;
}

liquid::Value valueOfCell(const QVariant &cell)
{
    if (cell.isNull())
        return {};
    switch (cell.typeId()) {
    case QMetaType::Bool:
        return cell.toBool();
    case QMetaType::ULongLong:
        if (!std::in_range<qint64>(cell.toULongLong()))
            return cell.toString();
        [[fallthrough]];
    case QMetaType::Char:
    case QMetaType::UChar:
    case QMetaType::Short:
    case QMetaType::UShort:
    case QMetaType::Int:
    case QMetaType::UInt:
    case QMetaType::LongLong:
        return cell.toLongLong();
    case QMetaType::Double:
        return cell.toDouble();
    default:
        return cell.toString();
    }
}

} // namespace

AudienceColumns::AudienceColumns(const QSqlQuery &query, const QString &key)
{
    const QSqlRecord record = query.record();
    const bool givesDigits = query.numericalPrecisionPolicy() == QSql::HighPrecision;
    for (int i = 0; i < record.count(); ++i) {
        const QSqlField field = record.field(i);
        const bool isDecimal = givesDigits && field.metaType().id() == QMetaType::Double;
        m_columns << Column{field.name(), isDecimal             ? Kind::Decimal
                                          : losesItsZone(field) ? Kind::ZonedTime
                                                                : Kind::Plain};
        if (m_key < 0 && field.name() == key)
            m_key = i;
    }
    m_id = record.indexOf(u"id"_s);
}

QVariant AudienceColumns::cellAt(const QSqlQuery &query, int index) const
{
    QVariant cell = query.value(index);
    const Kind kind = m_columns.value(index).kind;
    if (kind == Kind::Plain || cell.isNull())
        return cell;
    if (kind == Kind::ZonedTime)
        return cell.toDateTime().toUTC();
    bool isWhole = false;
    const qlonglong whole = cell.toString().toLongLong(&isWhole);
    return isWhole && index == m_id ? QVariant(whole) : numberOfDecimal(cell);
}

Recipient AudienceColumns::read(const QSqlQuery &query) const
{
    Recipient recipient{cellAt(query, m_id)};
    const QVariant &id = recipient.nativeId;
    recipient.id = id.typeId() == QMetaType::QByteArray ? QString::fromLatin1(id.toByteArray().toHex()) : id.toString();

    liquid::Object row;
    row.members.reserve(m_columns.size());
    for (int i = 0; i < m_columns.size(); ++i)
        row.members.emplace_back(m_columns[i].name, valueOfCell(cellAt(query, i)));
    if (m_key >= 0) {
        // Versions of Qt differ in whether a time has a zone, and a key that is spelt anew would be sent anew.
        const QVariant cell = query.value(m_key);
        recipient.key = cell.typeId() == QMetaType::QDateTime ? cell.toDateTime().toString(u"yyyy-MM-ddTHH:mm:ss.zzz")
                                                              : row.members[m_key].second.text();
    }
    recipient.row = std::move(row);
    return recipient;
}

} // namespace quayside

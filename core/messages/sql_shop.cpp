#include "core/messages/shop_database.h"
#include "core/messages/sql_session.h"

#include <QRegularExpression>
#include <QSqlRecord>

namespace quayside {
namespace {

liquid::Value valueOfCell(const QVariant &cell)
{
    if (cell.isNull())
        return {};
    switch (cell.typeId()) {
    case QMetaType::Bool:
        return cell.toBool();
    case QMetaType::Char:
    case QMetaType::UChar:
    case QMetaType::Short:
    case QMetaType::UShort:
    case QMetaType::Int:
    case QMetaType::UInt:
    case QMetaType::LongLong:
    case QMetaType::ULongLong:
        return cell.toLongLong();
    case QMetaType::Double:
        return cell.toDouble();
    default:
        return cell.toString();
    }
}

class SqlShop final : public ShopDatabase
{
public:
    SqlShop(SqlDatabase database, MessageSettings settings, std::unique_ptr<SqlSession> reader)
        : m_database(std::move(database)), m_settings(std::move(settings)), m_reader(std::move(reader))
    {
    }

    Result<QList<Recipient>> page(const Campaign &campaign, const QVariant &after) override
    {
        const QString start = after.isNull() ? u"id IS NOT NULL"_s : u"id > "_s + m_reader->literal(after);
        auto rows = TRY(select(campaign, start + u" ORDER BY id LIMIT %1"_s.arg(AudiencePage)));
        if (rows.size() == AudiencePage && !campaign.key.isEmpty()) { // The last user may have more rows.
            const Recipient last = rows.last();
            rows.removeIf([&](const Recipient &row) { return row.id == last.id; });
            rows += TRY(select(campaign, u"id = "_s + m_reader->literal(last.nativeId)));
        }
        return withMarks(campaign, std::move(rows));
    }

    Result<QList<Recipient>> find(const Campaign &campaign, const QString &id) override
    {
        // The servers convert text to the column's type, sometimes too freely. SQLite may not at all.
        QVariantList spellings{id};
        if (m_database.kind == SqlDatabase::Kind::Sqlite)
            spellings << id.toLongLong();
        auto rows = TRY(select(campaign, u"id IN (%1)"_s.arg(m_reader->literals(spellings))));
        rows.removeIf([&](const Recipient &row) { return row.id.compare(id, Qt::CaseInsensitive) != 0; });
        if (const auto isExact = [&](const Recipient &row) { return row.id == id; }; std::ranges::any_of(rows, isExact))
            rows.removeIf(std::not_fn(isExact));
        return withMarks(campaign, std::move(rows));
    }

    Result<qint64> count(const Campaign &campaign) override
    {
        QSqlQuery row = TRY(m_reader->run(u"SELECT count(*)"_s + from(campaign)));
        return row.next() ? row.value(0).toLongLong() : 0;
    }

    bool someUserHas(const QString &) override { return false; }

    Result<> writeInbox(const QString &campaign, std::span<InboxEntry> entries, Instant now) override
    {
        TRY(openWriter());
        TRY(createTables(entries.front().recipient->nativeId));
        TRY(m_writer->run(m_writer->pick(u"BEGIN IMMEDIATE"_s, u"BEGIN"_s, u"BEGIN"_s)));
        const qint64 seconds = toDateTime(now).toSecsSinceEpoch();
        Result<> written = insertLedger(campaign, entries, seconds);
        const bool wasSentBefore = !written && m_writer->sawDuplicate();
        written = written.and_then([&] { return insertMessages(entries, seconds); });
        if (written)
            written = m_writer->run(u"COMMIT"_s).map([](const QSqlQuery &) {});
        if (written)
            return {};

        m_writer->run(u"ROLLBACK"_s);
        if (written.error().kind != ErrorKind::Permanent)
            return written;
        if (entries.size() == 1) {
            entries.front().refusal = wasSentBefore ? QString() : written.error().message;
            return {};
        }
        // Halving finds the few that were sent before or are refused, and lets the others through.
        TRY(writeInbox(campaign, entries.first(entries.size() / 2), now));
        return writeInbox(campaign, entries.subspan(entries.size() / 2), now);
    }

    Result<> setMarks(const Campaign &campaign, const QVariantList &nativeIds) override
    {
        TRY(openWriter());
        const QString document = m_reader->pick(u"iif(trim(coalesce(%1, '')) IN ('', 'null'), '{}', %1)"_s,
                                                u"coalesce(nullif(nullif(trim(%1::text), '')::jsonb, 'null'), '{}')"_s,
                                                u"if(trim(coalesce(%1, '')) IN ('', 'null'), '{}', %1)"_s);
        const QString change =
            m_reader->pick(u"iif(json_valid(@), json_set(@, %2, json('true')), %1)"_s, u"jsonb_set(@, %2, 'true')"_s,
                           u"if(json_valid(@), json_set(@, %2, TRUE), %1)"_s);
        const QString value = markSql(campaign, u"TRUE"_s, QString(change).replace(u'@', document));
        TRY(m_writer->run(u"UPDATE %1 SET %2 = %3 WHERE id IN (%4)"_s.arg(
            m_writer->quoted(m_settings.users), markColumn(campaign), value, m_writer->literals(nativeIds))));
        return {};
    }

private:
    static QString from(const Campaign &campaign)
    {
        static const QRegularExpression ending(uR"([;\s]+\z)"_s);
        return u" FROM (\n"_s + QString(campaign.audience).remove(ending) + u"\n) AS audience"_s;
    }

    static QString idText(const QVariant &id)
    {
        return id.typeId() == QMetaType::QByteArray ? QString::fromLatin1(id.toByteArray().toHex()) : id.toString();
    }

    Result<QList<Recipient>> select(const Campaign &campaign, const QString &condition)
    {
        QSqlQuery query = TRY(m_reader->run(u"SELECT *"_s + from(campaign) + u" WHERE "_s + condition));
        const QSqlRecord record = query.record();
        const int idColumn = record.indexOf(u"id"_s);
        QStringList names;
        for (int i = 0; i < record.count(); ++i)
            names << record.fieldName(i);
        QList<Recipient> rows;
        while (query.next()) {
            liquid::Object row;
            row.members.reserve(names.size());
            for (int i = 0; i < names.size(); ++i)
                row.members.emplace_back(names[i], valueOfCell(query.value(i)));
            rows << Recipient{query.value(idColumn), idText(query.value(idColumn)), std::move(row)};
        }
        if (query.lastError().isValid())
            return fail(Tr::tr("Reading the audience failed: %1").arg(query.lastError().text()), ErrorKind::Transient);
        return rows;
    }

    QString markColumn(const Campaign &campaign) const { return m_reader->quoted(campaign.mark.section(u'.', 0, 0)); }

    /// `plain` for a mark that is a column; for one inside a JSON column, `json` with that column and the path.
    QString markSql(const Campaign &campaign, const QString &plain, const QString &json) const
    {
        const QString path = campaign.mark.section(u'.', 1);
        if (path.isEmpty())
            return plain;
        const QString spelt =
            m_reader->pick(u"$."_s + path, u'{' + QString(path).replace(u'.', u',') + u'}', u"$."_s + path);
        return json.arg(markColumn(campaign), m_reader->literal(spelt));
    }

    Result<QList<Recipient>> withMarks(const Campaign &campaign, QList<Recipient> rows)
    {
        if (campaign.mark.isEmpty() || rows.isEmpty())
            return rows;
        QVariantList ids;
        for (const Recipient &row : std::as_const(rows))
            ids << row.nativeId;
        const QString flag =
            markSql(campaign, markColumn(campaign),
                    m_reader->pick(u"iif(json_valid(%1), json_extract(%1, %2), NULL)"_s,
                                   u"nullif(trim(%1::text), '')::jsonb #>> %2"_s, u"json_extract(%1, %2)"_s));
        QSqlQuery query = TRY(m_reader->run(
            u"SELECT id FROM %1 WHERE id IN (%2) AND lower(CAST(%3 AS %4)) NOT IN ('', '0', 'f', 'false', 'null')"_s
                .arg(m_reader->quoted(m_settings.users), m_reader->literals(ids), flag,
                     m_reader->pick(u"TEXT"_s, u"TEXT"_s, u"CHAR"_s))));
        QSet<QString> marked;
        while (query.next())
            marked << idText(query.value(0));
        if (query.lastError().isValid())
            return fail(Tr::tr("Reading the marks failed: %1").arg(query.lastError().text()));
        for (Recipient &row : rows)
            row.isMarked = marked.contains(row.id);
        return rows;
    }

    Result<> openWriter()
    {
        if (!m_writer)
            m_writer = TRY(SqlSession::open(m_database, SqlSession::Access::ReadWrite));
        return {};
    }

    /// Only what is missing, so that an account that may not create tables works once they are there.
    Result<> createTables(const QVariant &someId)
    {
        if (m_hasTables)
            return {};
        SqlSession &db = *m_writer;
        const QString key = db.pick(u"TEXT"_s, u"TEXT"_s, u"VARCHAR(190) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin"_s);
        const QString text = db.pick(u"TEXT"_s, u"TEXT"_s, u"MEDIUMTEXT CHARACTER SET utf8mb4"_s);
        const auto isMissing = [&](const QString &table) { return !db.run(u"SELECT 1 FROM %1 LIMIT 0"_s.arg(table)); };
        if (isMissing(u"quayside_ledger"_s)) {
            TRY(db.run(u"CREATE TABLE IF NOT EXISTS quayside_ledger (campaign %1, user_id %1, occurrence %1, "
                       "sent_at BIGINT NOT NULL, PRIMARY KEY (campaign, user_id, occurrence)) %2"_s.arg(
                           key, db.pick(u"WITHOUT ROWID"_s, {}, u"ENGINE = InnoDB"_s))));
        }
        if (const QString inbox = db.quoted(m_settings.inbox); isMissing(inbox)) {
            const QString flag = u"BOOLEAN DEFAULT FALSE"_s;
            const QString user = valueOfCell(someId).isNumber() ? u"BIGINT"_s : key;
            const QStringList types{user, text, text, u"BIGINT"_s, flag, flag, flag};
            QString columns = db.pick(u"id INTEGER PRIMARY KEY"_s, u"id BIGSERIAL PRIMARY KEY"_s,
                                      u"id BIGINT AUTO_INCREMENT PRIMARY KEY"_s);
            for (qsizetype i = 0; i < types.size(); ++i) {
                if (!m_settings.inboxFields[i].isEmpty())
                    columns += u", %1 %2 NOT NULL"_s.arg(db.quoted(m_settings.inboxFields[i]), types[i]);
            }
            TRY(db.run(u"CREATE TABLE IF NOT EXISTS %1 (%2)"_s.arg(inbox, columns)));
            db.run(u"CREATE INDEX %1 ON %2 (%3)"_s.arg(db.quoted(m_settings.inbox.section(u'.', -1) + u"_by_user"_s),
                                                       inbox, db.quoted(m_settings.inboxFields.first())));
        }
        m_hasTables = true;
        return {};
    }

    Result<> insertLedger(const QString &campaign, std::span<const InboxEntry> entries, qint64 seconds)
    {
        QVariantList values;
        for (const InboxEntry &entry : entries)
            values << campaign << entry.recipient->id << notNull(entry.occurrence) << seconds;
        return m_writer->insert(u"INSERT INTO quayside_ledger (campaign, user_id, occurrence, sent_at)"_s,
                                u"(?,?,?,?)"_s, values);
    }

    Result<> insertMessages(std::span<const InboxEntry> entries, qint64 seconds)
    {
        const QStringList &fields = m_settings.inboxFields;
        const auto isWritten = [&](InboxField field) { return !fields[qsizetype(field)].isEmpty(); };
        QStringList columns;
        QStringList row;
        for (const InboxField field : InboxFieldNames.values()) {
            if (isWritten(field)) {
                columns << m_writer->quoted(fields[qsizetype(field)]);
                row << (field <= InboxField::CreatedAt ? u"?"_s : u"FALSE"_s);
            }
        }
        QVariantList values;
        for (const InboxEntry &entry : entries) {
            for (const InboxMessage &message : entry.messages) {
                values << entry.recipient->nativeId;
                if (isWritten(InboxField::Subject))
                    values << notNull(message.subject);
                values << notNull(message.markdown);
                if (isWritten(InboxField::CreatedAt))
                    values << seconds;
            }
        }
        return m_writer->insert(u"INSERT INTO %1 (%2)"_s.arg(m_writer->quoted(m_settings.inbox), columns.join(u',')),
                                u'(' + row.join(u',') + u')', values);
    }

    /// Qt Sql writes a null QString as NULL.
    static QString notNull(const QString &text) { return text.isNull() ? u""_s : text; }

    const SqlDatabase m_database;
    const MessageSettings m_settings;
    const std::unique_ptr<SqlSession> m_reader;
    std::unique_ptr<SqlSession> m_writer;
    bool m_hasTables = false;
};

} // namespace

Result<std::unique_ptr<ShopDatabase>> openShop(const SqlDatabase &database, const MessageSettings &settings)
{
    return std::make_unique<SqlShop>(database, settings, TRY(SqlSession::open(database, SqlSession::Access::ReadOnly)));
}

} // namespace quayside

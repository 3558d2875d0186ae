#include "core/databases/sql_session.h"
#include "core/messages/audiences/audience_columns.h"
#include "core/messages/audiences/shop_database.h"

#include <QRegularExpression>
#include <QSqlRecord>

namespace quayside {
namespace {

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
        // MySQL gives text of a binary collation as bytes, which the ledger spells in hexadecimal.
        const auto spelling = [](const Recipient &row) { return row.nativeId.toString(); };
        rows.removeIf([&](const Recipient &row) { return spelling(row).compare(id, Qt::CaseInsensitive) != 0; });
        if (const auto isExact = [&](const Recipient &row) { return spelling(row) == id; };
            std::ranges::any_of(rows, isExact))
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
        TRY(createTables(*entries.front().recipient));
        TRY(m_writer->run(m_writer->pick(u"BEGIN IMMEDIATE"_s, u"BEGIN"_s, u"BEGIN"_s)));
        const qint64 seconds = toDateTime(now).toSecsSinceEpoch();
        Result<> written = insertLedger(campaign, entries, seconds);
        const bool wasSentBefore = !written && m_writer->sawDuplicate();
        written = written.and_then([&] { return insertMessages(entries, seconds); });
        if (written)
            written = m_writer->run(u"COMMIT"_s).transform([](const QSqlQuery &) {});
        if (written)
            return {};

        std::ignore = m_writer->run(u"ROLLBACK"_s);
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
        const QString value = markPath(campaign).isEmpty() ? u"TRUE"_s : markedDocument(campaign);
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

    Result<QList<Recipient>> select(const Campaign &campaign, const QString &condition)
    {
        QSqlQuery query = TRY(m_reader->run(u"SELECT *"_s + from(campaign) + u" WHERE "_s + condition));
        const AudienceColumns columns(query, campaign.key);
        QList<Recipient> rows;
        while (query.next())
            rows << columns.read(query);
        if (query.lastError().isValid())
            return fail(Tr::tr("Reading the audience failed: %1").arg(query.lastError().text()), ErrorKind::Transient);
        return rows;
    }

    QString markColumn(const Campaign &campaign) const { return m_reader->quoted(campaign.mark.section(u'.', 0, 0)); }

    /// Within a JSON column. Empty for a mark that is a column.
    static QStringList markPath(const Campaign &campaign) { return campaign.mark.split(u'.').sliced(1); }

    QString pathLiteral(const QStringList &path) const
    {
        const QString dotted = u"$."_s + path.join(u'.');
        return m_reader->literal(m_reader->pick(dotted, u'{' + path.join(u',') + u'}', dotted));
    }

    /// The JSON column with the mark set. Only SQLite makes the objects on the way to it by itself.
    QString markedDocument(const Campaign &campaign) const
    {
        const SqlSession &db = *m_reader;
        const QString column = markColumn(campaign);
        const QStringList path = markPath(campaign);
        const QString original = db.pick(u"iif(trim(coalesce(%1, '')) IN ('', 'null'), '{}', %1)"_s,
                                         u"coalesce(nullif(nullif(trim(%1::text), '')::jsonb, 'null'), '{}')"_s,
                                         u"if(trim(coalesce(%1, '')) IN ('', 'null'), '{}', %1)"_s)
                                     .arg(column);
        QString document = original;
        for (qsizetype depth = 1; depth < path.size() && m_database.kind != SqlDatabase::Kind::Sqlite; ++depth) {
            const QString parent = pathLiteral(path.first(depth));
            document = m_database.kind == SqlDatabase::Kind::Postgres
                           ? u"jsonb_set(%1, %2, coalesce(%3 #> %2, '{}'))"_s.arg(document, parent, original)
                           : u"json_insert(%1, %2, json_object())"_s.arg(document, parent);
        }
        QString marked =
            db.pick(u"json_set(%1, %2, json('true'))"_s, u"jsonb_set(%1, %2, 'true')"_s, u"json_set(%1, %2, TRUE)"_s)
                .arg(document, pathLiteral(path));
        if (m_database.kind == SqlDatabase::Kind::Postgres)
            return marked;
        return u"CASE WHEN json_valid(%1) THEN %2 ELSE %3 END"_s.arg(original, marked, column);
    }

    QString markValue(const Campaign &campaign) const
    {
        const QStringList path = markPath(campaign);
        if (path.isEmpty())
            return markColumn(campaign);
        const QString ifValid = u"CASE WHEN json_valid(%1) THEN json_extract(%1, %2) END"_s;
        return m_reader->pick(ifValid, u"nullif(trim(%1::text), '')::jsonb #>> %2"_s, ifValid)
            .arg(markColumn(campaign), pathLiteral(path));
    }

    Result<QList<Recipient>> withMarks(const Campaign &campaign, QList<Recipient> rows)
    {
        if (campaign.mark.isEmpty() || rows.isEmpty())
            return rows;
        QVariantList ids;
        for (const Recipient &row : std::as_const(rows))
            ids << row.nativeId;
        QSqlQuery query = TRY(m_reader->run(
            u"SELECT id FROM %1 WHERE id IN (%2) AND lower(CAST(%3 AS %4)) NOT IN ('', '0', 'f', 'false', 'null')"_s
                .arg(m_reader->quoted(m_settings.users), m_reader->literals(ids), markValue(campaign),
                     m_reader->pick(u"TEXT"_s, u"TEXT"_s, u"CHAR"_s))));
        const AudienceColumns columns(query, {});
        QSet<QString> marked;
        while (query.next())
            marked << columns.read(query).id;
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
    Result<> createTables(const Recipient &someone)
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
            const QString user = someone.row.at(u"id").isNumber() ? u"BIGINT"_s : key;
            const QStringList types{user, text, text, u"BIGINT"_s, flag, flag, flag};
            QString columns = db.pick(u"id INTEGER PRIMARY KEY"_s, u"id BIGSERIAL PRIMARY KEY"_s,
                                      u"id BIGINT AUTO_INCREMENT PRIMARY KEY"_s);
            for (qsizetype i = 0; i < types.size(); ++i) {
                if (!m_settings.inboxFields[i].isEmpty())
                    columns += u", %1 %2 NOT NULL"_s.arg(db.quoted(m_settings.inboxFields[i]), types[i]);
            }
            TRY(db.run(u"CREATE TABLE IF NOT EXISTS %1 (%2)"_s.arg(inbox, columns)));
            // The inbox works without it, and another engine may have made it first.
            std::ignore = db.run(
                u"CREATE INDEX %1 ON %2 (%3)"_s.arg(db.quoted(m_settings.inbox.section(u'.', -1) + u"_by_user"_s),
                                                    inbox, db.quoted(m_settings.inboxFields.first())));
        }
        TRY(requireTransactions());
        m_hasTables = true;
        return {};
    }

    /// A table that takes nothing back, such as one in MyISAM, would get messages twice when a page is done again.
    Result<> requireTransactions()
    {
        if (m_database.kind != SqlDatabase::Kind::MariaDb)
            return {};
        const QString schema = m_settings.inbox.section(u'.', 0, -2);
        QSqlQuery engine = TRY(m_writer->run(
            u"SELECT engine FROM information_schema.tables JOIN information_schema.engines USING (engine) "
            "WHERE transactions = 'NO' AND table_schema = %1 AND table_name = %2"_s.arg(
                m_settings.inbox.contains(u'.') ? m_writer->literal(schema) : u"database()"_s,
                m_writer->literal(m_settings.inbox.section(u'.', -1)))));
        if (!engine.next())
            return {};
        return fail(
            Tr::tr("The inbox %1 is a table in %2, which has no transactions, so users could get a message twice. "
                   "Convert it: ALTER TABLE %1 ENGINE = InnoDB")
                .arg(m_settings.inbox, engine.value(0).toString()),
            ErrorKind::Usage);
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

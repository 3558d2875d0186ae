#include "core/jobs/search/finding.h"

#include "core/base/json.h"
#include "core/jobs/search/causes.h"

namespace quayside {
namespace {

/// `word` is in lower case. Quicker than LIKE, and with no character that needs escaping.
bool hasWord(QByteArrayView text, QByteArrayView word)
{
    const auto isSame = [](char found, char wanted) {
        return (found >= 'A' && found <= 'Z' ? found - 'A' + 'a' : found) == wanted;
    };
    // Setting this bit makes a letter small. A look at both ends rules out nearly every place.
    const int first = word.front() | 0x20, last = word.back() | 0x20;
    for (qsizetype at = 0, end = word.size() - 1; end < text.size(); ++at, ++end) {
        if ((text[at] | 0x20) == first && (text[end] | 0x20) == last
            && std::ranges::equal(text.sliced(at, word.size()), word, isSame))
            return true;
    }
    return false;
}

/// `wanted` is the path, a line break, and the text.
bool hasField(QByteArrayView payload, QByteArrayView wanted)
{
    const qsizetype gap = wanted.indexOf('\n');
    const QByteArrayView text = wanted.sliced(gap + 1);
    // Most payloads are ruled out without parsing.
    if (payload.indexOf(text) < 0 && payload.indexOf('\\') < 0)
        return false;
    const std::optional<JsonValue> value = jsonField(payload, wanted.first(gap));
    return value && value->text == text;
}

/// The part of a filter that no index serves, as SQL. Its parameters come first in the statement.
class RowTest
{
public:
    RowTest(Database &db, const JobFilter &filter, Toward direction)
        : m_db(db), m_order(direction == Toward::Older ? "DESC" : "ASC")
    {
        db.define("has_word", hasWord);
        db.define("has_field", hasField);
        db.define("has_cause", [](QByteArrayView error, QByteArrayView id) { return causeIdOf(error) == id; });
        if (filter.since)
            add("created_at >= CAST(%1 AS INTEGER)", QByteArray::number(filter.since->time_since_epoch().count()));
        if (!filter.cause.isEmpty())
            add("error NOT NULL AND has_cause(error, %1)", filter.cause);
        for (const QByteArray &word : filter.search.simplified().toUtf8().toLower().split(' ')) {
            if (!word.isEmpty())
                add("(has_word(payload, %1) OR error NOT NULL AND has_word(error, %1))", word);
        }
        for (const auto &[path, text] : filter.fields.asKeyValueRange())
            add("has_field(payload, %1)", path.toUtf8() + '\n' + text.toUtf8());
    }

    template <typename... Arguments>
    void collect(QList<JobId> &ids, const std::string &rest, const Arguments &...arguments) const
    {
        Query rows = m_db.query("SELECT id FROM jobs WHERE " + m_sql + rest + " AND id BETWEEN ? AND ? ORDER BY id "
                                + m_order + " LIMIT ?");
        int index = 0;
        for (const QByteArray &parameter : m_parameters)
            rows.bind(++index, parameter);
        (rows.bind(++index, arguments), ...);
        while (rows.next())
            ids << rows.at<JobId>(0);
    }

private:
    void add(QByteArray condition, const QByteArray &parameter)
    {
        m_parameters << parameter;
        m_sql += condition.replace("%1", '?' + QByteArray::number(m_parameters.size())).toStdString() + " AND ";
    }

    Database &m_db;
    const std::string m_order;
    QByteArrayList m_parameters;
    std::string m_sql;
};

bool passesIndexedPart(const JobFilter &filter, const QString &queue, JobState state, Priority priority)
{
    return state != JobState::Deleted && (filter.queue.isEmpty() || queue == filter.queue)
           && filter.priority.value_or(priority) == priority
           && (filter.states.isEmpty() || filter.states.contains(visibleState(state)));
}

} // namespace

QList<JobId> findJobs(Database &db, const JobFilter &filter, qint64 limit, IdRange range)
{
    const RowTest test(db, filter, range.direction);
    QList<JobId> ids;
    if (filter.queue.isEmpty() && filter.states.isEmpty() && !filter.priority) {
        test.collect(ids, "state != {deleted}", range.oldest, range.newest, limit);
        return ids;
    }

    // The index has a range in id order for each queue, state and priority. The first of all are among their first.
    for (Query groups = db.query("SELECT queue, state FROM counts WHERE jobs > 0"); groups.next();) {
        const auto queue = groups.at<QString>(0);
        const auto state = groups.at<JobState>(1);
        for (const Priority priority : PriorityNames.values()) {
            if (passesIndexedPart(filter, queue, state, priority))
                test.collect(ids, "queue = ? AND state = ? AND priority = ?", queue, state, priority, range.oldest,
                             range.newest, limit);
        }
    }
    std::ranges::sort(ids, [&](JobId a, JobId b) { return range.direction == Toward::Older ? a > b : a < b; });
    ids.resize(std::min<qint64>(ids.size(), limit));
    return ids;
}

bool jobMatches(Database &db, const JobFilter &filter, JobId id)
{
    Query row = db.query("SELECT queue, state, priority FROM jobs WHERE id = ?", id);
    QList<JobId> found;
    if (row.next() && passesIndexedPart(filter, row.at<QString>(0), row.at<JobState>(1), row.at<Priority>(2)))
        RowTest(db, filter, Toward::Older).collect(found, "1", id, id, 1);
    return !found.isEmpty();
}

IdRange storedIds(Database &db)
{
    return {db.value<JobId>("SELECT min(id) FROM jobs").value_or(1),
            db.value<JobId>("SELECT max(id) FROM jobs").value_or(0)};
}

QList<JobId> latestJobsWithKey(Database &db, const QString &queue, const QByteArray &key, int limit)
{
    return db.column<JobId>("SELECT id FROM jobs INDEXED BY jobs_by_key WHERE queue = ? AND key = ? "
                            "AND state != {deleted} ORDER BY id DESC LIMIT ?",
                            queue, key, limit);
}

} // namespace quayside

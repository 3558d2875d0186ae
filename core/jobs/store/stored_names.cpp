#include "core/jobs/store/stored_names.h"

#include <QSet>

#include <list>

namespace quayside {
namespace {

struct StoredName
{
    QString storedAs;
    NamedSubject subject;
    bool isPresent = false;
};

class NameMatching
{
public:
    NameMatching(Transaction &tx, PauseKind kind, const QList<NamedSubject> &subjects)
        : m_tx(tx), m_kind(kind), m_unmatched(subjects.begin(), subjects.end())
    {
        // Of several that fit, the one that was there last comes first.
        for (Query rows = tx.db.query("SELECT stored_as, name, likeness, detail, is_present FROM stored_names "
                                      "WHERE kind = ? ORDER BY is_present DESC",
                                      kind);
             rows.next();) {
            auto &[storedAs, subject, isPresent] = m_free.emplace_back();
            rows.into(storedAs, subject.name, subject.likeness, subject.detail, isPresent);
            m_taken << storedAs;
            if (isPresent)
                m_namesInUse << subject.name;
        }
    }

    QList<NameChange> match()
    {
        m_tx.db.run("UPDATE stored_names SET is_present = 0 WHERE kind = ?", m_kind);
        const auto hasName = [](const NamedSubject &now, const StoredName &then) {
            return now.name == then.subject.name;
        };
        // Names may be swapped or shifted. But one that stays in use is not taken over by what went long ago.
        const auto isRenamed = [this](const NamedSubject &now, const StoredName &then) {
            return now.likeness == then.subject.likeness && (then.isPresent || !m_namesInUse.contains(now.name));
        };
        pair([&](const auto &now, const auto &then) {
            return hasName(now, then) && now.likeness == then.subject.likeness;
        });
        pair([&](const auto &now, const auto &then) {
            return isRenamed(now, then) && now.detail == then.subject.detail;
        });
        pair(isRenamed);
        pair(hasName);
        for (const NamedSubject &subject : m_unmatched) {
            QString storedAs = subject.name;
            for (int number = 2; m_taken.contains(storedAs); ++number)
                storedAs = u"%1~%2"_s.arg(subject.name).arg(number); // No name has this sign.
            save(storedAs, subject);
        }
        return m_changes;
    }

private:
    void pair(const std::function<bool(const NamedSubject &now, const StoredName &then)> &fits)
    {
        m_unmatched.remove_if([&](const NamedSubject &subject) {
            const auto found =
                std::ranges::find_if(m_free, [&](const StoredName &known) { return fits(subject, known); });
            if (found == m_free.end())
                return false;
            save(found->storedAs, subject);
            if (!found->isPresent || found->subject.name != subject.name)
                m_changes << NameChange{found->storedAs, subject.name, !found->isPresent};
            m_free.erase(found);
            return true;
        });
    }

    void save(const QString &storedAs, const NamedSubject &subject)
    {
        m_tx.db.run("INSERT OR REPLACE INTO stored_names VALUES (?, ?, ?, ?, ?, 1)", m_kind, storedAs, subject.name,
                    subject.likeness, subject.detail);
    }

    Transaction &m_tx;
    const PauseKind m_kind;
    std::list<NamedSubject> m_unmatched;
    std::list<StoredName> m_free;
    QSet<QString> m_taken;
    QSet<QString> m_namesInUse;
    QList<NameChange> m_changes;
};

} // namespace

QList<NameChange> matchStoredNames(Transaction &tx, PauseKind kind, const QList<NamedSubject> &subjects)
{
    return NameMatching(tx, kind, subjects).match();
}

void vacateName(Transaction &tx, PauseKind kind, const QString &name)
{
    tx.db.run("UPDATE stored_names SET name = name || '~old' WHERE kind = ? AND name = ? AND NOT is_present", kind,
              name);
}

void forgetLikeness(Transaction &tx, const Pausable &stored)
{
    tx.db.run("UPDATE stored_names SET likeness = '' WHERE kind = ? AND stored_as = ?", stored.kind, stored.name);
}

QMap<QString, QString> storedNames(Database &db, PauseKind kind)
{
    QMap<QString, QString> names;
    for (Query rows = db.query("SELECT name, stored_as FROM stored_names WHERE kind = ? AND is_present", kind);
         rows.next();)
        names.insert(rows.at<QString>(0), rows.at<QString>(1));
    return names;
}

QString latestNameOf(Database &db, const Pausable &stored)
{
    return db.value<QString>("SELECT name FROM stored_names WHERE kind = ? AND stored_as = ?", stored.kind, stored.name)
        .value_or(stored.name);
}

bool isInSettings(Database &db, const Pausable &stored)
{
    return db.exists("SELECT 1 FROM stored_names WHERE kind = ? AND stored_as = ? AND is_present", stored.kind,
                     stored.name);
}

} // namespace quayside

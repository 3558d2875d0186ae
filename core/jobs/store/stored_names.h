#pragma once

// The store knows a brand or a campaign by the name that it first had. So a rename changes one row, and nothing that is
// waiting, running or recorded in the shop's own database has to follow.

#include "core/jobs/pauses.h"

namespace quayside {

/// A brand or a campaign, as the settings have it.
struct NamedSubject
{
    QString name;
    QString likeness; ///< What it keeps through a rename.
    QString detail;   ///< Chooses between several that are alike.
};

struct NameChange
{
    QString storedAs;
    QString name;
    bool hasReturned = false; ///< Otherwise it was only renamed.
};

/// Takes in all subjects of one kind. One with a new name takes the place of a like one that has gone or changed.
QList<NameChange> matchStoredNames(Transaction &tx, PauseKind kind, const QList<NamedSubject> &subjects);
/// For a rename: what once had the name does not come back through it.
void vacateName(Transaction &tx, PauseKind kind, const QString &name);
/// After this, only its own name brings the subject back.
void forgetLikeness(Transaction &tx, const Pausable &stored);

/// By the names in the settings.
QMap<QString, QString> storedNames(Database &db, PauseKind kind);
/// The name that it has in the settings, or last had.
QString latestNameOf(Database &db, const Pausable &stored);
bool isInSettings(Database &db, const Pausable &stored);

} // namespace quayside

#pragma once

#include "core/workspace/workspace.h"

namespace quayside {

/// What an operator has said about a brand that is not in the settings yet.
struct BrandDraft
{
    QString id;
    QString name;
    QString url;
    QString password; ///< The password itself, or "env:NAME", "file:PATH" or "keychain:NAME".
    QString sshKey;
    QString uploadFolder;
    QStringList command; ///< Empty to use the one under [feeds].
    Priority priority = Priority::Normal;
    TableOptions table;

    Result<RemoteLocation> location(const QDir &workspaceFolder) const;
};

/// Adds it to quayside.toml, and its password to the keychain.
Result<> addBrand(Workspace &workspace, BrandDraft draft);

} // namespace quayside

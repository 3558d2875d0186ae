#pragma once

#include "core/operations/feeds/servers.h"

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

/// A key for the settings, such as "birch-pine" for "Birch & Pine".
QString brandIdFor(const QString &name);

struct BrandTrial
{
    RemoteLocation location;
    TableOptions shared;             ///< What [feeds] says for all brands.
    std::optional<TrustOffer> offer; ///< If the operator must trust the server before it can be tried.
};

/// Checks the name and the script, and logs in.
Result<BrandTrial> tryBrand(Workspace &workspace, const BrandDraft &draft, const CancelToken &cancel);

/// Adds it to quayside.toml, but for its password: see keepPassword().
Result<> addBrand(Workspace &workspace, BrandDraft draft);

} // namespace quayside

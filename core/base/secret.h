#pragma once

#include "core/base/result.h"

#include <QDir>

namespace quayside {

/// Names a secret as the settings do: "env:NAME", "file:PATH", "keychain:NAME" or the literal value.
class Secret
{
public:
    Secret() = default;
    /// A relative "file:" path starts at `base`.
    static Secret fromSetting(const QString &setting, const QDir &base);
    static Secret literal(const QString &value);

    bool isLiteral() const { return m_source == Source::Literal; }
    bool isSet() const { return !m_value.isEmpty(); }
    /// The environment variable that holds it, if one does.
    QString variable() const { return m_source == Source::Environment ? m_value : QString(); }
    /// Reads it anew each time, so that a changed password needs no restart. May block.
    Result<QString> reveal() const;

private:
    enum class Source { Literal, Environment, File, Keychain };
    Source m_source = Source::Literal;
    QString m_value;
};

/// Makes "keychain:NAME" give `value`. Blocks.
Result<> saveInKeychain(const QString &name, const QString &value);
Result<> removeFromKeychain(const QString &name);

} // namespace quayside

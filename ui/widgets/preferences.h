#pragma once

#include <QThreadPool>
#include <QVariantMap>

namespace quayside::ui {

/// What the console remembers for this user. It reads once, when it is made, and writes on another thread.
class Preferences
{
public:
    /// With an empty path, nothing outlasts the object.
    explicit Preferences(QString path);

    QVariant value(const QString &key) const { return m_values.value(key); }
    void set(const QString &key, const QVariant &value);

private:
    const QString m_path;
    QVariantMap m_values;
    QThreadPool m_writer;
};

} // namespace quayside::ui

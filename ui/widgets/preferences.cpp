#include "ui/widgets/preferences.h"

#include <QSettings>

namespace quayside::ui {

Preferences::Preferences(QString path) : m_path(std::move(path))
{
    m_writer.setMaxThreadCount(1);
    const QSettings file(m_path, QSettings::IniFormat);
    for (const QString &key : file.allKeys())
        m_values.insert(key, file.value(key));
}

void Preferences::set(const QString &key, const QVariant &value)
{
    if (std::exchange(m_values[key], value) != value && !m_path.isEmpty())
        m_writer.start([path = m_path, key, value] { QSettings(path, QSettings::IniFormat).setValue(key, value); });
}

} // namespace quayside::ui

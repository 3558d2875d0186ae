#pragma once

#include "core/workspace/settings/section.h"

namespace quayside {

/// Section::parse() for a list of texts. Those that `convert` refuses are left out.
template <typename T>
QList<T> parseEach(Section &section, const char *key, Result<T> (*convert)(const QString &))
{
    QStringList texts;
    section.read(key, texts);
    QList<T> values;
    for (const QString &text : std::as_const(texts)) {
        if (const Result<T> value = convert(text))
            values << *value;
        else
            section.refuse(key, value.error().message);
    }
    return values;
}

} // namespace quayside

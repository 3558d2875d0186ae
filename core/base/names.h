#pragma once

#include "core/base/lists.h"
#include "core/base/result.h"

#include <QStringList>

#include <array>
#include <optional>
#include <utility>

namespace quayside {

/// The names that users type for an enum, in the order of its values.
template <typename Enum, size_t Count>
struct Names
{
    std::array<const char *, Count> spellings;

    const char *spelling(Enum value) const { return spellings.at(std::to_underlying(value)); }
    QString of(Enum value) const { return QString::fromLatin1(spelling(value)); }

    std::optional<Enum> find(const QString &name) const
    {
        for (size_t i = 0; i < Count; ++i) {
            if (name.compare(QLatin1StringView(spellings[i]), Qt::CaseInsensitive) == 0)
                return Enum(i);
        }
        return std::nullopt;
    }

    /// The error lists the names.
    Result<Enum> parse(const QString &name) const
    {
        if (const std::optional<Enum> value = find(name.trimmed()))
            return *value;
        return fail(Tr::tr("\"%1\" is not one of: %2.").arg(name, all().join(u", "_s)), ErrorKind::Usage);
    }

    /// The names of some values.
    QStringList of(std::ranges::input_range auto &&some) const
    {
        return transformed(some, [this](Enum value) { return of(value); });
    }

    QStringList all() const { return of(values()); }

    constexpr std::array<Enum, Count> values() const
    {
        std::array<Enum, Count> every{};
        for (size_t i = 0; i < Count; ++i)
            every[i] = Enum(i);
        return every;
    }
};

template <typename Enum, typename... Spellings>
constexpr Names<Enum, sizeof...(Spellings)> namesFor(Spellings... spellings)
{
    return {{spellings...}};
}

} // namespace quayside

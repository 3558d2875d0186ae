#include "core/workspace/settings/toml_text.h"

#include "core/base/json.h"
#include "core/workspace/file_names.h"

#include <QLocale>

#include <map>
#include <ranges>
#include <sstream>

namespace quayside {
namespace {

constexpr qsizetype LargestSettings = qsizetype(8) << 20;
constexpr int MostKeyParts = 16;

/// The place after the string that starts at `at`.
qsizetype endOfTomlString(const QByteArray &text, qsizetype at)
{
    const char quote = text[at];
    const QByteArray triple(3, quote);
    const bool isLong = text.mid(at, 3) == triple;
    for (at += isLong ? 3 : 1; at < text.size(); ++at) {
        if (quote == '"' && text[at] == '\\')
            ++at;
        else if (text[at] == quote && (!isLong || (text.mid(at, 3) == triple && text.mid(at + 1, 3) != triple)))
            return at + (isLong ? 3 : 1);
    }
    return text.size();
}

/// toml++ limits the nesting of values but not of dotted keys, and overflows the stack on a deep one.
Result<> refuseDeepKeys(const QByteArray &text)
{
    int parts = 1;
    for (qsizetype at = 0; at >= 0 && at < text.size();) {
        const char byte = text[at];
        at = byte == '"' || byte == '\'' ? endOfTomlString(text, at) : byte == '#' ? text.indexOf('\n', at) : at + 1;
        parts = byte == '=' || byte == ',' || byte == '\n' ? 1 : parts + int(byte == '.');
        if (parts > MostKeyParts)
            return fail(faultAtLine(text.first(at).count('\n') + 1,
                                    Tr::tr("A key is nested more than %1 deep.").arg(MostKeyParts)),
                        ErrorKind::Usage);
    }
    return {};
}

} // namespace

QString faultAtLine(qint64 line, const QString &fault)
{
    return Tr::tr("%1, line %2: %3").arg(SettingsFileName, QString::number(line), fault);
}

Result<toml::table> parseToml(const QByteArray &text)
{
    if (text.size() > LargestSettings)
        return fail(Tr::tr("%1 is larger than 8 MiB.").arg(SettingsFileName), ErrorKind::Usage);
    TRY(refuseDeepKeys(text));
    try {
        return toml::parse(std::string_view(text.constData(), size_t(text.size())));
    } catch (const toml::parse_error &error) {
        return fail(faultAtLine(error.source().begin.line, QString::fromUtf8(error.what())), ErrorKind::Usage);
    }
}

// toml++'s own JSON turns 19.99 into 19.989999999999998, and sorts the keys.
QByteArray jsonOfToml(const toml::node &value)
{
    QByteArrayList parts;
    if (const toml::array *array = value.as_array()) {
        for (const toml::node &element : *array)
            parts << jsonOfToml(element);
        return '[' + parts.join(',') + ']';
    }
    if (const toml::table *table = value.as_table()) {
        std::multimap<toml::source_position, QByteArray> inOrder;
        for (const auto &[key, member] : *table)
            inOrder.emplace(key.source().begin, jsonString(QString::fromUtf8(key.data(), qsizetype(key.length()))) + ':'
                                                    + jsonOfToml(member));
        std::ranges::copy(inOrder | std::views::values, std::back_inserter(parts));
        return '{' + parts.join(',') + '}';
    }
    if (const auto *number = value.as_floating_point())
        return QByteArray::number(number->get(), 'g', QLocale::FloatingPointShortest);
    std::ostringstream text;
    text << toml::json_formatter(value);
    return QByteArray::fromStdString(text.str());
}

} // namespace quayside

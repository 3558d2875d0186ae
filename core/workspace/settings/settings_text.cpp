#include "core/workspace/settings/settings_text.h"

#include "core/base/json.h"
#include "core/workspace/settings/toml_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace quayside {
namespace {

QString tomlKey(const QString &key)
{
    static const QRegularExpression bare(uR"(\A[A-Za-z0-9_-]+\z)"_s);
    return bare.match(key).hasMatch() ? key : tomlText(key);
}

QByteArray dottedKey(QStringList path)
{
    std::ranges::transform(path, path.begin(), tomlKey);
    return path.join(u'.').toUtf8();
}

qsizetype endOfLine(const QByteArray &text, qsizetype from)
{
    return text.indexOf('\n', from) + 1;
}

/// toml++ counts lines and characters from 1.
qsizetype offsetOf(const QByteArray &text, toml::source_position position)
{
    qsizetype offset = 0;
    for (; position.line > 1; --position.line)
        offset = endOfLine(text, offset);
    const std::u32string line =
        QString::fromUtf8(text.sliced(offset, endOfLine(text, offset) - offset)).toStdU32String();
    return offset + QString::fromStdU32String(line.substr(0, position.column - 1)).toUtf8().size();
}

/// After the line of the last of the table's values, or of its header.
qsizetype endOfValues(const QByteArray &text, const toml::table &table)
{
    toml::source_position last = table.source().begin;
    for (const auto &[key, node] : table) {
        if (node.is_table() ? node.as_table()->is_inline()
                            : !node.is_array_of_tables() || node.as_array()->front().as_table()->is_inline())
            last = std::max(last, node.source().end, [](auto a, auto b) { return a.line < b.line; });
    }
    return endOfLine(text, offsetOf(text, {last.line, 1}));
}

Result<QByteArray> withSetting(QByteArray text, const QStringList &path, const QString &key, const QByteArray &value)
{
    const QByteArray lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
    if (!text.isEmpty() && !text.endsWith('\n'))
        text += lineEnd;
    const toml::table root = TRY(parseToml(text));
    const toml::table *table = &root;
    for (const QString &name : path)
        table = table ? table->get_as<toml::table>(name.toStdString()) : nullptr;

    const QByteArray entry = tomlKey(key).toUtf8() + " = " + value;
    if (!table) {
        text += (text.isEmpty() ? "" : lineEnd) + '[' + dottedKey(path) + ']' + lineEnd;
        return value.isEmpty() ? text : text + entry + lineEnd;
    }
    const toml::node *old = table->get(key.toStdString());
    if (value.isEmpty() && (!old || table->is_inline()))
        return text;
    if (value.isEmpty()) {
        const qsizetype start = offsetOf(text, {old->source().begin.line, 1});
        return text.remove(start, endOfLine(text, offsetOf(text, old->source().end)) - start);
    }
    if (old) {
        const qsizetype start = offsetOf(text, old->source().begin);
        return text.replace(start, offsetOf(text, old->source().end) - start, value);
    }
    if (table->is_inline())
        return text.insert(offsetOf(text, table->source().begin) + 1, ' ' + entry + (table->empty() ? " " : ","));
    return text.insert(endOfValues(text, *table), entry + lineEnd);
}

/// Counting from 0.
void collectLines(const toml::node &node, QSet<qsizetype> &lines)
{
    const toml::table *table = node.as_table();
    const toml::array *array = node.as_array();
    const bool isSpread =
        table ? !table->is_inline() : node.is_array_of_tables() && !array->front().as_table()->is_inline();
    for (qsizetype line = node.source().begin.line; line <= (isSpread ? node.source().begin : node.source().end).line;
         ++line)
        lines << line - 1;
    if (isSpread && table) {
        for (const auto &[key, member] : *table)
            collectLines(member, lines);
    } else if (isSpread) {
        for (const toml::node &element : *array)
            collectLines(element, lines);
    }
}

/// Drops the table of that kind too, if it is left empty.
QJsonObject jsonWithout(QJsonObject settings, const QString &kind, const QString &name)
{
    QJsonObject others = settings.take(kind).toObject();
    others.remove(name);
    if (!others.isEmpty())
        settings[kind] = others;
    return settings;
}

} // namespace

QString tomlText(const QString &text)
{
    return QString::fromUtf8(jsonString(text)).replace(u'\x7f', u"\\u007f"_s);
}

QString tomlList(const QStringList &texts)
{
    QStringList values;
    std::ranges::transform(texts, std::back_inserter(values), tomlText);
    return u'[' + values.join(u", "_s) + u']';
}

QString tomlInlineTable(const TomlEntries &entries)
{
    QStringList pairs;
    for (const auto &[key, value] : entries)
        pairs << tomlKey(key) + u" = "_s + value;
    return u"{ "_s + pairs.join(u", "_s) + u" }"_s;
}

QString tomlValue(const QJsonValue &value)
{
    if (value.isString())
        return tomlText(value.toString());
    if (value.isArray()) {
        QStringList elements;
        for (const QJsonValue element : value.toArray())
            elements << tomlValue(element);
        return value[0].isObject() ? u"[\n  %1,\n]"_s.arg(elements.join(u",\n  "_s))
                                   : u'[' + elements.join(u", "_s) + u']';
    }
    TomlEntries members;
    for (const QJsonObject object = value.toObject(); const QString &key : object.keys())
        members.emplaceBack(key, tomlValue(object[key]));
    return value.isObject() ? tomlInlineTable(members) : value.toVariant().toString();
}

Result<QJsonObject> settingsAsJson(const QByteArray &text)
{
    const toml::table root = TRY(parseToml(text));
    return QJsonDocument::fromJson(jsonOfToml(root)).object();
}

Result<QByteArray> withSettings(QByteArray text, const QStringList &path, const TomlEntries &entries)
{
    for (const auto &[key, value] : entries) {
        text = TRY(withSetting(text, path, key, value.toUtf8()));
        // A table that is spelt with dotted keys has no place of its own to add to.
        const Result<toml::table> edited = parseToml(text);
        toml::node_view<const toml::node> node(edited ? &*edited : nullptr);
        for (const QString &name : path + QStringList(key))
            node = node[name.toStdString()];
        if (!edited || bool(node) == value.isEmpty())
            return fail(Tr::tr("Set %1 by hand: the file's layout leaves no safe place for it.")
                            .arg((path + QStringList(key)).join(u'.')));
    }
    return text;
}

Result<QByteArray> withTableRenamed(QByteArray text, const QString &kind, const QString &from, const QString &to)
{
    if (!text.endsWith('\n'))
        text += '\n';
    // toml++ tells only where a key first stands. Once that is changed, the next place is the first.
    for (;;) {
        const toml::table root = TRY(parseToml(text));
        const auto *tables = root.get_as<toml::table>(kind.toStdString());
        if (!tables || !tables->contains(from.toStdString()))
            return text;
        const qsizetype start = offsetOf(text, tables->find(from.toStdString())->first.source().begin);
        const bool isQuoted = text[start] == '"' || text[start] == '\'';
        const qsizetype end = isQuoted ? text.indexOf(text[start], start + 1) + 1 : start + from.toUtf8().size();
        text.replace(start, end - start, tomlKey(to).toUtf8());
    }
}

Result<QByteArray> withoutTable(const QByteArray &text, const QString &kind, const QString &name)
{
    const toml::table root = TRY(parseToml(text));
    const toml::node *table = root[kind.toStdString()][name.toStdString()].node();
    if (!table)
        return text;
    QSet<qsizetype> doomed;
    collectLines(*table, doomed);
    const QByteArrayList lines = text.split('\n');
    QByteArray rest;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (!doomed.contains(i) && !(lines[i].trimmed().isEmpty() && doomed.contains(i + 1)))
            rest += i + 1 < lines.size() ? QByteArray(lines[i] + '\n') : lines[i];
    }

    // Its lines may be shared with other tables.
    const Result<QJsonObject> after = settingsAsJson(rest);
    if (!after || jsonWithout(*after, kind, {}) != jsonWithout(TRY(settingsAsJson(text)), kind, name))
        return fail(Tr::tr("Remove %1.%2 by hand: it shares a line with other settings.").arg(kind, name));
    return rest;
}

} // namespace quayside

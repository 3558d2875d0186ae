#include "core/workspace/settings/section.h"

#include "core/base/json.h"
#include "core/workspace/settings/toml_text.h"

#include <QRegularExpression>

#include <deque>

namespace quayside {

struct Section::Node
{
    const toml::node &value;
    std::map<QByteArray, const Node *> members;
    std::vector<const Node *> elements;

    qint64 line() const { return value.source().begin.line; }
};

struct Section::Document
{
    QDir folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    std::deque<Node> nodes;
    std::multimap<qint64, QString> unknownKeys;
    std::multimap<qint64, QString> faults;

    const Node &add(const toml::node &value)
    {
        Node &node = nodes.emplace_back(Node{value});
        if (const toml::table *table = value.as_table()) {
            for (const auto &[key, member] : *table)
                node.members[QByteArray(key.data(), qsizetype(key.length()))] = &add(member);
        } else if (const toml::array *array = value.as_array()) {
            for (const toml::node &element : *array)
                node.elements.push_back(&add(element));
        } else if (const auto *text = value.as_string()) {
            environment.remove(Secret::fromSetting(QString::fromStdString(text->get()), folder).variable());
        }
        return node;
    }
};

Result<> Section::readDocument(const QByteArray &text, const QDir &folder, const Reader &reader)
{
    const toml::table root = TRY(parseToml(text));
    Document document{folder};
    document.environment.insert(u"QUAYSIDE_WORKSPACE"_s, folder.absolutePath());
    Section section(document, document.add(root), {});
    reader(section);
    section.refuseUnknownKeys();

    // A misspelt key explains the faults that follow from its absence.
    QStringList lines;
    for (const auto &[line, fault] : document.unknownKeys.empty() ? document.faults : document.unknownKeys)
        lines << faultAtLine(line, fault);
    lines.removeDuplicates();
    if (!lines.isEmpty())
        return fail(lines.mid(0, 10).join(u'\n'), ErrorKind::Usage);
    return {};
}

Section::Section(Document &document, const Node &table, QString path)
    : m_document(document), m_table(table), m_path(std::move(path))
{
}

const QDir &Section::folder() const
{
    return m_document.folder;
}

const QProcessEnvironment &Section::environment() const
{
    return m_document.environment;
}

QByteArrayList Section::keys() const
{
    QByteArrayList names;
    for (const auto &[name, node] : m_table.members)
        names << name;
    return names;
}

void Section::read(const char *key, QString &text)
{
    text = textOf(key).value_or(text);
}

void Section::read(const char *key, bool &flag)
{
    const Node *node = take(key);
    if (node && !node->value.is_boolean())
        refuse(key, Tr::tr("It must be true or false, without quotes."));
    else if (node)
        flag = node->value.as_boolean()->get();
}

void Section::read(const char *key, int &number, int least, int most)
{
    const Node *node = take(key);
    const auto *integer = node ? node->value.as_integer() : nullptr;
    if (integer && integer->get() >= least && integer->get() <= most)
        number = int(integer->get());
    else if (node)
        refuse(key, Tr::tr("It must be a whole number from %1 to %2, without quotes.").arg(least).arg(most));
}

void Section::read(const char *key, Duration &duration, Duration least)
{
    if (const Node *node = take(key); node && !node->value.is_string())
        return refuse(key, Tr::tr("It must be a duration in quotes, such as \"30s\" or \"5m\"."));
    parse(key, duration, parseDuration);
    if (has(key) && duration < least)
        refuse(key, Tr::tr("It must be at least %1.").arg(formatDuration(least)));
}

void Section::read(const char *key, std::optional<Duration> &duration)
{
    Duration given = 1h;
    read(key, given, 1ms);
    if (has(key))
        duration = given;
}

void Section::read(const char *key, QStringList &texts)
{
    const Node *node = take(key);
    if (!node)
        return;
    texts.clear();
    for (const Node *element : node->value.is_array() ? node->elements : std::vector{node}) {
        if (!element->value.is_string())
            return refuse(key, Tr::tr("It must be a list of texts, each in quotes."));
        texts << QString::fromStdString(element->value.as_string()->get());
    }
}

void Section::read(const char *key, Secret &secret)
{
    if (const std::optional<QString> setting = textOf(key))
        secret = Secret::fromSetting(*setting, folder());
}

void Section::read(const char *key, Command &command)
{
    const Node *node = take(key);
    if (!node)
        return;
    command = {.directory = folder().absolutePath(), .environment = environment()};
    read(key, command.arguments);
    if (!node->value.is_array() || command.arguments.value(0).isEmpty())
        refuse(key, Tr::tr("It must be a list of the program and its arguments, such as [\"node\", \"worker.js\"]."));
}

void Section::readPath(const char *key, QString &path)
{
    if (const std::optional<QString> given = textOf(key))
        path = folder().absoluteFilePath(*given);
}

void Section::readShare(const char *key, double &share)
{
    const Node *node = take(key);
    if (!node)
        return;
    const QString text = QString::fromStdString(node->value.value_or(std::string()));
    bool isNumber = false;
    const double percent = text.endsWith(u'%') ? text.chopped(1).toDouble(&isNumber) : 0;
    if (isNumber && percent >= 0 && percent <= 100)
        share = percent / 100;
    else
        refuse(key, Tr::tr("It must be a share in quotes, from \"0%\" to \"100%\"."));
}

void Section::readJson(const char *key, QByteArray &json)
{
    const Node *node = take(key);
    if (!node)
        return;
    if (const Result<QByteArray> compact = compactJson(jsonOfToml(node->value)))
        json = *compact;
    else
        refuse(key, compact.error().message);
}

void Section::table(const char *key, const Reader &reader)
{
    if (const Node *node = take(key))
        enter(*node, pathOf(key), reader);
}

void Section::namedTables(const char *key, const std::function<void(const QString &, Section &)> &reader)
{
    static const QRegularExpression usable(uR"(\A[\p{L}\p{N}_][\p{L}\p{N}_.:-]{0,99}\z)"_s);
    table(key, [&](Section &all) {
        for (const QByteArray &bytes : all.keys()) {
            const QString name = QString::fromUtf8(bytes);
            if (!usable.match(name).hasMatch())
                all.refuse(bytes, Tr::tr("A name has up to 100 letters, digits and _ . : - and starts with no sign."));
            all.table(bytes, [&](Section &one) { reader(name, one); });
        }
    });
}

QStringList Section::namesOfTables(const char *key) const
{
    QStringList names;
    if (const Node *tables = find(key)) {
        for (const auto &[name, node] : tables->members)
            names << QString::fromUtf8(name);
    }
    return names;
}

void Section::listOfTables(const char *key, const Reader &reader)
{
    const Node *node = take(key);
    if (!node)
        return;
    if (!node->value.is_array())
        refuse(key, Tr::tr("It must be a list of tables, such as [{ name = \"sku\" }]."));
    for (const Node *element : node->elements)
        enter(*element, pathOf(key), reader);
}

void Section::require(const char *key)
{
    if (!has(key))
        m_document.faults.emplace(m_table.line(), Tr::tr("%1 needs \"%2\".").arg(m_path, QString::fromUtf8(key)));
}

void Section::refuse(const char *key, const QString &why)
{
    m_document.faults.emplace((has(key) ? *find(key) : m_table).line(), pathOf(key) + u": "_s + why);
}

const Section::Node *Section::find(const char *key) const
{
    const auto member = m_table.members.find(key);
    return member == m_table.members.end() ? nullptr : member->second;
}

const Section::Node *Section::take(const char *key)
{
    m_knownKeys << QString::fromUtf8(key);
    return find(key);
}

std::optional<QString> Section::textOf(const char *key)
{
    const Node *node = take(key);
    if (node && node->value.is_string())
        return QString::fromStdString(node->value.as_string()->get());
    if (node)
        refuse(key, Tr::tr("It must be text in quotes."));
    return std::nullopt;
}

QString Section::pathOf(const char *key) const
{
    return (m_path.isEmpty() ? QString() : m_path + u'.') + QString::fromUtf8(key);
}

void Section::enter(const Node &node, const QString &path, const Reader &reader)
{
    if (!node.value.is_table()) {
        m_document.faults.emplace(node.line(), path + u": "_s + Tr::tr("It must be a table of settings."));
        return;
    }
    Section section(m_document, node, path);
    reader(section);
    section.refuseUnknownKeys();
}

void Section::refuseUnknownKeys()
{
    const QSet<QString> known(m_knownKeys.begin(), m_knownKeys.end());
    for (const auto &[key, node] : m_table.members) {
        const QString name = QString::fromUtf8(key);
        if (known.contains(name))
            continue;
        QString fault = Tr::tr("%1 is not a setting.").arg(pathOf(key));
        if (!known.isEmpty())
            fault += u' ' + Tr::tr("Did you mean \"%1\"?").arg(nearestWord(name, m_knownKeys));
        m_document.unknownKeys.emplace(node->line(), fault);
    }
}

} // namespace quayside

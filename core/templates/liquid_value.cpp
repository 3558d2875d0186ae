#include "core/templates/liquid_value.h"

#include "core/base/json.h"

#include <QLocale>

namespace quayside::liquid {
namespace {

std::optional<Value> numberIn(const QString &text)
{
    bool isValid = false;
    if (const qint64 whole = text.toLongLong(&isValid); isValid)
        return whole;
    if (const double real = text.toDouble(&isValid); isValid && std::isfinite(real))
        return real;
    return std::nullopt;
}

Result<Value> valueOfJson(QByteArrayView json)
{
    if (json.startsWith('{')) {
        Object object;
        for (const JsonMember &member : TRY(jsonMembers(json))) {
            const bool isText = member.value.type == JsonValue::Type::String;
            object.members.emplace_back(QString::fromUtf8(member.name), isText ? QString::fromUtf8(member.value.text)
                                                                               : TRY(valueOfJson(member.value.json)));
        }
        return object;
    }
    if (json.startsWith('[')) {
        List list;
        for (const QByteArrayView element : TRY(jsonElements(json)))
            list.push_back(TRY(valueOfJson(element)));
        return list;
    }
    if (json.startsWith('"'))
        return jsonText(JsonWriter().raw("text", json).json(), "text");
    if (json.startsWith('t') || json.startsWith('f'))
        return json.startsWith('t');
    return numberIn(QString::fromLatin1(json)).value_or(Value());
}

bool matchesKeyword(const Value &value, Keyword keyword)
{
    if (keyword == Keyword::Empty || value.as<Keyword>())
        return value.isEmpty();
    return !value.isTruthy() || value.isEmpty() || (value.as<Text>() && value.text().trimmed().isEmpty());
}

} // namespace

void checkLength(qint64 length)
{
    if (length > LongestOutput)
        throw Fault{Tr::tr("The text is longer than %1 characters.").arg(LongestOutput)};
}

const Value *Object::find(QStringView name) const
{
    for (const auto &[key, value] : members) {
        if (key == name)
            return &value;
    }
    return nullptr;
}

Result<Value> Value::fromJson(const QByteArray &json)
{
    return valueOfJson(TRY(compactJson(json)));
}

bool Value::isEmpty() const
{
    return as<Text>() ? as<Text>()->plain.isEmpty() : (as<List>() || as<Object>()) && size() == 0;
}

Value Value::at(QStringView path) const
{
    const qsizetype dot = path.indexOf(u'.');
    const Value *member = as<Object>() ? as<Object>()->find(dot < 0 ? path : path.first(dot)) : nullptr;
    return !member ? Value() : dot < 0 ? *member : member->at(path.sliced(dot + 1));
}

QString Value::text() const
{
    if (const auto *text = as<Text>())
        return text->plain;
    if (const auto *whole = as<qint64>())
        return QString::number(*whole);
    if (const auto *flag = as<bool>())
        return *flag ? u"true"_s : u"false"_s;
    if (const auto *real = as<double>()) {
        const QString digits = QString::number(*real, 'f', QLocale::FloatingPointShortest);
        return digits.contains(u'.') ? digits : digits + u".0"_s;
    }
    if (const auto *range = as<Range>())
        return u"%1..%2"_s.arg(range->first).arg(range->last);
    QString joined;
    if (const auto *object = as<Object>()) {
        for (const auto &[name, value] : object->members)
            joined += u", "_s + name + u": "_s + value.text();
        return u'{' + joined.mid(2) + u'}';
    }
    if (const auto *list = as<List>()) {
        for (const Value &item : *list)
            checkLength((joined += item.text()).size());
    }
    return joined;
}

Value Value::number() const
{
    if (isNumber())
        return *this;
    return (as<Text>() ? numberIn(text()) : std::nullopt).value_or(qint64(0));
}

double Value::real() const
{
    const Value value = number();
    return value.as<double>() ? *value.as<double>() : double(*value.as<qint64>());
}

qint64 Value::whole() const
{
    constexpr double Largest = 9e18;
    const Value value = number();
    return value.as<qint64>() ? *value.as<qint64>() : qint64(std::clamp(*value.as<double>(), -Largest, Largest));
}

qint64 Value::requiredWhole() const
{
    if (!isNumber() && !(as<Text>() && numberIn(text())))
        throw Fault{Tr::tr("\"%1\" is not a number.").arg(text())};
    return whole();
}

qint64 Value::size() const
{
    if (const auto *text = as<Text>())
        return std::ranges::count_if(text->plain, [](QChar unit) { return !unit.isLowSurrogate(); });
    if (const auto *range = as<Range>())
        return range->last < range->first
                   ? 0
                   : qint64(std::min(quint64(range->last) - quint64(range->first), 1ULL << 62)) + 1;
    return qint64(as<List>() ? as<List>()->size() : as<Object>() ? as<Object>()->members.size() : 0);
}

List Value::flattened() const
{
    List items;
    if (const auto *range = as<Range>()) {
        if (size() > MostSteps)
            throw Fault{Tr::tr("The range has more than %1 numbers.").arg(MostSteps)};
        for (qint64 step = 0; step < size(); ++step)
            items.emplace_back(range->first + step);
    } else if (const auto *list = as<List>()) {
        for (const Value &item : *list)
            std::ranges::move(item.as<List>() ? item.flattened() : List{item}, std::back_inserter(items));
    } else if (!isNil()) {
        items.push_back(*this);
    }
    return items;
}

bool Value::equals(const Value &other) const
{
    if (as<Keyword>() || other.as<Keyword>())
        return as<Keyword>() ? matchesKeyword(other, *as<Keyword>()) : matchesKeyword(*this, *other.as<Keyword>());
    if (isNumber() && other.isNumber())
        return std::is_eq(compare(other));
    if (m_data.index() != other.m_data.index())
        return false;
    if (const auto *list = as<List>())
        return std::ranges::equal(*list, *other.as<List>(), &Value::equals);
    if (const auto *object = as<Object>()) {
        return size() == other.size() && std::ranges::all_of(object->members, [&](const auto &member) {
                   const Value *theirs = other.as<Object>()->find(member.first);
                   return theirs && theirs->equals(member.second);
               });
    }
    return text() == other.text();
}

bool Value::contains(const Value &other) const
{
    if (!other.isTruthy())
        return false;
    if (const auto *list = as<List>())
        return std::ranges::any_of(*list, [&](const Value &item) { return item.equals(other); });
    if (const auto *range = as<Range>())
        return other.isNumber() && other.real() >= double(range->first) && other.real() <= double(range->last);
    if (const auto *object = as<Object>())
        return other.as<Text>() && object->find(other.text());
    return as<Text>() && text().contains(other.text());
}

std::partial_ordering Value::compare(const Value &other) const
{
    if (as<qint64>() && other.as<qint64>())
        return whole() <=> other.whole();
    if (isNumber() && other.isNumber())
        return real() <=> other.real();
    if (as<Text>() && other.as<Text>())
        return text().compare(other.text()) <=> 0;
    return std::partial_ordering::unordered;
}

} // namespace quayside::liquid

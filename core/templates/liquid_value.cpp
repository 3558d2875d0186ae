#include "core/templates/liquid_value.h"

#include "core/base/json.h"
#include "core/templates/liquid_limits.h"

#include <QLocale>
#include <simdjson.h>

#include <ranges>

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

Value valueOfJson(simdjson::ondemand::value json)
{
    using Type = simdjson::ondemand::json_type;
    const auto textOf = [](std::string_view text) { return QString::fromUtf8(text.data(), qsizetype(text.size())); };
    switch (Type(json.type())) {
    case Type::object: {
        Object object;
        for (simdjson::ondemand::field field : json.get_object()) {
            const QString name = textOf(field.unescaped_key());
            object.members.emplace_back(name, valueOfJson(field.value()));
        }
        return object;
    }
    case Type::array: {
        List list;
        for (simdjson::ondemand::value element : json.get_array())
            list.push_back(valueOfJson(element));
        return list;
    }
    case Type::string:
        return textOf(json.get_string());
    case Type::boolean:
        return bool(json.get_bool());
    default:
        return numberIn(textOf(json.raw_json_token())).value_or(Value());
    }
}

bool matchesKeyword(const Value &value, Keyword keyword)
{
    if (keyword == Keyword::Empty || value.as<Keyword>())
        return value.isEmpty();
    return !value.isTruthy() || value.isEmpty() || (value.as<Text>() && value.text().trimmed().isEmpty());
}

} // namespace

const Value *Object::find(QStringView name) const
{
    const auto found = std::ranges::find_if(members, [&](const auto &member) { return member.first == name; });
    spend(found - members.begin());
    return found == members.end() ? nullptr : &found->second;
}

QStringList Object::names() const
{
    return members | std::views::keys | std::ranges::to<QStringList>();
}

Result<Value> Value::fromJson(const QByteArray &json)
{
    // Inside an array, a lone number or string is read like any other value.
    const simdjson::padded_string checked(('[' + TRY(compactJson(json)) + ']').toStdString());
    simdjson::ondemand::parser parser;
    simdjson::ondemand::document document = parser.iterate(checked);
    return valueOfJson(document.at(0));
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
    spend(cost::Operation + (as<Text>() ? as<Text>()->plain.size() : 0));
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
    if (as<Text>())
        return std::ranges::count_if(text(), [](QChar unit) { return !unit.isLowSurrogate(); });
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
    spend(cost::Operation * std::ssize(items));
    return items;
}

bool Value::equals(const Value &other) const
{
    spend(cost::Operation);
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

#include "core/templates/message_template.h"
#include "tests/support/test.h"

using namespace quayside;
using namespace quayside::test;

namespace {

const QByteArray SampleData = R"({"user":{"name":"Ada Example","nick":null,"id":9007199254740993},
    "items":[{"title":"Tent","price":219.9},{"title":"Peg","price":1.2},{"title":"Map","price":5}]})";

Result<QString> bodyOf(const QString &source)
{
    const liquid::Value given = must(liquid::Value::fromJson(SampleData));
    const liquid::Object &data = *given.as<liquid::Object>();
    return MessageTemplate::parse("t.md", source).and_then([&](const MessageTemplate &parsed) {
        return parsed.checkNames(data).and_then([&] { return parsed.body(data, {.escapesHtml = true}); });
    });
}

/// The body, or the error.
QString filledIn(const QString &source)
{
    const Result<QString> text = bodyOf(source);
    return text ? *text : text.error().message;
}

const std::pair<const char *, const char *> Renderings[] = {
    {"{{ user.id }}|{{ user.nick }}|{{ user.nick.first }}|{{ user.nick | default: 'you' }}", "9007199254740993|||you"},
    {"{{ items | sum: 'price' }} {{ 0.3 | divided_by: 0.1 }} {{ 1.005 | round: 2 }}", "226.1 3.0 1.01"},
    {"{{ -7 | divided_by: 2 }} {{ -7 | modulo: 2 }} {{ 10.1 | modulo: 7.0 }} {{ 1250 | round: -2 }}", "-4 1 3.1 1300"},
    {"{{ items | sort: 'price' | map: 'title' | join: ', ' | upcase }}", "PEG, MAP, TENT"},
    {"{{ '🙂🙂🙂🙂🙂' | truncate: 4, '…' }} {{ 'é🙂' | size }} {{ 'éCLAIR' | capitalize }}", "🙂🙂🙂… 2 Éclair"},
    {"{% for i in (1..5) reversed limit: 2 %}{{ i }}{% endfor %}{% for i in (1..5) offset: continue %}{{ i }}{% endfor %}",
     "21345"},
    {"{% for a in (1..2) %}{% for b in items %}{{ forloop.parentloop.index }}{% break %}{% endfor %}{% endfor %}",
     "12"},
    {"{% case items.size %}{% when 1, 2 %}few{% when 3 %}three{% else %}many{% endcase %}", "three"},
    {"{% if user contains 'age' and false or true %}yes{% elsif user.nick == blank %}no{% endif %}", "no"},
    {"a \n{%- comment %}{% if %}{% endcomment -%}\n b{% raw %}{{ c }}{% endraw %}{% # d %}", "ab{{ c }}"},
    {"{{ '2027-03-07 14:05:09' | date: '%a %-d %b %Y, %l:%M %p %%' }}", "Sun 7 Mar 2027,  2:05 PM %"},
    {"{{ 86400 | date: '%F' }} {{ 'soon' | date: '%F' }} {{ '<a&b>' | escape }}", "1970-01-02 soon &lt;a&amp;b&gt;"},
    {"---\r\nsubject: \"Hi: you\"\r\n---\r\n\r\nBody", "Body"},
    {"{% assign u = user %}{% assign u = items.first %}{{ u.title }}", "Tent"},
    {"{% assign u = user %}{% if true %}{% assign u = items.first %}{% endif %}{{ u.title }}", "Tent"},
    {"{% assign u = user %}{% for i in items %}{% if forloop.last %}{{ u.title }}{% endif %}{% assign u = i %}{% endfor %}",
     "Peg"},
    {"{% assign u = user %}{% for u in items limit: 1 %}{{ u.title }}{% endfor %} {{ u.name }}", "Tent Ada Example"},
    {"---\n\nA rule: no front matter", "---\n\nA rule: no front matter"},
};

const std::pair<const char *, const char *> Refusals[] = {
    {"---\nsubject: x\n---\n{% if false %}\n{{ user.nmae }}{% endif %}",
     "t.md: Line 5: \"nmae\" is not defined. Did you mean \"name\"?"},
    {"---\nsubject: {{ usr.name }}\n---\n", "Line 2: \"usr\" is not defined"},
    {"---\nsubjcet: x\n---\n", "Line 2: Front matter"},
    {"{% for item in items %}\n{{ item.titel }}{% endfor %}", "Line 2: \"titel\""},
    {"{% assign u = user %}{% if false %}{{ u.nmae }}{% endif %}{% assign u = 1 %}", "\"nmae\" is not defined"},
    {"{% assign u = 1 %}{% assign u = user %}{% if false %}{{ u.nmae }}{% endif %}", "\"nmae\" is not defined"},
    {"\n{{ 1 | upcas }}", "Line 2: There is no filter \"upcas\". Did you mean \"upcase\"?"},
    {"\n{% if true %}\n\n", "Line 2: \"if\" is not closed"},
    {"{% for i in items %}{% endif %}", "\"endif\" does not belong here"},
    {"{{ 2 | times: 'n/a' }}", "\"n/a\" is not a number"},
    {"{{ 1 | divided_by: 0 }}", "divides by zero"},
    {"{{ 9223372036854775807 | plus: 1 }}", "too large"},
    {"{% for a in (1..999) %}{% for b in (1..999) %}{% endfor %}{% endfor %}", "more than 100000 steps"},
    {"{{ (1..9000000000) | join }}", "more than 100000 numbers"},
    {"{% assign a = 'x' %}{% for i in (1..99) %}{% assign a = a | append: a %}{% endfor %}", "longer than 1000000"},
    {"{% assign a = (1..9999) | join %}{% for i in (1..99999) %}{% assign b = a | size %}{% endfor %}",
     "too much work"},
};

const QStringList SourcePieces =
    QString("{{ ;}};{% ;%};-;if ;endif;for i in ;endfor;else;case ;when ;endcase;raw;endraw;comment;"
            "assign a = ;(;);..;[;];.;|;:;,;1;2.5;';items;user; ;\n;first;sort;date;round")
        .split(';');

} // namespace

class LiquidTest : public QObject
{
    Q_OBJECT

private slots:
    void renders()
    {
        for (const auto &[source, expected] : Renderings)
            QCOMPARE(filledIn(source), QString(expected));
    }

    void refusesWithTheLine()
    {
        for (const auto &[source, expected] : Refusals)
            QVERIFY_CONTAINS(filledIn(source), expected);
        QVERIFY_CONTAINS(filledIn(QString("{% if true %}").repeated(999)), "nested");
        QVERIFY_CONTAINS(filledIn("{{ " + QString(9999, '[') + " }}"), "nested");
        QVERIFY_CONTAINS(filledIn(QString("{{}}").repeated(250'001)), "longer than 1000000");
        QCOMPARE(bodyOf("\n\n{{ x }}").error().place.line, 3);
    }

    void fieldsOfItemsAreCheckedAgainstTheDatabase()
    {
        const QStringList fields{"orders",         "orders.0",         "orders.total", "orders.lines",
                                 "orders.lines.0", "orders.lines.sku", "returns"};
        const auto complaintAbout = [&](const QString &source) {
            return errorOf(must(MessageTemplate::parse("t.md", source))
                               .checkNames({{{"user", liquid::Object{.isOpen = true}}}},
                                           [&](const QString &field) { return fields.contains(field); }));
        };
        for (const QString source :
             {"{% for o in user.orders %}{{ o.FIELD }}{% endfor %}", "{{ user.orders[0].FIELD }}",
              "{{ user.orders.last.FIELD }}", "{{ user.orders | sum: 'FIELD' }}",
              "{% assign o = user.orders | sort: 'total' | first %}{{ o.FIELD }}"}) {
            QCOMPARE(complaintAbout(QString(source).replace("FIELD", "total")), "(no error)");
            QVERIFY_CONTAINS(complaintAbout(source), "\"FIELD\" is not defined");
        }
        QVERIFY_CONTAINS(complaintAbout("{% for l in user.orders[0].lines %}{{ l.sku }}{{ l.sky }}{% endfor %}"),
                         "sky");
        // Nobody has an item yet that could show its fields.
        QCOMPARE(complaintAbout("{% for r in user.returns %}{{ r.reason }}{% endfor %}"), "(no error)");
    }

    void anyErrorNamesALineOfTheSource()
    {
        QVERIFY(rc::check([] {
            QString source;
            for (const qsizetype i : *rc::gen::container<std::vector<qsizetype>>(
                     rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, SourcePieces.size()))))
                source += SourcePieces[i];
            const ErrorPlace place = bodyOf(source).error_or(Error{.place = {"t.md", 1}}).place;
            RC_ASSERT(place.file == "t.md" && place.line >= 1 && place.line <= source.count('\n') + 1);
        }));
    }
};

QUAYSIDE_TEST(LiquidTest)
#include "liquid_test.moc"

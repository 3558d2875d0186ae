#include "core/templates/markdown.h"
#include "core/templates/message_template.h"
#include "tests/fuzz/fuzz.h"

#include <QRegularExpression>

namespace quayside::fuzz {
namespace {

// Every error names a line of the source, and leniency changes nothing that works without it.
FUZZ_TARGET(liquid)
{
    static const liquid::Value given = *liquid::Value::fromJson(R"({"user":{"name":"Ada *E*","nick":null,"id":7},
        "items":[{"title":"Tent","price":219.9,"tags":["a","b"]},{"title":"`Peg`","price":-5,"tags":[]}]})");
    const liquid::Object &data = *given.as<liquid::Object>();
    const auto destination = Destination(choiceFor(input, 4) - 1);
    const auto body = [&](bool isLenient) -> Result<QString> {
        const MessageTemplate parsed = TRY(MessageTemplate::parse("t.md", QString::fromUtf8(input)));
        if (!isLenient)
            TRY(parsed.checkNames(data));
        TRY(parsed.subject(data, {destination, isLenient}));
        return parsed.body(data, {destination, isLenient});
    };
    if (const Result<QString> strict = body(false)) {
        requireEqual(body(true).value_or("(refused)"), *strict);
    } else {
        const int line = strict.error().place.line;
        require(line >= 1 && line <= input.count('\n') + 1);
    }
}

/// The tags of HTML, with the names of their attributes.
QString structureOf(const QString &html)
{
    static const QRegularExpression allElse(R"((?:\A|>)[^<]*|="[^"]*")");
    return QString(html).remove(allElse);
}

// Wherever a value lands, it changes no tag. As prose, it reads as it was given.
FUZZ_TARGET(escaping)
{
    static const QStringList surroundings{
        "{{ v }}",
        "Hi {{ v }}[x](/y) {{ v }}",
        "# {{ v }}\n- {{ v }}\n- b\n\n> {{ v }}",
        "|a|b|\n|---|---|\n|{{ v }}|`{{ v }}`|",
        "[{{ v }}](/x \"{{ v }}\")",
        "[a]({{ v }}) [b](https://shop.example/?q={{ v }})",
        "`a {{ v }} b` c ` {{ v }}",
        "```\n{{ v }}\n```\n{{ v }}\n\n    a {{ v }}",
        "<div title=\"{{ v }}\">{{ v }}</div>",
        "{% capture c %}**b** {{ v }}{% endcapture %}a {{ c }}",
    };
    const QString &source = surroundings[choiceFor(input, surroundings.size()) - 1];
    const auto htmlWith = [&](const QString &value) {
        return MessageTemplate::parse("t.md", source)->html({{{"v", value}}}, {})->trimmed();
    };
    const QString value = QString::fromUtf8(input);
    if (std::ranges::none_of(value, [](QChar unit) { return unit.isLetterOrNumber(); }))
        return; // Where a value may come to nothing, so may the element around it.
    requireEqual(structureOf(htmlWith(value)), structureOf(htmlWith("x")));
    if (source == surroundings.first()) {
        QString words = value;
        std::ranges::replace_if(words, [](QChar unit) { return unit < u' '; }, QChar(u' '));
        requireEqual(htmlWith(value).mid(3).chopped(4).simplified(), words.simplified().toHtmlEscaped());
    }
}

} // namespace
} // namespace quayside::fuzz

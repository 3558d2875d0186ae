#include "core/templates/verbatim.h"

#include <md4c.h>

#include <algorithm>
#include <functional>
#include <ranges>
#include <vector>

namespace quayside {
namespace {

enum class Place : char { Prose, Code, CodeInTable, HtmlBlock };

/// What the Markdown parser makes of a text.
class Outline
{
public:
    explicit Outline(QByteArray markdown) : m_source(std::move(markdown)), m_places(m_source.size(), Place::Prose)
    {
        MD_PARSER parser{};
        parser.flags = MD_DIALECT_GITHUB;
        parser.enter_block = [](MD_BLOCKTYPE type, void *, void *self) { return of(self).noteBlock(type, true); };
        parser.leave_block = [](MD_BLOCKTYPE type, void *, void *self) { return of(self).noteBlock(type, false); };
        parser.enter_span = [](MD_SPANTYPE type, void *, void *self) { return of(self).note('(', type); };
        parser.leave_span = [](MD_SPANTYPE type, void *, void *self) { return of(self).note(')', type); };
        parser.text = [](MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *self) {
            return of(self).noteText(type, text, size);
        };
        md_parse(m_source.constData(), MD_SIZE(m_source.size()), &parser, this);
    }

    Place placeOf(qsizetype start, qsizetype end) const
    {
        const auto last = m_places.begin() + end;
        const auto found = std::find_if(m_places.begin() + start, last, [](Place at) { return at != Place::Prose; });
        return found == last ? Place::Prose : *found;
    }

    /// Everything but the content of code and of HTML blocks.
    const QByteArray &shape() const { return m_shape; }

private:
    static Outline &of(void *self) { return *static_cast<Outline *>(self); }

    int note(char event, int type)
    {
        m_shape.append('\0').append(event).append(char(type));
        return 0;
    }

    int noteBlock(MD_BLOCKTYPE type, bool opens)
    {
        if (type == MD_BLOCK_HTML)
            m_isInHtml = opens;
        else if (type == MD_BLOCK_TABLE)
            m_isInTable = opens;
        return note(opens ? '{' : '}', type);
    }

    int noteText(MD_TEXTTYPE type, const char *text, qsizetype size)
    {
        const Place code = m_isInTable ? Place::CodeInTable : Place::Code;
        // Line breaks and indents come from the parser's own constants.
        const bool isOfSource = !std::less<>()(text, m_source.cbegin()) && std::less<>()(text, m_source.cend());
        if (type != MD_TEXT_CODE && !m_isInHtml)
            m_shape.append(text, size);
        else if (isOfSource)
            std::fill_n(m_places.begin() + (text - m_source.cbegin()), size, m_isInHtml ? Place::HtmlBlock : code);
        return 0;
    }

    QByteArray m_source;
    std::vector<Place> m_places; ///< For each byte.
    QByteArray m_shape;
    bool m_isInHtml = false;
    bool m_isInTable = false;
};

/// An app's renderer may have HTML turned off and read the block as Markdown, so the inbox gets entities.
QString withoutBackslashes(QStringView escaped, Destination destination)
{
    QString text;
    for (qsizetype at = 0; at < escaped.size(); ++at) {
        const bool isEscape = escaped[at] == u'\\' && at + 1 < escaped.size();
        at += isEscape;
        if (isEscape && destination == Destination::Markdown)
            text += u"&#%1;"_s.arg(int(escaped[at].unicode()));
        else
            text += escaped[at];
    }
    return text;
}

QString asCode(QString text, bool keepsBackticks, bool escapesBars)
{
    std::ranges::replace_if(text, [](QChar unit) { return unit.unicode() < u' '; }, QChar(u' '));
    if (!keepsBackticks)
        text.replace(u'`', u'\'');
    if (escapesBars) // GitHub's dialect splits a row before it looks for code.
        text.replace(u'|', u"\\|"_s);
    return text;
}

bool mayHaveVerbatimParts(const QString &markdown)
{
    return markdown.contains(u'`') || markdown.contains(u'<') || markdown.contains(u'\t') || markdown.contains(u"~~~")
           || markdown.contains(u"    ");
}

} // namespace

QString withVerbatimValues(const QString &markdown, const QList<WrittenValue> &values, Destination destination)
{
    if (values.isEmpty() || !mayHaveVerbatimParts(markdown))
        return markdown;
    const QStringView source(markdown);
    QByteArray bytes;
    std::vector<std::pair<qsizetype, qsizetype>> ranges;
    qsizetype done = 0;
    for (const WrittenValue &value : values) {
        bytes += source.sliced(done, value.start - done).toUtf8();
        const qsizetype start = bytes.size();
        bytes += source.sliced(value.start, value.length).toUtf8();
        ranges.emplace_back(start, bytes.size());
        done = value.start + value.length;
    }
    const Outline outline(bytes + source.sliced(done).toUtf8());

    // A value may end the code that it stands in, so the parser has the last word on each rewriting.
    for (const bool keepsBackticks : {true, false}) {
        QString text;
        done = 0;
        for (const auto &[value, range] : std::views::zip(values, ranges)) {
            const Place place = outline.placeOf(range.first, range.second);
            if (place == Place::Prose)
                continue;
            text += source.sliced(done, value.start - done);
            text += place == Place::HtmlBlock
                        ? withoutBackslashes(source.sliced(value.start, value.length), destination)
                        : asCode(value.plain, keepsBackticks,
                                 place == Place::CodeInTable && destination == Destination::Markdown);
            done = value.start + value.length;
        }
        text += source.sliced(done);
        if (done == 0 || Outline(text.toUtf8()).shape() == outline.shape())
            return text;
    }
    return markdown;
}

} // namespace quayside

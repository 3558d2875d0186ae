#include "core/messages/channels/plain_text.h"

#include "core/base/text.h"
#include "core/templates/markdown.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace quayside {
namespace {

QString attributeOf(const QString &tag, QStringView name)
{
    static const QRegularExpression attribute(uR"re(([\w-]+)\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s>]+)))re"_s);
    for (const QRegularExpressionMatch &match : attribute.globalMatch(tag)) {
        if (match.capturedView(1).compare(name, Qt::CaseInsensitive) == 0)
            return withEntitiesDecoded(match.captured(2));
    }
    return {};
}

class PlainTextWriter
{
public:
    void addText(QString html)
    {
        static const QRegularExpression space(uR"(\s+)"_s);
        if (!m_isPreformatted) {
            html.replace(space, u" "_s);
            if (html.startsWith(u' ') && (m_text.isEmpty() || m_text.back().isSpace()))
                html.remove(0, 1);
        }
        m_text += withEntitiesDecoded(html);
    }

    void addTag(const QString &name, bool opens, const QString &tag)
    {
        static const QRegularExpression paragraph(uR"(\A(p|div|h[1-6]|hr|pre|table|blockquote|center|section)\z)"_s);
        if (name == u"pre")
            m_isPreformatted = opens;
        if (name.contains(paragraph)) {
            if (m_text.size() != m_itemStart)
                endLines(2);
        } else if (name == u"br") {
            m_text += u'\n';
        } else if (name == u"tr") {
            endLines(1);
        } else if (name == u"td" || name == u"th") {
            if (opens && !m_text.isEmpty() && !m_text.endsWith(u'\n'))
                m_text += m_text.endsWith(u' ') ? u"| "_s : u" | "_s;
        } else if (name == u"ul" || name == u"ol") {
            if (opens)
                m_lists << (name == u"ul" ? 0 : std::max(1, attributeOf(tag, u"start").toInt()));
            else if (!m_lists.isEmpty())
                m_lists.removeLast();
            endLines(m_lists.size() > int(opens) ? 1 : 2);
        } else if (name == u"li" && opens) {
            startItem();
        } else if (name == u"img") {
            m_text += attributeOf(tag, u"alt");
        } else if (name == u"a" && opens) {
            m_target = attributeOf(tag, u"href");
        } else if (name == u"a") {
            endLink();
        }
    }

    QString text() const { return m_text.trimmed(); }

private:
    void endLines(int count)
    {
        while (m_text.endsWith(u' '))
            m_text.chop(1);
        while (!m_text.endsWith(QString(count, u'\n')))
            m_text += u'\n';
    }

    void startItem()
    {
        endLines(1);
        m_text += u"  "_s.repeated(m_lists.size() - 1);
        m_text += m_lists.isEmpty() || m_lists.last() == 0 ? u"- "_s : u"%1. "_s.arg(m_lists.last()++);
        m_itemStart = m_text.size();
    }

    void endLink()
    {
        const QString target = std::exchange(m_target, {});
        if (!m_text.endsWith(target.startsWith(u"mailto:") ? target.section(u':', 1) : target) && !target.isEmpty())
            m_text += u" (%1)"_s.arg(target);
    }

    QString m_text;
    QString m_target;
    QList<int> m_lists; ///< Each open list's next number, or 0 for bullets.
    qsizetype m_itemStart = -1;
    bool m_isPreformatted = false;
};

} // namespace

QString withEntitiesDecoded(const QString &html)
{
    static const QRegularExpression entity(uR"(&#?\w+;)"_s);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : entity.globalMatch(html)) {
        // The Markdown parser knows every entity, and writes only these four back as such.
        QString decoded = QString::fromUtf8(markdownToHtml(match.captured().toUtf8())).trimmed();
        decoded.remove(u"<p>"_s).remove(u"</p>"_s);
        decoded.replace(u"&lt;"_s, u"<"_s).replace(u"&gt;"_s, u">"_s).replace(u"&quot;"_s, u"\""_s);
        text += html.sliced(done, match.capturedStart() - done) + decoded.replace(u"&amp;"_s, u"&"_s);
        done = match.capturedEnd();
    }
    return text + html.sliced(done);
}

QString plainTextOf(const QString &html)
{
    static const QRegularExpression markup(
        uR"(<!--.*?-->|<(style|script)\b.*?</\1\s*>|<(/?)([a-z][\w-]*)(?:"[^"]*"|'[^']*'|[^>])*+>)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    PlainTextWriter writer;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &tag : markup.globalMatch(html)) {
        writer.addText(html.sliced(done, tag.capturedStart() - done));
        writer.addTag(tag.captured(3).toLower(), tag.capturedLength(2) == 0, tag.captured());
        done = tag.capturedEnd();
    }
    writer.addText(html.sliced(done));
    return writer.text();
}

} // namespace quayside

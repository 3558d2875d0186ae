#include "core/templates/message_template.h"

#include "core/templates/markdown.h"

#include <QRegularExpression>

namespace quayside {
namespace {

/// As YAML reads a quoted value.
QString unquoted(const QString &text)
{
    if (text.size() < 2 || text.front() != text.back() || !u"\"'"_s.contains(text.front()))
        return text;
    QString inner = text.sliced(1, text.size() - 2);
    return text.front() == u'"' ? inner.replace(u"\\\""_s, u"\""_s) : inner.replace(u"''"_s, u"'"_s);
}

/// Empty if the user may have the field at `keys`.
QString complaintAboutField(liquid::Value owner, const QStringList &keys,
                            const std::function<bool(const QString &)> &isUserField)
{
    if (!owner.as<liquid::Object>())
        return {};
    QString path; // As the database spells it: it looks into each item of a list by itself.
    bool isItem = false;
    for (const QString &key : keys) {
        const auto *members = owner.as<liquid::Object>();
        const liquid::Value *found = members ? members->find(key) : nullptr;
        // Without a database to ask, a nested field may be an optional one.
        if (!path.isEmpty() && !isUserField)
            break;
        if (key.isEmpty() || (!found && !path.isEmpty() && (key == u"first" || key == u"last"))) {
            if (path.isEmpty() || std::exchange(isItem, true) || !isUserField(path + u'0'))
                break;
            owner = owner.as<liquid::List>() && !owner.isEmpty() ? liquid::Value(owner.as<liquid::List>()->front())
                                                                 : liquid::Value();
            continue;
        }
        if (!found && key == u"size")
            break;
        if (!found && !(isUserField && isUserField(path + key)))
            return liquid::undefinedName(key, members ? members->names() : QStringList());
        owner = found ? liquid::Value(*found) : liquid::Value();
        path += key + u'.';
        isItem = false;
    }
    return {};
}

} // namespace

Result<MessageTemplate> MessageTemplate::parse(const QString &name, const QString &source)
{
    MessageTemplate parsed;
    parsed.m_name = name;
    if (const Result<> result = parsed.read(source); !result)
        return Failure(parsed.named(result.error()));
    return parsed;
}

Result<> MessageTemplate::read(const QString &source)
{
    static const QRegularExpression frontMatter(
        uR"((*ANYCRLF)\A\s*---\h*\R((?:\h*\R|#.*\R)*\h*\w+\h*:(?s:.*?))^---\h*(?:\R|\z)(?:\h*\R)*)"_s,
        QRegularExpression::MultilineOption);
    const QRegularExpressionMatch front = frontMatter.match(source);
    const auto lineAt = [&](qsizetype position) {
        return 1 + int(source.left(std::max<qsizetype>(0, position)).count(u'\n'));
    };

    int line = lineAt(front.capturedStart(1)) - 1;
    for (const QString &entry : front.captured(1).split(u'\n')) {
        ++line;
        const QString key = entry.section(u':', 0, 0).trimmed();
        if (key.compare(u"subject", Qt::CaseInsensitive) == 0) {
            m_subject = TRY(liquid::Template::parse(unquoted(entry.section(u':', 1).trimmed()), line));
            m_hasSubject = true;
        } else if (!key.isEmpty() && !key.startsWith(u'#')) {
            return liquid::failureAtLine(
                line, Tr::tr("Front matter has only \"subject\", on one line, and no \"%1\".").arg(key));
        }
    }
    m_body = TRY(liquid::Template::parse(source.sliced(front.capturedLength()), lineAt(front.capturedLength())));
    return {};
}

Result<> MessageTemplate::checkNames(const liquid::Object &data,
                                     const std::function<bool(const QString &)> &isUserField) const
{
    for (const liquid::NameUse &use : m_subject.names() + m_body.names()) {
        const liquid::Value *root = data.find(use.root);
        if (root && use.root != u"user")
            continue;
        const QString complaint =
            root ? complaintAboutField(*root, use.keys, isUserField) : liquid::undefinedName(use.root, data.names());
        if (!complaint.isEmpty())
            return Failure(named(liquid::failureAtLine(use.line, complaint).error()));
    }
    return {};
}

Result<> MessageTemplate::requireSubject() const
{
    if (m_hasSubject)
        return {};
    return Failure(named(
        liquid::failureAtLine(1, Tr::tr("It must start with \"subject: …\" between two lines of \"---\".")).error()));
}

Result<QString> MessageTemplate::subject(const liquid::Object &data, liquid::RenderOptions options) const
{
    options.destination = Destination::Text;
    QString text =
        TRY(m_subject.render(data, options).transform_error([&](const Error &error) { return named(error); }));
    return text.remove(QChar::Null).simplified();
}

Result<QString> MessageTemplate::body(const liquid::Object &data, const liquid::RenderOptions &options) const
{
    return m_body.render(data, options).transform_error([&](const Error &error) { return named(error); });
}

Result<QString> MessageTemplate::html(const liquid::Object &data, liquid::RenderOptions options) const
{
    options.destination = Destination::Html;
    return QString::fromUtf8(markdownToHtml(TRY(body(data, options)).toUtf8()));
}

} // namespace quayside

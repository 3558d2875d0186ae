#pragma once

#include "core/templates/liquid.h"

#include <functional>

namespace quayside {

/// A template file: Markdown with Liquid, under front matter that gives the subject. Errors name the file and line.
class MessageTemplate
{
public:
    static Result<MessageTemplate> parse(const QString &name, const QString &source);

    /// Finds misspelt names in every branch. `isUserField` decides on the members of `user` that `data` lacks.
    Result<> checkNames(const liquid::Object &data, const std::function<bool(const QString &)> &isUserField = {}) const;
    Result<> requireSubject() const;

    /// One line of plain text.
    Result<QString> subject(const liquid::Object &data, liquid::RenderOptions options) const;
    Result<QString> body(const liquid::Object &data, const liquid::RenderOptions &options) const;
    /// The body as a fragment of HTML.
    Result<QString> html(const liquid::Object &data, liquid::RenderOptions options) const;

private:
    Result<> read(const QString &source);
    Error named(const Error &error) const
    {
        return {error.kind, m_name + u": "_s + error.message, {m_name, error.place.line}};
    }

    QString m_name;
    bool m_hasSubject = false;
    liquid::Template m_subject;
    liquid::Template m_body;
};

} // namespace quayside

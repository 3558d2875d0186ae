#pragma once

#include "core/base/text.h"

namespace quayside {

/// Where rendered text goes, which decides how values are escaped.
enum class Destination {
    Text,     ///< Not at all.
    Markdown, ///< As little as keeps them text, so that the source reads well too.
    Html,     ///< Markdown on its way to HTML, where a mail address must not become a link either.
    Url,
};

/// Appends a value so that it stays text. What `output` ends with tells whether it lands in prose, a link or a tag.
void appendEscaped(QString &output, const QString &value, Destination destination);

QString escapedForHtml(const QString &text);

} // namespace quayside

#pragma once

#include <QString>

namespace quayside {

/// A mail's HTML as its plain-text part, with paragraphs, lists, rows and the targets of links.
QString plainTextOf(const QString &html);
/// For HTML that holds no tags.
QString withEntitiesDecoded(const QString &html);

} // namespace quayside

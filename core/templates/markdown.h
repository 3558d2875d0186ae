#pragma once

#include <QByteArray>

namespace quayside {

/// CommonMark with GitHub's tables, strikethrough, task lists and bare links, as a fragment of HTML. Both are UTF-8.
/// HTML within the Markdown passes through, so text from users must be escaped before it gets here.
QByteArray markdownToHtml(QByteArrayView markdown);

} // namespace quayside

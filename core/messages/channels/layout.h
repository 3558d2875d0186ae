#pragma once

#include "core/base/text.h"

namespace quayside {

/// A whole page around a fragment of HTML. It loads nothing. `unsubscribe` is a URL, or empty.
QString mailLayout(const QString &sender, const QString &subject, const QString &html, const QString &unsubscribe);

/// The start of a fragment of HTML as one line of text, without its tables, short enough for a lock screen.
QString notificationText(const QString &html);

} // namespace quayside

#pragma once

#include "core/templates/escaping.h"

#include <QList>

namespace quayside {

/// Where the escaped form of a value stands in rendered Markdown.
struct WrittenValue
{
    qsizetype start = 0;
    qsizetype length = 0;
    QString plain;
};

/// Rewrites the values that landed in code or a block of HTML, where escapes would show. Only the finished text tells
/// which those are: a backtick opens code only if another follows. `values` are in the order of the text.
QString withVerbatimValues(const QString &markdown, const QList<WrittenValue> &values, Destination destination);

} // namespace quayside

#pragma once

#include "core/base/clock.h"
#include "core/templates/escaping.h"
#include "core/templates/liquid_value.h"

#include <QTimeZone>

namespace quayside::liquid {

struct RenderOptions
{
    Destination destination = Destination::Text;
    bool isLenient = false; ///< An undefined name is null, not an error.
    Instant now;
    bool escapesHtml = false; ///< Whether `escape` acts. In a message it would only show entities to the reader.
    QTimeZone zone;           ///< For `date`. Without one, a time keeps its own offset, or else is in UTC.
};

/// A path that a template follows into its data, such as `user.email`, by whatever variables it gets there.
struct NameUse
{
    QString root;
    QStringList keys; ///< An empty one stands for any item of a list.
    int line = 0;
};

struct Program;

/// Parsed Liquid. Any thread may render it. Each error starts with "Line N: ".
class Template
{
public:
    static Result<Template> parse(const QString &source, int firstLine = 1);

    Result<QString> render(const Object &data, const RenderOptions &options) const;
    /// In every branch, whether or not it would be taken.
    QList<NameUse> names() const;

private:
    std::shared_ptr<const Program> m_program;
};

Failure failureAtLine(int line, const QString &message);
QString undefinedName(const QString &name, const QStringList &known);

} // namespace quayside::liquid

#include "core/templates/liquid.h"

#include "core/templates/liquid_syntax.h"

namespace quayside::liquid {

Result<Template> Template::parse(const QString &source, int firstLine)
{
    try {
        Template parsed;
        parsed.m_program = std::make_shared<Program>(parseProgram(source, firstLine));
        return parsed;
    } catch (const Fault &fault) {
        return failureAtLine(fault.line, fault.message);
    }
}

Result<QString> Template::render(const Object &data, const RenderOptions &options) const
{
    return m_program ? renderProgram(*m_program, data, options) : QString();
}

QList<NameUse> Template::names() const
{
    return m_program ? namesUsedBy(*m_program) : QList<NameUse>();
}

Failure failureAtLine(int line, const QString &message)
{
    return Failure(
        Error{.message = Tr::tr("Line %1: %2").arg(QString::number(line), message), .place = {.line = line}});
}

QString undefinedName(const QString &name, const QStringList &known)
{
    const QString complaint = Tr::tr("\"%1\" is not defined.").arg(name);
    return known.isEmpty() ? complaint
                           : complaint + u' ' + Tr::tr("Did you mean \"%1\"?").arg(nearestWord(name, known));
}

} // namespace quayside::liquid

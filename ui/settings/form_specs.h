#pragma once

#include <QJsonValue>
#include <QList>

namespace quayside::ui {

struct FieldSpec
{
    enum Kind { Text, Number, Words, Password, Json };

    const char *key;
    QString title;
    QString example; ///< Or the default.
    Kind kind = Text;

    QString textOf(const QJsonValue &value) const;
    /// Undefined for no text. What cannot be read stays text, for the settings to refuse.
    QJsonValue valueOf(const QString &text) const;
};

/// The settings of one kind of table that are worth a form. The file can hold more.
struct FormSpec
{
    QString table;
    QString title;
    QString addText; ///< Empty unless there are many, each with a name.
    QString hint;
    QList<FieldSpec> fields;
};

QList<FormSpec> formSpecs();

} // namespace quayside::ui

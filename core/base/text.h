#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

namespace quayside {

using namespace Qt::StringLiterals;

/// The translation context of text outside widgets.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// Makes "%n job(s)" read "1 job" and "2 jobs" where no translation says otherwise. Call it once, from main().
void installEnglishPlurals();
/// That, and the translation for the user's language if the program has one.
void installTranslations();

/// The candidate that `word` is most likely a misspelling of. Empty only if there are no candidates.
QString nearestWord(const QString &word, const QStringList &candidates);

/// The last lines of a program's output, trimmed, for an error message.
QString lastLines(const QByteArray &output, int count);

/// A text file's content as UTF-8, whichever byte order mark it was saved with.
QByteArray withoutByteOrderMark(QByteArray content);

} // namespace quayside

#include "core/base/text.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QStringDecoder>
#include <QTranslator>

#include <algorithm>
#include <numeric>
#include <vector>

namespace quayside {

void installEnglishPlurals()
{
    struct Plurals : QTranslator
    {
        using QTranslator::QTranslator;
        bool isEmpty() const override { return false; }
        QString translate(const char *, const char *source, const char *, int count) const override
        {
            return count < 0 ? QString() : QString::fromUtf8(source).replace(u"(s)"_s, count == 1 ? QString() : u"s"_s);
        }
    };
    QCoreApplication::installTranslator(new Plurals(qApp));
}
namespace {

qsizetype editDistance(const QString &from, const QString &to)
{
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i <= to.size(); ++i) {
            const qsizetype replaced = diagonal + (letter.toLower() == to[i - 1].toLower() ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

void installTranslations()
{
    installEnglishPlurals();
    if (QLocale().language() == QLocale::English || QLocale().language() == QLocale::C)
        return;
    for (const auto &[name, folder] : {std::pair(u"qtbase"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
                                       std::pair(u"quayside"_s, u":/translations"_s)}) {
        if (auto *translator = new QTranslator(qApp); translator->load(QLocale(), name, u"_"_s, folder))
            QCoreApplication::installTranslator(translator);
    }
}

QString nearestWord(const QString &word, const QStringList &candidates)
{
    const auto nearest =
        std::ranges::min_element(candidates, {}, [&](const QString &each) { return editDistance(word, each); });
    return nearest == candidates.end() ? QString() : *nearest;
}

QString lastLines(const QByteArray &output, int count)
{
    constexpr qsizetype LongestExcerpt = 2000;
    const QStringList lines = QString::fromUtf8(output.right(LongestExcerpt)).trimmed().split(u'\n');
    return lines.last(std::min<qsizetype>(count, lines.size())).join(u'\n');
}

QByteArray withoutByteOrderMark(QByteArray content)
{
    if (const auto encoding = QStringConverter::encodingForData(content))
        return QString(QStringDecoder(*encoding)(content)).toUtf8();
    return content;
}

} // namespace quayside

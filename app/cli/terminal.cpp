#include "app/cli/terminal.h"

#include <QDateTime>
#include <QFile>

#include <cstdio>
#include <ranges>

namespace quayside::cli {
namespace {

constexpr qsizetype WidestCell = 100;

QByteArray harmless(QString text)
{
    text.remove(u'\r');
    for (QChar &character : text) {
        if (character.category() == QChar::Other_Control && character != u'\n' && character != u'\t')
            character = QChar::ReplacementCharacter;
    }
    return text.toUtf8();
}

QString cellText(const QString &text)
{
    const QString line = text.left(4 * WidestCell).simplified();
    return line.size() > WidestCell ? line.first(WidestCell - 1) + u'…' : line;
}

} // namespace

void print(const QByteArray &line)
{
    std::fwrite(line.constData(), 1, size_t(line.size()), stdout);
    std::fputc('\n', stdout);
}

void print(const QString &text)
{
    print(harmless(text));
}

void printTable(const QList<QStringList> &rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList &row : rows) {
        for (auto &&[cell, width] : std::views::zip(row, widths))
            width = std::max(width, cellText(cell).size());
    }
    for (const QStringList &row : rows) {
        QString line;
        for (const auto &[cell, width] : std::views::zip(row, widths))
            line += cellText(cell).leftJustified(width + 2);
        print(line.trimmed());
    }
}

void say(const QString &text)
{
    std::fflush(stdout);
    std::fputs((harmless(text) + '\n').constData(), stderr);
}

Result<QByteArray> readInput(qsizetype limit)
{
    constexpr qsizetype Piece = 1 << 20;
    QByteArray input;
    while (input.size() <= limit && std::feof(stdin) == 0) {
        const qsizetype filled = input.size();
        input.resize(filled + Piece);
        input.resize(filled + qsizetype(std::fread(input.data() + filled, 1, Piece, stdin)));
        if (std::ferror(stdin) != 0)
            return fail(Tr::tr("Cannot read the input: %1.").arg(qt_error_string()));
    }
    return input;
}

QString localTimeText(std::optional<Instant> time)
{
    return time ? toDateTime(*time).toLocalTime().toString(u"yyyy-MM-dd HH:mm:ss") : u"-"_s;
}

} // namespace quayside::cli

#include "app/cli/invocation.h"
#include "app/cli/terminal.h"
#include "core/base/platform.h"

#include <cstdio>

namespace quayside::cli {
namespace {

/// Shows a percentage on a terminal, once the work has taken long enough to need one.
class ProgressLine
{
public:
    ~ProgressLine()
    {
        if (m_percent >= 0)
            std::fputs("\r    \r", stderr);
    }

    void show(double share)
    {
        const int percent = int(share * 100);
        if (m_isWanted && Steady::now() > m_showsAt && std::exchange(m_percent, percent) != percent)
            std::fprintf(stderr, "\r%3d%%", percent);
    }

private:
    const bool m_isWanted = isErrorOutputATerminal();
    const Steady::time_point m_showsAt = Steady::now() + 300ms;
    int m_percent = -1;
};

Result<> runConvert(Invocation &call)
{
    Conversion conversion{.path = call.argument(),
                          .displayName = QFileInfo(call.argument()).fileName(),
                          .badRowsPath = call.value("bad-rows")};
    TableOptions &options = conversion.options;
    if (call.has("brand"))
        options = TRY(TRY(Workspace::readSettings(call.folder())).brand(call.value("brand"))).table;
    for (const auto &[name, setting] : {std::pair("record", &options.record), std::pair("sheet", &options.sheet),
                                        std::pair("encoding", &options.encoding)}) {
        if (call.has(name))
            *setting = call.value(name);
    }
    options.raw = call.has("raw");

    QFile out;
    out.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered);
    std::optional<ProgressLine> progress(std::in_place);
    conversion.onProgress = [&](double share) { progress->show(share); };
    const ConversionSummary summary = TRY(convertTable(conversion, out, {}));
    progress.reset();
    if (summary.badRows > 0)
        say(Tr::tr("Set aside %n bad row(s):", nullptr, int(summary.badRows)) + u'\n'
            + summary.firstFaults.join(u'\n'));
    return {};
}

} // namespace

QList<Subcommand> convertCommands()
{
    return {{"convert",
             "FILE",
             Tr::tr("Print a CSV, XML or XLSX file as clean CSV."),
             "quayside-cli convert stock.xlsx --brand acme > stock.csv",
             {option("brand", Tr::tr("Read it with this brand's settings."), "B"),
              option("record", Tr::tr("The dotted path of the XML element that makes a row."), "PATH"),
              option("sheet", Tr::tr("The workbook's sheet."), "S"),
              option("encoding", Tr::tr("Such as windows-1252."), "E"),
              option("raw", Tr::tr("Give the cells, with no header finding.")),
              option("bad-rows", Tr::tr("Write a report of the bad rows to this file."), "FILE")},
             runConvert}};
}

} // namespace quayside::cli

// console_timer WORKSPACE START_MS: drives the window, which runs the engine, and prints its timings as JSON.
// START_MS is the Unix time at which this program was launched.
#include "tests/ui_rig/console.h"

using namespace quayside;
using namespace quayside::test;

namespace {

double millisecondsFor(const std::function<void()> &work)
{
    const Steady::time_point start = Steady::now();
    work();
    return (Steady::now() - start) / 1.0ms;
}

/// Until the condition holds and the window has been painted so.
void await(const std::function<bool()> &condition)
{
    while (!condition())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

double medianOf(QList<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    installEnglishPlurals();
    Console console(argv[1]);
    QJsonObject timings;
    console.open("jobs");
    const auto *table = console.find<ui::Table>("jobTable");
    await([&] { return !table->rows().isEmpty(); });
    timings["start"] = QDateTime::currentMSecsSinceEpoch() - QByteArray(argv[2]).toLongLong();

    QList<double> gaps;
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    pulse.callOnTimeout([&, last = Steady::now()]() mutable {
        const Steady::time_point now = Steady::now();
        gaps << (now - std::exchange(last, now)) / 1.0ms;
    });
    pulse.start(2ms);

    const auto topIs = [&](const QString &state) { return table->rows().value(0).cells.value(1).text == state; };
    QList<double> filters, jumps, pages;
    for (int round = 0; round < 7; ++round) {
        for (const QString state : {"Failed", "Done"}) {
            auto *button = console.find<QAbstractButton>(state.toLower());
            filters << millisecondsFor([&] { button->click(), await([&] { return topIs(state); }); });
            idleFor(100ms);
        }
        auto *oldest = console.find<QAbstractButton>("last");
        const QString top = table->rows().first().key;
        jumps << millisecondsFor(
            [&] { oldest->click(), await([&] { return table->rows().first().key.toLongLong() < top.toLongLong(); }); });
        for (const QString page : {"queues", "overview", "jobs"}) {
            pages << millisecondsFor([&] { console.open(page), QCoreApplication::processEvents(); });
            idleFor(100ms);
        }
    }
    timings["filter"] = medianOf(filters);
    timings["jump"] = medianOf(jumps);
    timings["page"] = medianOf(pages);

    const auto *progress = console.window.findChild<QLabel *>("searchProgress");
    timings["search"] = millisecondsFor([&] {
        console.window.follow(ui::Link::toJobs({.search = "tomato"}));
        await([&] { return table->rows().isEmpty() && progress->text().isEmpty(); });
    });

    console.window.follow(ui::Link::toJobs({.queue = "broken", .states = {JobState::Failed}}));
    console.choose("retryAll");
    console.find("confirm");
    const auto *notice = console.window.findChild<ui::NoticeStrip *>("notice");
    timings["retry"] = millisecondsFor(
        [&] { console.click("confirm"), await([&] { return notice->text().startsWith("Retrying"); }); });

    timings["stall"] = std::ranges::max(gaps);
    timings["busy"] = console.backend.status().countsOf("load")[JobState::Waiting] > 0;
    std::puts(QJsonDocument(timings).toJson(QJsonDocument::Compact));
}

// screenshots FOLDER: pictures each page of the demo.
#include "core/operations/new_workspace.h"
#include "tests/rig/nsq_servers.h"
#include "tests/ui_rig/console.h"

using namespace quayside;
using namespace quayside::test;

namespace {

/// Lets the real engine work for a pretended hour, so that the charts have something to show.
void workForAnHour(const QDir &folder)
{
    WoundClock clock;
    clock.advance(-1h);
    const auto workspace = must(Workspace::open(folder, clock));
    for (int minute = 0; minute < 59; ++minute) {
        must(pushInput(*workspace, {"clicks"},
                       QByteArray("{\"sku\":\"0042\",\"page\":\"/offers\"}\n")
                           .repeated(40 + int(25 * std::sin(minute / 6.0)) + minute * 7 % 11)));
        clock.advance((5 + minute % 9) * 1s);
        must(popJobs(*workspace, "clicks", 1000, {"true"}));
        clock.advance((55 - minute % 9) * 1s);
    }
}

void pictureEachPage(const QDir &images)
{
    const QDir folder("/tmp/quayside-demo"); // It shows in the pictures.
    must(createDemoWorkspace(folder));
    const auto removal = qScopeGuard([&] { QDir(folder).removeRecursively(); });
    workForAnHour(folder);
    Console console(folder.path());
    const auto shoot = [&](const QString &name, QWidget *widget = nullptr) {
        idleFor(700ms);
        (widget ? widget : &console.window)
            ->grab()
            .toImage()
            .convertToFormat(QImage::Format_RGB32)
            .save(images.filePath(name + ".png"), nullptr, 0);
    };

    console.rowWith("subjectTable", "decision");
    console.rowWith("subjectTable", "thumbnails Idle");
    shoot("overview");
    console.open("jobs");
    console.clickRow("jobTable", "parts.csv");
    shoot("jobs");
    console.find<QTabWidget>("jobViews")->setCurrentIndex(1);
    console.clickRow("causeTable", "import.sh");
    shoot("failures");
    for (const QString page : {"queues", "schedules", "activity"}) {
        console.open(page);
        shoot(page);
    }
    console.open("settings");
    console.clickRow("settingTables", "thumbnails");
    shoot("settings");

    console.open("messages");
    console.clickRow("campaignTable", "welcome");
    shoot("messages");

    console.choose("dark");
    console.open("feeds");
    console.clickRow("fileTable", "1_stock");
    console.find<QTabWidget>("fileTabs")->setCurrentIndex(4);
    shoot("feeds");
    console.click("addBrand");
    console.type("name", "Elm Garden");
    console.type("url", "brands/acme");
    console.click("next");
    console.click("up");
    console.clickRow("entries", "backup/");
    QTest::keyClick(console.find("entries"), Qt::Key_Return);
    console.rowWith("entries", "1_stock");
    console.click("next");
    console.clickRow("source", "0017", 0);
    console.type("columnName", "sku");
    console.clickRow("source", "0017", 2);
    QTest::keyClick(console.find("columnType"), 'D');
    shoot("add-brand", console.find("source")->window());
    console.find("source")->window()->close();

    const Nsqd nsqd;
    writeFile(
        folder.filePath("quayside.toml"),
        readFile(folder.filePath("quayside.toml"))
            + "[subscriptions.images]\ntopic = 'images'\nchannel = 'quayside'\nqueue = 'thumbnails'\n[nsq]\nsample_every = '1s'\n"
            + nsqd.settings().toUtf8());
    must(runCommand({{cliPath(), "-w", folder.path(), "publish", "images"}},
                    QByteArray("{\"image\":\"tent.jpg\"}\n").repeated(500), {}, {}));
    console.open("nsq");
    console.clickRow("topicTable", "quayside");
    idleFor(6s);
    shoot("nsq");
}

} // namespace

int main(int argc, char **argv)
try {
    const QApplication application(argc, argv);
    installEnglishPlurals();
    QApplication::setFont(QFont("Inter", 10));
    QDir().mkpath(argv[1]);
    pictureEachPage(QDir(argv[1]));
} catch (const std::runtime_error &error) {
    qCritical("%s", error.what());
    return 1;
}

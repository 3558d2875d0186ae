#include "core/operations/new_workspace.h"
#include "core/workspace/settings/settings_text.h"
#include "tests/rig/shop.h"

using namespace quayside;
using namespace quayside::test;

class SettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void aFaultNamesItsLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("error");
        const auto add = [](const QByteArray &text, const char *error) { QTest::newRow(error) << text << error; };
        const QByteArray brand = "[brands.a]\nurl = 'a'\ncommand = ['x']\n";
        add("\n[queues.q\n", "line 2: ");
        add("[queues.q]\n\nconcurency = 2",
            "line 3: queues.q.concurency is not a setting. Did you mean \"concurrency\"?");
        add("[qeues.q]", "Did you mean \"queues\"?");
        add("[queues.q]\nconcurrency = 0", "line 2: queues.q.concurrency: It must be a whole number from 1");
        add("[queues.q]\ntimeout = 30", "a duration in quotes");
        add("[queues.q]\ncommand = 'a b'", "a list of the program and its arguments");
        add("[queues.q]\ncommand = ['a']\nworker = ['b']", "line 3: queues.q.worker: A queue has only one handler");
        add("[queues.q]\nrate = 'fast'", "jobs in a period");
        add("[queues.q]\non_failure = 'qq'", "no queue \"qq\". Did you mean \"q\"?");
        add("[queues.a]\non_success = 'b'\n[queues.b]\non_success = 'a'", "without end");
        add("[queues.'../q']", "A name has");
        add("[queues.q]\n[schedules.s]\nqueue = 'q'", "either \"cron\" or \"every\"");
        add("[queues.q]\n[schedules.s]\nqueue = 'q'\ncron = '* * * * *'\nzone = 'Mars/Base'",
            "line 5: schedules.s.zone");
        add("[alerts]\nto = 'ops@shop.example'", "needs the [mail] settings");
        add("\n[brands.a]\ncommand = ['x']", "line 2: brands.a needs \"url\"");
        add("[brands.a]\nurl = 'a'", "Name the import script");
        add(brand + "priority = 'urgent'", "not one of: low, normal");
        add(brand + "folders = { processed = 'upload/' }", "a.processed is the same folder as a.upload");
        add(brand + "[brands.b]\nurl = './a'\ncommand = ['x']", "b.upload is the same folder as a.upload");
        add(brand + "columns = [\n{ name = 'sku', typ = 'code' }]", "line 5: brands.a.columns.typ");
    }

    void aFaultNamesItsLineAndCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, error);
        QVERIFY_CONTAINS(errorOf(Settings::parse(text, QDir("/shop"))), error);
    }

    void aBrandOverridesWhatAllShare()
    {
        const Settings settings = must(Settings::parse(
            "[feeds]\ncommand = ['x']\nevery = '5m'\nsettle = '2m'\n[brands.a]\nurl = 'a'\nsettle = '1s'",
            QDir("/shop")));
        QCOMPARE(settings.feeds.brands["a"].every, 5min);
        QCOMPARE(settings.feeds.brands["a"].settle, 1s);
        QCOMPARE(settings.feeds.brands["a"].pathOf(Folder::Error), "/shop/a/error");
    }

    void theStartersExamplesAreValid()
    {
        const QTemporaryDir folder;
        must(createStarterWorkspace(folder.path()));
        QString text = readFile(folder.filePath("quayside.toml"));
        text.replace(QRegularExpression("^# (\\[|\\w+ = )", QRegularExpression::MultilineOption), "\\1");
        QVERIFY(must(Settings::parse(text.toUtf8(), folder.path())).feeds.brands.contains("acme"));
    }

    void anEditKeepsCommentsAndLayout()
    {
        const QByteArray text =
            "# Top\r\n[brands.a] # first\r\nname = 'Größe' # kept\r\ncolumns = [\r\n{ name = 'x' },\r\n]\r\n\r\n# Second\r\n[brands]\r\nb = { name = 'ü', url = 'b' }\r\n";
        const auto edited = [&](const QString &brand, const QString &key) {
            return must(withSettings(text, {"brands", brand}, {{key, "'new'"}}));
        };
        QCOMPARE(edited("a", "name"), QByteArray(text).replace("'Größe'", "'new'"));
        QCOMPARE(edited("a", "url"), QByteArray(text).replace("\r\n]\r\n", "\r\n]\r\nurl = 'new'\r\n"));
        QCOMPARE(edited("b", "url"), QByteArray(text).replace("'b'", "'new'"));
        QCOMPARE(edited("b", "key"), QByteArray(text).replace("b = {", "b = { key = 'new',"));
        QCOMPARE(edited("c.d", "url"), text + "\r\n[brands.\"c.d\"]\r\nurl = 'new'\r\n");
    }

    void aRemovalTakesOnlyItsOwnLines()
    {
        const auto removed = [](const QByteArray &text) { return withoutTable(text, "brands", "a"); };
        QCOMPARE(
            must(removed(
                "[x]\r\n\r\n[brands.a] # gone\r\n# Kept\r\nb = [\r\n1,\r\n]\r\n\r\n[y]\r\n[[brands.a.columns]]\r\nname = '''\r\n[z]'''\r\n[brands.a.folders]\r\nc = 1")),
            "[x]\r\n# Kept\r\n\r\n[y]\r\n");
        QCOMPARE(must(removed("[brands]\na.url = 'x'\nb = { url = 'y' }\na.name = 'z'\n")),
                 "[brands]\nb = { url = 'y' }\n");
        QVERIFY_CONTAINS(errorOf(removed("brands = { a = {}, b = {} }")), "by hand");
    }

    void onlyDotsInKeysCountAsNesting()
    {
        const QByteArray dots = QByteArray("a.").repeated(100'000) + 'a';
        const auto parse = [](QByteArray text, const QByteArray &part) {
            return settingsAsJson(text.replace('@', part));
        };
        QVERIFY(parse("a = [\"\\\"@\", '\\', '@', \"\"\"\"@\"\"\"\", 1.5] # @", dots));
        for (const QByteArray text : {"@ = 1", "[@]", "# '\n@ = 1", "a = { b = \"\"\"x\"\"\"\", @ = 1 }"})
            QVERIFY_CONTAINS(errorOf(parse(text, dots)), "nested");
    }

    void anyTextSurvivesAnEdit()
    {
        QVERIFY(rc::check([] {
            QByteArray text = "[brands.a]\nurl = 'a'\ncommand = ['x']";
            for (int edits = 0; edits < 2; ++edits) {
                const auto pieces = *rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>(
                    "\"", "'", "\\", "\n", "\t", "\x7f", "\x01", "ü", "🙂", "#", "]", "a"));
                const QString name =
                    QString::fromStdString(std::accumulate(pieces.begin(), pieces.end(), std::string()));
                text = must(withSettings(text, {"brands", "a"}, {{"name", tomlText(name)}}));
                RC_ASSERT(must(Settings::parse(text, QDir("/shop"))).feeds.brands["a"].name.toStdString()
                          == name.toStdString());
            }
        }));
    }
};

QUAYSIDE_TEST(SettingsTest)
#include "settings_test.moc"

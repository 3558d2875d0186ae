#include "tests/rig/feed_shop.h"

using namespace quayside;
using namespace quayside::test;

/// Runs the examples in docs/.
class ManualTest : public QObject
{
    Q_OBJECT

    /// Saves the code block whose first line is a comment with this file name.
    static void saveExample(const Shop &shop, const QString &page, const QString &name)
    {
        for (const QString &block : QString(readFile(sourcePath("docs/" + page))).split("```")) {
            if (block.section('\n', 1, 1).endsWith(' ' + name))
                return shop.write(name, block.section('\n', 1).toUtf8());
        }
        abortTest("No example " + name);
    }

    static void pushesAJob(const QString &program, const QString &example)
    {
        Shop shop("[queues.thumbnails]");
        saveExample(shop, "queues.md", example);
        const Command command{{program, example}, shop.path()};
        const CommandExit exit = must(runCommand(command, {}, [](const QByteArray &) {}, {}));
        QVERIFY2(exit.code == 0, qPrintable(exit.describe(command)));
        QCOMPARE(shop.job(1).payload, "{\"image\":\"tent.jpg\"}");
        QVERIFY(shop.areCountsTrue());
    }

private slots:
    void pythonPushes() { pushesAJob("python3", "push.py"); }

    void nodePushes() { pushesAJob("node", "push.js"); }

    void theWorkerAnswers()
    {
        Shop shop("[queues.q]\nworker = ['node', 'worker.js']\nattempts = 1");
        saveExample(shop, "handlers.md", "worker.js");
        shop.push("q", "{\"price\":10,\"quantity\":3}\nnull");
        shop.runUntilIdle();
        QCOMPARE(shop.job(1).result, "30");
        QCOMPARE(shop.stateOf(2), JobState::Failed);
    }

    void aProcessFileCallbackBecomesAScript()
    {
        FeedShop shop("command = ['node', 'import.js']");
        saveExample(shop, "moving-in.md", "import.js");
        shop.write("process-file.js",
                   "module.exports = ({fileName, filePath}, done) => {\n"
                   "const text = require('fs').readFileSync(filePath, 'utf8');\n"
                   "setTimeout(() => done(text.includes('refuse') ? new Error('Not ' + fileName) : null)); };");
        QCOMPARE(shop.deliver("a.csv", shop.table(1)).state, JobState::Done);
        QVERIFY_CONTAINS(shop.deliver("b.csv", "sku\nrefuse\n").error, "Not b.csv");
    }

    void everyBlockOfSettingsIsValid()
    {
        int blocks = 0;
        const QFileInfoList pages = QDir(sourcePath("docs")).entryInfoList({"*.md"})
                                    << QFileInfo(sourcePath("README.md"));
        for (const QFileInfo &page : pages) {
            for (const QString &block : QString(readFile(page.filePath())).split("```toml\n").mid(1)) {
                // An example may leave out what another gives, but all that it says must be right.
                for (const QString &fault :
                     errorOf(Settings::parse(block.section("```", 0, 0).toUtf8(), QDir())).split('\n'))
                    QVERIFY2(fault.contains(QRegularExpression("no error|needs|have no queue|Name the import")),
                             qPrintable(page.fileName() + ": " + fault));
                ++blocks;
            }
        }
        QVERIFY(blocks > 5);
    }
};

QUAYSIDE_TEST(ManualTest)
#include "manual_test.moc"

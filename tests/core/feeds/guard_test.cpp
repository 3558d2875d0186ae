#include "core/base/platform.h"
#include "tests/rig/feed_shop.h"
#include "tests/rig/servers.h"

using namespace quayside;
using namespace quayside::test;

class GuardTest : public QObject
{
    Q_OBJECT

private slots:
    void aSlowUploadIsImportedWholeAndOnce()
    {
        FeedShop shop;
        const FileHost host(FileHost::Vsftpd, shop.path("ftp"));
        shop.configureFeeds("every = '100ms'\n[brands.acme]\n" + host.brandSettings("acme"), "2s");
        shop.upload("a.csv", "");
        QFile upload(shop.path("ftp/acme/upload/a.csv"));
        upload.open(QIODevice::Append | QIODevice::Unbuffered);
        shop.start();
        for (const QByteArray &line : shop.table(29).trimmed().split('\n')) {
            upload.write(line + '\n');
            QTest::qWait(100);
        }
        waitUntil([&] { return shop.count(ImportQueue, JobState::Done) == 1; });
        QCOMPARE(shop.received(), {shop.table(29)});
    }

    void anUploadThatGoesOnAfterTheMoveIsWaitedFor()
    {
        FeedShop shop("[queues.imports]\nrate = '1/h'");
        shop.deliver("first.csv", shop.table(1));
        shop.deliver("a.csv", shop.table(2));
        shop.write("ftp/acme/enqueued/a.csv", shop.table(5));
        shop.configureFeeds("[brands.acme]\nurl = 'ftp/acme'");
        shop.start();
        shop.awaitState(shop.jobs(ImportQueue).last().id, JobState::Scheduled);
        shop.write("ftp/acme/processing/a.csv", shop.table(9));
        waitUntil([&] { return shop.count(ImportQueue, JobState::Done) == 2; });
        QCOMPARE(shop.received().last(), shop.table(9));
    }

    void anUploadThatGoesOnDuringTheScriptIsImportedAgain()
    {
        FeedShop shop("");
        shop.writeScript("import.sh",
                         "wc -l <$1 >>rows; [ -e grown ] || echo 2,9.5 >>ftp/acme/processing/a.csv; touch grown");
        shop.deliver("a.csv", shop.table(1));
        QCOMPARE(shop.lines("rows").join(' '), "2 3");
        QCOMPARE(shop.placesOf(), "backup/a.csv processed/a.csv");
        QCOMPARE(shop.read("ftp/acme/processed/a.csv"), shop.table(2));
        QVERIFY_CONTAINS(must(listAlerts(shop.workspace(), 1)).value(0).alert.title, "grew");
    }

    void aFileThatCannotBeTakenIsNamed()
    {
        FeedShop shop;
        const FileHost host(FileHost::Vsftpd, shop.path("ftp"));
        shop.configureFeeds("[brands.acme]\n" + host.brandSettings("acme"));
        shop.upload("two\nlines.csv", shop.table(1));
        QCOMPARE(shop.deliver("a.csv", shop.table(1)).state, JobState::Done);
        QVERIFY_CONTAINS(shop.brand().trouble, "Rename the file");
    }

    void litterStaysWhereItIs()
    {
        FeedShop shop("");
        for (const char *name : {".hidden.csv", "a.csv.part", "b.csv.filepart", "c.TMP", "sub/d.csv", "~$e.xlsx"})
            shop.upload(name, shop.table(1));
        const QString before = shop.placesOf();
        shop.runUntilIdle();
        QCOMPARE(shop.placesOf(), before);
    }

    void nothingIsOverwritten()
    {
        FeedShop shop;
        const FileHost host(FileHost::Vsftpd, shop.path("ftp"));
        shop.configureFeeds("[brands.acme]\n" + host.brandSettings("acme"));
        const QStringList old{"backup/a.csv",      "processed/a.csv",   "error/b.csv",
                              "error/b-2.csv.txt", "error/b-3.csv.txt", "ignore/c.pdf"};
        for (const QString &name : old)
            shop.write("ftp/acme/" + name, "old");
        shop.upload("a.csv", shop.table(1));
        shop.upload("b.csv", "sku\nrefuse\n");
        shop.deliver("c.pdf", "new");
        for (const QString &name : old)
            QCOMPARE(shop.read("ftp/acme/" + name), "old");
        QCOMPARE(shop.files("ftp/acme").size(), old.size() + 5);
        QCOMPARE(shop.read("ftp/acme/backup/a-2.csv"), shop.table(1));
    }

    void tellsFullFromPartial()
    {
        for (const char *name : {"stock_FULL.csv", "full.xml", "2026-Full-b.csv", "full2026.csv", "StockFull.csv"})
            QVERIFY2(Brand().typeOf(name) == UploadType::Full, name);
        for (const char *name : {"fullerton.csv", "FULLERTON.csv", "carefully.csv", "stock.csv"})
            QVERIFY2(Brand().typeOf(name) == UploadType::Partial, name);
        QVERIFY_CONTAINS(FeedShop("full_pattern = '^alle'").deliver("ALLE.csv", FeedShop::table(1)).payload,
                         "\"full\"");
        QVERIFY_CONTAINS(FeedShop("upload_type = 'partial'").deliver("full.csv", FeedShop::table(1)).payload,
                         "\"partial\"");
    }

    void anEmptyFullUploadIsHeld()
    {
        FeedShop shop("");
        QCOMPARE(shop.deliver("full.csv", shop.table(0)).state, JobState::Held);
        QCOMPARE(shop.deliver("full.csv", "").state, JobState::Held);
        QVERIFY(shop.received().isEmpty());
    }

    void aShrunkenFullUploadWaitsForADecision()
    {
        FeedShop shop("");
        shop.deliver("full.csv", shop.table(100));
        const Job held = shop.deliver("full.csv", shop.table(69));
        QCOMPARE(held.state, JobState::Held);
        QVERIFY_CONTAINS(held.error, "31% fewer");
        QCOMPARE(shop.deliver("full.csv", shop.table(70)).state, JobState::Done);

        QVERIFY_CONTAINS(shop.act(ActionKind::Release, {held.id}).question, "older than");
        QCOMPARE(shop.stateOf(held.id), JobState::Held);
        shop.act(ActionKind::Release, {held.id}, true);
        shop.runUntilIdle();
        QCOMPARE(shop.received().last(), shop.table(69));
    }

    void anUndoneReleaseLeavesTheGuardOn()
    {
        FeedShop shop("");
        const Job held = shop.deliver("full.csv", shop.table(0));
        shop.act(ActionKind::Release, {held.id});
        must(undoAction(shop.workspace()));
        shop.act(ActionKind::Cancel, {held.id});
        shop.act(ActionKind::Retry, {held.id});
        shop.runUntilIdle();
        QCOMPARE(shop.stateOf(held.id), JobState::Held);
    }

    void filesWithNoJobAreTakenUp()
    {
        FeedShop shop("");
        shop.write("ftp/acme/processing/z.csv", shop.table(1));
        shop.write("ftp/acme/enqueued/m.csv", shop.table(2));
        shop.deliver("a.csv", shop.table(3));
        QCOMPARE(shop.received(), QByteArrayList({shop.table(1), shop.table(2), shop.table(3)}));
    }

    void aCancelledOrDeletedImportNeverComesBack()
    {
        for (const ActionKind kind : {ActionKind::Cancel, ActionKind::Delete}) {
            FeedShop shop("every = '1h'");
            const Job held = shop.deliver("full.csv", shop.table(0));
            shop.start();
            shop.act(kind, {held.id});
            QTRY_COMPARE(shop.placesOf(), "ignore/full.csv");
            shop.stop();
            shop.runUntilIdle();
            QCOMPARE(shop.placesOf(), "ignore/full.csv");
        }
    }

    void aPasswordGoesToTheKeychainAndComesBack()
    {
        FeedShop shop;
        const FileHost host(FileHost::Pyftpdlib, shop.path("ftp"));
        shop.configureFeeds(u"[brands.acme]\nurl = '%1'"_s.arg(host.url("acme")));
        shop.writeScript("desktop.sh", "echo x | gnome-keyring-daemon --unlock --components=secrets\n"
                                       "\"$1\" -w . set brands.acme password \"$2\" && \"$1\" -w . check");
        Command command{{"dbus-run-session", "./desktop.sh", cliPath(), FileHost::Password}, shop.path(), {}};
        for (const char *variable : {"HOME", "XDG_RUNTIME_DIR"})
            command.environment.insert(variable, shop.path());
        command.environment.insert("PATH", qEnvironmentVariable("PATH"));
        const CommandExit exit = must(runCommand(command, {}, [](const QByteArray &) {}, {}));
        QVERIFY2(exit.code == 0, qPrintable(exit.describe(command)));
        QVERIFY_CONTAINS(shop.read("quayside.toml"), "password = \"keychain:");
    }

    void aFileThatLacksAColumnForTheFirstTimeIsHeld()
    {
        const QString columns = "columns = [{ name = 'sku' }, { name = 'price'%1 }, { name = 'note' }]";
        FeedShop shop(columns.arg(""));
        QCOMPARE(shop.deliver("1.csv", "sku,price\n1,2\n").state, JobState::Done);
        const Job renamed = shop.deliver("2.csv", "sku,net\n1,3\n");
        QCOMPARE(renamed.state, JobState::Held);
        QVERIFY_CONTAINS(renamed.error, "empty: price.");

        shop.configureFeeds("[brands.acme]\nurl = 'ftp/acme'\n" + columns.arg(", from = ['net']"));
        shop.act(ActionKind::Release, {renamed.id});
        shop.runUntilIdle();
        QCOMPARE(shop.received().last(), "sku,price,note\n1,3,\n");

        shop.act(ActionKind::Release, {shop.deliver("3.csv", "sku,note\n1,a\n").id});
        shop.runUntilIdle();
        QCOMPARE(shop.deliver("4.csv", "sku,note\n1,b\n").state, JobState::Done);
        QCOMPARE(shop.deliver("5_full.csv", "sku,note\n1,c\n").state, JobState::Held);

        shop.deliver("6_full.csv", "sku,price,note\n1,2,a\n2,2,b\n");
        const QString reasons = shop.deliver("7_full.csv", "sku,note\n1,c\n").error;
        QVERIFY_CONTAINS(reasons, "50% fewer");
        QVERIFY_CONTAINS(reasons, "empty: price.");
    }

    void anAlertLastsOnlyAsLongAsItsCause()
    {
        FeedShop shop;
        FileHost host(FileHost::Pyftpdlib, shop.path("ftp"));
        const auto ongoing = [&] {
            shop.runUntilIdle();
            QStringList titles;
            for (const Alert &alert : must(shop.workspace().store().read(ongoingAlerts)))
                titles << alert.title.section(' ', -2);
            return titles.join(", ");
        };
        shop.configureFeeds(u"[brands.acme]\nurl = '%1'\npassword = 'old'"_s.arg(host.url("acme")));
        host.stop();
        QCOMPARE(ongoing(), "is unreachable");
        host.start();
        QCOMPARE(ongoing(), "be polled");
        shop.configureFeeds("");
        QCOMPARE(ongoing(), "");
    }

    void othersCannotReadTheBrandsFiles()
    {
        FeedShop shop("key = 'sku'");
        shop.deliver("a.csv", shop.table(1));
        QDir(shop.path()).mkdir("empty", QFile::Permissions(0x7755));
        QCOMPARE(shop.cli({"-w", "empty", "init"}).code, 0);
        for (const char *folder : {"empty", "files", "files/imports", "files/baselines"})
            QCOMPARE(QFile::permissions(shop.path(folder)).toInt() & 0x77, 0);
    }

    void rootIsSentToTheOwnerOfTheStore()
    {
        if (!isSuperuser())
            QSKIP("Only root can give a file away.");
        const Shop shop;
        QCOMPARE(QProcess::execute("chown", {"nobody", shop.path("quayside.db")}), 0);
        QVERIFY_CONTAINS(shop.cli({"stats"}).err, "sudo -u nobody");
    }

    void aWrongPasswordIsWrittenNowhere()
    {
        FeedShop shop;
        const FileHost host(FileHost::Pyftpdlib, shop.path("ftp"));
        shop.configureFeeds(u"[brands.acme]\nurl = '%1'\n[queues.chat]\n[alerts]\nqueue = 'chat'"_s.arg(
            host.url("acme").replace("brand@", "brand:hunter2@")));
        QString output;
        for (const QStringList &command :
             QList<QStringList>{{"run", "--until-idle"}, {"check"}, {"brands"}, {"poll", "--dry-run"}}) {
            const CliRun run = shop.cli(command);
            output += run.out + run.err;
        }
        QVERIFY_CONTAINS(shop.jobs("chat").value(0).payload, "530");
        must(shop.workspace().store().copyTo(shop.path("copy.db")));
        QVERIFY(!output.contains("hunter2") && !shop.read("copy.db").contains("hunter2"));
    }
};

QUAYSIDE_TEST(GuardTest)
#include "guard_test.moc"

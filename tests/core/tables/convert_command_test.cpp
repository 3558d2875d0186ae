#include "tests/core/tables/table_files.h"

#include <QProcess>
#include <QTemporaryDir>

namespace quayside::test {

class ConvertCommandTest : public QObject
{
    Q_OBJECT

    struct Exit
    {
        int code = -1;
        QByteArray out;
        QString messages;
    };

    Exit runConvert(const QString &name, const QByteArray &content, const QStringList &options = {}) const
    {
        writeFile(m_folder.filePath(name), content);
        QProcess cli;
        cli.setWorkingDirectory(m_folder.path());
        cli.start(QCoreApplication::applicationDirPath() + "/../bin/quayside-cli",
                  QStringList{"-w", ".", "convert", name} + options);
        if (!cli.waitForFinished() || cli.exitStatus() != QProcess::NormalExit)
            abortTest(cli.errorString());
        return {cli.exitCode(), cli.readAllStandardOutput(), cli.readAllStandardError()};
    }

    void setBrand(const QByteArray &settings) const
    {
        writeFile(m_folder.filePath("quayside.toml"),
                  "[feeds]\ncommand = ['true']\n[brands.acme]\nurl = 'acme'\n" + settings);
    }

    QTemporaryDir m_folder;

private slots:
    void init() { QFile::remove(m_folder.filePath("quayside.toml")); }

    void needsNoWorkspace()
    {
        QCOMPARE(runConvert("a.csv", "Stock\na;b\n1;\xe9\n", {"--encoding", "latin1"}).out, "a,b\n1,é\n");
        QCOMPARE(runConvert("a.csv", "Stock\na;b\n1;2\n", {"--raw"}).out, "Stock\na,b\n1,2\n");
        QCOMPARE(runConvert("a.xml", "<r><a><x>1</x></a><b><y>2</y></b></r>", {"--record", "r.b"}).out, "y\n2\n");
        QVERIFY_CONTAINS(runConvert("a.xlsx", TestWorkbook().file(), {"--sheet", "Prices"}).messages,
                         "no sheet \"Prices\"");
    }

    void writesALargeTableWhole()
    {
        const QByteArray table = "sku,name\n" + QByteArray("0017,tent\n").repeated(300'000);
        const Exit exit = runConvert("a.csv", table);
        QCOMPARE(exit.code, 0);
        QVERIFY(exit.out == table);
        QCOMPARE(exit.messages, "");
    }

    void writesNothingOfASmallFileThatIsRefused()
    {
        const Exit exit = runConvert("a.csv", "a,b,c\n1,2,3\n4,5");
        QCOMPARE(exit.code, 1);
        QCOMPARE(exit.out, "");
        QVERIFY_CONTAINS(exit.messages, "a.csv, row 3: The file is cut short.");
    }

    void followsABrandsSettings()
    {
        setBrand("delimiter = '~'\nheader_row = 2\ndecimal_mark = 'comma'\nbad_rows = '50%'\nkey = 'sku'\n"
                 "columns = [{ name = 'sku', from = ['No'] }, { name = 'price', type = 'decimal' },\n"
                 "           { name = 'due', type = 'date', date_order = 'mdy' }]\n");
        const Exit exit = runConvert("a.csv", "no~price~due\nNo~Price~Due\n0017~1.200~03/04/2026\n0018~=1+1~\n",
                                     {"--brand", "acme", "--bad-rows", "bad.csv"});
        QCOMPARE(exit.code, 0);
        QCOMPARE(exit.out, "sku,price,due\n0017,1200,2026-03-04\n");
        QVERIFY_CONTAINS(exit.messages, "row 4, column \"price\"");
        QVERIFY_CONTAINS(readFile(m_folder.filePath("bad.csv")), "4,0018,price,'=1+1,");
    }

    void blamesAnUnknownEncodingOnWhoNamedIt()
    {
        QCOMPARE(runConvert("a.csv", "a\n", {"--encoding", "runes"}).code, 2);
        QCOMPARE(runConvert("a.xml", "<?xml version='1.0' encoding='runes'?><r/>").code, 1);
        setBrand("encoding = 'runes'\n");
        const Exit exit = runConvert("a.csv", "a\n", {"--brand", "acme"});
        QCOMPARE(exit.code, 2);
        QVERIFY_CONTAINS(exit.messages, "quayside.toml");
    }
};

QUAYSIDE_TEST(ConvertCommandTest)

} // namespace quayside::test

#include "convert_command_test.moc"

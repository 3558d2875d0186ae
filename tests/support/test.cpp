#include "tests/support/test.h"

#include <QDir>
#include <QFileInfo>

namespace quayside::test {
namespace {

QMap<QString, SuiteFactory> &suites()
{
    static QMap<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(const char *sourceFile, SuiteFactory factory)
{
    suites().insert(QFileInfo(sourceFile).baseName(), factory);
    return true;
}

int runSuite(QStringList arguments)
{
    if (arguments.size() < 2 || !suites().contains(arguments[1])) {
        qCritical().noquote() << "Name a suite:" << suites().keys().join(", ");
        return 2;
    }
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");
    installEnglishPlurals();
    const std::unique_ptr<QObject> suite(suites().value(arguments.takeAt(1))());
    try {
        return QTest::qExec(suite.get(), arguments);
    } catch (const std::runtime_error &error) {
        qCritical("%s", error.what());
        return 1;
    }
}

void abortTest(const QString &why, std::source_location where)
{
    throw std::runtime_error(u"%1:%2: %3"_s.arg(where.file_name()).arg(where.line()).arg(why).toStdString());
}

void writeFile(const QString &path, const QByteArray &content)
{
    QFile file(path);
    if (!QFileInfo(path).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        abortTest("Cannot write " + path);
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        abortTest("Cannot read " + path);
    return file.readAll();
}

} // namespace quayside::test

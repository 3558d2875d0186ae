#include "tests/support/test.h"

#include <QApplication>

int main(int argc, char **argv)
{
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    const QApplication application(argc, argv);
    return quayside::test::runSuite(QCoreApplication::arguments());
}

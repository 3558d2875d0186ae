#include "tests/support/test.h"

#include <QApplication>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    return quayside::test::runSuite(QApplication::arguments());
}

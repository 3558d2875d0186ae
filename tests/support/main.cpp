// The linker takes this file only for test programs that have no main of their own.
#include "tests/support/test.h"

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return quayside::test::runSuite(QCoreApplication::arguments());
}

#include "tests/core/support/Suites.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    return graze::test::runSuite(argc, argv);
}

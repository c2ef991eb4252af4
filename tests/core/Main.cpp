#include "tests/core/support/Suites.h"

#include <QGuiApplication>

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    return graze::test::runSuite(argc, argv);
}

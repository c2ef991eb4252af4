#include "tests/core/support/Suites.h"

#include <QTest>

namespace graze::test {
namespace {

QMap<QByteArray, std::function<int(int, char**)>>& jobs()
{
    static QMap<QByteArray, std::function<int(int, char**)>> all;
    return all;
}

} // namespace

Suite::Suite(const char* name, std::unique_ptr<QObject> (*make)())
{
    jobs()[name] = [make](int argc, char** argv) { return QTest::qExec(make().get(), argc - 1, argv + 1); };
}

Accomplice::Accomplice(const char* option, bool (*act)(const QStringList&))
{
    jobs()[option] = [act](int, char**) { return act(QCoreApplication::arguments().mid(2)) ? 0 : 1; };
}

int runSuite(int argc, char** argv)
{
    if (argc < 2 || !jobs().contains(argv[1])) {
        qWarning("Name one of: %s", jobs().keys().join(' ').constData());
        return 2;
    }
    QCoreApplication::setOrganizationName("graze-tests");
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    return jobs()[argv[1]](argc, argv);
}

} // namespace graze::test

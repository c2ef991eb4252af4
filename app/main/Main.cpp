// graze [FILE]: opens the window.
#include "app/MainWindow.h"
#include "app/Settings.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

namespace {

/// Reads the arguments before there is a window, since `QApplication` aborts without a display.
/// Gives the file to open, or the code to exit with at once.
std::variant<QString, int> readArguments(int argc, char** argv)
{
    const QCoreApplication early(argc, argv);
    graze::applyLanguage();
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QCoreApplication::translate("Main", "Play small arcade games and design their bullet patterns."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QCoreApplication::translate("Main", "A profile, replay, lab scene or BulletML file to open."),
        "[FILE]");
    const auto refuse = [](const QString& reason, int code) {
        std::fprintf(stderr, "graze: %s\n", qUtf8Printable(reason));
        return code;
    };
    if (!parser.parse(QCoreApplication::arguments()))
        return refuse(parser.errorText(), 2);
    parser.process(early); // Answers --help and --version, and exits.
    if (parser.positionalArguments().size() > 1)
        return refuse(QCoreApplication::translate("Main", "Name one file at most."), 2);
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        return refuse(QCoreApplication::translate(
                          "Main", "There is no display to open a window on. graze-cli works without one."),
                      1);
#endif
    return parser.positionalArguments().value(0);
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("graze");
    QCoreApplication::setApplicationName("graze");
    QCoreApplication::setApplicationVersion(GRAZE_VERSION);
    const std::variant<QString, int> request = readArguments(argc, argv);
    if (const int* code = std::get_if<int>(&request))
        return *code;

    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Graze");
    QApplication::setWindowIcon(QIcon(":/icons/graze.svg"));
    graze::applyTheme(graze::savedTheme());
    graze::applyLanguage();
    QApplication::setDesktopFileName("graze");
    graze::MainWindow* window = graze::MainWindow::openNew();
    if (const auto& path = std::get<QString>(request); !path.isEmpty())
        window->files().open(path);
    window->offerRecovery();
    return QApplication::exec();
}

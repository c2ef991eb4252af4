// graze-cli: picks the command and turns its end into an exit code.
#include "app/cli/Call.h"

#include "app/cli/javascript/QuickJs.h"
#include "core/io/Language.h"
#include "core/io/Translate.h"
#include "core/marking/desktop/Interpreters.h"
#include "core/sim/World.h"

#include <QGuiApplication>
#include <QScopeGuard>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace graze::cli {
namespace {

struct Command {
    std::string_view name;
    void (*run)(Call&);
    Text summary;
};

constexpr std::array commands{
    Command{"check", check,
            translate("Cli", "Report the problems of profiles, replays, lab scenes, courses and BulletML files.")},
    Command{"simulate", simulate, translate("Cli", "Run a profile and print the result as JSON.")},
    Command{"replay", replay, translate("Cli", "Run a replay, compare its hashes and print the result as JSON.")},
    Command{"collide", collide,
            translate("Cli", "Answer collision questions: JSON Lines from standard input to standard output.")},
    Command{"solve", solve, translate("Cli", "Say whether a profile can be survived without a hit, as JSON.")},
    Command{"rate", rate, translate("Cli", "Say how hard a profile is for the modelled players, as JSON.")},
    Command{"tune", tune, translate("Cli", "Find the value of a constant that gives a wanted difficulty, as JSON.")},
    Command{"table", tabulate,
            translate("Cli", "Solve and rate each stage with each ship on each level, as JSON Lines.")},
    Command{"render", render,
            translate("Cli", "Draw a profile, replay or lab scene as PNG, SVG, a looping GIF or a video.")},
    Command{"export", exportPage,
            translate("Cli", "Write a game, a replay, or lab scenes and courses as one web page.")},
    Command{"mark", mark,
            translate("Cli", "Mark students' collision tests. Name a course or a lesson, then their files or zips.")},
    Command{"review", review,
            translate("Cli", "List the groups in a folder of marks, give a mark or a comment, or correct a match.")},
    Command{"convert", convert, translate("Cli", "Write a profile or a BulletML file as the editor would save it.")},
    Command{"pack", pack, translate("Cli", "Write a project as one file that needs no other, for the runtime.")},
    Command{"fields", fields, translate("Cli", "Print the reference of a profile's fields as Markdown.")},
    Command{"schema", schema, translate("Cli", "Print the JSON Schema of profiles.")}};

QString usage()
{
    QString text = Call::tr("Usage: graze-cli COMMAND [options]") + "\n\n";
    for (const Command& command : commands)
        text += "  " + shown(std::string(command.name)).leftJustified(10) + shown(command.summary) + '\n';
    return text + '\n' + Call::tr("graze-cli COMMAND --help lists a command's options.");
}

Exit dispatch(QStringList arguments)
{
    const QString name = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    try {
        const auto command = std::ranges::find(commands, name.toStdString(), &Command::name);
        if (command != commands.end()) {
            Call call(name, shown(command->summary), arguments);
            command->run(call);
        } else if (name == "--help" || name == "-h" || name == "help") {
            print(usage().toUtf8() + '\n');
        } else if (name == "--version" || name == "-v") {
            print("graze-cli " GRAZE_VERSION "\n");
        } else {
            say(name.isEmpty() ? usage()
                               : Call::tr("graze-cli: there is no command \"%1\".").arg(name) + "\n\n" + usage());
            return Exit::WrongCall;
        }
        return Exit::Done;
    } catch (const Quit& quit) {
        return quit.code;
    } catch (const std::bad_alloc&) {
        report("graze-cli", {outOfMemory()});
        return Exit::BadFile;
    } catch (const std::runtime_error& error) { // Such as a thread for which the system has no room.
        say(QString("graze-cli: %1").arg(error.what()));
        return Exit::BadFile;
    }
}

} // namespace
} // namespace graze::cli

int main(int argc, char** argv)
{
#ifdef Q_OS_WIN // The same bytes as elsewhere, and a console that shows them.
    for (FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    const auto restoreConsole = qScopeGuard([page = GetConsoleOutputCP()] { SetConsoleOutputCP(page); });
    SetConsoleOutputCP(CP_UTF8);
    // The offscreen platform finds no fonts there. The screen's scale has no bearing on a file.
    constexpr const char* platform = "windows:dpiawareness=0";
#else
    constexpr const char* platform = "offscreen";
#endif
#if GRAZE_RUNS_JAVASCRIPT
    if (argc == 2 && std::string_view(argv[1]) == graze::javaScriptRunnerFlag)
        return graze::cli::runJavaScript();
#endif
    // Only drawing text needs Qt's fonts, and those need no display.
    std::unique_ptr<QCoreApplication> application;
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // Qt's remarks on locale and runtime folder are not ours.
    if (argc > 1 && QByteArrayList{"render", "mark", "review"}.contains(argv[1])) {
        qputenv("QT_QPA_PLATFORM", platform);
        qunsetenv("QT_QPA_PLATFORMTHEME");
        application = std::make_unique<QGuiApplication>(argc, argv);
    } else {
        application = std::make_unique<QCoreApplication>(argc, argv);
    }
    graze::useLanguage(QLocale::system());
    return static_cast<int>(graze::cli::dispatch(QCoreApplication::arguments()));
}

#include "core/marking/Runner.h"

#include "core/io/Files.h"
#include "core/io/Translate.h"
#include "core/marking/Sandbox.h"

#include <QCoreApplication>
#include <QProcess>
#include <QStandardPaths>

namespace graze {
namespace {

class Runner {
    Q_DECLARE_TR_FUNCTIONS(StudentTest)

public:
    static QString howToGet(ScriptLanguage language)
    {
#ifdef Q_OS_LINUX
        return language == ScriptLanguage::Python
                   ? tr("Python 3 is not installed. On Debian or Ubuntu, run: sudo apt install python3. Elsewhere, get "
                        "it from python.org.")
                   : tr("This copy of Graze cannot run JavaScript, because it lacks the program graze-js. Python needs "
                        "no such program.");
#else
        return language == ScriptLanguage::Python
                   ? tr("Python 3 is not installed. Get it from python.org, and then start Graze again.")
                   : tr("This copy of Graze runs JavaScript with Node.js, which is not installed. Get it from "
                        "nodejs.org, and then start Graze again.");
#endif
    }

    static QString whyItEnded(ChildResult::End end, const QString& program)
    {
        switch (end) {
        case ChildResult::End::NotStarted:
            return tr("%1 could not be started.").arg(program);
        case ChildResult::End::TooLong:
            return shown(ranTooLong);
        case ChildResult::End::TooMuchOutput:
            return tr("It printed too much and was stopped.");
        case ChildResult::End::Crashed:
        case ChildResult::End::Exited:
            break;
        }
        return tr("It crashed, or needed more than %1 MB of memory.").arg(scriptLimits::megabytes);
    }
};

QString findPython()
{
#ifdef Q_OS_WIN
    // Only Python itself can be held to the caps, so its launcher is asked where it is. What Windows ships as
    // python.exe merely points to its store, and gives no answer.
    static const QString found = [] {
        for (const char* name : {"py", "python", "python3"}) {
            QProcess asked;
            asked.start(QStandardPaths::findExecutable(name),
                        {"-X", "utf8", "-c", "import sys; print(sys._base_executable)"});
            if (asked.waitForFinished() && asked.exitCode() == 0)
                return QString::fromUtf8(asked.readAll()).trimmed();
        }
        return QString();
    }();
    return found;
#else
    // The sandbox shows only the system's own Python, and none in the user's folders.
    const QString own = QStandardPaths::findExecutable("python3", {"/usr/bin", "/usr/local/bin"});
    return own.isEmpty() && !canConfine() ? QStandardPaths::findExecutable("python3") : own;
#endif
}

ChildJob jobFor(const ScriptQuestion& question, const ScriptSetup& setup)
{
    ChildJob job{.program = setup.interpreters.javaScript,
                 .input = QByteArray::fromStdString(question.lines()),
                 .seconds = setup.seconds,
                 .cancelled = setup.cancelled};
    if (question.scene.language == ScriptLanguage::Python) {
        job.program = setup.interpreters.python;
        job.arguments = {"-I", "-B", "-X", "utf8", "-W", "ignore", "-c", readFile(":/marking/runner.py").value()};
    } else if (setup.interpreters.isNode) {
        job.arguments = {"-e", "{ const runner = " + readFile(":/marking/runner.js").value() + ";\n" +
                                   readFile(":/marking/node.js").value() + "}"};
    }
    return job;
}

tl::expected<Replies, ScriptError> askScript(const ScriptQuestion& question, const ScriptSetup& setup)
{
    if (const std::optional<QString> lack = setup.interpreters.lackOf(question.scene.language))
        return tl::unexpected(ScriptError{lack->toStdString()});
    const ChildJob job = jobFor(question, setup);
    const ChildResult result = runChild(job);
    const std::string printed = QString::fromUtf8(result.err).toStdString();
    if (result.end == ChildResult::End::Exited)
        return question.read(viewOf(result.out), printed, inUsersLanguage);
    return tl::unexpected(
        ScriptError{Runner::whyItEnded(result.end, job.program).toStdString(), {}, shownOutput(printed)});
}

} // namespace

Interpreters Interpreters::installed()
{
    const QString python = findPython();
    const QString beside = QCoreApplication::applicationDirPath();
    const QString own = QStandardPaths::findExecutable("graze-js", {beside, beside + "/" GRAZE_HELPERS_FROM_BIN});
#ifndef Q_OS_LINUX // There, Node.js cannot start within the cap on memory.
    if (own.isEmpty())
        return {python, QStandardPaths::findExecutable("node"), true};
#endif
    return {python, own};
}

std::optional<QString> Interpreters::lackOf(ScriptLanguage language) const
{
    if ((language == ScriptLanguage::Python ? python : javaScript).isEmpty())
        return Runner::howToGet(language);
    return std::nullopt;
}

ScriptResult gradeScript(const Scene& scene, std::span<const TestCase> cases, const ScriptSetup& setup)
{
    for (Grading grading(scene, cases, inUsersLanguage);;) {
        if (std::optional<ScriptResult> result = grading.take(askScript(grading.question(), setup)))
            return std::move(*result);
    }
}

ScriptResult runStudentTest(const Scene& scene, ScriptTask task, const ScriptSetup& setup)
{
    if (const std::optional<Text> why = whyUntestable(scene))
        return tl::unexpected(ScriptError{inUsersLanguage(*why)});
    return gradeScript(scene, task == ScriptTask::Grade ? casesFor(scene) : std::vector<TestCase>(), setup);
}

QString shown(const ScriptError& error)
{
    return shown(error.text(inUsersLanguage));
}

} // namespace graze

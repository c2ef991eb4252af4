#include "core/marking/Runner.h"

#include "core/io/Files.h"
#include "core/io/Translate.h"
#include "core/marking/Sandbox.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace graze {
namespace {

class Runner {
    Q_DECLARE_TR_FUNCTIONS(StudentTest)

public:
    static QString howToGet(ScriptLanguage language)
    {
        return language == ScriptLanguage::Python
                   ? tr("Python 3 is not installed. On Debian or Ubuntu, run: sudo apt install python3. Elsewhere, get "
                        "it from python.org.")
                   : tr("This copy of Graze cannot run JavaScript, because it lacks the program graze-js. Python needs "
                        "no such program.");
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

ChildJob jobFor(const ScriptQuestion& question, const ScriptSetup& setup)
{
    ChildJob job{.program = setup.interpreters.javaScript,
                 .input = QByteArray::fromStdString(question.lines()),
                 .seconds = setup.seconds,
                 .cancelled = setup.cancelled};
    if (question.scene.language == ScriptLanguage::Python) {
        job.program = setup.interpreters.python;
        job.arguments = {"-I", "-B", "-X", "utf8", "-W", "ignore", "-c", readFile(":/marking/runner.py").value()};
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
    // The sandbox shows only the system's own Python, and none in the user's folders.
    QString python = QStandardPaths::findExecutable("python3", {"/usr/bin", "/usr/local/bin"});
    for (const char* name : {"python3", "py", "python"}) {
        if (python.isEmpty() && !canConfine())
            python = QStandardPaths::findExecutable(name);
    }
    const QString beside = QCoreApplication::applicationDirPath();
    return {python, QStandardPaths::findExecutable("graze-js", {beside, beside + "/" GRAZE_HELPERS_FROM_BIN})};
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

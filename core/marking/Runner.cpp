#include "core/marking/Runner.h"

#include "core/io/Files.h"
#include "core/io/Translate.h"
#include "core/marking/Sandbox.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QStandardPaths>

namespace graze {
namespace {

constexpr int printRoom = 4000;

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
            return tr("It ran too long and was stopped. Is there a loop that never ends?");
        case ChildResult::End::TooMuchOutput:
            return tr("It printed too much and was stopped.");
        case ChildResult::End::Crashed:
            return tr("It crashed, or needed more than %1 MB of memory.").arg(ChildJob::mostMegabytes);
        case ChildResult::End::Exited:
            break;
        }
        return tr("It ended before it had answered.");
    }

    static QString noFunction(ScriptLanguage language)
    {
        return tr("There is no function called hit. Write: %1")
            .arg(language == ScriptLanguage::Python ? "def hit(a, b): …" : "function hit(a, b) { … }");
    }
};

ChildJob jobFor(const Scene& scene, std::span<const TestPair> pairs, const ScriptSetup& setup)
{
    const QJsonObject request{{"code", shown(scene.script)}, {"room", printRoom}};
    ChildJob job{.program = setup.interpreters.javaScript,
                 .input = QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n',
                 .seconds = setup.seconds,
                 .cancelled = setup.cancelled};
    for (const TestPair& pair : pairs)
        job.input += QByteArray::fromStdString(pairLine(pair));
    if (scene.language == ScriptLanguage::Python) {
        job.program = setup.interpreters.python;
        job.arguments = {"-I", "-B", "-X", "utf8", "-W", "ignore", "-c", readFile(":/marking/runner.py").value()};
    }
    return job;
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

tl::expected<Replies, ScriptError> askScript(const Scene& scene, std::span<const TestPair> pairs,
                                             const ScriptSetup& setup)
{
    if (const std::optional<QString> lack = setup.interpreters.lackOf(scene.language))
        return tl::unexpected(ScriptError{*lack});
    const ChildJob job = jobFor(scene, pairs, setup);
    const ChildResult result = runChild(job);
    const QString output = QString::fromUtf8(result.err).left(2 * printRoom);
    const QJsonObject reply = QJsonDocument::fromJson(result.out).object();
    const auto faultAt = [&](const char* key) -> std::optional<ScriptError> {
        if (!reply[key].isObject())
            return std::nullopt;
        return scriptErrorOf(reply[key].toObject(), shown(scene.script), scene.language);
    };
    Replies replies{{}, output, faultAt("loading"), faultAt("calling"), faultAt("doubt")};
    for (const char letter : reply["answers"].toString().toLatin1())
        replies.answers.push_back(QByteArray("01n").contains(letter) ? static_cast<Answer>(letter) : Answer::Fault);
    if (result.end == ChildResult::End::Exited && replies.answers.size() == pairs.size())
        return replies;

    const bool lacksFunction = result.end == ChildResult::End::Exited && reply["answers"] == "";
    ScriptError error = lacksFunction ? replies.loading.value_or(ScriptError{Runner::noFunction(scene.language)})
                                      : ScriptError{Runner::whyItEnded(result.end, job.program)};
    error.output = output;
    return tl::unexpected(error);
}

} // namespace graze

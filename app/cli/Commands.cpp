// The commands of graze-cli. docs/command-line.md describes them.
#include "app/cli/RunArguments.h"

#include "app/cli/StandardInput.h"
#include "core/analysis/LeadIn.h"
#include "core/analysis/Timeout.h"
#include "core/authoring/Warnings.h"
#include "core/draw/Export.h"
#include "core/draw/LookWarnings.h"
#include "core/format/BulletMl.h"
#include "core/io/Answers.h"
#include "core/io/Documents.h"
#include "core/io/Files.h"
#include "core/io/Packed.h"
#include "core/io/Project.h"
#include "core/io/Reference.h"
#include "core/io/Schema.h"
#include "core/io/SoundFiles.h"
#include "core/io/Translate.h"
#include "core/profile/Constants.h"
#include "core/profile/Stage.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QTextStream>

namespace graze::cli {
namespace {

QCommandLineOption bodiesOption()
{
    return {"bodies", Call::tr("List the live bodies, oldest first.")};
}

void printResult(const Call& call, const World& world)
{
    if (world.stopped)
        quitWith(call.file(), *world.stopped);
    print(resultLine(world, call.has("bodies") ? BodyListing::OldestFirst : BodyListing::Omitted));
}

void warnOfComments(const QString& file, const QByteArray& bytes)
{
    if (hasComments(bytes))
        warn(file, Problem{.message = {translate("Read", "the file has comments, which saving or converting it drops")},
                           .severity = Problem::Severity::Warning});
}

/// The value of an option that names a JSON file to write. Its ending must not promise another format.
QString jsonOutput(const Call& call, const QString& option)
{
    QString path = call.required(option);
    const QStringList others{"pdf", "html", "htm", "jpg", "jpeg", "bmp", "webp", "yaml", "yml", "toml", "csv"};
    if (isBulletMlName(path) || pictureFormatOf(path) || others.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        call.refuse(
            Call::tr("This writes JSON, so the name cannot end in .%1. Use .json.").arg(QFileInfo(path).suffix()));
    return path;
}

std::optional<QString> recordOutput(const Call& call)
{
    return call.has("record") ? std::optional(jsonOutput(call, "record")) : std::nullopt;
}

void solveWholeGame(const Call& call, const Profile& game, const RunOptions& options, const Budget& budget,
                    const std::optional<QString>& record)
{
    const GameSolution whole = solveGame(game, options, budget);
    if (const std::optional<Problem>& stopped = whole.stages.back().solution.stopped)
        quitWith(call.file(), *stopped);
    if (record) {
        Recording recording(game, options);
        for (const Keys keys : whole.keys)
            recording.step(keys);
        orQuit(*record, saveReplay(*record, recording.replay()));
    }
    print(solutionLine(whole));
}

} // namespace

void check(Call& call)
{
    call.parse(Call::Files::Many, {});
    bool allGood = true;
    for (const QString& file : call.files()) {
        const Result<QByteArray> bytes = readFile(file);
        const Result<Stored> stored = bytes.and_then([&](const QByteArray& read) { return parseStored(read, file); });
        if (stored)
            warnOfComments(file, *bytes);
        allGood = allGood && stored;
        if (!stored) {
            report(file, stored.error());
        } else if (const Profile* profile = std::get_if<Profile>(&*stored)) {
            report(file, warningsIn(*profile));
            report(file, lookWarnings(*profile));
            report(file, soundWarnings(*profile));
        } else if (const Replay* recorded = std::get_if<Replay>(&*stored)) {
            warn(file, engineWarning(*recorded));
        }
    }
    if (!allGood)
        throw Quit{Exit::BadFile};
}

void simulate(Call& call)
{
    call.parse(Call::Files::One, {{"steps", Call::tr("How many steps to run at most. Required."), "N"},
                                  seedOption(),
                                  rankOption(),
                                  levelOption(),
                                  shipOption(),
                                  stageOption(),
                                  setOption(),
                                  holdOption(),
                                  {"invincible", Call::tr("Nothing touches the player.")},
                                  bodiesOption(),
                                  {"record", Call::tr("Write the run as a replay."), "OUT"},
                                  {"fixed-random", Call::tr("Make every random sample this number, 0 to 1."), "X"}});
    call.required("steps");
    const std::optional<QString> record = recordOutput(call);
    const Step steps = *call.whole("steps", {0, record ? limits::replaySteps : limits::seed});
    const RunArguments run(call);
    const std::optional<double> fixedRandom = call.number("fixed-random", {0, 1});

    const Profile profile = run.seeded(profileFor(call));
    RunOptions options = run.gameOptionsFor(call, profile, call.has("invincible"));
    options.fixedRandom = fixedRandom;
    const auto goesOn = [&](const World& world) { return stepsOfGame(world) < steps && world.isRunning(); };
    if (!record) {
        World world(profile, options);
        while (goesOn(world))
            stepGame(world, run.keys);
        return printResult(call, world);
    }
    Recording recording(profile, options);
    while (goesOn(recording.world()))
        recording.step(run.keys);
    if (!recording.world().stopped)
        orQuit(*record, saveReplay(*record, recording.replay()));
    printResult(call, recording.world());
}

void replay(Call& call)
{
    call.parse(Call::Files::One, {bodiesOption()});
    const Stored stored = orQuit(call.file(), loadStored(call.file()));
    const Replay* recorded = std::get_if<Replay>(&stored);
    if (std::holds_alternative<Scene>(stored))
        quitWith(call.file(), {{translate("Read", "this is a lab scene, not a replay")}});
    if (std::holds_alternative<LabCourse>(stored))
        quitWith(call.file(), {{translate("Read", "this is a course, not a replay")}});
    if (!recorded)
        quitWith(call.file(),
                 {{translate("Read", "this is a profile, not a replay; simulate --record makes a replay")}});
    const Playback playback = play(*recorded);
    warn(call.file(), engineWarning(*recorded, playback));
    if (playback.mismatch)
        quitWith(call.file(), *playback.mismatch);
    printResult(call, playback.world);
}

void collide(Call& call)
{
    call.parse(Call::Files::None, {});
    StandardInput bytes;
    QTextStream input(&bytes); // It reads UTF-16 too, which PowerShell writes.
    for (QString line; input.readLineInto(&line);) {
        if (!line.trimmed().isEmpty())
            print(collisionReply(line.toUtf8()));
    }
}

void solve(Call& call)
{
    call.parse(Call::Files::One,
               {{"seconds", Call::tr("How long to survive. Default: the profile's goal, or 30."), "T"},
                fromOption(),
                phaseOption(),
                seedOption(),
                rankOption(),
                levelOption(),
                shipOption(),
                stageOption(),
                setOption(),
                {"budget", Call::tr("How long to work before the verdict is unknown. Default: 30."), "SECONDS"},
                {"record", Call::tr("Write the route, or the longest one found, as a replay."), "OUT"}});
    const StretchArguments asked(call, "seconds", notNegative);
    const double budget = call.number("budget", notNegative).value_or(Budget::usualSeconds);
    const std::optional<QString> record = recordOutput(call);
    const RunArguments run(call, RunArguments::Holds::Nothing);
    const Profile game = profileFor(call);
    if (isCampaign(game) && !run.stage && asked.times == Stretch{} && !call.has("phase"))
        return solveWholeGame(call, run.seeded(game), run.gameOptionsFor(call, game, false), {budget}, record);
    const std::size_t stage =
        run.stageIn(call, game, [&](const Profile& each) { return StretchArguments::isIn(call, each); });
    const Profile profile = stageAlone(game, stage, RunArguments::shipIn(call, game));
    const Stretch stretch = asked.stretchOf(call, profile);
    QElapsedTimer timer;
    timer.start();
    // The way to a phase is not part of the budget. Learning how long a stage is may take a quarter of it.
    const tl::expected<Question, Problem> question = questionAbout(
        profile, run.optionsFor(call, profile, false), stretch, within(stretch.phase ? infinity : budget / 4, {}));
    if (!question)
        quitWith(call.file(), question.error());
    const double spent = stretch.phase ? 0 : static_cast<double>(timer.elapsed()) / 1000;
    const std::optional<double> whole = stretch == Stretch{} ? secondsBeyondTheUsual(profile) : std::nullopt;
    if (whole) {
        warn(call.file(),
             Problem{.message = {translate("Run", "only the first %1 s are asked about, but the timeline is "
                                                  "longer; --seconds %2 covers it"),
                                 {numberText(Question::usualSeconds), numberText(*whole)}},
                     .severity = Problem::Severity::Warning});
    }
    const Solution solution = graze::solve(*question, {std::max(0.0, budget - spent)});
    if (solution.stopped)
        quitWith(call.file(), *solution.stopped);
    if (record)
        orQuit(*record, saveReplay(*record, replayOf(*question, solution.route.keys)));
    if (solution.verdict == Verdict::Unknown && solution.route.length() >= question->goal)
        report(call.file(), {leftOutAfter(question->start.setup->seconds(question->goal))});
    print(solutionLine(*question, solution, !whole, stage));
}

void convert(Call& call)
{
    call.parse(Call::Files::One, {outputOption()});
    const QString output = jsonOutput(call, "output");
    const QByteArray bytes = orQuit(call.file(), readFile(call.file()));
    warnOfSilence(call.file(), orQuit(call.file(), parseStored(bytes, call.file()).and_then(onlyProfile)));
    warnOfComments(call.file(), bytes);
    const Project project = orQuit(call.file(), parseProject(bytes, call.file()));
    if (hasSeveralFiles(project) && QFileInfo(output).absoluteDir() != QFileInfo(call.file()).absoluteDir())
        call.refuse(
            Call::tr("This file names others, which another folder would lack. Use pack to make one file of all."));
    orQuit(output, saveProfile(output, asWritten(project, 0)));
}

void pack(Call& call)
{
    call.parse(Call::Files::One, {outputOption()});
    const QString output = jsonOutput(call, "output");
    if (QFileInfo(output) == QFileInfo(call.file()))
        call.refuse(Call::tr("The packed file would replace the project's own. Give it another name."));
    orQuit(output, writeFile(output, orQuit(call.file(), packedBytes(profileFor(call)))));
}

void schema(Call& call)
{
    call.parse(Call::Files::None, {});
    print(profileSchema());
}

void fields(Call& call)
{
    call.parse(Call::Files::None, {});
    print(referencePage().toUtf8());
}

} // namespace graze::cli

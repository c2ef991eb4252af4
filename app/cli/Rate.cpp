// The commands that ask the modelled players: rate, tune and table. docs/command-line.md describes them.
#include "app/cli/RunArguments.h"

#include "core/analysis/LeadIn.h"
#include "core/analysis/Timeout.h"
#include "core/io/Answers.h"
#include "core/io/RatingAnswers.h"

namespace graze::cli {
namespace {

QList<QCommandLineOption> ratingOptions()
{
    return {fromOption(),  {"to", Call::tr("Where to stop, in seconds. Default: the end."), "T"},
            phaseOption(), {"seed", Call::tr("The modelled players' random seed. Default: 1."), "S"},
            rankOption(),  levelOption(),
            shipOption(),  stageOption(),
            setOption()};
}

RunOptions modelsOptions(const Call& call, const RunArguments& run, const Profile& profile)
{
    RunOptions options = run.optionsFor(call, profile, false);
    options.seed = static_cast<std::uint64_t>(run.seed.value_or(1));
    return options;
}

Range rangeBetween(const Call& call)
{
    const QString given = call.required("between");
    bool isFirst = false;
    bool isSecond = false;
    const double first = given.section(',', 0, 0).toDouble(&isFirst);
    const double second = given.section(',', 1).toDouble(&isSecond);
    if (!isFirst || !isSecond || first == second || faultOf(first, anyNumber) || faultOf(second, anyNumber))
        call.refuse(Call::tr("--between takes two different numbers, such as 1,5, not \"%1\".").arg(given));
    return {std::min(first, second), std::max(first, second)};
}

} // namespace

void rate(Call& call)
{
    call.parse(Call::Files::One,
               ratingOptions() << QCommandLineOption(
                   "runs", Call::tr("How often each model plays. Default: until the figure is sharp."), "N"));
    const std::optional<std::int64_t> runs = call.whole("runs", {1, 1000});
    const StretchArguments asked(call, "to");
    const RunArguments run(call, RunArguments::Holds::Nothing);
    const Profile game = profileFor(call);
    const std::size_t first =
        run.stageIn(call, game, [&](const Profile& each) { return StretchArguments::isIn(call, each); });
    // A whole campaign is as hard as its hardest stage.
    const bool ratesAll = isCampaign(game) && !run.stage && asked.times == Stretch{} && !call.has("phase");
    const RunOptions options = modelsOptions(call, run, ratesAll ? game : stageAt(game, first));
    const Stretch stretch = asked.stretchOf(call, stageAt(game, first));
    std::vector<Rating> ratings;
    std::vector<Difficulty> figures;
    for (std::size_t each = first; each < (ratesAll ? stageCountOf(game) : first + 1); ++each) {
        Rating& rating =
            ratings.emplace_back(stageAlone(game, each, RunArguments::shipIn(call, game)), options, stretch);
        if (!(runs ? rating.play(*runs) : rating.finish()))
            quitWith(call.file(), *rating.stopped());
        if (!rating.difficulty())
            quitWith(call.file(), rating.whyUnrated(stretch));
        if (const std::optional<double> timeout = rating.timeout(stretch))
            report(call.file(), {leftOutAfter(*timeout)});
        figures.push_back(*rating.difficulty());
    }
    const auto hardest =
        static_cast<std::size_t>(std::ranges::max_element(figures, {}, &Difficulty::value) - figures.begin());
    const Profile profile = stageAlone(game, first + hardest, RunArguments::shipIn(call, game));

    const Progress always = [](double) { return true; };
    Stretch stood = stretch;
    if (const std::optional<double> whole = secondsBeyondTheUsual(profile); whole && !stretch.phase && !stretch.to)
        stood.to = std::max(*whole, stretch.from + Question::usualSeconds);
    RunOptions stoodOptions = options;
    stoodOptions.seed = run.seed ? options.seed : profile.seed.value_or(1);
    const tl::expected<Question, Problem> question = questionAbout(profile, stoodOptions, stood, always);
    print(ratingLine(ratings[hardest], stretch, question ? safeSpotsOf(*question, always) : std::nullopt,
                     first + hardest, std::span(figures).first(ratesAll ? figures.size() : 0)));
}

void tune(Call& call)
{
    call.parse(
        Call::Files::One,
        QList<QCommandLineOption>{{"constant", Call::tr("The constant to find a value for. Required."), "NAME"},
                                  {"between", Call::tr("The least and the greatest value to try. Required."), "A,B"},
                                  {"difficulty", Call::tr("The target, on the scale of rate. Required."), "D"}} +
            ratingOptions());
    const std::string constant = call.required("constant").toStdString();
    const Range between = rangeBetween(call);
    call.required("difficulty");
    const double target = *call.number("difficulty", anyNumber);
    const StretchArguments asked(call, "to");
    const RunArguments run(call, RunArguments::Holds::Nothing);
    const Profile game = profileFor(call);
    const std::size_t stage = run.stageIn(call, game, [&](const Profile& each) {
        return StretchArguments::isIn(call, each) && !overrideFault(each, constant, between.min);
    });
    const Profile profile = stageAlone(game, stage, RunArguments::shipIn(call, game));
    if (const std::optional<Message> fault = overrideFault(profile, constant, between.min))
        call.refuse("--constant: " + shown(*fault));
    const Tuning tuning = orQuit(call.file(), graze::tune(profile, modelsOptions(call, run, profile),
                                                          {constant, between, target, asked.stretchOf(call, profile)}));
    if (const Text caveat = caveatOf(tuning.outcome); !caveat.empty())
        report(call.file(), {{.message = {caveat}, .severity = Problem::Severity::Warning}});
    if (tuning.timeout)
        report(call.file(), {leftOutAfter(*tuning.timeout)});
    print(tuningLine(tuning, stage));
}

void tabulate(Call& call)
{
    call.parse(Call::Files::One,
               {stageOption(),
                {"ship", Call::tr("Only that ship."), "NAME"},
                {"level", Call::tr("Only that level."), "NAME"},
                {"runs", Call::tr("How often each model plays. Default: until the figure is sharp."), "N"},
                {"budget", Call::tr("How long to look for each route before the verdict is unknown. Default: 30."),
                 "SECONDS"}});
    const std::optional<std::int64_t> runs = call.whole("runs", {1, 1000});
    const Budget budget{call.number("budget", notNegative).value_or(Budget::usualSeconds)};
    const RunArguments run(call, RunArguments::Holds::Nothing);
    const Profile game = profileFor(call);
    const RunOptions only = run.gameOptionsFor(call, game, false);
    for (const StageChoice& choice : choicesIn(game)) {
        const Profile profile = stageAlone(game, choice);
        if ((run.stage && choice.stage != only.stage) || (only.rank && profile.rank != only.rank) ||
            (only.ship && choice.ship && stageAt(game, choice.stage).ships[*choice.ship].name != only.ship))
            continue;
        const Solution solution = findVerdict(
            wholeStageQuestion(profile, {.seed = profile.seed.value_or(1)}, within(budget.seconds / 4, {})), budget);
        Rating rating(profile, {});
        if (solution.stopped || !(runs ? rating.play(*runs) : rating.finish()))
            quitWith(call.file(), solution.stopped ? *solution.stopped : *rating.stopped());
        print(tableLine(game, choice, solution.verdict, rating.difficulty()));
    }
}

} // namespace graze::cli

// What the commands that run a profile share: their options, and reading the file.
#pragma once

#include "app/cli/Call.h"

#include "core/analysis/WholeGame.h"
#include "core/authoring/Warnings.h"
#include "core/format/BulletMl.h"
#include "core/io/Documents.h"
#include "core/io/Translate.h"
#include "core/profile/Campaign.h"
#include "core/profile/Constants.h"
#include "core/profile/Stage.h"

#include <utility>

namespace graze::cli {

inline QCommandLineOption outputOption()
{
    return {{"o", "output"}, Call::tr("The file to write."), "OUT"};
}
inline QCommandLineOption holdOption()
{
    return {"hold", Call::tr("Keys to hold throughout, with commas: left, right, up, down, focus, fire, bomb."),
            "KEYS"};
}

inline QCommandLineOption seedOption()
{
    return {"seed", Call::tr("The random seed. Default: the profile's, or 1."), "S"};
}
inline QCommandLineOption rankOption()
{
    return {"rank", Call::tr("The difficulty, 0 to 1. Default: the profile's."), "R"};
}
inline QCommandLineOption levelOption()
{
    return {"level", Call::tr("One of the profile's levels, in place of --rank."), "NAME"};
}

inline QCommandLineOption shipOption()
{
    return {"ship", Call::tr("One of the game's ships. Default: the first."), "NAME"};
}
inline QCommandLineOption stageOption()
{
    return {"stage", Call::tr("One stage of a campaign, from 1."), "N"};
}

inline QCommandLineOption setOption()
{
    return {"set", Call::tr("Another value for one of the profile's constants. May be repeated."), "NAME=NUMBER"};
}

inline QCommandLineOption fromOption()
{
    return {"from", Call::tr("Where to begin, in seconds. Hits before that do not count. Default: 0."), "T"};
}
inline QCommandLineOption phaseOption()
{
    return {"phase", Call::tr("Only the phase of that name. Times then count from its start."), "NAME"};
}

/// The options that pick a part of the game, checked before any file is read.
struct StretchArguments {
    /// `end` names the option that says where it stops.
    StretchArguments(const Call& call, const QString& end, Interval allowed = {0, 3600})
        : times{call.number("from", {0, 3600}).value_or(0), call.number(end, allowed)}
    {
        if (times.to && *times.to <= times.from && (end == "to" || call.has("from")))
            call.refuse(Call::tr("--%1 is the time at which to stop, so it must be later than --from.").arg(end));
    }

    Stretch stretchOf(const Call& call, const Profile& profile) const
    {
        Stretch stretch = times;
        if (call.has("phase")) {
            const tl::expected<Place, Message> phase = phaseNamed(profile, call.required("phase").toStdString());
            if (!phase)
                call.refuse("--phase: " + shown(phase.error()));
            stretch.phase = *phase;
        }
        return stretch;
    }

    /// Whether the stage has the phase that is asked about, if one is.
    static bool isIn(const Call& call, const Profile& stage)
    {
        return !call.has("phase") || phaseNamed(stage, call.required("phase").toStdString());
    }

    Stretch times;
};

/// The options that shape a run, checked before any file is read.
struct RunArguments {
    enum class Holds { Keys, Nothing };

    explicit RunArguments(const Call& call, Holds holds = Holds::Keys)
        : seed(call.whole("seed", {0, limits::seed})), rank(call.number("rank", {0, 1})),
          stage(call.whole("stage", {1, limits::stages}))
    {
        const tl::expected<Keys, Message> parsed =
            Keys::parse(holds == Holds::Keys && call.has("hold") ? call.required("hold").toStdString() : "");
        if (!parsed)
            call.refuse("--hold: " + shown(parsed.error()));
        keys = *parsed;
        if (rank && call.has("level"))
            call.refuse(Call::tr("A level has its own rank, so give only one of --level and --rank."));
        for (const QString& setting : call.values("set")) {
            bool isNumber = false;
            constants[lowerCase(setting.section('=', 0, 0).trimmed().toStdString())] =
                setting.section('=', 1).toDouble(&isNumber);
            if (!isNumber)
                call.refuse(Call::tr("--set takes NAME=NUMBER, not \"%1\".").arg(setting));
        }
    }

    /// From 0. Without `--stage`, it is the first stage that `fits`, or else the first of all.
    std::size_t stageIn(const Call& call, const Profile& game,
                        const std::function<bool(const Profile&)>& fits = {}) const
    {
        if (stage && std::cmp_greater(*stage, stageCountOf(game)))
            call.refuse(Call::tr("--stage: the last stage of the game is %1.").arg(stageCountOf(game)));
        for (std::size_t each = 0; !stage && fits && each < stageCountOf(game); ++each) {
            if (fits(stageAt(game, each)))
                return each;
        }
        return static_cast<std::size_t>(stage.value_or(1) - 1);
    }

    static std::optional<std::string> shipIn(const Call& call, const Profile& game)
    {
        if (!call.has("ship"))
            return std::nullopt;
        const tl::expected<std::string, Message> ship = shipNamed(game, call.required("ship").toStdString());
        if (!ship)
            call.refuse("--ship: " + shown(ship.error()));
        return *ship;
    }

    /// The game, in which no stage pins a seed if `--seed` is given.
    Profile seeded(Profile game) const
    {
        return seed && isCampaign(game) ? withEachStage(std::move(game), [](Profile& each) { each.seed.reset(); })
                                        : game;
    }

    /// For a run of the whole game, from the stage that is asked for.
    RunOptions gameOptionsFor(const Call& call, const Profile& game, bool invincible) const
    {
        RunOptions options = optionsFor(call, game, invincible);
        options.stage = stageIn(call, game);
        options.ship = shipIn(call, game);
        return options;
    }

    RunOptions optionsFor(const Call& call, const Profile& profile, bool invincible) const
    {
        for (const auto& [name, value] : constants) {
            if (const std::optional<Message> fault = overrideFault(profile, name, value))
                call.refuse("--set: " + shown(*fault));
        }
        std::optional<double> chosenRank = rank;
        if (call.has("level")) {
            const tl::expected<double, Message> ofLevel = rankOfLevel(profile, call.required("level").toStdString());
            if (!ofLevel)
                call.refuse("--level: " + shown(ofLevel.error()));
            chosenRank = *ofLevel;
        }
        return {.seed = seed ? static_cast<std::uint64_t>(*seed) : profile.seed.value_or(1),
                .rank = chosenRank,
                .invincibleUntil = invincible ? never : 0,
                .constants = constants};
    }

    std::optional<std::int64_t> seed;
    std::optional<double> rank;
    std::optional<std::int64_t> stage;
    ConstantValues constants;
    Keys keys;
};

[[noreturn]] inline void quitWith(const QString& file, const Problem& problem)
{
    report(file, {problem});
    throw Quit{Exit::BadFile};
}

inline void warn(const QString& file, const std::optional<Problem>& warning)
{
    if (warning)
        report(file, {*warning});
}

/// Says why, if the file is BulletML that never fires.
inline void warnOfSilence(const QString& file, const Profile& profile)
{
    if (const std::optional<Message> silence = silenceOf(profile))
        report(file, {{.message = *silence, .severity = Problem::Severity::Warning}});
}

inline Profile profileFor(const Call& call)
{
    Profile profile = orQuit(call.file(), loadProfile(call.file()));
    warnOfSilence(call.file(), profile);
    return profile;
}

} // namespace graze::cli

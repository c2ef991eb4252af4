// What the commands that run a profile share: their options, and reading the file.
#pragma once

#include "app/cli/Call.h"

#include "core/analysis/Stretch.h"
#include "core/authoring/Warnings.h"
#include "core/format/BulletMl.h"
#include "core/io/Documents.h"
#include "core/io/Translate.h"
#include "core/profile/Constants.h"
#include "core/profile/Stage.h"

namespace graze::cli {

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

    Stretch times;
};

/// The options that shape a run, checked before any file is read.
struct RunArguments {
    enum class Holds { Keys, Nothing };

    explicit RunArguments(const Call& call, Holds holds = Holds::Keys)
        : seed(call.whole("seed", {0, limits::seed})), rank(call.number("rank", {0, 1}))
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
    ConstantValues constants;
    Keys keys;
};

[[noreturn]] inline void quitWith(const QString& file, const Problem& problem)
{
    report(file, {problem});
    throw Quit{Exit::BadFile};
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

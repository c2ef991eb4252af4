#include "core/authoring/Retiming.h"

#include "core/authoring/Dialogue.h"
#include "core/authoring/Nudging.h"
#include "core/authoring/PartLists.h"
#include "core/profile/Interactions.h"
#include "core/profile/Stage.h"

namespace graze {
namespace {

/// How far a time can be brought forward.
double leastSeconds(const Profile& profile, const Value& time)
{
    const Range* range = std::get_if<Range>(&time);
    return std::max(0.0, range ? range->min : typicalSeconds(profile, time));
}

double startOfPart(const Profile& profile, Place place)
{
    return place.part == Part::Clip ? profile.timeline[place.index].start
                                    : leastSeconds(profile, partAt<Action>(profile, place).at);
}

double oneStep(const Profile& profile)
{
    return tidy(1.0 / profile.rules.stepRate);
}

void shiftTo(const Profile& profile, Value& time, double seconds, double least)
{
    time = shifted(time, std::max(seconds - typicalSeconds(profile, time), least - leastSeconds(profile, time)));
}

std::vector<Place> withoutCarriedClips(const Profile& profile, std::vector<Place> places)
{
    const std::vector<std::optional<std::size_t>> awaited = awaitedClips(profile);
    std::vector<bool> moves(awaited.size());
    for (const Place place : places) {
        if (place.part == Part::Clip)
            moves[place.index] = true;
    }
    for (const std::size_t clip : clipsInOrderOfWaiting(profile))
        moves[clip] = moves[clip] || (awaited[clip] && moves[*awaited[clip]]);
    std::erase_if(places, [&](Place place) {
        return place.part == Part::Clip && awaited[place.index] && moves[*awaited[place.index]];
    });
    return places;
}

} // namespace

double typicalSeconds(const Profile& profile, const Value& time)
{
    return typical(time, {.rank = profile.rank, .power = profile.player.power});
}

void moveInTime(Profile& profile, const std::vector<Place>& places, double seconds)
{
    const std::vector<Place> moved = withoutCarriedClips(profile, places);
    for (const Place place : moved)
        seconds = std::max(seconds, -startOfPart(profile, place));
    for (const Place place : moved) {
        if (place.part == Part::Clip)
            profile.timeline[place.index].start = tidy(profile.timeline[place.index].start + seconds);
        else
            partAt<Action>(profile, place).at = shifted(partAt<Action>(profile, place).at, seconds);
    }
}

void moveStart(Profile& profile, Place place, double seconds)
{
    const Clip* clip = place.part == Part::Clip ? &profile.timeline[place.index] : nullptr;
    const double length = clip && isDialogue(*clip) ? secondsOfLines(*clip)
                          : clip                    ? clip->duration.value_or(0)
                                                    : typicalSeconds(profile, partAt<Action>(profile, place).over);
    seconds = std::max(seconds, -startOfPart(profile, place));
    if (length > 0) {
        seconds = std::min(seconds, length - oneStep(profile));
        setLength(profile, place, length - seconds);
    }
    moveInTime(profile, {place}, seconds);
}

void setLength(Profile& profile, Place place, double seconds)
{
    if (place.part == Part::Clip && isDialogue(profile.timeline[place.index]))
        return stretchLines(profile.timeline[place.index], seconds);
    if (place.part == Part::Clip) {
        profile.timeline[place.index].duration = std::max(oneStep(profile), tidy(seconds));
        return;
    }
    Action& action = partAt<Action>(profile, place);
    // With 0, such an action would go on for ever.
    shiftTo(profile, action.over, seconds, durationOf(action) == Duration::OpenEnded ? oneStep(profile) : 0);
}

void setPeriod(Profile& profile, Place action, double seconds)
{
    if (std::optional<Value>& every = partAt<Action>(profile, action).every)
        shiftTo(profile, *every, seconds, oneStep(profile));
}

Place movePhase(Profile& profile, Place phase, std::size_t position)
{
    return reorder(profile, std::array{phase}, position + (position > positionOf(phase) ? 1 : 0)).front();
}

} // namespace graze

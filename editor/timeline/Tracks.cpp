#include "editor/timeline/Tracks.h"

#include "core/authoring/Nudging.h"
#include "core/authoring/Packing.h"
#include "core/authoring/Retiming.h"
#include "core/profile/Interactions.h"
#include "editor/timeline/ClipTimes.h"

namespace graze {
namespace {

void sortOntoTracks(Tracks& tracks)
{
    tracks.onTrack.clear();
    for (std::size_t k = 0; k < tracks.bars.size(); ++k) {
        tracks.onTrack.resize(std::max(tracks.count(), tracks.bars[k].track + 1));
        tracks.onTrack[tracks.bars[k].track].push_back(k);
    }
    for (std::vector<std::size_t>& track : tracks.onTrack)
        std::ranges::stable_sort(track, {}, [&](std::size_t k) { return tracks.bars[k].seconds.min; });
}

/// Gives each bar a track. One that is shorter than `shortest` seconds is given that long, since it is drawn wider too.
void packBars(std::span<Bar> bars, double shortest)
{
    std::vector<TrackNeed> needs;
    for (const Bar& bar : bars) {
        const double end = bar.isEndless ? infinity : std::max(bar.seconds.max, bar.seconds.min + shortest);
        needs.push_back({{tidy(bar.seconds.min), tidy(end)}, 1 + bar.tracksBelow});
    }
    const std::vector<std::size_t> firsts = packIntoTracks(needs);
    for (std::size_t k = 0; k < bars.size(); ++k)
        bars[k].track = firsts[k];
}

void wrapAround(Bar& group, std::vector<Bar>& clips, bool isFolded, double shortest)
{
    packBars(clips, shortest);
    group.seconds = clips.front().seconds;
    for (const Bar& clip : clips) {
        group.places.push_back(clip.place());
        group.seconds = {std::min(group.seconds.min, clip.seconds.min),
                         std::max({group.seconds.max, clip.seconds.max, clip.seconds.min + shortest})};
        group.isEndless = group.isEndless || clip.isEndless;
        if (isFolded)
            group.members.push_back(clip.seconds);
        else
            group.tracksBelow = std::max(group.tracksBelow, clip.track + 1);
    }
}

/// When the owner's clock starts in the stage, and how long it runs if that is known.
std::pair<double, std::optional<double>> lifeOf(const Profile& profile, const Preview& preview, Place owner,
                                                std::optional<Step> birth)
{
    const RunSetup& setup = *preview.start().setup;
    const Schedule& schedule = preview.schedule();
    if (owner.part == Part::Body) {
        if (!birth && owner.index < schedule.births.size())
            birth = schedule.births[owner.index];
        return {setup.seconds(birth.value_or(0)), profile.bodies[owner.index].life};
    }
    const auto span = std::ranges::find_if(schedule.spans, [&](const Schedule::Span& each) {
        return each.phase == owner && each.first >= birth.value_or(0);
    });
    const std::optional<Value>& timeout = partAt<Phase>(profile, owner).timeout;
    const std::optional<double> longest = timeout ? std::optional(typicalSeconds(profile, *timeout)) : std::nullopt;
    if (span == schedule.spans.end()) // The preview never gets there, so it is put where nothing happens.
        return {std::ceil(setup.seconds(schedule.known)), longest};
    return {setup.seconds(span->first - 1),
            span->end == Schedule::Span::End::Open ? longest : setup.seconds(span->last - span->first + 1)};
}

} // namespace

std::vector<Place> Tracks::placesOn(std::size_t track) const
{
    std::vector<Place> places;
    for (const std::size_t k : onTrack[track])
        places.insert(places.end(), bars[k].places.begin(), bars[k].places.end());
    return places;
}

void Tracks::keepTracksOf(const Tracks& before)
{
    if (bars.size() != before.bars.size())
        return;
    for (std::size_t k = 0; k < bars.size(); ++k) {
        bars[k].track = before.bars[k].track;
        bars[k].tracksBelow = before.bars[k].tracksBelow;
    }
    sortOntoTracks(*this);
}

Tracks tracksOfStage(const Profile& profile, const Preview& preview, const std::set<std::string>& foldedGroups)
{
    Tracks tracks{{}, {0, preview.length()}, profile.rules.survive};
    std::map<std::string, std::pair<std::size_t, std::vector<Bar>>> groups; // The index of its bar, and its clips.
    double lastStart = 1;
    for (std::size_t index = 0; index < profile.timeline.size(); ++index) {
        const Clip& clip = profile.timeline[index];
        const ClipTimes times = timesOf(preview, clip, index, tracks.extent.max);
        const Bar bar{Bar::Kind::Clip, {{Part::Clip, index}}, times.seconds, times.isEndless};
        lastStart = std::max(lastStart, times.seconds.min);
        if (!clip.group) {
            tracks.bars.push_back(bar);
            continue;
        }
        const auto [group, isNew] = groups.try_emplace(*clip.group, tracks.bars.size(), std::vector<Bar>());
        if (isNew)
            tracks.bars.push_back({Bar::Kind::Group, {}, {}});
        group->second.second.push_back(bar);
    }

    const double shortest = lastStart / 200;
    for (auto& [name, group] : groups)
        wrapAround(tracks.bars[group.first], group.second, foldedGroups.contains(name), shortest);
    packBars(tracks.bars, shortest);
    for (auto& [name, group] : groups) {
        if (foldedGroups.contains(name))
            continue;
        for (Bar& clip : group.second) {
            clip.track += tracks.bars[group.first].track + 1;
            tracks.bars.push_back(std::move(clip));
        }
    }
    sortOntoTracks(tracks);
    return tracks;
}

Tracks tracksOfActions(const Profile& profile, const Preview& preview, Place owner, std::optional<Step> birth)
{
    constexpr double leastLength = 4;
    const auto [start, life] = lifeOf(profile, preview, owner, birth);
    Tracks tracks{{}, {start, start + life.value_or(leastLength)}};
    if (life)
        tracks.end = start + *life;
    for (const Action& action : actionsAt(profile, owner)) {
        const std::size_t index = tracks.bars.size();
        const Duration duration = durationOf(action);
        const double at = start + std::max(0.0, typicalSeconds(profile, action.at));
        const double over = duration == Duration::Instant ? 0 : std::max(0.0, typicalSeconds(profile, action.over));
        const double period = action.every ? std::max(0.0, typicalSeconds(profile, *action.every)) : 0;
        const bool goesOn = duration == Duration::OpenEnded && over == 0;
        // A round that is still running ends as the next one starts.
        tracks.bars.push_back({.kind = Bar::Kind::Action,
                               .places = {{Part::Action, owner.index, index, owner.phase}},
                               .seconds = {at, at + (goesOn ? period : over)},
                               .isEndless = goesOn && period == 0,
                               .track = index,
                               .period = period});
        tracks.extent.max = std::max(tracks.extent.max, at + over + (life ? 0 : 1 + 2 * period));
    }
    tracks.extent.max = std::clamp(tracks.extent.max, start + 1, start + longestPreviewSeconds);
    for (Bar& bar : tracks.bars)
        bar.seconds.max = bar.isEndless ? std::max(tracks.extent.max, bar.seconds.min + 1) : bar.seconds.max;
    sortOntoTracks(tracks);
    return tracks;
}

} // namespace graze

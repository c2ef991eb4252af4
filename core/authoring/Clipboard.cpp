#include "core/authoring/Clipboard.h"

#include "core/authoring/ConstantEdits.h"
#include "core/authoring/Edits.h"
#include "core/authoring/Merging.h"
#include "core/authoring/Nudging.h"
#include "core/authoring/PartLists.h"
#include "core/profile/Stage.h"

#include <utility>

namespace graze {
namespace {

/// The selected parts and everything that comes with them.
PlaceSet withNeeds(const Profile& profile, const PlaceSet& selected)
{
    const NameIndex names(profile);
    const std::multimap<Place, Place, PlaceOrder> triggers = triggersByPart(profile);
    const std::vector<Place> first = withFirstClips(profile, {selected.begin(), selected.end()});
    PlaceSet needed(first.begin(), first.end());
    std::vector<Place> pending = first;
    const auto need = [&](Place place) {
        if (needed.insert(place).second)
            pending.push_back(place);
    };
    const auto needTriggersOf = [&](Place place) {
        for (auto [trigger, last] = triggers.equal_range(place); trigger != last; ++trigger)
            need(trigger->second);
    };
    while (!pending.empty()) {
        const Place place = pending.back();
        pending.pop_back();
        if (place.part == Part::Body)
            needTriggersOf(place);
        for (const Place inner : placesWithin(profile, place)) {
            for (const Use& use : usesAt(profile, inner)) {
                if (use.part == Part::Clip)
                    continue;
                const Place used = *names.find(use.part, use.name);
                need(used);
                // One who picks triggers has chosen among those that set their variables.
                if (use.part == Part::Variable && !(place.part == Part::Trigger && selected.contains(place)))
                    needTriggersOf(used);
            }
        }
    }
    return needed;
}

/// The body that takes phases and actions.
std::optional<Place> bodyAt(const Profile& profile, Place place)
{
    if (place.part == Part::Body || isInBody(place))
        return Place{Part::Body, place.index};
    const Emitter* emitter = place.part == Part::Emitter ? &profile.emitters[place.index]
                             : place.part == Part::Clip  ? emitterOf(profile, profile.timeline[place.index])
                                                         : nullptr;
    return emitter ? placeNamed(profile, Part::Body, emitter->body) : std::nullopt;
}

/// Moves the clips so that the first starts at the target's time. Returns which of the profile's clips they are to wait
/// for, by the index that each will have there.
std::map<std::size_t, std::string> placeInTime(const Profile& profile, Excerpt& excerpt, const PasteTarget& target)
{
    std::map<std::size_t, std::string> links;
    std::vector<Clip>& clips = excerpt.profile.timeline;
    double first = infinity;
    for (const Clip& clip : clips)
        first = clip.after ? first : std::min(first, clip.start);
    for (std::size_t k = 0; k < clips.size(); ++k) {
        if (clips[k].after)
            continue;
        clips[k].start = std::max(0.0, tidy(clips[k].start - first + target.start));
        const auto name = excerpt.awaited.find(k);
        const std::optional<Place> leader =
            name == excerpt.awaited.end() ? std::nullopt : placeNamed(profile, Part::Clip, name->second);
        const std::optional<double> cleared =
            leader && leader->index < target.runs.size() ? target.runs[leader->index].cleared : std::nullopt;
        if (cleared && *cleared <= clips[k].start) {
            clips[k].start = snapped(clips[k].start - *cleared, 0.01);
            links[profile.timeline.size() + k] = name->second;
        }
    }
    return links;
}

/// Takes phases and actions out of the body that has only held them, and removes that body.
void handOver(Profile& profile, std::vector<Place>& parts, Place holder, Place target)
{
    const Place body = *bodyAt(profile, target);
    const Place owner = target.phase ? phasePlace(target.index, *target.phase) : body;
    std::size_t position = target.phase ? *target.phase + 1 : countOf(profile, Part::Phase, body);
    for (Place& part : parts) {
        if (part.part == Part::Action)
            part = appendPart(profile, owner, profile, part);
        else if (part.part == Part::Phase)
            part = reorder(profile, std::array{appendPart(profile, body, profile, part)}, position++).front();
    }
    erasePart(profile, holder);
}

} // namespace

Excerpt excerptOf(const Profile& profile, const std::vector<Place>& places, const std::vector<ClipRun>& runs)
{
    std::vector<Place> whole = places;
    std::erase_if(whole, [](Place place) { return place.part == Part::Stage; });
    for (Place& place : whole)
        place = place.part == Part::Line ? parentOf(place) : place;
    const PlaceSet selected = outermost(whole);
    const PlaceSet needed = withNeeds(profile, selected);
    Excerpt excerpt;
    Profile& taken = excerpt.profile;
    taken.canvas = profile.canvas;
    taken.canvas.layers.clear();
    std::map<Place, Place, PlaceOrder> copies;
    for (const Place place : needed) {
        if (!isInBody(place))
            copies[place] = appendPart(taken, parentOf(place), profile, place);
    }
    if (std::ranges::any_of(selected, isInBody)) {
        const Place holder = addBody(taken, "clipboard");
        for (const Place place : selected) {
            if (isInBody(place))
                copies[place] = appendPart(taken, holder, profile, place);
        }
    }
    const std::vector<double> earliest = earliestStarts(profile);
    for (const auto& [original, copy] : copies) {
        statedAt(taken, copy).includedFrom = 0;
        Clip* clip = copy.part == Part::Clip ? &taken.timeline[copy.index] : nullptr;
        if (clip && clip->after && !placeNamed(taken, Part::Clip, *clip->after)) {
            excerpt.awaited[copy.index] = *std::exchange(clip->after, std::nullopt);
            clip->start = tidy(original.index < runs.size() ? runs[original.index].start : earliest[original.index]);
        }
    }
    const std::optional<std::string>& goal = profile.rules.clear;
    taken.rules.clear = goal && placeNamed(taken, Part::Clip, *goal) ? goal : std::nullopt;
    for (const std::string& item : profile.hudItems) {
        if (placeNamed(taken, Part::Variable, item))
            taken.hudItems.push_back(item);
    }
    bindNames(taken);
    for (const Place place : selected)
        excerpt.parts.push_back(copies.at(place));
    return excerpt;
}

Excerpt wholeExcerpt(Profile profile)
{
    std::vector<Place> parts;
    for (const Part part : allParts({Part::Clip, Part::Emitter, Part::Body, Part::Path})) {
        if (parts.empty() && !infoOf(part).heading.empty() && part != Part::Stage)
            parts = placesOf(profile, {part});
    }
    return {std::move(profile), std::move(parts)};
}

bool canPaste(const Profile& profile, const Excerpt& excerpt, Place target)
{
    return std::ranges::none_of(excerpt.parts, isInBody) || bodyAt(profile, target);
}

std::vector<Place> paste(Profile& profile, Excerpt excerpt, const PasteTarget& target)
{
    const PlaceSet selected = outermost(excerpt.parts);
    std::vector<Place> copied(selected.begin(), selected.end());
    // Only the last body can be a mere holder, so that removing it moves no other.
    const Place holder{Part::Body, excerpt.profile.bodies.size() - 1};
    std::erase_if(copied, [&](Place place) { return isInBody(place) && place.index != holder.index; });
    const bool hasHolder = std::ranges::any_of(copied, isInBody);
    if (hasHolder)
        copied.push_back(holder);
    const std::map<std::size_t, std::string> links = placeInTime(profile, excerpt, target);
    const std::optional<Place> goal = placeNamed(excerpt.profile, Part::Clip, excerpt.profile.rules.clear.value_or(""));
    const std::size_t firstClip = profile.timeline.size();

    std::vector<Place> parts = merge(profile, std::move(excerpt.profile), {.copied = copied});
    for (const auto& [clip, leader] : links)
        profile.timeline[clip].after = leader;
    if (Rules& rules = profile.rules; goal && !rules.clear && !rules.survive && !rules.targetScore)
        rules.clear = profile.timeline[firstClip + goal->index].name; // A boss that was cut ends the game again.
    if (hasHolder) {
        const Place merged = parts.back();
        parts.pop_back();
        handOver(profile, parts, merged, target.place);
    }
    setWallsApart(profile, parts);
    return parts;
}

} // namespace graze

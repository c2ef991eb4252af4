#include "core/authoring/Edits.h"

#include "core/authoring/ConstantEdits.h"
#include "core/authoring/Merging.h"
#include "core/authoring/Nudging.h"
#include "core/authoring/PartLists.h"
#include "core/base/Sorting.h"

#include <utility>

namespace graze {
namespace {

constexpr std::array<Color, 8> palette{{{0xf4, 0x72, 0xb6},
                                        {0x38, 0xbd, 0xf8},
                                        {0xfb, 0x92, 0x3c},
                                        {0xa7, 0x8b, 0xfa},
                                        {0x34, 0xd3, 0x99},
                                        {0xf8, 0x71, 0x71},
                                        {0xfd, 0xe6, 0x8a},
                                        {0xe2, 0xe8, 0xf0}}};

Color freshColor(const Profile& profile)
{
    return *std::ranges::min_element(palette, {}, [&](Color color) {
        return std::ranges::count_if(profile.bodies, [&](const Body& body) { return colorOf(body) == color; });
    });
}

std::string freeSalt(const Profile& profile, const std::optional<std::string>& emitter)
{
    std::set<std::string_view> taken;
    for (const Clip& clip : profile.timeline) {
        if (clip.emitter == emitter)
            taken.insert(clip.salt);
    }
    int salt = 0;
    while (taken.contains(std::to_string(salt)))
        ++salt;
    return std::to_string(salt);
}

/// What waited for it waits for what it waited for, and a game that it ended is ended by that.
void eraseClip(Profile& profile, std::size_t index)
{
    const Clip gone = profile.timeline[index];
    erasePart(profile, {Part::Clip, index});
    if (!gone.name || placeNamed(profile, Part::Clip, *gone.name))
        return;
    for (Clip& clip : profile.timeline) {
        if (clip.after == gone.name) {
            clip.after = gone.after;
            clip.start = tidy(clip.start + gone.start);
        }
    }
    if (profile.rules.clear == gone.name)
        profile.rules.clear = gone.after;
}

/// Inner parts go first, and later ones before earlier ones, so that none moves those still to go.
void eraseAll(Profile& profile, const PlaceSet& places)
{
    std::vector<Place> order(places.rbegin(), places.rend());
    sortBy(order, [](Place place) { return place.part == Part::Action ? 0 : isNested(place) ? 1 : 2; });
    for (const Place place : order) {
        if (place.part == Part::Clip)
            eraseClip(profile, place.index);
        else
            erasePart(profile, place);
    }
}

bool doesNothing(const Trigger& trigger)
{
    return trigger.set.empty() && trigger.gives == Trigger::Gives{} && !trigger.emit;
}

bool doesNothing(const Clip& clip)
{
    return !clip.emitter && !clip.announce && !clip.scroll && !clip.music && clip.say.empty();
}

/// A path that a clip gives the body in place of its own.
std::optional<std::string> clipPathOf(const Profile& profile, const Body& body)
{
    for (const Clip& clip : profile.timeline) {
        const std::optional<std::size_t> emitter = clip.path && indexOf(profile.paths, *clip.path)
                                                       ? indexOf(profile.emitters, clip.emitter.value_or(""))
                                                       : std::nullopt;
        if (emitter && profile.emitters[*emitter].body == body.name)
            return clip.path;
    }
    return std::nullopt;
}

/// Takes out a reference to a part that is gone. Returns whether the part that had it can do without.
bool dropReference(Profile& profile, const Reference& reference)
{
    const Place from = reference.from;
    const Part target = reference.target();
    if (from.part == Part::Action) { // The other waves of a shared enemy need its Follow action.
        const std::optional<std::string> path =
            target == Part::Path ? clipPathOf(profile, profile.bodies[from.index]) : std::nullopt;
        if (path)
            setField(profile, from, *reference.field, *path);
        return path.has_value();
    }
    if (target == Part::Body && (from.part == Part::Emitter || from.part == Part::Trigger))
        return false; // Without its body, a trigger would count every body's events.
    if (from.part == Part::Emitter && target == Part::Path)
        profile.emitters[from.index].origin = {};
    else
        setField(profile, from, *reference.field, {});
    if (from.part == Part::Clip) { // A wave's announcement goes with its emitter.
        const Clip& clip = profile.timeline[from.index];
        return target == Part::Emitter ? clip.scroll || clip.music || !clip.say.empty() : !doesNothing(clip);
    }
    return target != Part::Emitter || from.part != Part::Trigger || !doesNothing(profile.triggers[from.index]);
}

/// Removes the references to parts that are gone, and the parts that cannot do without them.
void dropOrphans(Profile& profile)
{
    const NameIndex names(profile);
    PlaceSet orphans;
    for (const Place clip : placesOf(profile, {Part::Clip})) {
        if (doesNothing(profile.timeline[clip.index])) // It has lost its last line.
            orphans.insert(clip);
    }
    for (const Reference& reference : referencesIn(profile)) {
        if (!names.find(reference.target(), reference.name) && !dropReference(profile, reference))
            orphans.insert(reference.from);
    }
    if (orphans.empty())
        return;
    eraseAll(profile, orphans);
    dropOrphans(profile);
}

/// Takes a variable out of the HUD and out of what triggers set. Triggers that did nothing else are `doomed`.
void dropVariable(Profile& profile, Place variable, PlaceSet& doomed)
{
    const auto namesIt = [&](const std::string& name) { return placeNamed(profile, Part::Variable, name) == variable; };
    std::erase_if(profile.hudItems, namesIt);
    for (const Place place : placesOf(profile, {Part::Trigger})) {
        Trigger& trigger = profile.triggers[place.index];
        if (std::erase_if(trigger.set, [&](const VariableAssignment& each) { return namesIt(each.variable); }) > 0 &&
            doesNothing(trigger))
            doomed.insert(place);
    }
}

/// Copies one part under a name of its own, and returns the copy.
Place repeat(Profile& profile, Place place)
{
    if (place.part == Part::Action) // At the end, since an action's samples depend on its place in the list.
        return appendPart(profile, parentOf(place), profile, place);
    const Place copy = repeatPart(profile, place);
    if (isNamed(place.part))
        nameAt(profile, copy) = freeName(profile, place.part, nameAt(profile, place));
    if (place.part == Part::Emitter)
        profile.emitters[copy.index].salt.reset();
    if (const std::optional<std::string> name =
            place.part == Part::Phase ? partAt<Phase>(profile, place).name : std::nullopt) {
        partAt<Phase>(profile, copy).name = firstFreeName(Part::Phase, *name, [&](const std::string& other) {
            return std::ranges::count(profile.bodies[place.index].phases, other, &Phase::name) > 0;
        });
    }
    // A name that is referred to must stay one clip's alone.
    if (place.part == Part::Clip && isReferredTo(profile, profile.timeline[place.index]))
        profile.timeline[copy.index].name = freeName(profile, Part::Clip, *profile.timeline[place.index].name);
    return copy;
}

struct Twins {
    Place original;
    Place copy;
};

/// Makes the copies use each other where their originals do.
void linkCopies(Profile& profile, const std::vector<Twins>& twins)
{
    std::map<std::pair<Part, std::string>, std::string> names;
    for (const auto& [original, copy] : twins) {
        if (const std::optional<std::string> name = usableName(profile, original))
            names[{original.part, isNamedNumber(original.part) ? lowerCase(*name) : *name}] =
                *usableName(profile, copy);
    }
    for (const Twins& each : twins) {
        for (const Place user : placesWithin(profile, each.copy)) {
            for (const Use& use : usesAt(profile, user)) {
                const auto name = names.find({use.part, isNamedNumber(use.part) ? lowerCase(use.name) : use.name});
                if (name != names.end())
                    replaceUses(profile, user, use, name->second);
            }
        }
    }
}

/// Copies of clips get samples of their own, and share them where their originals do.
void resaltCopies(Profile& profile, const std::vector<Twins>& twins)
{
    std::map<std::pair<std::optional<std::string>, std::string>, std::string> salts;
    for (const auto& [original, copy] : twins) {
        if (copy.part != Part::Clip || profile.timeline[copy.index].emitter != profile.timeline[original.index].emitter)
            continue;
        Clip& clip = profile.timeline[copy.index];
        clip.salt = salts.try_emplace({clip.emitter, clip.salt}, freeSalt(profile, clip.emitter)).first->second;
    }
}

PlaceSet listedAmong(std::vector<Place> places)
{
    std::erase_if(places, [](Place place) { return !infoOf(place.part).isList(); });
    return outermost(places);
}

void renameClip(Profile& profile, std::size_t index, const std::string& name)
{
    Clip& clip = profile.timeline[index];
    if (!isReferredTo(profile, clip)) {
        clip.name = name.empty() || name == clip.emitter ? std::nullopt : std::optional(name);
        return;
    }
    const std::optional<std::string> old = std::exchange(clip.name, std::nullopt);
    const std::string now = name.empty() ? referableName(profile, index) : name;
    clip.name = now;
    for (const Place user : placesIn(profile))
        replaceUses(profile, user, {Part::Clip, *old}, now);
}

} // namespace

std::string firstFreeName(Part part, std::string_view wanted, const std::function<bool(const std::string&)>& isTaken)
{
    const std::size_t last = wanted.find_last_not_of("0123456789");
    const bool numbered = last != std::string_view::npos && last + 1 < wanted.size() && wanted[last] == ' ';
    const std::string stem = std::string(numbered ? wanted.substr(0, last) : wanted) + (isNamedNumber(part) ? "" : " ");
    std::string name(wanted);
    for (int number = 2; isTaken(name); ++number)
        name = stem + std::to_string(number);
    return name;
}

bool isNameTaken(const Profile& profile, Part part, const std::string& name)
{
    if (isNamedNumber(part))
        return namesANumber(profile, name);
    // A renamed emitter keeps its old name as its salt; a new one of that name would repeat its samples.
    return placeNamed(profile, part, name) ||
           (part == Part::Emitter && std::ranges::count(profile.emitters, name, &Emitter::salt) > 0);
}

std::string freeName(const Profile& profile, Part part, std::string_view wanted)
{
    return firstFreeName(part, wanted, [&](const std::string& name) { return isNameTaken(profile, part, name); });
}

Place addBody(Profile& profile, std::string_view name)
{
    Body body;
    body.name = freeName(profile, Part::Body, name);
    body.look.color = freshColor(profile);
    profile.bodies.push_back(std::move(body));
    return {Part::Body, profile.bodies.size() - 1};
}

Place addEmitter(Profile& profile, std::string_view name, std::string body)
{
    Emitter emitter;
    emitter.name = freeName(profile, Part::Emitter, name);
    emitter.body = std::move(body);
    profile.emitters.push_back(std::move(emitter));
    return {Part::Emitter, profile.emitters.size() - 1};
}

Place addTwin(Profile& profile, std::size_t body)
{
    Profile family = extract(profile, {{Part::Body, body}});
    const Place twin{Part::Body, profile.bodies.size() + *indexOf(family.bodies, profile.bodies[body].name)};
    const Color color = freshColor(profile);
    for (Body& member : family.bodies) {
        if (colorOf(member) != colorOf(profile.bodies[body]))
            continue;
        member.look.color = color;
        member.look.colors.clear();
    }
    merge(profile, family, {.copied = placesOf(family, {Part::Body, Part::Emitter})});
    return twin;
}

Place addClip(Profile& profile, std::string emitter, double start)
{
    Clip clip;
    clip.salt = freeSalt(profile, emitter);
    clip.emitter = std::move(emitter);
    clip.start = start;
    clip.x = profile.canvas.width / 2.0;
    clip.y = profile.canvas.height / 4.0;
    profile.timeline.push_back(std::move(clip));
    return {Part::Clip, profile.timeline.size() - 1};
}

std::string referableName(Profile& profile, std::size_t clip)
{
    Clip& named = profile.timeline[clip];
    const char* kind = !named.say.empty() ? "dialogue" : named.scroll ? "scroll" : "music";
    const std::string wanted =
        std::exchange(named.name, std::nullopt).value_or(named.emitter.value_or(named.announce.value_or(kind)));
    return named.name.emplace(freeName(profile, Part::Clip, wanted));
}

std::vector<Place> withFirstClips(const Profile& profile, std::vector<Place> places)
{
    std::set<std::optional<std::string>> unseen;
    for (const Place place : places) {
        if (place.part == Part::Emitter)
            unseen.insert(nameAt(profile, place));
    }
    for (const Place place : places) {
        if (place.part == Part::Clip)
            unseen.erase(profile.timeline[place.index].emitter);
    }
    for (const Place clip : placesOf(profile, {Part::Clip})) {
        if (unseen.erase(profile.timeline[clip.index].emitter) > 0)
            places.push_back(clip);
    }
    return places;
}

std::vector<Place> duplicateAll(Profile& profile, const std::vector<Place>& places)
{
    PlaceSet chosen = listedAmong(places);
    std::erase_if(chosen, [](Place place) { return !canBeRepeated(place); });
    std::vector<Place> originals = withFirstClips(profile, {chosen.begin(), chosen.end()});
    for (const auto& [part, trigger] : triggersByPart(profile)) {
        if (part.part == Part::Body && chosen.contains(part) && !chosen.contains(trigger))
            originals.push_back(trigger);
    }
    std::vector<Twins> twins(originals.size());
    std::ranges::transform(originals, twins.begin(), [](Place place) { return Twins{place, {}}; });
    for (Twins& next : twins) {
        const Place copy = repeat(profile, next.original);
        for (Twins& each : twins)
            each = {afterInserting(each.original, copy), afterInserting(each.copy, copy)};
        next.copy = copy;
    }
    linkCopies(profile, twins);
    resaltCopies(profile, twins);
    bindNames(profile);
    std::vector<Place> copies(chosen.size());
    std::ranges::transform(std::span(twins).first(chosen.size()), copies.begin(), &Twins::copy);
    regroup(profile, copies);
    setWallsApart(profile, copies);
    return copies;
}

Place duplicate(Profile& profile, Place place)
{
    return canBeRepeated(place) ? duplicateAll(profile, {place}).front() : place;
}

void regroup(Profile& profile, const std::vector<Place>& added)
{
    std::map<std::string, std::vector<std::size_t>> groups;
    for (const Place place : added) {
        if (place.part == Part::Clip && profile.timeline[place.index].group)
            groups[*profile.timeline[place.index].group].push_back(place.index);
    }
    const auto sizeOf = [&](const std::string& group) {
        return std::ranges::count(profile.timeline, group, &Clip::group);
    };
    for (const auto& [group, clips] : groups) {
        const std::ptrdiff_t older = sizeOf(group) - std::ssize(clips);
        if (older == 0 || older > std::ssize(clips))
            continue;
        const std::string name =
            firstFreeName(Part::Clip, group, [&](const std::string& offered) { return sizeOf(offered) > 0; });
        for (const std::size_t clip : clips)
            profile.timeline[clip].group = name;
    }
}

void setWallsApart(Profile& profile, const std::vector<Place>& added)
{
    constexpr double aside = 30;
    std::vector<Place> walls = added;
    std::erase_if(walls, [](Place place) { return place.part != Part::Wall; });
    const PlaceSet moving(walls.begin(), walls.end());
    const auto liesOnAnother = [&](Place wall) {
        return std::ranges::any_of(placesOf(profile, {Part::Wall}), [&](Place other) {
            return isSamePart(profile, wall, profile, other) && !moving.contains(other);
        });
    };
    while (std::ranges::any_of(walls, liesOnAnother)) {
        for (const Place wall : walls) {
            profile.walls[wall.index].x += aside;
            profile.walls[wall.index].y += aside;
        }
    }
}

void rename(Profile& profile, Place place, const std::string& name)
{
    if (place.part == Part::Clip)
        return renameClip(profile, place.index, name);
    if (place.part == Part::Phase) {
        partAt<Phase>(profile, place).name = name.empty() ? std::nullopt : std::optional(name);
        return;
    }
    const std::string old = nameAt(profile, place);
    if (name == old)
        return;
    for (const Place user : placesIn(profile))
        replaceUses(profile, user, {place.part, old}, name);
    nameAt(profile, place) = name;
    if (place.part != Part::Emitter)
        return;
    Emitter& emitter = profile.emitters[place.index];
    emitter.salt = emitter.salt.value_or(old);
    if (emitter.salt == name)
        emitter.salt.reset();
}

Place removeAll(Profile& profile, const std::vector<Place>& places)
{
    PlaceSet doomed = listedAmong(places);
    if (doomed.empty())
        return places.front();
    Place next = *doomed.begin();
    for (const Place place : places) {
        if (place.part == Part::Variable)
            dropVariable(profile, place, doomed);
    }
    eraseAll(profile, doomed);
    dropOrphans(profile);
    bindNames(profile);
    next = ownerOf(next);
    if (!exists(profile, next) && positionOf(next) > 0)
        next = placeIn(parentOf(next), next.part, positionOf(next) - 1);
    while (!exists(profile, next))
        next = parentOf(next);
    return next;
}

Place remove(Profile& profile, Place place)
{
    return removeAll(profile, {place});
}

} // namespace graze

#include "core/authoring/Edits.h"

#include "core/authoring/ConstantEdits.h"
#include "core/authoring/Nudging.h"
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

template <class Taken>
std::string firstFree(std::string_view wanted, Taken isTaken)
{
    const std::size_t space = wanted.find_last_not_of("0123456789");
    const bool numbered = space != std::string_view::npos && space + 1 < wanted.size() && wanted[space] == ' ';
    const std::string stem(numbered ? wanted.substr(0, space) : wanted);
    std::string name(wanted);
    for (int number = 2; isTaken(name); ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

template <class T>
T& copyAfter(std::vector<T>& list, std::size_t index)
{
    return *list.insert(list.begin() + static_cast<std::ptrdiff_t>(index) + 1, T(list[index]));
}

template <class Named>
void copyNamed(const Profile& profile, std::vector<Named>& list, Place place)
{
    const std::string name = freeName(profile, place.part, nameAt(profile, place));
    copyAfter(list, place.index).name = name;
}

template <class Named>
void copyNeeded(const std::vector<Named>& from, std::vector<Named>& to, const std::set<std::string>& names)
{
    std::ranges::copy_if(from, std::back_inserter(to), [&](const Named& part) { return names.contains(part.name); });
}

template <class T>
void eraseAt(std::vector<T>& list, std::size_t index)
{
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
}

/// What waited for it waits for what it waited for, and a game that it ended is ended by that.
void eraseClip(Profile& profile, std::size_t index)
{
    const Clip gone = profile.timeline[index];
    eraseAt(profile.timeline, index);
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

/// Removes what refers to a part that is gone.
void dropOrphans(Profile& profile)
{
    NameSets known;
    for (const Body& body : profile.bodies)
        known.bodies.insert(body.name);
    std::erase_if(profile.emitters, [&](const Emitter& emitter) { return !known.bodies.contains(emitter.body); });
    for (const Part part : {Part::Emitter, Part::Path, Part::Picture, Part::Sound}) {
        for (Place place{part}; exists(profile, place); ++place.index)
            known.of(part).insert(nameAt(profile, place));
    }
    std::vector<Reference> references = referencesIn(profile);
    std::ranges::reverse(references); // So that erasing one does not move those still to come.
    for (const Reference& reference : references) {
        const Place from = reference.from;
        if (reference.target() == Part::Clip || known.of(reference.target()).contains(reference.name))
            continue;
        if (from.part == Part::Clip)
            eraseClip(profile, from.index);
        else if (from.part == Part::Action)
            eraseAt(actionsAt(profile, from), from.action);
        else if (from.part == Part::Emitter && reference.target() == Part::Path)
            profile.emitters[from.index].origin = {};
        else
            setField(profile, from, *reference.field, {});
    }
}

bool isReferredTo(const Profile& profile, const Clip& clip)
{
    return clip.name &&
           (profile.rules.clear == clip.name || std::ranges::count(profile.timeline, clip.name, &Clip::after) > 0);
}

/// A name that is referred to must stay one clip's alone.
Clip copyOfClip(const Profile& profile, const Clip& original)
{
    Clip copy = original;
    if (isReferredTo(profile, original))
        copy.name = freeName(profile, Part::Clip, *original.name);
    return copy;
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
    for (Clip& other : profile.timeline)
        other.after = other.after == old ? now : other.after;
    profile.rules.clear = profile.rules.clear == old ? now : profile.rules.clear;
}

} // namespace

std::string freeName(const Profile& profile, Part part, std::string_view wanted)
{
    // A renamed emitter keeps its old name as its salt; a new one of that name would repeat its draws.
    return firstFree(wanted, [&](const std::string& name) {
        return placeNamed(profile, part, name) ||
               (part == Part::Emitter &&
                std::ranges::any_of(profile.emitters, [&](const Emitter& e) { return e.salt == name; }));
    });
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
    Profile family = extract(profile, {Part::Body, body});
    const Place twin{Part::Body, profile.bodies.size() + *indexOf(family.bodies, profile.bodies[body].name)};
    const Color color = freshColor(profile);
    for (Body& member : family.bodies) {
        if (colorOf(member) != colorOf(profile.bodies[body]))
            continue;
        member.look.color = color;
        member.look.colors.clear();
    }
    merge(profile, std::move(family), 0, {}, Reuse::Never);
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
    const std::string wanted =
        std::exchange(named.name, std::nullopt).value_or(named.emitter.value_or(named.announce.value_or("")));
    return named.name.emplace(freeName(profile, Part::Clip, wanted));
}

Place duplicate(Profile& profile, Place place)
{
    switch (place.part) {
    case Part::Title:
        copyAfter(profile.rules.titles, place.index);
        break;
    case Part::Action: // At the end, since an action's draws depend on its place in the list.
        actionsAt(profile, place).push_back(Action(partAt<Action>(profile, place)));
        return {Part::Action, place.index, actionsAt(profile, place).size() - 1, place.phase};
    case Part::Phase:
        copyAfter(profile.bodies[place.index].phases, *place.phase);
        return phasePlace(place.index, *place.phase + 1);
    case Part::Path:
        copyNamed(profile, profile.paths, place);
        break;
    case Part::Level:
        copyNamed(profile, profile.levels, place);
        break;
    case Part::Body:
        copyNamed(profile, profile.bodies, place);
        break;
    case Part::Picture:
        copyNamed(profile, profile.pictures, place);
        break;
    case Part::Sound:
        copyNamed(profile, profile.sounds, place);
        break;
    case Part::Layer:
        copyAfter(profile.canvas.layers, place.index);
        break;
    case Part::Emitter: {
        const std::string name = freeName(profile, Part::Emitter, nameAt(profile, place));
        const auto clip = std::ranges::find(profile.timeline, nameAt(profile, place), &Clip::emitter);
        if (clip != profile.timeline.end())
            profile.timeline.emplace_back(copyOfClip(profile, *clip)).emitter = name;
        Emitter& copy = copyAfter(profile.emitters, place.index);
        copy.name = name;
        copy.salt.reset();
        break;
    }
    case Part::Clip: {
        Clip copy = copyOfClip(profile, profile.timeline[place.index]);
        copy.salt = freeSalt(profile, copy.emitter);
        copyAfter(profile.timeline, place.index) = copy;
        break;
    }
    case Part::Constant: {
        const std::string name = freeConstantName(profile, nameAt(profile, place));
        copyAfter(profile.constants, place.index).name = name;
        break;
    }
    case Part::Game:
    case Part::Canvas:
    case Part::Rules:
    case Part::Player:
        return place;
    }
    return {place.part, place.index + 1};
}

void rename(Profile& profile, Place place, const std::string& name)
{
    if (place.part == Part::Constant)
        return renameConstant(profile, place.index, name);
    if (place.part == Part::Clip)
        return renameClip(profile, place.index, name);
    if (place.part == Part::Phase) {
        partAt<Phase>(profile, place).name = name.empty() ? std::nullopt : std::optional(name);
        return;
    }
    const std::string old = nameAt(profile, place);
    if (name == old)
        return;
    for (const Reference& reference : referencesIn(profile)) {
        if (reference.target() == place.part && reference.name == old)
            setField(profile, reference.from, *reference.field, name);
    }
    nameAt(profile, place) = name;
    if (place.part != Part::Emitter)
        return;
    Emitter& emitter = profile.emitters[place.index];
    emitter.salt = emitter.salt.value_or(old);
    if (emitter.salt == name)
        emitter.salt.reset();
}

Place remove(Profile& profile, Place place)
{
    switch (place.part) {
    case Part::Title:
        eraseAt(profile.rules.titles, place.index);
        return {Part::Rules};
    case Part::Action:
        eraseAt(actionsAt(profile, place), place.action);
        return ownerOf(place);
    case Part::Phase:
        eraseAt(profile.bodies[place.index].phases, *place.phase);
        return exists(profile, place) ? place : Place{Part::Body, place.index};
    case Part::Path:
        eraseAt(profile.paths, place.index);
        break;
    case Part::Level:
        eraseAt(profile.levels, place.index);
        break;
    case Part::Picture:
        eraseAt(profile.pictures, place.index);
        break;
    case Part::Sound:
        eraseAt(profile.sounds, place.index);
        break;
    case Part::Layer:
        eraseAt(profile.canvas.layers, place.index);
        break;
    case Part::Body:
        eraseAt(profile.bodies, place.index);
        break;
    case Part::Emitter:
        eraseAt(profile.emitters, place.index);
        break;
    case Part::Clip:
        eraseClip(profile, place.index);
        break;
    case Part::Constant: // One that a formula uses leaves an error, so the editor refuses that.
        eraseAt(profile.constants, place.index);
        break;
    case Part::Game:
    case Part::Canvas:
    case Part::Rules:
    case Part::Player:
        return place;
    }
    dropOrphans(profile);
    if (exists(profile, place))
        return place;
    return place.index > 0 ? Place{place.part, place.index - 1} : Place{};
}

Profile extract(const Profile& profile, Place place)
{
    Profile part;
    part.canvas = profile.canvas;
    part.canvas.layers.clear();
    NameSets needed;
    if (place.part == Part::Clip) {
        part.timeline.push_back(profile.timeline[place.index]);
        if (part.timeline.front().emitter)
            needed.emitters.insert(*part.timeline.front().emitter);
    } else {
        needed.of(place.part).insert(nameAt(profile, place));
        std::ranges::copy_if(profile.timeline, std::back_inserter(part.timeline),
                             [&](const Clip& clip) { return clip.emitter && needed.emitters.contains(*clip.emitter); });
    }
    needed = withDependencies(profile, needed);
    copyNeeded(profile.bodies, part.bodies, needed.bodies);
    copyNeeded(profile.emitters, part.emitters, needed.emitters);
    copyNeeded(profile.paths, part.paths, needed.of(Part::Path));
    copyNeeded(profile.pictures, part.pictures, needed.of(Part::Picture));
    copyNeeded(profile.sounds, part.sounds, needed.of(Part::Sound));
    for (Clip& clip : part.timeline) {
        if (clip.after && !placeNamed(part, Part::Clip, *clip.after))
            clip.after.reset();
    }
    part.constants = profile.constants;
    dropUnusedConstants(part);
    return part;
}

void merge(Profile& profile, Profile other, double delay, Vec2 shift, Reuse reuse)
{
    mergeConstants(profile, other);
    const auto makeFree = [&](Place place) {
        const std::string name = nameAt(other, place);
        if (placeNamed(profile, place.part, name)) {
            rename(other, place, firstFree(name, [&](const std::string& offered) {
                       return placeNamed(profile, place.part, offered) || placeNamed(other, place.part, offered);
                   }));
        }
    };
    const auto share = [&](auto& own, auto& others, Part part) {
        for (std::size_t i = 0; i < others.size(); ++i) {
            if (std::ranges::find(own, others[i]) != own.end())
                continue;
            makeFree({part, i});
            own.push_back(others[i]);
        }
    };
    share(profile.paths, other.paths, Part::Path);
    share(profile.pictures, other.pictures, Part::Picture);
    share(profile.sounds, other.sounds, Part::Sound);
    for (std::size_t i = 0; i < other.timeline.size(); ++i) {
        const Clip& clip = other.timeline[i];
        if (clip.name && placeNamed(profile, Part::Clip, *clip.name) &&
            (isReferredTo(other, clip) || isReferredTo(profile, clip)))
            rename(other, {Part::Clip, i}, firstFree(*clip.name, [&](const std::string& offered) {
                       return placeNamed(profile, Part::Clip, offered) || placeNamed(other, Part::Clip, offered);
                   }));
    }
    // Emitters come first: a body is identical only if the emitters that it runs keep their names.
    for (std::size_t i = 0; i < other.emitters.size(); ++i)
        makeFree({Part::Emitter, i});
    for (std::size_t i = 0; i < other.bodies.size(); ++i) {
        if (reuse == Reuse::IdenticalParts &&
            std::ranges::find(profile.bodies, other.bodies[i]) != profile.bodies.end())
            continue;
        makeFree({Part::Body, i});
        profile.bodies.push_back(other.bodies[i]);
    }
    profile.emitters.insert(profile.emitters.end(), other.emitters.begin(), other.emitters.end());
    for (Clip& clip : other.timeline) {
        clip.start = delay == 0 || clip.after ? clip.start : std::max(0.0, tidy(clip.start + delay));
        clip.x = shifted(clip.x, shift.x);
        clip.y = shifted(clip.y, shift.y);
        profile.timeline.push_back(std::move(clip));
    }
}

} // namespace graze

#include "core/authoring/Edits.h"

#include "core/authoring/ConstantEdits.h"
#include "core/authoring/Nudging.h"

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

std::string freeSalt(const Profile& profile, const std::string& emitter)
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

template <class T>
void eraseAt(std::vector<T>& list, std::size_t index)
{
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
}

/// Removes what refers to a body or an emitter that is gone.
void dropOrphans(Profile& profile)
{
    NameSets known;
    for (const Body& body : profile.bodies)
        known.bodies.insert(body.name);
    std::erase_if(profile.emitters, [&](const Emitter& emitter) { return !known.bodies.contains(emitter.body); });
    for (const Emitter& emitter : profile.emitters)
        known.emitters.insert(emitter.name);

    std::vector<Reference> references = referencesIn(profile);
    std::ranges::reverse(references); // So that erasing one does not move those still to come.
    for (const Reference& reference : references) {
        const Place from = reference.from;
        if (known.of(reference.target()).contains(reference.name))
            continue;
        if (from.part == Part::Clip)
            eraseAt(profile.timeline, from.index);
        else if (from.part == Part::Action)
            eraseAt(profile.bodies[from.index].actions, from.action);
        else
            setField(profile, from, *reference.field, {});
    }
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

Place duplicate(Profile& profile, Place place)
{
    switch (place.part) {
    case Part::Title:
        copyAfter(profile.rules.titles, place.index);
        break;
    case Part::Action: // At the end, since an action's draws depend on its place in the list.
        profile.bodies[place.index].actions.push_back(Action(partAt<Action>(profile, place)));
        return {Part::Action, place.index, profile.bodies[place.index].actions.size() - 1};
    case Part::Body: {
        const std::string name = freeName(profile, Part::Body, nameAt(profile, place));
        copyAfter(profile.bodies, place.index).name = name;
        break;
    }
    case Part::Emitter: {
        const std::string name = freeName(profile, Part::Emitter, nameAt(profile, place));
        const auto clip = std::ranges::find(profile.timeline, nameAt(profile, place), &Clip::emitter);
        if (clip != profile.timeline.end())
            profile.timeline.emplace_back(Clip(*clip)).emitter = name;
        Emitter& copy = copyAfter(profile.emitters, place.index);
        copy.name = name;
        copy.salt.reset();
        break;
    }
    case Part::Clip: {
        const std::string salt = freeSalt(profile, profile.timeline[place.index].emitter);
        copyAfter(profile.timeline, place.index).salt = salt;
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
    const std::string old = nameAt(profile, place);
    if (name == old)
        return;
    for (const Reference& reference : referencesIn(profile)) {
        if (reference.target() == place.part && reference.name == old)
            setField(profile, reference.from, *reference.field, name);
    }
    if (place.part == Part::Body) {
        profile.bodies[place.index].name = name;
        return;
    }
    Emitter& emitter = profile.emitters[place.index];
    emitter.name = name;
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
        eraseAt(profile.bodies[place.index].actions, place.action);
        return {Part::Body, place.index};
    case Part::Body:
        eraseAt(profile.bodies, place.index);
        break;
    case Part::Emitter:
        eraseAt(profile.emitters, place.index);
        break;
    case Part::Clip:
        eraseAt(profile.timeline, place.index);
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
    NameSets needed;
    if (place.part == Part::Clip) {
        part.timeline.push_back(profile.timeline[place.index]);
        needed.emitters.insert(part.timeline.front().emitter);
    } else {
        needed.of(place.part).insert(nameAt(profile, place));
        std::ranges::copy_if(profile.timeline, std::back_inserter(part.timeline),
                             [&](const Clip& clip) { return needed.emitters.contains(clip.emitter); });
    }
    needed = withDependencies(profile, needed);
    std::ranges::copy_if(profile.bodies, std::back_inserter(part.bodies),
                         [&](const Body& body) { return needed.bodies.contains(body.name); });
    std::ranges::copy_if(profile.emitters, std::back_inserter(part.emitters),
                         [&](const Emitter& e) { return needed.emitters.contains(e.name); });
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
        clip.start = delay == 0 ? clip.start : std::max(0.0, tidy(clip.start + delay));
        clip.x = shifted(clip.x, shift.x);
        clip.y = shifted(clip.y, shift.y);
        profile.timeline.push_back(std::move(clip));
    }
}

} // namespace graze

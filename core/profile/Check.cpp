#include "core/profile/Check.h"

#include "core/profile/Constants.h"
#include "core/profile/Sheet.h"
#include "core/profile/Stage.h"

#include <unordered_set>

namespace graze {
namespace {

using Fault = std::optional<Message>;

Fault valueFault(const Value& value, Interval allowed)
{
    if (const double* number = std::get_if<double>(&value))
        return faultOf(*number, allowed);
    const Range* range = std::get_if<Range>(&value);
    if (!range)
        return std::nullopt;
    if (range->min > range->max)
        return Message{translate("Check", "min (%1) must not be above max (%2)"),
                       {numberText(range->min), numberText(range->max)}};
    const Fault low = faultOf(range->min, allowed);
    return low ? low : faultOf(range->max, allowed);
}

Fault pairFault(const ValuePair& pair, Interval allowed)
{
    const Fault first = valueFault(pair.x, allowed);
    return first ? first : valueFault(pair.y, allowed);
}

Fault numberFault(const Field& field, double number)
{
    if (field.type == FieldType::Whole && number != std::floor(number))
        return Message{translate("Check", "%1 is not a whole number"), {numberText(number)}};
    return faultOf(number, field.allowed);
}

bool isDataUrl(const std::string& url, std::string_view type)
{
    const std::string head = lowerCase(std::string_view(url).substr(0, url.find(',')));
    return head.starts_with("data:" + std::string(type)) && head.ends_with(";base64") && head.size() < url.size();
}

Fault imageFault(const Image& image)
{
    if (isDataUrl(*image.url, "image/"))
        return std::nullopt;
    return Message{translate("Check", "a picture must be embedded as a data: URL, such as data:image/png;base64,…")};
}

Fault audioFault(const Audio& audio)
{
    if (isDataUrl(*audio.url, "audio/") || isDataUrl(*audio.url, "application/ogg"))
        return std::nullopt;
    return Message{translate("Check", "a recording must be embedded as a data: URL, such as data:audio/wav;base64,…")};
}

/// The names of the parts of one kind.
class KnownNames {
public:
    /// Each must have a name of its own.
    template <class Named>
    KnownNames(const Profile& profile, const std::vector<Named>& list, Part part, Problems& problems) : m_part(part)
    {
        for (std::size_t index = 0; index < list.size(); ++index) {
            const std::string& name = list[index].name;
            add(name);
            if (name.empty())
                problems.push_back(
                    problemAt(profile, {part, index}, {}, {translate("Check", "a name must not be empty")}));
            else if (m_shared.contains(name))
                problems.push_back(problemAt(profile, {part, index}, {},
                                             {translate("Check", "the name %1 is taken"), {inQuotes(name)}}));
        }
    }

    /// Clips may share a name, or have none, as long as nothing refers to them.
    explicit KnownNames(const std::vector<Clip>& clips) : m_part(Part::Clip)
    {
        for (const Clip& clip : clips) {
            if (clip.name)
                add(*clip.name);
        }
    }

    Fault referenceFault(const std::string& name) const
    {
        if (m_part == Part::Clip && m_shared.contains(name))
            return Message{translate("Check", "several clips have the name %1"), {inQuotes(name)}};
        if (m_known.contains(name))
            return std::nullopt;
        if (m_inOrder.empty())
            return Message{wording().whenNone, {inQuotes(name)}};
        return Message{wording().withNearest, {inQuotes(name), inQuotes(nearestWord(name, m_inOrder))}};
    }

private:
    struct Missing {
        Text whenNone;
        Text withNearest;
    };

    void add(std::string_view name)
    {
        m_inOrder.push_back(name);
        if (!m_known.insert(name).second)
            m_shared.insert(name);
    }

    Missing wording() const
    {
        if (m_part == Part::Body)
            return {translate("Check", "there is no body %1; add it under \"bodies\""),
                    translate("Check", "there is no body %1; the nearest is %2")};
        if (m_part == Part::Emitter)
            return {translate("Check", "there is no emitter %1; add it under \"emitters\""),
                    translate("Check", "there is no emitter %1; the nearest is %2")};
        if (m_part == Part::Path)
            return {translate("Check", "there is no path %1; add it under \"paths\""),
                    translate("Check", "there is no path %1; the nearest is %2")};
        if (m_part == Part::Picture)
            return {translate("Check", "there is no picture %1; add it under \"pictures\""),
                    translate("Check", "there is no picture %1; the nearest is %2")};
        if (m_part == Part::Sound)
            return {translate("Check", "there is no sound %1; add it under \"sounds\""),
                    translate("Check", "there is no sound %1; the nearest is %2")};
        return {translate("Check", "no clip has the name %1; give one that \"name\""),
                translate("Check", "no clip has the name %1; the nearest is %2")};
    }

    Part m_part;
    std::vector<std::string_view> m_inOrder;
    std::unordered_set<std::string_view> m_known;
    std::unordered_set<std::string_view> m_shared;
};

/// Returns their names, in lower case.
std::unordered_set<std::string> checkConstants(const Profile& profile, Problems& problems)
{
    std::unordered_set<std::string> earlier;
    for (std::size_t index = 0; index < profile.constants.size(); ++index) {
        const Constant& constant = profile.constants[index];
        const Formula* formula = std::get_if<Formula>(&constant.value);
        const auto isEarlier = [&](const auto& used) { return earlier.contains(used.first); };
        Fault fault = Formula::constantNameFault(constant.name);
        if (std::holds_alternative<Range>(constant.value) ||
            (formula && !(formula->isFixedForARun() && std::ranges::all_of(formula->constants(), isEarlier))))
            fault = {
                translate("Check", "a constant is a number, or a formula of nothing but rank and earlier constants")};
        if (!earlier.insert(lowerCase(constant.name)).second)
            fault = {translate("Check", "the name %1 is taken"), {inQuotes(constant.name)}};
        if (fault && problems.size() < limits::problemsReported)
            problems.push_back(problemAt(profile, {Part::Constant, index}, "value", std::move(*fault)));
    }
    return earlier;
}

Fault constantsFault(const Profile& profile, FieldValue& value, const std::unordered_set<std::string>& known)
{
    for (const Formula* formula : formulasIn(value)) {
        for (const auto& [name, number] : formula->constants()) {
            if (!known.contains(name))
                return missingConstant(profile, name);
        }
    }
    return std::nullopt;
}

void checkLengths(const Profile& profile, Problems& problems)
{
    const auto check = [&](std::size_t length, Place place, std::string_view key,
                           std::size_t most = limits::listLength) {
        if (Fault fault = lengthFault(length, most))
            problems.push_back(problemAt(profile, place, key, std::move(*fault)));
    };
    check(profile.constants.size(), {}, "constants", limits::constants);
    check(profile.bodies.size(), {}, "bodies");
    check(profile.emitters.size(), {}, "emitters");
    check(profile.timeline.size(), {}, "timeline");
    check(profile.rules.titles.size(), {Part::Rules}, "titles");
    check(profile.paths.size(), {}, "paths", limits::paths);
    check(profile.levels.size(), {}, "levels", limits::levels);
    check(profile.pictures.size(), {}, "pictures", limits::media);
    check(profile.sounds.size(), {}, "sounds", limits::media);
    check(profile.canvas.layers.size(), {Part::Canvas}, "layers", limits::backgroundLayers);
    for (std::size_t index = 0; index < profile.bodies.size(); ++index) {
        const Body& body = profile.bodies[index];
        check(body.actions.size(), {Part::Body, index}, "actions");
        check(body.phases.size(), {Part::Body, index}, "phases");
        for (std::size_t phase = 0; phase < body.phases.size(); ++phase)
            check(body.phases[phase].actions.size(), phasePlace(index, phase), "actions");
    }
}

/// What no one field shows by itself.
void checkStage(const Profile& profile, Problems& problems)
{
    const auto fail = [&](Place place, std::string_view key, Message message) {
        if (problems.size() < limits::problemsReported)
            problems.push_back(problemAt(profile, place, key, std::move(message)));
    };
    std::unordered_set<std::string> levels;
    for (std::size_t index = 0; index < profile.levels.size(); ++index) {
        const std::string& name = profile.levels[index].name;
        if (name.empty())
            fail({Part::Level, index}, "name", {translate("Check", "a name must not be empty")});
        else if (!levels.insert(lowerCase(name)).second)
            fail({Part::Level, index}, "name", {translate("Check", "the name %1 is taken"), {inQuotes(name)}});
    }
    for (std::size_t index = 0; index < profile.bodies.size(); ++index) {
        const Body& body = profile.bodies[index];
        if (body.tail > 0 && body.hitbox.type() != Hitbox::Type::Circle)
            fail({Part::Body, index}, "tail", {translate("Check", "a body with a tail needs a circle as its hitbox")});
        for (std::size_t phase = 0; phase < body.phases.size(); ++phase) {
            if (!body.phases[phase].hp && !body.phases[phase].timeout)
                fail(phasePlace(index, phase), "hp",
                     {translate("Check", "a phase needs \"hp\" or \"timeout\", or it would never end")});
        }
    }
    std::vector<bool> starts(profile.timeline.size());
    for (const std::size_t clip : clipsInOrderOfWaiting(profile))
        starts[clip] = true;
    for (std::size_t index = 0; index < profile.timeline.size(); ++index) {
        const Clip& clip = profile.timeline[index];
        if (!clip.emitter && !clip.announce)
            fail({Part::Clip, index}, "emitter",
                 {translate("Check", "a clip needs an emitter to run, or something to announce")});
        if (!starts[index])
            fail({Part::Clip, index}, "after",
                 {translate("Check", "waiting for %1 leads round in a cycle, so the clip could never start"),
                  {inQuotes(*clip.after)}});
    }
}

Fault pointsFault(const std::vector<Vec2>& points)
{
    if (points.size() < 2 || points.size() > limits::pathPoints)
        return Message{translate("Check", "a path needs from 2 to %1 points, not %2"),
                       {std::to_string(limits::pathPoints), std::to_string(points.size())}};
    const Bounds all = boundsOf(points);
    const Fault low = pairFault({all.min.x, all.min.y}, anyNumber);
    return low ? low : pairFault({all.max.x, all.max.y}, anyNumber);
}

} // namespace

std::optional<Problem> faultOf(const Field& field, const FieldValue& value)
{
    std::string innerKey;
    Fault fault = std::visit(
        Overloaded{[&](double number) { return numberFault(field, number); },
                   [&](const Value& held) { return valueFault(held, field.allowed); },
                   [&](const ValuePair& pair) { return pairFault(pair, field.allowed); },
                   [&](Vec2 size) {
                       return pairFault({size.x, size.y}, field.allowed);
                   },
                   [](const Image& image) { return imageFault(image); },
                   [](const Audio& audio) { return audioFault(audio); },
                   [](const Atlas& atlas) { return faultOf(atlas); },
                   [](const std::vector<Vec2>& points) { return pointsFault(points); },
                   [](const std::vector<Color>& colors) { return lengthFault(colors.size(), limits::variants); },
                   [&](const std::vector<Choice>& choices) -> Fault {
                       if (!choices.empty() || !field.required)
                           return std::nullopt;
                       return Message{translate("Check", "needs at least one of: %1"), {listed(keysOf(field.words))}};
                   },
                   [&](const Hitbox& hitbox) -> Fault {
                       const std::optional<HitboxFault> found = faultOf(hitbox);
                       if (!found)
                           return std::nullopt;
                       innerKey = found->key;
                       return found->message;
                   },
                   [](const auto&) { return Fault{}; }},
        value);
    if (!fault)
        return std::nullopt;
    return Problem{std::move(*fault), childPath(field.key, innerKey)};
}

Problems errorsIn(const Profile& profile)
{
    Problems problems;
    checkLengths(profile, problems);
    const std::unordered_set<std::string> constants = checkConstants(profile, problems);
    const std::map<Part, KnownNames> names{{Part::Body, {profile, profile.bodies, Part::Body, problems}},
                                           {Part::Emitter, {profile, profile.emitters, Part::Emitter, problems}},
                                           {Part::Path, {profile, profile.paths, Part::Path, problems}},
                                           {Part::Picture, {profile, profile.pictures, Part::Picture, problems}},
                                           {Part::Sound, {profile, profile.sounds, Part::Sound, problems}},
                                           {Part::Clip, KnownNames(profile.timeline)}};
    checkStage(profile, problems);
    if (const Emitter* scripted = scriptedEmitter(profile);
        scripted && profile.rules.stepRate != limits::scriptStepRate) {
        problems.push_back(
            problemAt(profile, {Part::Rules}, "stepRate",
                      {translate("Check", "must be %1, because the emitter %2 runs BulletML, which counts in steps"),
                       {std::to_string(limits::scriptStepRate), inQuotes(scripted->name)}}));
    }
    for (const Place place : placesIn(profile)) {
        for (const Field& field : fieldsOf(place.part)) {
            if (problems.size() >= limits::problemsReported)
                return problems;
            FieldValue value = field.get(profile, place);
            if (Fault missing = constantsFault(profile, value, constants))
                problems.push_back(problemAt(profile, place, field.key, std::move(*missing)));
            if (std::optional<Problem> own = faultOf(field, value))
                problems.push_back(problemAt(profile, place, own->path, std::move(own->message)));
            const std::string* name = std::get_if<std::string>(&value);
            const std::optional<Part> named = name ? partNamedBy(field) : std::nullopt;
            if (!named || !field.belongsAt(profile, place))
                continue;
            if (Fault missing = names.at(*named).referenceFault(*name))
                problems.push_back(problemAt(profile, place, field.key, std::move(*missing)));
        }
    }
    return problems;
}

std::optional<Message> lengthFault(std::size_t length, std::size_t most)
{
    if (length <= most)
        return std::nullopt;
    return Message{translate("Check", "%1 entries are over the limit of %2"),
                   {std::to_string(length), std::to_string(most)}};
}

} // namespace graze

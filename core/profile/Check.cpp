#include "core/profile/Check.h"

#include "core/profile/Campaign.h"
#include "core/profile/CheckRelations.h"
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

Fault fontFault(const FontData& font)
{
    if (isDataUrl(*font.url, "font/") || isDataUrl(*font.url, "application/"))
        return std::nullopt;
    return Message{translate("Check", "a font must be embedded as a data: URL, such as data:font/ttf;base64,…")};
}

/// The names of the parts of one kind.
class KnownNames {
public:
    /// Each must have a name of its own. Clips may share a name, or have none, as long as nothing refers to them.
    KnownNames(const Profile& profile, Part part, Problems& problems) : m_part(part)
    {
        for (Place place{part}; exists(profile, place); ++place.index) {
            if (part == Part::Clip) {
                if (const std::optional<std::string>& name = profile.timeline[place.index].name)
                    add(*name);
                continue;
            }
            const std::string& name = nameAt(profile, place);
            add(name);
            if (name.empty())
                problems.push_back(problemAt(profile, place, {}, {translate("Check", "a name must not be empty")}));
            else if (m_shared.contains(name))
                problems.push_back(
                    problemAt(profile, place, {}, {translate("Check", "the name %1 is taken"), {inQuotes(name)}}));
        }
    }

    Fault referenceFault(const std::string& name) const
    {
        if (m_part == Part::Clip && m_shared.contains(name))
            return Message{translate("Check", "several clips have the name %1"), {inQuotes(name)}};
        if (m_known.contains(name))
            return std::nullopt;
        if (m_inOrder.empty())
            return Message{infoOf(m_part).missing, {inQuotes(name)}};
        return Message{infoOf(m_part).misspelt, {inQuotes(name), inQuotes(nearestWord(name, m_inOrder))}};
    }

private:
    void add(std::string_view name)
    {
        m_inOrder.push_back(name);
        if (!m_known.insert(name).second)
            m_shared.insert(name);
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

/// Returns their names, in lower case.
std::unordered_set<std::string> checkVariables(const Profile& profile, Problems& problems)
{
    std::unordered_set<std::string> earlier;
    for (std::size_t index = 0; index < profile.variables.size(); ++index) {
        const std::string& name = profile.variables[index].name;
        Fault fault = Formula::variableNameFault(name);
        if (!earlier.insert(lowerCase(name)).second)
            fault = {translate("Check", "the name %1 is taken"), {inQuotes(name)}};
        if (fault && problems.size() < limits::problemsReported)
            problems.push_back(problemAt(profile, {Part::Variable, index}, "value", std::move(*fault)));
    }
    return earlier;
}

/// The names, in lower case, that a profile gives to numbers.
struct NumberNames {
    std::unordered_set<std::string> constants;
    std::unordered_set<std::string> variables;
};

Fault namesFault(const Profile& profile, const Field& field, FieldValue& value, const NumberNames& known)
{
    for (const Formula* formula : formulasIn(value)) {
        const FormulaNames used = formula->names();
        for (const auto& [name, number] : used.constants) {
            if (!known.constants.contains(name))
                return missingConstant(profile, name);
        }
        for (const auto& [name, declared] : used.variables) {
            if (!known.variables.contains(name))
                return missingVariable(profile, name);
        }
    }
    if (const auto* assignments = std::get_if<std::vector<VariableAssignment>>(&value)) {
        std::unordered_set<std::string> earlier;
        for (const VariableAssignment& each : *assignments) {
            const std::string name = lowerCase(each.variable);
            if (name != "rank" && !known.variables.contains(name))
                return known.constants.contains(name) || Formula::variableNameFault(name)
                           ? Message{translate("Check", "%1 cannot be set; a trigger sets only variables and rank"),
                                     {inQuotes(each.variable)}}
                           : missingVariable(profile, each.variable);
            if (!earlier.insert(name).second)
                return Message{translate("Check", "%1 is set twice"), {inQuotes(each.variable)}};
        }
    } else if (const auto* figures = std::get_if<std::vector<std::string>>(&value);
               figures && field.type != FieldType::Files) {
        for (const std::string& name : *figures) {
            if (std::ranges::count(field.words, name, &Word::key) == 0 && !known.variables.contains(lowerCase(name)))
                return Message{translate("Check", "%1 is not allowed; use a variable's name, or one of: %2"),
                               {inQuotes(name), listed(keysOf(field.words))}};
        }
    }
    return std::nullopt;
}

void checkLengths(const Profile& profile, Problems& problems)
{
    for (const Place place : placesIn(profile)) {
        for (const Part part : partsIn(place.part)) {
            const PartInfo& info = infoOf(part);
            if (Fault fault = info.isList() ? lengthFault(countOf(profile, part, place), info.limit) : Fault{})
                problems.push_back(problemAt(profile, place, info.key, std::move(*fault)));
        }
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
            if (!body.phases[phase].hp && !body.phases[phase].timeout && !body.phases[phase].until)
                fail(phasePlace(index, phase), "hp",
                     {translate("Check", "a phase needs hit points, a timeout or a condition (\"hp\", \"timeout\" or "
                                         "\"until\"), or it would never end")});
        }
    }
    for (std::size_t index = 0; index < profile.triggers.size(); ++index) {
        if (!profile.triggers[index].on && !profile.triggers[index].when)
            fail({Part::Trigger, index}, "on",
                 {translate("Check", "a trigger needs \"on\" or \"when\", or it would never run")});
    }
    std::vector<bool> starts(profile.timeline.size());
    for (const std::size_t clip : clipsInOrderOfWaiting(profile))
        starts[clip] = true;
    for (std::size_t index = 0; index < profile.timeline.size(); ++index) {
        const Clip& clip = profile.timeline[index];
        if (!clip.emitter && !clip.announce && !clip.scroll && !clip.music && clip.say.empty())
            fail({Part::Clip, index}, "emitter",
                 {translate("Check",
                            "a clip needs an emitter to run, something to announce or say, a scroll or music")});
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
        Overloaded{
            [&](double number) { return numberFault(field, number); },
            [&](const Value& held) { return valueFault(held, field.allowed); },
            [&](const ValuePair& pair) { return pairFault(pair, field.allowed); },
            [&](Vec2 size) {
                return pairFault({size.x, size.y}, field.allowed);
            },
            [](const Image& image) { return imageFault(image); }, [](const Audio& audio) { return audioFault(audio); },
            [](const FontData& font) { return fontFault(font); }, [](const Atlas& atlas) { return faultOf(atlas); },
            [](const std::vector<Vec2>& points) { return pointsFault(points); },
            [](const std::vector<Color>& colors) { return lengthFault(colors.size(), limits::variants); },
            [&](const std::vector<VariableAssignment>& assignments) {
                Fault first = lengthFault(assignments.size(), limits::variables);
                for (const VariableAssignment& each : assignments)
                    first = first ? first : valueFault(each.value, field.allowed);
                return first;
            },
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
    const NumberNames numbers{checkConstants(profile, problems), checkVariables(profile, problems)};
    std::map<Part, KnownNames> names;
    for (const Part part : allParts({Part::Body, Part::Emitter, Part::Path, Part::Picture})) {
        if (!infoOf(part).missing.empty() || part == Part::Ship || part == Part::Screen)
            names.try_emplace(part, profile, part, problems);
    }
    checkStage(profile, problems);
    std::ranges::move(campaignErrorsIn(profile), std::back_inserter(problems));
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
            if (Fault missing = namesFault(profile, field, value, numbers))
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
    return problems.empty() ? relationErrorsIn(profile) : problems;
}

std::optional<Message> lengthFault(std::size_t length, std::size_t most)
{
    if (length <= most)
        return std::nullopt;
    return Message{translate("Check", "%1 entries are over the limit of %2"),
                   {std::to_string(length), std::to_string(most)}};
}

} // namespace graze

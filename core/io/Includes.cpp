#include "core/io/Includes.h"

#include "core/authoring/Uses.h"
#include "core/profile/Campaign.h"
#include "core/profile/Check.h"
#include "core/profile/Constants.h"

namespace graze {
namespace {

/// A ship has from the player of its own file what that file says, and the rest from the player where it is used.
void inheritPlayer(Profile& profile, Place ship, const Profile& source, Place written)
{
    for (const Field& field : fieldsOf(Part::Ship)) {
        const Field* ofPlayer = findField(Part::Player, field.key);
        if (!ofPlayer || isWritten(source, written, field))
            continue;
        if (isWritten(source, {Part::Player}, *ofPlayer))
            markStated(profile, ship, field);
        else
            field.access.set(profile, ship, defaultAt(profile, ship, field));
    }
}

/// Adds the source's parts of one kind. Each takes the place of a part of the same name from an earlier file.
void mergeParts(Profile& profile, const Profile& source, Part part, std::size_t includedFrom)
{
    const auto keyOf = [&](const Profile& holder, Place place) {
        return isNamedNumber(part) || part == Part::Level ? lowerCase(nameAt(holder, place)) : nameAt(holder, place);
    };
    std::map<std::string, std::size_t> earlier;
    for (Place place{part}; isNamed(part) && exists(profile, place); ++place.index)
        earlier.emplace(keyOf(profile, place), place.index);
    for (Place from{part}; exists(source, from); ++from.index) {
        const auto overridden = earlier.extract(keyOf(source, from));
        const Place to{part, overridden ? overridden.mapped() : countOf(profile, part)};
        if (!overridden)
            visitList(profile, to, [](auto& list) { list.emplace_back(); });
        visitRow(part, [&](const auto& row) { table::partIn(row, profile, to) = table::partIn(row, source, from); });
        statedAt(profile, to).includedFrom = static_cast<std::uint32_t>(includedFrom);
        if (part == Part::Ship && includedFrom != 0)
            inheritPlayer(profile, to, source, from);
    }
}

/// A constant can use only earlier ones. One that overrides an included constant may use later ones, which move up.
void orderConstants(Profile& profile)
{
    std::map<std::string, std::size_t> waiting;
    for (std::size_t index = 0; index < profile.constants.size(); ++index)
        waiting.emplace(lowerCase(profile.constants[index].name), index);
    if (waiting.size() != profile.constants.size() || waiting.size() > limits::constants)
        return;
    std::vector<Constant> ordered;
    const std::function<void(const std::string&)> take = [&](const std::string& name) {
        const auto found = waiting.extract(name);
        if (!found)
            return;
        const Constant& constant = profile.constants[found.mapped()];
        if (const Formula* formula = std::get_if<Formula>(&constant.value)) {
            for (const auto& used : formula->constants())
                take(used.first);
        }
        ordered.push_back(constant);
    };
    for (const Constant& constant : profile.constants)
        take(lowerCase(constant.name));
    profile.constants = std::move(ordered);
}

/// Names the field as its own file has it, where triggers and levels are counted without those of other files.
Problem asInItsFile(const Project& project, std::size_t file, const Profile& profile, Problem problem)
{
    if (!problem.place)
        return problem;
    const Place place = *problem.place;
    const std::size_t holder = fileOf(profile, place, file);
    const Profile& own = *project.files[holder].own;
    if (place.part == Part::Level) {
        if (const std::optional<Place> level = placeNamed(own, Part::Level, nameAt(profile, place)))
            problem.path = pathOf(own, *level, problem.key);
    } else if (place.part == Part::Trigger) {
        Place written{Part::Trigger};
        for (Place earlier{Part::Trigger}; earlier.index < place.index; ++earlier.index)
            written.index += fileOf(profile, earlier, file) == holder ? 1 : 0;
        problem.path = pathOf(own, written, problem.key);
    }
    return holder == file ? problem : inFile(project, holder, std::move(problem));
}

} // namespace

std::size_t fileOf(const Profile& profile, Place place, std::size_t viewer)
{
    while (infoOf(place.part).parent != Part::Game)
        place = parentOf(place);
    const std::size_t holder =
        canBeShared(place.part) && exists(profile, place) ? statedAt(profile, place).includedFrom : 0;
    return holder == 0 ? viewer : holder;
}

Result<Profile> withIncludes(const Project& project, std::size_t file)
{
    const ProjectFile& including = project.files[file];
    const auto isUnread = [&](std::size_t each) { return !project.files[each].own; };
    if (isUnread(file) || std::ranges::any_of(including.includes, isUnread))
        return tl::unexpected(Problems());
    Profile profile = *including.own;
    for (const Part part : including.includes.empty() ? std::vector<Part>() : allParts()) {
        const bool servesCampaign = part == Part::Picture || part == Part::Sound || part == Part::Screen;
        if (!canBeShared(part) || (isCampaign(profile) && !servesCampaign))
            continue;
        visitList(profile, {part}, [](auto& list) { list.clear(); });
        for (const std::size_t included : including.includes)
            mergeParts(profile, *project.files[included].own, part, included);
        mergeParts(profile, *including.own, part, 0);
    }
    for (std::size_t stage = 0; stage < including.stages.size(); ++stage)
        profile.stages[stage].profile = project.files[including.stages[stage]].profile;
    if (!including.includes.empty())
        orderConstants(profile);
    bindConstants(profile, constantValuesOf(profile));
    Problems errors = errorsIn(profile);
    if (errors.empty())
        return profile;
    for (Problem& error : errors)
        error = asInItsFile(project, file, profile, std::move(error));
    return tl::unexpected(std::move(errors));
}

Profile withoutIncludes(Profile profile)
{
    profile.include.clear();
    profile.stated.rows &= ~(std::uint64_t{1} << (&fieldOf(Part::Game, "include") - fieldsOf(Part::Game).data()));
    for (const Part part : allParts()) {
        for (Place place{part}; canBeShared(part) && exists(profile, place); ++place.index)
            statedAt(profile, place).includedFrom = 0;
    }
    for (CampaignStage& stage : profile.stages) {
        if (stage.profile)
            stage = {.profile = std::make_shared<const Profile>(withoutIncludes(*stage.profile))};
    }
    return profile;
}

} // namespace graze

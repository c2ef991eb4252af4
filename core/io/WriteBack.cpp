#include "core/io/WriteBack.h"

#include "core/authoring/Edits.h"
#include "core/authoring/PartLists.h"
#include "core/io/Includes.h"
#include "core/io/MediaFiles.h"
#include "core/io/Packed.h"
#include "core/io/ProjectFolder.h"
#include "core/io/ProjectReading.h"
#include "core/profile/Campaign.h"

namespace graze {
namespace {

struct Renaming {
    Part part;
    std::string from;
    std::string to;
};

std::vector<Part> sharedKinds()
{
    std::vector<Part> parts = allParts();
    std::erase_if(parts, std::not_fn(canBeShared));
    return parts;
}

/// The file and all that it includes.
std::vector<std::size_t> filesSeenBy(const Project& project, std::size_t file)
{
    std::vector<std::size_t> files = project.files[file].includes;
    files.push_back(file);
    return files;
}

std::vector<Place> partsFrom(const Profile& profile, Part part, std::size_t includedFrom)
{
    std::vector<Place> places = placesOf(profile, {part});
    std::erase_if(places, [&](Place place) { return statedAt(profile, place).includedFrom != includedFrom; });
    return places;
}

/// What an edit did to the names of the parts, which tells whose file each is in.
struct NameChanges {
    std::vector<Renaming> renamed;
    std::vector<Place> removed; ///< In the profile as it was.
    PlaceSet added;

    /// Marks the parts of `after` with their files. A part that was replaced as a whole has lost its mark, and one that
    /// came from another project has a wrong one.
    NameChanges(const Profile& before, Profile& after, const std::vector<std::size_t>& includes)
    {
        const NameIndex was(before);
        const NameIndex now(after);
        for (const Part part : sharedKinds()) {
            const auto isGone = [&](Place place) { return !now.find(part, nameAt(before, place)); };
            PlaceSet kept;
            for (Place place{part}; exists(after, place); ++place.index) {
                std::optional<Place> earlier = isNamed(part) ? was.find(part, nameAt(after, place)) : std::nullopt;
                if (!earlier && isNamed(part) && countOf(before, part) == countOf(after, part) && isGone(place))
                    earlier = place;
                std::uint32_t& mark = statedAt(after, place).includedFrom;
                if (!earlier) {
                    mark = std::ranges::count(includes, mark) > 0 ? mark : 0;
                    added.insert(place);
                    continue;
                }
                kept.insert(*earlier);
                mark = statedAt(before, *earlier).includedFrom;
                if (nameAt(before, *earlier) != nameAt(after, place))
                    renamed.push_back({part, nameAt(before, *earlier), nameAt(after, place)});
            }
            for (Place place{part}; isNamed(part) && exists(before, place); ++place.index) {
                if (!kept.contains(place))
                    removed.push_back(place);
            }
        }
        std::erase_if(added, [](Place place) { return !isNamed(place.part); });
    }
};

/// The ship as its own file has it, which is `written`, gets what the edited one says itself.
void copyShip(Profile& own, Place written, const Profile& after, Place edited, const Profile& before)
{
    const std::optional<Place> earlier = placeNamed(before, Part::Ship, nameAt(own, written));
    nameAt(own, written) = nameAt(after, edited);
    for (const Field& field : fieldsOf(Part::Ship)) {
        const FieldValue value = field.get(after, edited);
        const bool isOwn = isWritten(after, edited, field);
        if (earlier && value == field.get(before, *earlier) && isOwn == isWritten(before, *earlier, field))
            continue;
        const Field* ofPlayer = findField(Part::Player, field.key);
        const bool wouldChange = !earlier && ofPlayer && isWritten(own, {Part::Player}, *ofPlayer) &&
                                 value != defaultAt(own, written, field);
        field.access.set(own, written, isOwn || wouldChange ? value : defaultAt(own, written, field));
        statedAt(own, written).rows &= ~(std::uint64_t{1} << (&field - fieldsOf(Part::Ship).data()));
        if (isOwn)
            markStated(own, written, field);
    }
}

/// Gives `own` the parts of one kind that `after` has from it. Those that other files override stay where they were.
void writeParts(Profile& own, const Profile& old, Part part, std::size_t mark, const Profile& before,
                const Profile& after)
{
    const std::vector<Place> were = partsFrom(before, part, mark);
    const std::vector<Place> are = partsFrom(after, part, mark);
    std::set<std::string> seen;
    for (const Place place : were)
        seen.insert(nameAt(before, place));
    for (const Place place : are)
        seen.insert(nameAt(after, place));
    const auto isOverridden = [&](Place place) { return isNamed(part) && !seen.contains(nameAt(old, place)); };
    visitList(own, {part}, [](auto& list) { list.clear(); });
    const auto append = [&](std::size_t k) {
        if (part != Part::Ship || mark == 0)
            return void(appendPart(own, {}, after, are[k]));
        std::optional<Place> written = placeNamed(old, part, nameAt(after, are[k]));
        if (!written && were.size() == are.size())
            written = placeNamed(old, part, nameAt(before, were[k]));
        if (written && !isOverridden(*written) &&
            statedAt(before, placeNamed(before, part, nameAt(old, *written)).value_or(Place{})).includedFrom == mark)
            appendPart(own, {}, old, *written);
        else
            own.ships.emplace_back();
        copyShip(own, {part, own.ships.size() - 1}, after, are[k], before);
    };
    std::size_t next = 0;
    for (Place place{part}; exists(old, place); ++place.index) {
        if (isOverridden(place))
            appendPart(own, {}, old, place);
        else if (next < are.size())
            append(next++);
    }
    while (next < are.size())
        append(next++);
    for (Place place{part}; exists(own, place); ++place.index)
        statedAt(own, place).includedFrom = 0;
}

bool hasSameParts(const Profile& before, const Profile& after, Part part, std::size_t mark)
{
    return std::ranges::equal(partsFrom(before, part, mark), partsFrom(after, part, mark), [&](Place a, Place b) {
        return isSamePart(before, a, after, b) &&
               (part != Part::Ship || statedAt(before, a).rows == statedAt(after, b).rows);
    });
}

void writeOwnParts(Project& project, std::size_t file, const Profile& before, const Profile& after)
{
    const std::shared_ptr<const Profile> old = project.files[file].own;
    Profile own = after;
    for (const Part part : sharedKinds()) {
        if (!hasSameParts(before, after, part, 0))
            writeParts(own, *old, part, 0, before, after);
        else
            visitRow(part, [&](const auto& row) { row.home(own, {}) = row.home(*old, {}); });
    }
    for (CampaignStage& stage : own.stages)
        stage.profile = nullptr;
    if (own != *old || !hasSameParts(own, *old, Part::Ship, 0))
        project.files[file].own = std::make_shared<const Profile>(std::move(own));
}

/// Removes the parts from every other file that sees them, with whatever cannot be there without them.
void removeElsewhere(Project& project, std::size_t file, const Profile& before, const std::vector<Place>& removed)
{
    const Project old = project;
    for (const std::size_t other : removed.empty() ? std::vector<std::size_t>() : usedFilesOf(old)) {
        const Result<Profile> seen = other == file ? tl::unexpected(Problems()) : withIncludes(old, other);
        std::vector<Place> doomed;
        for (const Place place : seen ? removed : std::vector<Place>()) {
            const std::optional<Place> same = placeNamed(*seen, place.part, nameAt(before, place));
            if (same && fileOf(*seen, *same, other) == fileOf(before, place, file))
                doomed.push_back(*same);
        }
        if (doomed.empty())
            continue;
        Profile without = *seen;
        removeAll(without, doomed);
        writeOwnParts(project, other, *seen, without);
    }
}

/// Renames the part in each file that has one of that name, and in all that sees such a file or is seen beside one.
std::optional<Problem> renameElsewhere(Project& project, const Project& old, std::size_t file, const Renaming& renaming)
{
    std::set<std::size_t> holders;
    for (const std::size_t seen : filesSeenBy(old, file)) {
        if (placeNamed(*old.files[seen].own, renaming.part, renaming.from))
            holders.insert(seen);
    }
    std::set<std::size_t> related;
    for (const std::size_t other : usedFilesOf(old)) {
        if (const std::vector<std::size_t> seen = filesSeenBy(old, other);
            std::ranges::any_of(seen, [&](std::size_t each) { return holders.contains(each); }))
            related.insert(seen.begin(), seen.end());
    }
    for (const std::size_t other : related) {
        if (!old.files[other].own)
            continue;
        if (const std::optional<Place> taken = placeNamed(*old.files[other].own, renaming.part, renaming.to);
            taken && taken != placeNamed(*old.files[other].own, renaming.part, renaming.from))
            return inFile(old, other, {{translate("Check", "the name %1 is taken"), {inQuotes(renaming.to)}}});
        changeOwn(project, other, [&](Profile& own) {
            if (const std::optional<Place> place = placeNamed(own, renaming.part, renaming.from))
                return rename(own, *place, renaming.to);
            for (const Place user : placesIn(own))
                replaceUses(own, user, {renaming.part, renaming.from}, renaming.to);
        });
    }
    return std::nullopt;
}

/// A part that was given another file gets that file's media, and one that was given other media loses its file.
std::optional<Problem> settleMedia(const Project& project, std::size_t file, const Profile& before, Profile& after)
{
    std::multimap<const std::string*, std::optional<std::string>> known;
    for (const Place place : mediaPlacesIn(before))
        known.emplace(mediaAt(before, place).url.get(), fileAt(before, place));
    for (const Place place : mediaPlacesIn(after)) {
        const Embedded media = mediaAt(after, place);
        std::optional<std::string>& written = fileAt(after, place);
        const auto [first, last] = known.equal_range(media.url.get());
        if (std::any_of(first, last, [&](const auto& entry) { return entry.second == written; }))
            continue;
        if (!written || (first == last && !media.url->empty())) {
            written.reset();
            if (!pathOfMedia(media).isEmpty())
                setMedia(after, place, embeddedMedia(fileIn(media), place.part));
            continue;
        }
        const auto located =
            locateMedia(project.folder, project.files[fileOf(after, place, file)].path, *written, place.part);
        if (!located)
            return problemAt(after, place, fileKeyAt(place), located.error());
        setMedia(after, place, *located);
    }
    return std::nullopt;
}

/// Finds the file of each of a campaign's stages, and passes on what the edit did within them.
std::optional<Problem> settleStages(Project& project, const Profile& before, const Profile& after)
{
    const std::vector<std::size_t> were = project.files[0].stages;
    std::vector<std::optional<std::size_t>> earlier(after.stages.size());
    const auto match = [&](const auto& isSame) {
        for (std::size_t index = 0; index < after.stages.size(); ++index) {
            for (std::size_t was = 0; was < were.size() && !earlier[index]; ++was) {
                if (std::ranges::count(earlier, was) == 0 && before.stages[was].file == after.stages[index].file &&
                    isSame(was, index))
                    earlier[index] = was;
            }
        }
    };
    match(
        [&](std::size_t was, std::size_t index) { return before.stages[was].profile == after.stages[index].profile; });
    match([&](std::size_t was, std::size_t index) { return was == index && were.size() == after.stages.size(); });
    std::vector<std::size_t> are;
    for (std::size_t index = 0; index < after.stages.size(); ++index) {
        const CampaignStage& stage = after.stages[index];
        if (!earlier[index]) {
            are.push_back(stage.file
                              ? fileNamed(project, 0, *stage.file, itemPath("stages", index))
                              : addStageInCampaign(project, withMediaEmbedded(flattened(stageAt(after, index)))));
            continue;
        }
        are.push_back(were[*earlier[index]]);
        if (const CampaignStage& was = before.stages[*earlier[index]]; was.profile && stage.profile && was != stage) {
            if (std::optional<Problem> refusal = applyEdit(project, are.back(), *was.profile, *stage.profile))
                return refusal;
        }
    }
    project.files[0].stages = std::move(are);
    return std::nullopt;
}

} // namespace

void changeOwn(Project& project, std::size_t file, const std::function<void(Profile&)>& change)
{
    Profile own = *project.files[file].own;
    change(own);
    if (own != *project.files[file].own)
        project.files[file].own = std::make_shared<const Profile>(std::move(own));
}

void markAsIncluded(const Project& project, std::size_t file, Profile& profile, std::vector<Place> places,
                    std::size_t included, const std::function<bool(Place)>& mayMove)
{
    const NameIndex names(profile);
    while (!places.empty()) {
        const Place place = places.back();
        places.pop_back();
        statedAt(profile, place).includedFrom = static_cast<std::uint32_t>(included);
        for (const Place inner : placesWithin(profile, place)) {
            for (const Use& use : usesAt(profile, inner)) {
                const std::optional<Place> used = names.find(use.part, use.name);
                if (used && canBeShared(used->part) && statedAt(profile, *used).includedFrom == 0 && mayMove(*used) &&
                    std::ranges::count(places, *used) == 0)
                    places.push_back(*used);
            }
        }
        if ((place.part != Part::Picture && place.part != Part::Sound) || !fileAt(profile, place))
            continue;
        if (const auto path = pathInProject(project.folder, project.files[file].path, *fileAt(profile, place)))
            fileAt(profile, place) = writtenPath(project.files[included].path, *path);
    }
}

void writeBack(Project& project, std::size_t file, const Profile& before, const Profile& after)
{
    for (const std::size_t included : project.files[file].includes) {
        for (const Part part : sharedKinds()) {
            if (hasSameParts(before, after, part, included))
                continue;
            const std::shared_ptr<const Profile> old = project.files[included].own;
            Profile own = *old;
            writeParts(own, *old, part, included, before, after);
            project.files[included].own = std::make_shared<const Profile>(std::move(own));
        }
    }
    writeOwnParts(project, file, before, after);
}

std::optional<Problem> applyEdit(Project& project, std::size_t file, const Profile& before, Profile after)
{
    if (isCampaign(after) && file != 0)
        return Problem{{translate("Project", "a campaign can be neither a stage nor included")}};
    if (isCampaign(before) && !isCampaign(after))
        return Problem{{translate("Read", "a campaign needs at least one stage")}};
    const Project old = project;
    const NameChanges names(before, after, old.files[file].includes);
    if (std::optional<Problem> refusal = settleMedia(project, file, before, after))
        return refusal;
    for (const std::size_t included : names.added.empty() ? std::vector<std::size_t>() : old.files[file].includes) {
        for (const Part part : sharedKinds()) {
            if (part != Part::Picture && part != Part::Sound && !hasSameParts(before, after, part, included))
                markAsIncluded(project, file, after, partsFrom(after, part, included), included,
                               [&](Place place) { return names.added.contains(place); });
        }
    }
    removeElsewhere(project, file, before, names.removed);
    writeBack(project, file, before, after);
    if (std::optional<Problem> refusal = isCampaign(after) ? settleStages(project, before, after) : std::nullopt)
        return refusal;
    for (const Renaming& renaming : names.renamed) {
        if (std::optional<Problem> refusal = renameElsewhere(project, old, file, renaming))
            return refusal;
    }
    return std::nullopt;
}

} // namespace graze

#include "core/authoring/Merging.h"

#include "core/authoring/Clipboard.h"
#include "core/authoring/ConstantEdits.h"
#include "core/authoring/Edits.h"
#include "core/authoring/Nudging.h"
#include "core/authoring/PartLists.h"

#include <utility>

namespace graze {
namespace {

/// Whether a profile gets such parts of another without asking for them. Its levels, ships, screens, stages
/// and background stay its own.
bool comesAlong(Part part)
{
    return infoOf(part).isList() && infoOf(part).parent == Part::Game && part != Part::Level && part != Part::Ship &&
           part != Part::Screen && part != Part::Stage;
}

bool hasEqual(const Profile& profile, const Profile& other, Place incoming)
{
    return std::ranges::any_of(placesOf(profile, {incoming.part}),
                               [&](Place own) { return isSamePart(profile, own, other, incoming); });
}

/// Renames parts of `other` until one has a name that the profile has too only if it is the very same part.
class Renamer {
public:
    Renamer(const Profile& profile, Profile& other, const PlaceSet& copied)
        : m_profile(profile), m_other(other), m_copied(copied), m_own(profile), m_runValues(runValuesReadBy(profile))
    {
        std::ranges::copy_if(placesIn(other), std::back_inserter(m_named), [&](Place place) {
            return isNamed(place.part) && place.part != Part::Screen &&
                   (comesAlong(place.part) || copied.contains(place));
        });
        for (const Place trigger : placesOf(other, {Part::Trigger})) {
            if (hasEqual(profile, other, trigger))
                m_knownTriggers.insert(trigger);
        }
    }

    void run()
    {
        // A new name changes the parts that use it, so that those may differ in the next round.
        while (renameWhatTriggersChange() || renameWhatDiffers()) {
        }
        while (shareEarlierCopies()) {
        }
        for (std::size_t i = 0; i < m_other.timeline.size(); ++i) {
            const Clip& clip = m_other.timeline[i];
            if (clip.name && m_own.find(Part::Clip, *clip.name) &&
                (isReferredTo(m_other, clip) || isReferredTo(m_profile, clip)))
                renameApart({Part::Clip, i}, *clip.name);
        }
    }

private:
    bool clashes(Place place) const
    {
        const std::string& name = nameAt(m_other, place);
        return isNamedNumber(place.part) ? namesANumber(m_profile, name) || m_runValues.contains(lowerCase(name))
                                         : m_own.find(place.part, name).has_value();
    }

    void renameApart(Place place, const std::string& name)
    {
        rename(m_other, place, firstFreeName(place.part, name, [&](const std::string& offered) {
                   return isNameTaken(m_profile, place.part, offered) || isNameTaken(m_other, place.part, offered);
               }));
    }

    /// Whether the profile has this trigger for a body of which a second is coming. Both count in the same variables.
    bool isOfACopy(Place trigger) const
    {
        const std::optional<std::string>& body = m_other.triggers[trigger.index].body;
        return m_knownTriggers.contains(trigger) && body && !m_own.find(Part::Body, *body);
    }

    /// A body or a variable is not the same if triggers come with it that the profile's does not have.
    bool renameWhatTriggersChange()
    {
        bool hasRenamed = false;
        for (const auto& [part, trigger] : triggersByPart(m_other)) {
            if (clashes(part) && !m_copied.contains(trigger) && !isOfACopy(trigger) &&
                !hasEqual(m_profile, m_other, trigger)) {
                renameApart(part, nameAt(m_other, part));
                hasRenamed = true;
            }
        }
        return hasRenamed;
    }

    bool renameWhatDiffers()
    {
        bool hasRenamed = false;
        for (const Place place : m_named) {
            if (!clashes(place))
                continue;
            const std::string name = nameAt(m_other, place);
            const std::optional<Place> own = m_own.find(place.part, name);
            const bool isSame = own && isSamePart(m_profile, *own, m_other, place);
            if (isSame && !m_copied.contains(place))
                continue;
            renameApart(place, name);
            if (isSame && place.part == Part::Emitter) // A second of the same emitter has samples of its own.
                m_other.emitters[place.index].salt.reset();
            if (!m_copied.contains(place))
                m_renamed.try_emplace(place, name);
            hasRenamed = true;
        }
        return hasRenamed;
    }

    /// A part that has been pasted before is in the profile under the name that it was given then.
    bool shareEarlierCopies()
    {
        const std::multimap<Place, Place, PlaceOrder> triggers = triggersByPart(m_other);
        return std::erase_if(m_renamed, [&](const auto& renamed) {
                   return !triggers.contains(renamed.first) && takeEarlierName(renamed.first, renamed.second);
               }) > 0;
    }

    bool takeEarlierName(Place place, const std::string& original)
    {
        const std::string fresh = nameAt(m_other, place);
        const std::string found = firstFreeName(place.part, original, [&](const std::string& offered) {
            const std::optional<Place> own = m_own.find(place.part, offered);
            if (!own || placeNamed(m_other, place.part, offered))
                return offered != fresh;
            nameAt(m_other, place) = offered;
            const bool isSame = isSamePart(m_profile, *own, m_other, place);
            nameAt(m_other, place) = fresh;
            return !isSame;
        });
        rename(m_other, place, found);
        return found != fresh;
    }

    const Profile& m_profile;
    Profile& m_other;
    const PlaceSet& m_copied;
    NameIndex m_own;
    std::set<std::string> m_runValues;
    std::vector<Place> m_named;
    PlaceSet m_knownTriggers; ///< Those that the profile had too, before anything was renamed.
    std::map<Place, std::string, PlaceOrder> m_renamed; ///< With the name that each had at first.
};

/// A clip of `other` would repeat the random samples of the profile's clip with the same emitter and salt. Clips of
/// `other` that share their samples, as mirror images do, go on sharing them.
void resalt(const Profile& profile, Profile& other)
{
    using Stream = std::pair<std::optional<std::string>, std::string>;
    std::set<Stream> inProfile;
    for (const Clip& clip : profile.timeline)
        inProfile.emplace(clip.emitter, clip.salt);
    std::set<Stream> taken = inProfile;
    for (const Clip& clip : other.timeline)
        taken.emplace(clip.emitter, clip.salt);
    std::map<Stream, std::string> fresh;
    int next = 0;
    for (Clip& clip : other.timeline) {
        const Stream stream(clip.emitter, clip.salt);
        if (!clip.emitter || !inProfile.contains(stream))
            continue;
        while (!fresh.contains(stream)) {
            if (const std::string salt = std::to_string(++next); !taken.contains({clip.emitter, salt}))
                fresh[stream] = salt;
        }
        clip.salt = fresh[stream];
    }
}

/// A constant or a variable of the profile would take the place of a run's value of that name in `other`'s formulas.
void uncoverRunValues(Profile& profile, const Profile& other)
{
    const std::set<std::string> read = runValuesReadBy(other);
    for (const Place place : placesOf(profile, {Part::Constant, Part::Variable})) {
        if (read.contains(lowerCase(nameAt(profile, place))))
            rename(profile, place, freeName(profile, place.part, nameAt(profile, place)));
    }
}

void shiftPlaces(Profile& other, const MergeOptions& options)
{
    for (ValuePair* destination : destinationsIn(other))
        *destination = {shifted(destination->x, options.shift.x), shifted(destination->y, options.shift.y)};
    for (Wall& wall : other.walls) {
        wall.x += options.shift.x;
        wall.y += options.shift.y;
    }
    for (Clip& clip : other.timeline) {
        if (options.delay != 0 && !clip.after)
            clip.start = std::max(0.0, tidy(clip.start + options.delay));
        clip.x = shifted(clip.x, options.shift.x);
        clip.y = shifted(clip.y, options.shift.y);
    }
}

} // namespace

Profile extract(const Profile& profile, const std::vector<Place>& places)
{
    return excerptOf(profile, places).profile;
}

std::vector<Place> merge(Profile& profile, Profile other, const MergeOptions& options)
{
    const PlaceSet copied(options.copied.begin(), options.copied.end());
    shiftPlaces(other, options);
    uncoverRunValues(profile, other);
    Renamer(profile, other, copied).run();
    resalt(profile, other);

    const NameIndex own(profile);
    std::vector<Place> incoming = placesIn(other);
    std::erase_if(incoming, [&](Place place) {
        if (isNested(place) || place.part == Part::Game)
            return true;
        if (copied.contains(place) || place.part == Part::Clip)
            return false;
        return !comesAlong(place.part) || (isNamed(place.part) ? own.find(place.part, nameAt(other, place)).has_value()
                                                               : hasEqual(profile, other, place));
    });
    std::vector<Place> clips;
    std::map<Place, Place, PlaceOrder> added;
    for (const Place place : incoming) {
        if (const std::optional<Place> screen =
                place.part == Part::Screen ? own.find(Part::Screen, nameAt(other, place)) : std::nullopt) {
            profile.screens[screen->index] = other.screens[place.index];
            added[place] = *screen;
            continue;
        }
        added[place] = appendPart(profile, parentOf(place), other, place);
        statedAt(profile, added[place]).includedFrom = 0;
        if (place.part == Part::Ship) // It follows this player in whatever the two have alike.
            profile.ships.back().stated.rows = 0;
        if (place.part == Part::Clip)
            clips.push_back(added[place]);
        if (place.part == Part::Variable && hudShows(other, nameAt(other, place)))
            profile.hudItems.push_back(nameAt(other, place));
    }
    regroup(profile, clips);
    for (const auto slot : {&Player::weapon, &Player::options}) {
        if (options.armsPlayer && !(profile.player.*slot))
            profile.player.*slot = other.player.*slot;
    }
    bindNames(profile);

    std::vector<Place> places = options.copied;
    for (Place& place : places)
        place.index = added.at(isNested(place) ? Place{infoOf(place.part).parent, place.index} : place).index;
    return places;
}

} // namespace graze

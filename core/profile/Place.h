// Addresses of the parts of a profile.
#pragma once

#include "core/profile/Profile.h"

namespace graze {

/// The kinds of part. Each has a table of fields.
enum class Part {
    Game,
    Canvas,
    Rules,
    Title,
    Player,
    Body,
    Action,
    Emitter,
    Clip,
    Constant,
    Phase,
    Path,
    Level,
    Picture,
    Sound,
    Layer
};

struct Place {
    Part part = Part::Game;
    std::size_t index = 0;              ///< Which of its kind; for an action or a phase, which body.
    std::size_t action = 0;             ///< Which of the body's or the phase's actions.
    std::optional<std::size_t> phase{}; ///< Which of the body's phases, for a phase and for its actions.

    bool operator==(const Place&) const = default;
};

inline Place phasePlace(std::size_t body, std::size_t phase)
{
    return {Part::Phase, body, 0, phase};
}

/// The actions of a body or a phase, or the list that an action is in.
template <class AnyProfile>
auto& actionsAt(AnyProfile& profile, Place place)
{
    auto& body = profile.bodies[place.index];
    return place.phase ? body.phases[*place.phase].actions : body.actions;
}

/// The part that an action or a title is listed in; any other part itself.
Place ownerOf(Place place);

/// The part at `place`, which must exist and be a `T`. As const as the profile.
template <class T, class AnyProfile>
auto& partAt(AnyProfile& profile, [[maybe_unused]] Place place)
{
    if constexpr (std::is_same_v<T, Profile>)
        return profile;
    else if constexpr (std::is_same_v<T, Canvas>)
        return profile.canvas;
    else if constexpr (std::is_same_v<T, Rules>)
        return profile.rules;
    else if constexpr (std::is_same_v<T, Title>)
        return profile.rules.titles[place.index];
    else if constexpr (std::is_same_v<T, Player>)
        return profile.player;
    else if constexpr (std::is_same_v<T, Body>)
        return profile.bodies[place.index];
    else if constexpr (std::is_same_v<T, Action>)
        return actionsAt(profile, place)[place.action];
    else if constexpr (std::is_same_v<T, Phase>)
        return profile.bodies[place.index].phases[*place.phase];
    else if constexpr (std::is_same_v<T, Path>)
        return profile.paths[place.index];
    else if constexpr (std::is_same_v<T, Level>)
        return profile.levels[place.index];
    else if constexpr (std::is_same_v<T, Picture>)
        return profile.pictures[place.index];
    else if constexpr (std::is_same_v<T, Sound>)
        return profile.sounds[place.index];
    else if constexpr (std::is_same_v<T, BackgroundLayer>)
        return profile.canvas.layers[place.index];
    else if constexpr (std::is_same_v<T, Emitter>)
        return profile.emitters[place.index];
    else if constexpr (std::is_same_v<T, Constant>)
        return profile.constants[place.index];
    else
        return profile.timeline[place.index];
}

/// Of the player or a body.
template <class AnyProfile>
auto& lookAt(AnyProfile& profile, Place place)
{
    return place.part == Part::Player ? profile.player.look : profile.bodies[place.index].look;
}

bool exists(const Profile& profile, Place place);

/// A body, its actions, and its phases with theirs.
std::vector<Place> placesInBody(const Profile& profile, std::size_t body);

/// Every part, in the order of the file.
std::vector<Place> placesIn(const Profile& profile);

const Stated& statedAt(const Profile& profile, Place place);
Stated& statedAt(Profile& profile, Place place);

/// `parent.key`, or whichever of the two is not empty.
std::string childPath(std::string_view parent, std::string_view key);

/// `parent[index]`.
std::string itemPath(std::string_view parent, std::size_t index);

/// A field as messages name it: `emitters.spiral.speed`, `timeline[0].start`.
std::string pathOf(const Profile& profile, Place place, std::string_view key = {});

} // namespace graze

// What the timeline's tracks hold: the clips of the stage and their groups, or the actions of one phase or body.
#pragma once

#include "editor/document/Preview.h"

namespace graze {

struct Bar {
    enum class Kind { Clip, Group, Action };

    Kind kind = Kind::Clip;
    std::vector<Place> places; ///< Its clip or its action, or all the clips of its group.
    Range seconds;             ///< Of the stage.
    bool isEndless = false;
    std::size_t track = 0;
    std::size_t tracksBelow = 0;  ///< Those that the clips of an open group take.
    std::vector<Range> members{}; ///< The times of the clips of a folded group.
    double period = 0;            ///< Of an action that repeats.

    Place place() const { return places.front(); }
    bool isFolded() const { return !members.empty(); }
    /// An action that takes no time is a diamond.
    bool isInstant() const { return kind == Kind::Action && !isEndless && seconds.min == seconds.max; }
};

struct Tracks {
    std::vector<Bar> bars;
    Range extent;                                    ///< The seconds that are worth showing.
    std::optional<double> end{};                     ///< Of the game, the phase or the body's life, if that is known.
    std::vector<std::vector<std::size_t>> onTrack{}; ///< The indices of each track's bars, from left to right.

    std::size_t count() const { return onTrack.size(); }
    /// What the bars of a track stand for.
    std::vector<Place> placesOn(std::size_t track) const;
    /// Leaves each bar on the track that it had, so that nothing jumps during a drag.
    void keepTracksOf(const Tracks& before);
};

/// Clips that do not overlap share a track, and so do groups, each of which is a bar with its clips beneath it.
Tracks tracksOfStage(const Profile& profile, const Preview& preview, const std::set<std::string>& foldedGroups);

/// A track for each action of a phase or a body. `birth` is the step in which the body on show was born, if one is.
Tracks tracksOfActions(const Profile& profile, const Preview& preview, Place owner, std::optional<Step> birth);

} // namespace graze

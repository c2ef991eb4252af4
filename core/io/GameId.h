// What makes two profiles the same game, whatever their art and their language.
#pragma once

#include "core/sim/Replay.h"

#include <QString>

namespace graze {

/// Under which its best results are kept. It covers the rules and numbers, and knows each part by its place in the
/// profile. So pictures, sounds, texts, names and the level that is picked do not change it. Stored records depend on
/// it: a profile must have the same id in every later release.
QString gameIdOf(Profile profile);

/// The replay with the art, sound and texts of `game`, if it is a run of that game or of one of its stages.
std::optional<Replay> withLookOf(const Profile& game, Replay replay);

/// Visits the texts that players read.
template <class Visit>
void forEachText(Profile& profile, Visit visit)
{
    visit(profile.name);
    visit(profile.description);
    for (Title& title : profile.rules.titles)
        visit(title.title);
    for (Level& level : profile.levels)
        visit(level.name);
    for (Ship& ship : profile.ships)
        visit(ship.description);
    for (GameScreen& screen : profile.screens)
        visit(screen.text);
    for (Body& body : profile.bodies) {
        for (Phase& phase : body.phases) {
            if (phase.name)
                visit(*phase.name);
        }
    }
    for (Clip& clip : profile.timeline) {
        if (clip.announce)
            visit(*clip.announce);
        for (DialogueLine& line : clip.say) {
            visit(line.speaker);
            visit(line.text);
        }
    }
}

} // namespace graze

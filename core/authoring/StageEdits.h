// Ready-made parts of a stage: starting points that work as they are, and stay fully editable.
#pragma once

#include "core/profile/Fields.h"
#include "core/profile/Wording.h"

namespace graze {

/// A scrolling shooter's stage that is ready for waves and a boss.
Profile starterStage(Translator translator);

// Each names what it adds in the translator's language, and returns the part that is best edited first.

Place addPath(Profile& profile, Translator translator);
/// A weapon's emitter and its shot, which nothing runs yet.
Place addGun(Profile& profile, Translator translator);
/// An emitter of one falling item, which nothing runs yet. A weapon of single shots now grows with its power.
Place addDrop(Profile& profile, Translator translator);
/// A clip that sends enemies along a new path from `start` seconds on. It shares the emitter, and so the enemy, of the
/// last clip that has a path. A player without a weapon gets one, here and with a boss.
Place addWave(Profile& profile, double start, Translator translator);
/// An enemy with one phase. If no later clip ends the game, beating it does.
Place addBoss(Profile& profile, double start, Translator translator);
/// A last phase, with an attack of its own.
Place addPhase(Profile& profile, std::size_t body, Translator translator);
/// Normal, Hard, Easy, Lunatic and then others, in the order of their ranks.
Place addLevel(Profile& profile, Translator translator);
/// A clip that slows the scroll to a halt from `start` seconds on, or that gets it going if it stands still then.
Place addScrollChange(Profile& profile, double start);
Place addWall(Profile& profile);
/// The screen that has one of `GameScreen::names`. It is added if the profile lacks it.
Place addScreen(Profile& profile, std::string_view name, Translator translator);
/// A clip that is the other's mirror image about the middle of the canvas.
Place addMirroredCopy(Profile& profile, std::size_t clip);

/// Sets a field as the editor does: a clip's new name is followed by what refers to it, and an origin that becomes a
/// path gets one.
void changeField(Profile& profile, Place place, const Field& field, const FieldValue& value, Translator translator);

} // namespace graze

// The lines that a clip says: adding them, and how long they take.
#pragma once

#include "core/profile/Place.h"
#include "core/profile/Wording.h"

namespace graze {

/// A clip with one line, which is returned.
Place addDialogue(Profile& profile, double start, Translator translator);

/// A line at the end of the clip. Two speakers take turns, so it has the speaker and portrait of the last but one.
Place addLine(Profile& profile, std::size_t clip);

/// From the clip's start to that of its line at `position`, if none is skipped. Without a position, it is to the end.
double secondsOfLines(const Clip& clip, std::optional<std::size_t> position = {});

/// Whether its lines alone decide how long the clip takes.
inline bool isDialogue(const Clip& clip)
{
    return !clip.say.empty() && !clip.emitter && !clip.scroll;
}

/// Makes all lines longer or shorter alike, so that together they take about that long.
void stretchLines(Clip& clip, double seconds);

} // namespace graze

// The stretch of the timeline that a clip's bar, or a phase's, covers.
#pragma once

#include "core/authoring/Dialogue.h"
#include "editor/document/Preview.h"

namespace graze {

struct ClipTimes {
    Range seconds;
    bool isEndless = false; ///< Then it goes on to `length`.
};

/// To the end of its duration; without one, until it is cleared or has fired its last volley. A dialogue lasts
/// as long as its lines.
inline ClipTimes timesOf(const Preview& preview, const Clip& clip, std::size_t index, double length)
{
    const double start = preview.startOf(index).seconds;
    const Schedule::ClipTimes& seen = preview.schedule().clips[index];
    const double spoken = secondsOfLines(clip);
    if (isDialogue(clip))
        return {{start, start + spoken}};
    if (clip.duration)
        return {{start, start + std::max(spoken, *clip.duration)}};
    if (const std::optional<Step> last = seen.cleared                                    ? seen.cleared
                                         : preview.start().setup->clips[index].isAwaited ? std::nullopt
                                                                                         : seen.last;
        last && seen.first && clip.emitter)
        return {{start, start + std::max(spoken, preview.start().setup->seconds(*last - *seen.first + 1))}};
    return clip.emitter ? ClipTimes{{start, std::max(length, start + 1)}, true}
                        : ClipTimes{{start, start + std::max(spoken, 2.0)}};
}

inline Range timesOf(const Preview& preview, const Schedule::Span& span, double length)
{
    const RunSetup& setup = *preview.start().setup;
    return {setup.seconds(span.first - 1), span.end == Schedule::Span::End::Open
                                               ? std::max(length, setup.seconds(span.last))
                                               : setup.seconds(span.last)};
}

} // namespace graze

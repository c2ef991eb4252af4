#include "core/authoring/Dialogue.h"

#include "core/authoring/Nudging.h"

namespace graze {

Place addDialogue(Profile& profile, double start, Translator translator)
{
    Clip& clip = profile.timeline.emplace_back();
    clip.start = start;
    clip.say.push_back({.speaker = translator(translate("Names", "Pilot")),
                        .text = translator(translate("Names", "Here they come!"))});
    return {Part::Line, profile.timeline.size() - 1};
}

Place addLine(Profile& profile, std::size_t clip)
{
    std::vector<DialogueLine>& lines = profile.timeline[clip].say;
    DialogueLine line = lines.size() < 2 ? DialogueLine() : lines[lines.size() - 2];
    line.text.clear();
    lines.push_back(std::move(line));
    return {Part::Line, clip, lines.size() - 1};
}

double secondsOfLines(const Clip& clip, std::optional<std::size_t> position)
{
    double seconds = 0;
    for (const DialogueLine& line : std::span(clip.say).first(position.value_or(clip.say.size())))
        seconds += line.seconds;
    return tidy(seconds);
}

void stretchLines(Clip& clip, double seconds)
{
    constexpr double grain = 0.01;
    constexpr double shortest = 0.1;
    const double before = secondsOfLines(clip);
    for (DialogueLine& line : clip.say) {
        const double share = before > 0 ? line.seconds / before : 1 / static_cast<double>(clip.say.size());
        line.seconds = std::clamp(snapped(share * seconds, grain), shortest, limits::magnitude);
    }
}

} // namespace graze

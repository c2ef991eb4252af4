#include "core/analysis/Stretch.h"

#include <map>

namespace graze {

StepRange stepsOf(const Stretch& stretch, const Schedule& run, int stepRate)
{
    StepRange whole{0, run.known};
    if (stretch.phase) {
        const Schedule::Span* span = spanOf(run, *stretch.phase);
        if (!span)
            return {};
        whole = {span->first - 1, std::min(span->last, run.known)};
    }
    const auto stepAt = [&](double seconds) -> Step {
        const Step step = stepsIn(seconds, stepRate);
        return stretch.timeline && !stretch.phase ? std::llround(Alignment(*stretch.timeline, run)(step))
                                                  : whole.after + step;
    };
    return {stepAt(stretch.from), stretch.to ? std::min(stepAt(*stretch.to), whole.last) : whole.last};
}

Problem neverReached()
{
    return {{translate("Run", "the game never gets to the part that is asked about")}};
}

const Schedule::Span* spanOf(const Schedule& run, Place phase)
{
    const auto found = std::ranges::find(run.spans, phase, &Schedule::Span::phase);
    return found == run.spans.end() ? nullptr : &*found;
}

std::vector<Place> phasesOf(const Profile& profile)
{
    std::vector<Place> phases;
    for (std::size_t kind = 0; kind < profile.bodies.size(); ++kind) {
        for (std::size_t phase = 0; phase < profile.bodies[kind].phases.size(); ++phase)
            phases.push_back(phasePlace(kind, phase));
    }
    return phases;
}

tl::expected<Place, Message> phaseNamed(const Profile& profile, std::string_view name)
{
    std::vector<std::string_view> names;
    for (const Place place : phasesOf(profile)) {
        const std::optional<std::string>& own = profile.bodies[place.index].phases[*place.phase].name;
        if (own && lowerCase(*own) == lowerCase(name))
            return place;
        if (own)
            names.emplace_back(*own);
    }
    if (names.empty())
        return tl::unexpected(
            Message{translate("Check", "there is no phase %1; the profile has none with a name"), {inQuotes(name)}});
    return tl::unexpected(
        Message{translate("Check", "there is no phase %1; the phases are %2"), {inQuotes(name), listed(names)}});
}

Alignment::Alignment(const Schedule& from, const Schedule& to) : m_landmarks{{0, 0}}
{
    std::map<Step, Step> shared;
    for (std::size_t clip = 0; clip < std::min(from.clips.size(), to.clips.size()); ++clip) {
        if (from.clips[clip].cleared && to.clips[clip].cleared)
            shared.emplace(*from.clips[clip].cleared, *to.clips[clip].cleared);
    }
    for (const Schedule::Span& span : from.spans) {
        const auto other = std::ranges::find_if(to.spans, [&](const Schedule::Span& candidate) {
            return candidate.phase == span.phase && candidate.clip == span.clip;
        });
        if (other == to.spans.end())
            continue;
        shared.emplace(span.first - 1, other->first - 1);
        if (span.end != Schedule::Span::End::Open || other->end != Schedule::Span::End::Open)
            shared.emplace(span.last, other->last);
    }
    for (const auto& [own, others] : shared) {
        if (own > m_landmarks.back().first && others > m_landmarks.back().second)
            m_landmarks.emplace_back(own, others);
    }
}

double Alignment::operator()(Step step) const
{
    const auto next = std::ranges::upper_bound(m_landmarks, std::max<Step>(0, step), {}, &std::pair<Step, Step>::first);
    const auto [own, others] = *(next - 1);
    const double pace = next == m_landmarks.end()
                            ? 1
                            : static_cast<double>(next->second - others) / static_cast<double>(next->first - own);
    return static_cast<double>(others) + static_cast<double>(step - own) * pace;
}

} // namespace graze

// `addEffects`: each effect is a function of its event and its age alone, so scrubbing and export show it too.
#include "core/render/WorldDrawing.h"

namespace graze::render {
namespace {

struct Burst {
    double seconds;
    int sparks;
    double reach;
    bool ring;
    Color color = white;
};

Burst burstOf(const Event& event, const RunSetup& setup)
{
    switch (event.type) {
    case Event::Type::Damaged:
        return {0.18, 4, 12, false};
    case Event::Type::ShotDown:
        return {0.45, 12, 22 + std::min(setup.bodies[event.kind].reach, 80.0), true,
                colorOf(setup.profile.bodies[event.kind])};
    case Event::Type::Grazed:
        return {0.3, 5, 26, false};
    case Event::Type::Collected:
        return {0.25, 0, 22, true, colorOf(setup.profile.bodies[event.kind])};
    case Event::Type::PhaseEnded:
        return {0.7, 28, 60 + std::min(setup.bodies[event.kind].reach, 80.0), true};
    case Event::Type::Bombed:
        return {0.9, 40, largestComponent(setup.profile.canvas.bounds().size()), true, colorOf(setup.profile.player)};
    case Event::Type::PlayerHit:
        break;
    }
    return {0.8, 22, 80, true, colorOf(setup.profile.player)};
}

} // namespace

std::vector<Event> eventsToShow(const World& world)
{
    std::array<std::pair<Event::Type, int>, 3> left{
        {{Event::Type::PlayerHit, 2}, {Event::Type::Grazed, 6}, {Event::Type::Collected, 4}}};
    std::vector<Event> events;
    events.reserve(world.events.size());
    std::copy_if(world.events.rbegin(), world.events.rend(), std::back_inserter(events), [&](const Event& event) {
        const auto room = std::ranges::find(left, event.type, &std::pair<Event::Type, int>::first);
        return room == left.end() || room->second-- > 0;
    });
    return events;
}

void addEffects(Drawing& drawing, const Moment& moment)
{
    const RunSetup& setup = *moment.world.setup;
    const bool grazesCount = setup.profile.rules.grazeScore != 0 || hudShows(setup.profile, "grazes");
    for (const Event& event : eventsToShow(moment.world)) {
        const Burst burst = burstOf(event, setup);
        const double age = std::max(0.0, moment.seconds() - setup.seconds(event.step)) / burst.seconds;
        if (age >= 1 || (event.type == Event::Type::Grazed && !grazesCount))
            continue;
        const double spread = burst.reach * (0.2 + 0.8 * age * (2 - age));
        Patch sparks{{}, {}, Pen{faded(burst.color, 1 - age), 2.2 - 1.4 * age}};
        sparks.contour.reserve(2 * burst.sparks, 2 * burst.sparks);
        const Dice dice{mix(static_cast<std::uint64_t>(event.step), event.kind)};
        for (int spark = 0; spark < burst.sparks; ++spark) {
            const Vec2 ray = direction((spark + dice.unit(2 * spark)) * 360 / burst.sparks) *
                             (spread * dice.between(0.55, 1.1, 2 * spark + 1));
            sparks.contour.moveTo(event.position + ray * (0.7 + 0.3 * age)).lineTo(event.position + ray);
        }
        drawing.emplace_back(std::move(sparks));
        if (burst.ring)
            drawing.emplace_back(
                Patch{circle(event.position, spread * 0.75), {}, Pen{faded(burst.color, (1 - age) * 0.6), 1.5}});
    }
}

} // namespace graze::render

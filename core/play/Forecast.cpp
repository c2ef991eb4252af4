#include "core/play/Forecast.h"

#include "core/profile/Typical.h"

namespace graze {
namespace {

constexpr double heavyBirths = 500'000;

/// A body counts once more for each of its actions and each link of its tail.
double birthsDue(const World& world, const Firing& firing)
{
    const RunSetup& setup = *world.setup;
    if (firing.next > world.step + 1 || firing.end <= world.step + 1 || setup.profile.emitters[firing.emitter].bulletml)
        return 0;
    const Emitter& emitter = setup.profile.emitters[firing.emitter];
    const Variables now = withTypicalVolley(emitter, {.t = setup.seconds(world.step + 1 - firing.first),
                                                      .volley = static_cast<double>(firing.volley),
                                                      .rank = world.rank,
                                                      .power = world.power});
    const double bodies = now.n * now.layers - static_cast<double>(firing.live);
    const RunSetup::BodyPlan& plan = setup.bodies[setup.emitters[firing.emitter].body];
    return std::max(0.0, bodies) * static_cast<double>(1 + plan.commands());
}

} // namespace

bool nextStepIsHeavy(const World& world)
{
    double births = birthsDue(world, world.playersOptions);
    for (const Firing& clip : world.clips)
        births += birthsDue(world, clip);
    for (const Carried& carried : world.carried)
        births += birthsDue(world, carried.firing);
    return births > heavyBirths;
}

} // namespace graze

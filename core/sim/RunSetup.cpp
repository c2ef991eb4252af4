#include "core/sim/RunSetup.h"

#include "core/geometry/Sweep.h"
#include "core/profile/Constants.h"

#include <unordered_map>

namespace graze {
namespace {

using Index = std::unordered_map<std::string_view, std::size_t>;

template <class Named>
Index indexByName(const std::vector<Named>& list)
{
    Index index;
    for (const Named& item : list)
        index.emplace(item.name, index.size());
    return index;
}

RunSetup::BodyPlan planFor(const RunSetup& setup, const Body& body, const Index& emitters)
{
    RunSetup::BodyPlan plan;
    plan.role = rulesOf(body.role);
    plan.shape = shapeOf(body.hitbox);
    plan.core = boundsOf(plan.shape.core());
    plan.reach = plan.shape.reach();
    plan.turns = turnsWithBody(body.hitbox) && everTurns(body);
    plan.swings = plan.turns && turningRadius(plan.shape) > 0;
    plan.winds = plan.swings || body.edge != Body::Edge::Vanish;
    plan.steered = !body.actions.empty() || body.edge != Body::Edge::Vanish || plan.role.isTarget;
    // However a hitbox turns, it covers a disc as wide as its centre is deep, and stays within its reach.
    const double depth = -separation(plan.shape, Shape()).distance;
    const Bounds least = plan.turns ? Bounds{}.grown(depth >= 0 ? depth : -plan.reach) : plan.shape.bounds();
    const Bounds allowed = setup.profile.canvas.bounds().grown(setup.profile.canvas.margin - 1e-3);
    plan.surelyInside = {allowed.min - least.max, allowed.max - least.min};
    plan.life = body.life ? setup.steps(*body.life) : never;
    plan.warmup = setup.steps(body.warmup);
    if (body.onDeath && plan.role.isTarget)
        plan.starts.push_back(plan.onDeath.emplace(emitters.at(*body.onDeath)));
    for (const Action& action : body.actions) {
        const ActionRules rules = rulesOf(action);
        plan.seeks = plan.seeks || rules.readsPlayer;
        plan.emitterOfAction.push_back(rules.starts ? plan.starts.emplace_back(emitters.at(*rules.starts)) : 0);
    }
    return plan;
}

std::shared_ptr<const Profile> withConstantsOf(std::shared_ptr<const Profile> profile, const RunOptions& options)
{
    if (profile->constants.empty())
        return profile;
    Profile bound = *profile;
    bindConstants(bound, constantValuesOf(bound, options.rank.value_or(bound.rank), options.constants));
    return std::make_shared<const Profile>(std::move(bound));
}

Bounds rangeOf(const Bounds& hitbox, const Bounds& canvas)
{
    // A hitbox larger than the canvas sits in its middle.
    const Bounds range{canvas.min - hitbox.min, canvas.max - hitbox.max};
    const Vec2 middle = range.centre();
    return {{std::min(range.min.x, middle.x), std::min(range.min.y, middle.y)},
            {std::max(range.max.x, middle.x), std::max(range.max.y, middle.y)}};
}

} // namespace

RunSetup::RunSetup(std::shared_ptr<const Profile> checked, RunOptions runOptions)
    : sharedProfile(withConstantsOf(std::move(checked), runOptions)), options(std::move(runOptions)),
      stepRate(profile.rules.stepRate),
      rank(options.rank.value_or(profile.rank)), hitRule{profile.rules.hitMargin,
                                                         profile.rules.touching == Rules::Touching::Hit},
      playerShape(shapeOf(profile.player.hitbox)), playerRange(rangeOf(playerShape.bounds(), profile.canvas.bounds()))
{
    bodies.reserve(profile.bodies.size());
    const Index bodyIndex = indexByName(profile.bodies);
    const Index emitterIndex = indexByName(profile.emitters);
    if (profile.player.weapon)
        weapon = emitterIndex.at(*profile.player.weapon);
    for (const Body& body : profile.bodies)
        bodies.push_back(planFor(*this, body, emitterIndex));
    for (const Emitter& emitter : profile.emitters) {
        emitters.push_back({bodyIndex.at(emitter.body), keyOf(emitter.salt.value_or(emitter.name)),
                            emitter.keepAlive && !emitter.bulletml,
                            emitter.variant != Value(0.0) && !emitter.bulletml});
        bodies[emitters.back().body].steered |= emitter.bulletml.has_value();
    }
    for (const Clip& clip : profile.timeline) {
        const Step first = steps(clip.start) + 1;
        clipsByStart.push_back(static_cast<std::uint32_t>(clips.size()));
        clips.push_back({emitterIndex.at(clip.emitter), first, clip.duration ? first + steps(*clip.duration) : never});
    }
    std::ranges::sort(clipsByStart, {}, [this](std::uint32_t clip) { return clips[clip].first; });
}

} // namespace graze

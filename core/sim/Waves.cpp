#include "core/sim/Waves.h"

namespace graze::engine {
namespace {

bool hasMoreToCome(World& world, const Wave& wave)
{
    if (const Carried* carried = withFiringId(world.carried, wave.firing)) {
        const Group& group = world.groups[carried->kind];
        const std::optional<std::size_t> carrier = group.find(carried->carrier);
        return carrier && !group.tags[*carrier].spent && firesAgain(world, carried->firing);
    }
    if (const Firing* firing = firingWithId(world, wave.firing))
        return firesAgain(world, *firing);
    return std::ranges::any_of(world.lingering, [&](const Lingering& each) { return each.firing.id == wave.firing; });
}

} // namespace

Wave* waveOf(World& world, BodyRef body)
{
    const Tag& tag = world.groups[body.kind].tags[body.i];
    if (!world.setup->emitters[tag.emitter].firesWaves)
        return nullptr;
    const auto found = std::ranges::lower_bound(world.waves, tag.firing, {}, &Wave::firing);
    return found != world.waves.end() && found->firing == tag.firing ? &*found : nullptr;
}

void joinWave(World& world, BodyRef body, const Parent& parent)
{
    const Tag& tag = world.groups[body.kind].tags[body.i];
    if (tag.firing == Lineage::nobody ||
        (parent.type == Parent::Type::Body && isAttached(world.profile().bodies[body.kind])))
        return;
    auto wave = std::ranges::lower_bound(world.waves, tag.firing, {}, &Wave::firing);
    if (wave == world.waves.end() || wave->firing != tag.firing)
        wave = world.waves.insert(wave, {tag.firing});
    ++wave->size;
    ++wave->live;
}

bool endsWave(World& world, BodyRef body, const Event& kill)
{
    const Wave* wave = waveOf(world, body);
    return wave && kill.wave.kills == wave->size && !hasMoreToCome(world, *wave);
}

void forgetWaves(World& world)
{
    std::erase_if(world.waves, [&](const Wave& wave) { return wave.live == 0 && !hasMoreToCome(world, wave); });
}

} // namespace graze::engine

#include "core/sim/SoundCues.h"

#include "core/sim/World.h"

#include <unordered_map>

namespace graze {
namespace {

void cueSound(World& world, SoundPlan::Index sound, Vec2 position)
{
    if (!sound)
        return;
    auto cue = std::ranges::lower_bound(world.cues, *sound, {}, &SoundCue::sound);
    if (cue == world.cues.end() || cue->sound != *sound)
        cue = world.cues.insert(cue, {*sound, 0, position});
    cue->position = cue->position + (position - cue->position) / static_cast<double>(++cue->count);
}

SoundPlan::Index soundFor(const SoundPlan& plan, const Event& event)
{
    switch (event.type) {
    case Event::Type::Damaged:
        return plan.bodies[event.kind].damage;
    case Event::Type::ShotDown:
        return plan.bodies[event.kind].kill;
    case Event::Type::Collected:
        return plan.bodies[event.kind].collect;
    case Event::Type::Grazed:
        return plan.graze;
    case Event::Type::PlayerHit:
        return plan.hit;
    case Event::Type::Bombed:
        return plan.bomb;
    case Event::Type::PhaseEnded: // The next phase has the sound.
        break;
    }
    return std::nullopt;
}

} // namespace

SoundPlan::SoundPlan(const Profile& profile)
{
    if (profile.sounds.empty())
        return;
    std::unordered_map<std::string_view, std::size_t> indices;
    for (const Sound& sound : profile.sounds)
        indices.emplace(sound.name, indices.size());
    const auto named = [&](const std::optional<std::string>& name) { return name ? Index(indices[*name]) : Index(); };
    hit = named(profile.player.sound.hit);
    graze = named(profile.player.sound.graze);
    bomb = named(profile.player.sound.bomb);
    music = named(profile.music);
    for (const Body& body : profile.bodies) {
        bodies.push_back({named(body.sound.damage), named(body.sound.kill), named(body.sound.collect)});
        for (const Phase& phase : body.phases)
            bodies.back().phases.push_back(named(phase.sound));
    }
    for (const Emitter& emitter : profile.emitters)
        emitters.push_back(named(emitter.sound));
    for (std::size_t clip = 0; clip < profile.timeline.size(); ++clip) {
        if (const Index sound = named(profile.timeline[clip].music); sound && !profile.timeline[clip].muted)
            musicChanges.emplace_back(clip, *sound);
    }
}

SoundPlan::Index currentMusic(const World& world)
{
    SoundPlan::Index music = world.setup->sounds.music;
    Step latest = 0;
    for (const auto& [clip, sound] : world.setup->sounds.musicChanges) {
        if (const Step first = world.clips[clip].first; first >= latest && first <= std::max<Step>(world.step, 1)) {
            latest = first;
            music = sound;
        }
    }
    return music;
}

void engine::cueEvent(World& world, const Event& event)
{
    if (!world.profile().sounds.empty())
        cueSound(world, soundFor(world.setup->sounds, event), event.position);
}

void engine::cueVolley(World& world, std::size_t emitter, Vec2 position)
{
    if (!world.setup->sounds.emitters.empty())
        cueSound(world, world.setup->sounds.emitters[emitter], position);
}

void engine::cuePhase(World& world, std::size_t kind, std::size_t phase, Vec2 position)
{
    if (!world.setup->sounds.bodies.empty())
        cueSound(world, world.setup->sounds.bodies[kind].phases[phase], position);
}

} // namespace graze

#include "core/sim/World.h"

#include "core/machine/Machine.h"
#include "core/sim/Engine.h"
#include "core/sim/Game.h"

#include <atomic>
#include <bit>

namespace graze {
namespace {

std::uint64_t digest(std::initializer_list<double> numbers)
{
    std::uint64_t key = 0;
    for (const double number : numbers)
        key = mix(key, std::bit_cast<std::uint64_t>(number + 0.0)); // Adding zero turns -0 into 0.
    return key;
}

} // namespace

World::World(Profile profile, const RunOptions& options)
    : World(std::make_shared<const Profile>(std::move(profile)), options)
{
}

World::World(std::shared_ptr<const Profile> profile, const RunOptions& options)
    : setup(std::make_shared<const RunSetup>(std::move(profile), options)),
      player(setup->playerRange.nearest(options.playerStart.value_or(playerStart(setup->profile)))),
      lives(setup->profile.rules.lives),
      power(std::min(setup->profile.player.power, setup->profile.player.maxPower.value_or(infinity))),
      bombs(setup->profile.player.bombs), rank(setup->rank)
{
    for (const Variable& variable : setup->profile.variables)
        variables.push_back(variable.value);
    groups.reserve(setup->bodies.size());
    clips.reserve(setup->clips.size());
    for (std::size_t kind = 0; kind < setup->bodies.size(); ++kind)
        groups.emplace_back(*setup, kind);
    for (const RunSetup::ClipPlan& plan : setup->clips) {
        const auto clip = static_cast<std::uint32_t>(clips.size());
        clips.push_back({.id = nextFiringId++,
                         .instance = instanceOfClip(setup->profile.timeline[clip].salt),
                         .emitter = plan.emitter.value_or(0),
                         .clip = clip,
                         .first = never,
                         .next = never});
        if (!plan.waits)
            engine::scheduleClip(*this, clip);
    }
    weapon = {.id = nextFiringId++,
              .instance = keyOf("weapon"),
              .emitter = setup->weapon.value_or(0),
              .next = setup->weapon ? 1 : never};
    playersOptions = {.id = setup->playersOptions ? nextFiringId++ : weapon.id,
                      .instance = keyOf("options"),
                      .emitter = setup->playersOptions.value_or(0),
                      .next = setup->playersOptions ? 1 : never};
    conditions.resize(setup->triggers.size());
    if (options.carried)
        carryInto(*this, *options.carried);
}

std::size_t bytesOf(const World& world)
{
    std::size_t bytes = sizeof(World) + world.clips.capacity() * sizeof(Firing) +
                        world.runningClips.capacity() * sizeof(std::uint32_t) +
                        world.hosted.capacity() * sizeof(Hosted) + world.carried.capacity() * sizeof(Carried) +
                        world.lingering.capacity() * sizeof(Lingering) + world.cues.capacity() * sizeof(SoundCue) +
                        world.events.capacity() * sizeof(Event) + world.cancellations.capacity() * sizeof(Cancellation);
    bytes += world.variables.capacity() * sizeof(double) + world.waves.capacity() * sizeof(Wave);
    for (const ChainTrack& chain : world.chains)
        bytes += chain.points.capacity() * sizeof(ChainTrack::Point);
    for (const Group& group : world.groups)
        bytes += group.bytes();
    return bytes;
}

std::uint64_t hashOf(const World& world)
{
    constexpr std::size_t slotsPerPart = 8192;
    std::atomic<std::uint64_t> bodies = 0;
    for (const Group& group : world.groups) {
        inParallel((group.slotCount() + slotsPerPart - 1) / slotsPerPart, [&](std::size_t part) {
            std::uint64_t sum = 0;
            for (std::size_t i = part * slotsPerPart; i < std::min(group.slotCount(), (part + 1) * slotsPerPart); ++i) {
                const std::uint64_t one =
                    digest({group.position(i).x, group.position(i).y, group.velocity(i).x, group.velocity(i).y});
                sum += one * (group.isGap(i) ? 0 : 1);
            }
            bodies += sum;
        });
    }
    std::uint64_t hash =
        mix(bodies, digest({static_cast<double>(world.step), static_cast<double>(world.outcome), world.player.x,
                            world.player.y, world.score, static_cast<double>(world.lives)}));
    for (const double value : world.variables)
        hash = mix(hash, digest({value}));
    if (world.setup->setsRank)
        hash = mix(hash, digest({world.rank}));
    // Replays of games that have neither keep their hashes.
    return world.power == 0 && world.bombs == 0 ? hash
                                                : mix(hash, digest({world.power, static_cast<double>(world.bombs)}));
}

Shape hitboxOf(const World& world, std::size_t kind, std::size_t i, const Piece& piece)
{
    return piece.shape.placed(world.groups[kind].position(i),
                              piece.turns ? sinCos(orientationOf(world, kind, i)) : SinCos{});
}

Bounds boundsOfPieces(const World& world, std::size_t kind, std::size_t i)
{
    const std::span<const Piece> pieces = piecesOf(world, kind, i);
    Bounds bounds = hitboxOf(world, kind, i, pieces.front()).bounds();
    for (const Piece& piece : pieces.subspan(1))
        bounds = bounds.united(hitboxOf(world, kind, i, piece).bounds());
    return bounds;
}

double fullHpOf(const World& world, std::size_t kind, std::size_t i)
{
    return world.setup->bodies[kind].remembers ? world.groups[kind].memories[i].fullHp
                                               : roundedDown(std::get<double>(world.profile().bodies[kind].hp));
}

double healthOf(const World& world, std::size_t kind, std::size_t i)
{
    const double full = fullHpOf(world, kind, i);
    return full == infinity ? 1 : world.groups[kind].extras[i].hp / full;
}

const Title* titleOf(const World& world)
{
    const Title* last = nullptr;
    for (const Title& title : world.profile().rules.titles) {
        if (std::visit(Overloaded{[&](Title::Seconds needed) { return world.step >= world.setup->steps(needed.value); },
                                  [&](Title::Score needed) { return reaches(world.score, needed.value); }},
                       title.earnedAt))
            last = &title;
    }
    return last;
}

} // namespace graze

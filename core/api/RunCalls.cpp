// The functions of graze.h that make, copy and destroy runs, and that step games and replays.
#include "core/api/Arguments.h"
#include "core/format/Playable.h"
#include "core/profile/Campaign.h"
#include "core/profile/Stage.h"

namespace graze::api {
namespace {

template <class Kind>
Attempt<Kind> read(const void* text, std::size_t length, Text otherKind)
{
    if (length > 0 && !text)
        return tl::unexpected(notNull("text", text).error());
    const std::string_view bytes(length > 0 ? static_cast<const char*>(text) : "", length);
    Result<Playable> playable = parsePlayable(bytes);
    if (playable && std::holds_alternative<Kind>(*playable))
        return std::get<Kind>(std::move(*playable));
    return tl::unexpected(Failure{GRAZE_BAD_TEXT, playable ? Problem{{otherKind}} : playable.error().front()});
}

Attempt<RunOptions> optionsFrom(const GrazeOptions& given, const Profile& profile)
{
    RunOptions options{.seed = (given.flags & GRAZE_USE_SEED) != 0 ? given.seed : profile.seed.value_or(1),
                       .invincibleUntil = (given.flags & GRAZE_INVINCIBLE) != 0 ? never : 0};
    if ((given.flags & GRAZE_USE_RANK) != 0)
        options.rank = given.rank;
    if ((given.flags & GRAZE_USE_FIXED_RANDOM) != 0)
        options.fixedRandom = given.fixed_random;
    if (given.level) {
        const tl::expected<double, Message> rank = rankOfLevel(profile, given.level);
        if (!rank || options.rank)
            return badArgument(
                "level", rank ? Message{translate("Runtime", "a level has its own rank, so give only one of the two")}
                              : rank.error());
        options.rank = *rank;
    }
    if (given.ship) {
        const tl::expected<std::string, Message> ship = shipNamed(profile, given.ship);
        if (!ship)
            return badArgument("ship", ship.error());
        options.ship = *ship;
    }
    options.stage = static_cast<std::size_t>(std::max<std::uint64_t>(given.stage, 1) - 1);
    Attempt<> fine =
        allOf({inRange("seed", static_cast<double>(options.seed), {0, limits::seed}),
               inRange("stage", static_cast<double>(given.stage), {0, static_cast<double>(stageCountOf(profile))}),
               inRange("rank", options.rank.value_or(0), {0, 1}),
               inRange("fixed_random", options.fixedRandom.value_or(0), {0, 1}),
               given.constant_count == 0 ? Attempt<>() : notNull("constants", given.constants)});
    for (std::size_t i = 0; fine && i < given.constant_count; ++i)
        fine = addConstant(options, profile, given.constants[i].name, given.constants[i].value);
    return fine.map([&] { return options; });
}

/// `make` takes the profile, the options and their flags.
template <class Make>
GrazeStatus create(const void* text, std::size_t length, const GrazeOptions* given, std::uint32_t ownFlag,
                   GrazeRun* handle, Make make)
{
    static constexpr GrazeOptions defaults{sizeof(GrazeOptions), 0, 0, 0, 0, nullptr, 0, nullptr, nullptr, 0};
    return call([&] {
        return copyIn("options", given ? given : &defaults).and_then([&](const GrazeOptions& chosen) {
            return allOf({notNull("run", handle),
                          onlyFlags(chosen.flags, GRAZE_USE_SEED | GRAZE_USE_RANK | GRAZE_USE_FIXED_RANDOM | ownFlag)})
                .and_then(
                    [&] { return read<Profile>(text, length, translate("Read", "this is a replay, not a profile")); })
                .and_then([&](Profile&& profile) {
                    return optionsFrom(chosen, profile).map([&](const RunOptions& options) {
                        *handle = addRun(make(std::move(profile), options, chosen.flags));
                    });
                });
        });
    });
}

void stepWith(Run& run, Keys keys)
{
    std::optional<World> won = stepGame(
        run.world, keys, [&run, before = run.world.events.size()](const World& now) { run.takeEvents(now, before); });
    if (won)
        run.world.cues = std::move(won->cues);
    run.takeSounds();
    if (!won)
        return;
    run.events.push_back({GRAZE_STAGE, 0, run.world.setup->options.stage + 1, 0, 0});
    run.earlierCatalogues.push_back(std::exchange(run.catalogue, std::make_shared<const Catalogue>(run.world.setup)));
    run.renderer.reset();
}

GrazeStatus stepGameWith(GrazeRun game, std::uint32_t keys, bool mayContinue)
{
    return callOn<PlayedState>(game, [&](Run& run, PlayedState&) -> Attempt<> {
        const std::optional<Keys> held = Keys::fromBits(keys);
        if (!held)
            return badArgument("keys", {translate("Runtime", "%1 has no meaning here"), {std::to_string(keys)}});
        run.events.clear();
        if (mayContinue || run.world.isRunning())
            stepWith(run, *held);
        return run.standing();
    });
}

} // namespace
} // namespace graze::api

using namespace graze;
using namespace graze::api;

GrazeStatus graze_game_create(const void* text, size_t length, const GrazeOptions* options, GrazeRun* game)
{
    return create(text, length, options, GRAZE_INVINCIBLE, game,
                  [](Profile profile, const RunOptions& chosen, std::uint32_t) {
                      return Run{World(std::move(profile), chosen), PlayedState{}};
                  });
}

GrazeStatus graze_field_create(const void* text, size_t length, const GrazeOptions* options, GrazeRun* field)
{
    return create(text, length, options, GRAZE_WITH_TIMELINE, field,
                  [](Profile profile, const RunOptions& chosen, std::uint32_t flags) {
                      const WhoseTimeline timeline =
                          (flags & GRAZE_WITH_TIMELINE) != 0 ? WhoseTimeline::Profiles : WhoseTimeline::Hosts;
                      return Run{hostedWorld(std::move(profile), chosen, timeline), FieldState{}};
                  });
}

GrazeStatus graze_replay_create(const void* text, size_t length, GrazeRun* replay)
{
    return call([&] {
        return notNull("replay", replay)
            .and_then(
                [&] { return read<Replay>(text, length, translate("Runtime", "this is a profile, not a replay")); })
            .map([&](Replay&& recorded) {
                const auto shared = std::make_shared<const Replay>(std::move(recorded));
                const World world(shared->profile, shared->options);
                *replay = addRun({world, ReplayState{shared, 0, checkpointMismatch(*shared, world, 0)}});
            });
    });
}

GrazeStatus graze_copy(GrazeRun run, GrazeRun* copy)
{
    return callOn(run, [&](const Run& original) {
        return notNull("copy", copy).map([&] {
            Run twin = original;
            if (FieldState* state = std::get_if<FieldState>(&twin.sort))
                state->handles.branchOff();
            *copy = addRun(std::move(twin));
        });
    });
}

GrazeStatus graze_destroy(GrazeRun run)
{
    return call([&] { return removeRun(run); });
}

GrazeStatus graze_parse_keys(const char* names, uint32_t* keys)
{
    return call([&] {
        return allOf({notNull("names", names), notNull("keys", keys)}).and_then([&]() -> Attempt<> {
            const tl::expected<Keys, Message> parsed = Keys::parse(names);
            if (!parsed)
                return badArgument({}, parsed.error());
            *keys = parsed->bits();
            return {};
        });
    });
}

GrazeStatus graze_game_step(GrazeRun game, uint32_t keys)
{
    return stepGameWith(game, keys, false);
}

GrazeStatus graze_game_continue(GrazeRun game, uint32_t keys)
{
    return stepGameWith(game, keys, true);
}

GrazeStatus graze_replay_step(GrazeRun replay)
{
    return callOn<ReplayState>(replay, [](Run& run, ReplayState& state) {
        run.events.clear();
        if (!state.mismatch && state.done < state.replay->inputs.size()) {
            stepWith(run, state.replay->inputs[state.done++]);
            state.mismatch = checkpointMismatch(*state.replay, run.world, state.done);
        }
        return run.standing().and_then([&] {
            return state.mismatch ? tl::unexpected(Failure{GRAZE_MISMATCH, *state.mismatch}) : Attempt<>();
        });
    });
}

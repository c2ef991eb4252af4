// The functions of graze.h that step and change a field.
#include "core/api/Arguments.h"

#include <utility>

namespace graze::api {
namespace {

/// Tells the host once of a formula with no value, which the field has got over.
Attempt<> takeFormulaFault(World& world)
{
    if (std::optional<Problem> fault = std::exchange(world.formulaFault, std::nullopt))
        return tl::unexpected(Failure{GRAZE_STOPPED, std::move(*fault)});
    return {};
}

/// For work that changes a field, which one that has stopped does not allow. Running out of memory halfway stops it.
template <class Work>
GrazeStatus change(GrazeRun field, Work work)
{
    return callOn<FieldState>(field, [&](Run& run, FieldState& state) {
        return run.standing().and_then([&] {
            Attempt<> done;
            if (!fitsInMemory([&] { done = work(run, state); }))
                run.world.stopped = outOfMemory();
            return allOf({done, run.standing(), takeFormulaFault(run.world)});
        });
    });
}

/// `work` takes the world and the id of the emitter's firing.
template <class Work>
GrazeStatus withEmitter(GrazeRun field, GrazeEmitter emitter, Work work)
{
    return callOn<FieldState>(field, [&](Run& run, const FieldState& state) -> Attempt<> {
        const std::optional<std::uint64_t> id = state.handles.firingOf(emitter);
        if (!id)
            return tl::unexpected(
                Failure{GRAZE_BAD_HANDLE, {{translate("Runtime", "the emitter was not started in this field")}}});
        return work(run.world, *id);
    });
}

Attempt<std::size_t> emitterNamed(const Profile& profile, std::string_view name)
{
    if (const std::optional<std::size_t> index = indexOf(profile.emitters, name))
        return *index;
    std::vector<std::string_view> names(profile.emitters.size());
    std::ranges::transform(profile.emitters, names.begin(), [](const Emitter& e) { return std::string_view(e.name); });
    return badArgument({}, {names.empty() ? translate("Check", "there is no emitter %1; add it under \"emitters\"")
                                          : translate("Check", "there is no emitter %1; the nearest is %2"),
                            {inQuotes(name), inQuotes(nearestWord(name, names))}});
}

/// The number of steps so far, so that the first is a clip's default. Further starts in that step add their count.
std::string defaultSalt(const World& world, FieldState& state, std::size_t emitter)
{
    const std::size_t earlier = state.unsaltedStarts[emitter]++;
    return earlier == 0 ? std::to_string(world.step) : std::to_string(world.step) + '/' + std::to_string(earlier);
}

void tell(std::size_t* count, std::size_t value)
{
    if (count)
        *count = value;
}

} // namespace
} // namespace graze::api

using namespace graze;
using namespace graze::api;

GrazeStatus graze_field_step(GrazeRun field, double x, double y, uint32_t flags)
{
    return change(field, [&](Run& run, FieldState& state) {
        const bool hasPlayer = (flags & GRAZE_NO_PLAYER) == 0;
        const HostPlayer player{hasPlayer ? Vec2{x, y} : run.world.player,
                                (flags & GRAZE_JUMPED) != 0 || !state.hadPlayer, (flags & GRAZE_SHIELDED) != 0,
                                !hasPlayer, (flags & GRAZE_FOCUSED) != 0};
        return allOf({onlyFlags(flags, GRAZE_JUMPED | GRAZE_SHIELDED | GRAZE_NO_PLAYER | GRAZE_FOCUSED),
                      inRange("x", player.position.x), inRange("y", player.position.y)})
            .map([&] {
                state.hadPlayer = hasPlayer;
                state.unsaltedStarts.clear();
                run.events.clear();
                step(run.world, player,
                     [&run, before = run.world.events.size()](const World& now) { run.takeEvents(now, before); });
                run.takeSounds();
            });
    });
}

GrazeStatus graze_field_start(GrazeRun field, const char* name, double x, double y, const char* salt,
                              GrazeEmitter* emitter)
{
    return change(field, [&](Run& run, FieldState& state) -> Attempt<> {
        World& world = run.world;
        if (world.hosted.size() >= limits::listLength)
            return badArgument({}, {translate("Runtime", "over the limit of %1 running emitters; stop some"),
                                    {std::to_string(limits::listLength)}});
        return allOf({notNull("name", name), inRange("x", x), inRange("y", y), notNull("emitter", emitter)})
            .and_then([&] { return emitterNamed(world.profile(), name); })
            .map([&](std::size_t index) {
                *emitter = state.handles.add(
                    startEmitter(world, index, {x, y}, salt ? salt : defaultSalt(world, state, index)));
            });
    });
}

GrazeStatus graze_emitter_move(GrazeRun field, GrazeEmitter emitter, double x, double y)
{
    return withEmitter(field, emitter, [&](World& world, std::uint64_t id) {
        return allOf({inRange("x", x), inRange("y", y)}).map([&] {
            if (Hosted* running = runningEmitter(world, id))
                running->position = {x, y};
        });
    });
}

GrazeStatus graze_emitter_turn(GrazeRun field, GrazeEmitter emitter, double heading)
{
    return withEmitter(field, emitter, [&](World& world, std::uint64_t id) {
        return inRange("heading", heading).map([&] {
            if (Hosted* running = runningEmitter(world, id))
                turnEmitter(world, *running, heading);
        });
    });
}

GrazeStatus graze_emitter_stop(GrazeRun field, GrazeEmitter emitter)
{
    return withEmitter(field, emitter, [](World& world, std::uint64_t id) {
        stopEmitter(world, id);
        return Attempt<>();
    });
}

GrazeStatus graze_emitter_finished(GrazeRun field, GrazeEmitter emitter, uint32_t* finished)
{
    return withEmitter(field, emitter, [&](World& world, std::uint64_t id) {
        return notNull("finished", finished).map([&] { *finished = runningEmitter(world, id) ? 0 : 1; });
    });
}

GrazeStatus graze_field_set_player_hitbox(GrazeRun field, const GrazeShape* shape)
{
    return change(field, [&](Run& run, FieldState&) {
        return shapeFrom(shape).map(
            [&](const Shape& hitbox) { reconfigure(run.world, run.world.setup->options, {hitbox}); });
    });
}

GrazeStatus graze_field_set_rank(GrazeRun field, double rank)
{
    return change(field, [&](Run& run, FieldState&) {
        RunOptions options = run.world.setup->options;
        options.rank = rank;
        return inRange("rank", rank, {0, 1}).map([&] {
            reconfigure(run.world, options, run.world.setup->playerShapes);
        });
    });
}

GrazeStatus graze_field_set_constant(GrazeRun field, const char* name, double value)
{
    return change(field, [&](Run& run, FieldState&) {
        RunOptions options = run.world.setup->options;
        return addConstant(options, run.world.profile(), name, value).map([&] {
            reconfigure(run.world, options, run.world.setup->playerShapes);
        });
    });
}

GrazeStatus graze_field_set_power(GrazeRun field, double power)
{
    return change(field, [&](Run& run, FieldState&) {
        return inRange("power", power, notNegative).map([&] { run.world.power = power; });
    });
}

GrazeStatus graze_field_set_variable(GrazeRun field, const char* name, double value)
{
    return change(field, [&](Run& run, FieldState&) {
        return inRange("value", value)
            .and_then([&] { return variableFrom(run.world.profile(), name); })
            .map([&](std::size_t index) { run.world.variables[index] = value; });
    });
}

GrazeStatus graze_field_clear(GrazeRun field, const char* role, size_t* count)
{
    return change(field, [&](Run& run, FieldState&) {
        return kindsWithRole(role).map([&](const KindFilter& goes) { tell(count, removeKinds(run.world, goes)); });
    });
}

GrazeStatus graze_field_remove(GrazeRun field, const uint64_t* ids, size_t id_count, size_t* count)
{
    return change(field, [&](Run& run, FieldState&) {
        return (id_count == 0 ? Attempt<>() : notNull("ids", ids)).map([&] {
            tell(count, removeSerials(run.world, {ids, id_count}));
        });
    });
}

GrazeStatus graze_field_damage(GrazeRun field, uint64_t id, uint32_t points)
{
    return graze_field_deal_damage(field, id, points);
}

GrazeStatus graze_field_deal_damage(GrazeRun field, uint64_t id, double points)
{
    return change(field, [&](Run& run, FieldState&) {
        return inRange("points", points, notNegative).map([&] {
            const std::size_t before = run.world.events.size();
            damageSerial(run.world, id, points);
            run.takeEvents(run.world, before);
            run.takeSounds();
            // The world's events are drawn as effects. A host may call this any number of times before a step trims
            // them.
            constexpr std::ptrdiff_t mostKept = 96;
            std::vector<Event>& events = run.world.events;
            events.erase(events.begin(), events.end() - std::min(mostKept, std::ssize(events)));
        });
    });
}

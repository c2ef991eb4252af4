#include "core/analysis/RealRun.h"

namespace graze {

bool isReplayOf(const Replay& replay, const Profile& game)
{
    const auto isInGame = [&](const Emitter& emitter) { return indexOf(game.emitters, emitter.name).has_value(); };
    return replay.profile.canvas.bounds() == game.canvas.bounds() &&
           ((!game.name.empty() && replay.profile.name == game.name) ||
            (replay.profile.emitters.size() == game.emitters.size() &&
             std::ranges::all_of(replay.profile.emitters, isInGame)));
}

std::optional<RealRun> realRunOf(Replay replay, const std::shared_ptr<const Profile>& game, const Progress& progress)
{
    // A level is recorded as the profile's own rank.
    replay.options.rank = replay.options.rank.value_or(replay.profile.rank);
    replay.profile.rank = game->rank;
    const auto profile = replay.profile == *game ? game : std::make_shared<const Profile>(replay.profile);
    World world(profile, replay.options);
    RunLog log(world);
    for (std::size_t done = 0; done < replay.inputs.size();) {
        log.step(world, replay.inputs[done++]);
        if (world.stopped || checkpointMismatch(replay, world, done) || !progress(0))
            return std::nullopt;
    }
    log.close();
    return RealRun{profile, std::move(replay.options), std::move(replay.inputs), std::move(log)};
}

} // namespace graze

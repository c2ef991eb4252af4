#include "core/sim/Replay.h"

namespace graze {

void Recording::step(Keys keys)
{
    if (!m_world.isRunning() && !canContinue(m_world))
        return;
    std::optional<World> won = stepGame(m_world, keys);
    m_justWon = won ? std::make_shared<const World>(std::move(*won)) : nullptr;
    m_inputs.push_back(keys);
    if (m_inputs.size() % static_cast<std::size_t>(m_world.setup->game->rules.stepRate) == 0)
        m_hashes.push_back(hashOf(m_world));
}

Replay Recording::replay() const
{
    return {engineNumber, *m_world.setup->game, m_options, m_inputs, m_hashes, hashOf(m_world)};
}

std::optional<Problem> checkpointMismatch(const Replay& replay, const World& world, std::size_t done)
{
    const auto mismatch = [&](std::uint64_t recorded, std::string path) -> std::optional<Problem> {
        if (world.stopped)
            return world.stopped;
        // A run that ended early cannot match: the step is part of the hash.
        const std::uint64_t found = hashOf(world);
        const Step before = replay.options.carried ? replay.options.carried->steps : 0;
        if (found == recorded && stepsOfGame(world) - before == static_cast<Step>(done))
            return std::nullopt;
        return Problem{
            {translate("Run",
                       "the run differs from the recording at the checkpoint after step %1: hash %2, recorded %3"),
             {std::to_string(done), hashText(found), hashText(recorded)}},
            std::move(path)};
    };
    const auto stepRate = static_cast<std::size_t>(replay.profile.rules.stepRate);
    std::optional<Problem> problem;
    if (done > 0 && done % stepRate == 0)
        problem = mismatch(replay.hashes[done / stepRate - 1], itemPath("hashes", done / stepRate - 1));
    return !problem && done == replay.inputs.size() ? mismatch(replay.finalHash, "finalHash") : problem;
}

Playback play(const Replay& replay, const Progress& progress)
{
    Playback playback{World(replay.profile, replay.options), std::nullopt};
    playback.mismatch = checkpointMismatch(replay, playback.world, 0);
    for (std::size_t done = 1; done <= replay.inputs.size() && !playback.mismatch; ++done) {
        if (progress && !progress(static_cast<double>(done) / static_cast<double>(replay.inputs.size())))
            break;
        stepGame(playback.world, replay.inputs[done - 1]);
        playback.mismatch = checkpointMismatch(replay, playback.world, done);
    }
    return playback;
}

std::optional<Problem> engineWarning(const Replay& replay, const Playback& playback)
{
    const bool isKnown = replay.engine >= 1 && replay.engine <= engineNumber;
    if (replay.engine == engineNumber || (isKnown && !playback.mismatch))
        return std::nullopt;
    return Problem{
        .message = {isKnown
                        ? translate("Read", "recorded with engine %1, and this run comes out differently in engine "
                                            "%2, which corrects faults of that one")
                        : translate("Read",
                                    "recorded with engine %1, but this is engine %2; the run may come out differently"),
                    {std::to_string(replay.engine), std::to_string(engineNumber)}},
        .path = "engine",
        .severity = Problem::Severity::Warning};
}

std::optional<Problem> engineWarning(const Replay& replay, const Progress& progress)
{
    const bool isEarlier = replay.engine >= 1 && replay.engine < engineNumber;
    return engineWarning(replay, isEarlier ? play(replay, progress) : Playback{World(), std::nullopt});
}

std::string hashText(std::uint64_t hash)
{
    std::string text(16, '0');
    for (auto digit = text.rbegin(); digit != text.rend(); ++digit, hash /= 16)
        *digit = "0123456789abcdef"[hash % 16];
    return text;
}

} // namespace graze

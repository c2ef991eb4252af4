#include "core/sim/Replay.h"

namespace graze {

void Recording::step(Keys keys)
{
    if (!m_world.isRunning())
        return;
    graze::step(m_world, keys);
    m_inputs.push_back(keys);
    if (m_world.step % m_world.profile().rules.stepRate == 0)
        m_hashes.push_back(hashOf(m_world));
}

Replay Recording::replay() const
{
    return {engineNumber, m_world.profile(), m_world.stage->options, m_inputs, m_hashes, hashOf(m_world)};
}

Playback play(const Replay& replay)
{
    Playback playback{World(replay.profile, replay.options), std::nullopt};
    const auto matches = [&](std::size_t atStep, std::uint64_t recorded, std::string path) {
        // A run that ended early cannot match: the step is part of the hash.
        const std::uint64_t found = hashOf(playback.world);
        if (found != recorded || playback.world.step != static_cast<Step>(atStep)) {
            playback.mismatch = {
                {translate("Run",
                           "the run differs from the recording at the checkpoint after step %1: hash %2, recorded %3"),
                 {std::to_string(atStep), hashText(found), hashText(recorded)}},
                std::move(path)};
        }
        return !playback.mismatch;
    };
    const auto stepRate = static_cast<std::size_t>(replay.profile.rules.stepRate);
    for (std::size_t done = 1; done <= replay.inputs.size(); ++done) {
        step(playback.world, replay.inputs[done - 1]);
        const std::size_t second = done / stepRate;
        if (done % stepRate == 0 && !matches(done, replay.hashes.at(second - 1), itemPath("hashes", second - 1)))
            return playback;
    }
    matches(replay.inputs.size(), replay.finalHash, "finalHash");
    return playback;
}

std::string hashText(std::uint64_t hash)
{
    std::string text(16, '0');
    for (auto digit = text.rbegin(); digit != text.rend(); ++digit, hash /= 16)
        *digit = "0123456789abcdef"[hash % 16];
    return text;
}

} // namespace graze

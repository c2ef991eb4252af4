// A recorded run: what decides it, and hashes that show whether it still comes out the same.
#pragma once

#include "core/sim/Game.h"
#include "core/sim/Progress.h"

namespace graze {

/// Rises when a correction to the engine changes the result of any run.
constexpr int engineNumber = 3;

struct Replay {
    int engine = engineNumber;
    Profile profile;
    RunOptions options;
    std::vector<Keys> inputs;          ///< One for each step, through all stages and continues.
    std::vector<std::uint64_t> hashes; ///< After each whole second.
    std::uint64_t finalHash = 0;

    bool operator==(const Replay&) const = default;
};

/// A world together with the keys and hashes that led to it.
class Recording {
public:
    /// `start` has taken no step.
    explicit Recording(World start) : m_world(std::move(start)), m_options(optionsOf(m_world)) {}
    Recording(Profile profile, const RunOptions& options) : Recording(World(std::move(profile), options)) {}

    /// As `stepGame`. It does nothing once the run has ended for good.
    void step(Keys keys);

    const World& world() const { return m_world; }
    /// The end of the stage before, while the present one has taken no step; or else null.
    const World* justWon() const { return m_justWon.get(); }
    /// Those that the run began with.
    const RunOptions& options() const { return m_options; }
    const std::vector<Keys>& inputs() const { return m_inputs; }
    const std::vector<std::uint64_t>& hashes() const { return m_hashes; }
    Replay replay() const;

private:
    World m_world;
    RunOptions m_options;
    std::shared_ptr<const World> m_justWon;
    std::vector<Keys> m_inputs;
    std::vector<std::uint64_t> m_hashes;
};

struct Playback {
    World world;
    std::optional<Problem> mismatch; ///< The first checkpoint that differs; the world stops there.
};

/// For a world that has taken `done` of the replay's inputs: how it differs from the hashes recorded there, if any are.
std::optional<Problem> checkpointMismatch(const Replay& replay, const World& world, std::size_t done);

/// Runs a replay's inputs and compares its hashes, unless `progress` ends that.
Playback play(const Replay& replay, const Progress& progress = {});

/// A warning if the replay's engine is unknown, or if a correction since has changed this very run. To learn that, a
/// replay of an earlier engine is played, unless its `playback` is given.
std::optional<Problem> engineWarning(const Replay& replay, const Progress& progress = {});
std::optional<Problem> engineWarning(const Replay& replay, const Playback& playback);

/// Sixteen hexadecimal digits.
std::string hashText(std::uint64_t hash);

} // namespace graze

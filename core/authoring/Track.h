// A run whose keys are known beforehand, remembered at intervals so that any step of it is a snapshot and a few steps
// away.
#pragma once

#include "core/authoring/Schedule.h"
#include "core/machine/Mutex.h"
#include "core/play/KeyPlan.h"
#include "core/sim/World.h"

#include <functional>

namespace graze {

/// How far a pattern can be watched.
constexpr double longestPreviewSeconds = 3600;

/// One thread may extend a track while others read it.
class Track {
public:
    static constexpr std::size_t defaultBudget = std::size_t{256} << 20U;

    /// Asked before each step with the world so far; returns false to stop there.
    using KeepGoing = std::function<bool(const World&)>;

    /// Reads a number of the run, such as a variable.
    using Probe = std::function<double(const World&)>;

    /// When the snapshots outgrow `budget` bytes, every other one goes. The probes are read after each step.
    Track(std::shared_ptr<const World> start, KeyPlan keys, std::size_t budget = defaultBudget,
          std::vector<Probe> probes = {});
    Track(World start, KeyPlan keys, std::size_t budget = defaultBudget)
        : Track(std::make_shared<const World>(std::move(start)), std::move(keys), budget)
    {
    }

    /// The world after `target` steps, or at its end if that is sooner. Steps not seen before are remembered.
    World seek(Step target, const KeepGoing& keepGoing = {});

    /// Takes `world`, which must come from this track, on to `target`.
    void advance(World& world, Step target, const KeepGoing& keepGoing = {});

    /// The effort of the steps that `seek` would have to make; none if that is not known yet.
    std::optional<std::size_t> costOf(Step target) const;

    /// The last step seen.
    Step known() const;

    /// The most bodies alive in the known steps from `first` to `last`.
    std::uint32_t mostLive(Step first, Step last) const;

    /// The least and the most that a probe has read in the known steps from `first` to `last`, if there are any.
    std::optional<Range> readings(std::size_t probe, Step first, Step last) const;

    /// Of the known steps.
    Schedule schedule() const;
    /// Why the run stops, if it has been seen to.
    std::optional<Problem> stopped() const;

    /// For a reason outside the run's own steps.
    void giveUp(Problem why);

    std::size_t bytes() const;
    const KeyPlan& keys() const { return m_keys; }

private:
    void remember(const World& world);
    void readProbes(const World& world);
    std::shared_ptr<const World> snapshotBefore(Step target) const;

    KeyPlan m_keys;
    std::size_t m_budget;
    mutable Mutex m_mutex;
    std::vector<std::shared_ptr<const World>> m_snapshots; ///< Every `m_spacing` steps, from step 0, but for huge ones.
    Step m_spacing = 30;
    std::size_t m_bytes = 0;
    std::vector<std::uint32_t> m_live;   ///< After each known step.
    std::vector<std::uint32_t> m_effort; ///< Of each.
    std::vector<Probe> m_probes;
    std::vector<std::vector<double>> m_readings; ///< For each probe, after each known step.
    Schedule m_schedule;
    bool m_ended = false;
    std::optional<Problem> m_stopped;
};

} // namespace graze

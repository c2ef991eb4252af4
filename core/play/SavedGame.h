// What a game keeps of its player: how far they have come, the score table, and runs to watch.
//
// Each of the three is stored apart, and each entry is a line of its own, so damage costs only the entry that it hits.
#pragma once

#include "core/play/Platform.h"
#include "core/play/Practice.h"

namespace graze {

struct ScoreEntry {
    std::size_t id = 0; ///< From 1. It is that of its run too.
    double rank = 0;
    double score = 0;
    double seconds = 0;
    std::size_t stage = 0;
    bool isCleared = false;
    std::string initials{};
    std::string ship{};
};

/// A replay without its game.
struct KeptRun {
    RunOptions options;
    std::vector<Keys> inputs;
    std::uint64_t finalHash = 0;
    std::vector<std::size_t> stageStarts; ///< For each stage after the first, how many inputs come before it.
};

class SavedGame {
public:
    static constexpr std::size_t tableLength = 10;
    static constexpr std::size_t initialsLength = 3;
    static constexpr std::size_t lastRun = 0;

    struct Reached {
        Checkpoint checkpoint;
        double power = 0; ///< The most that the player has had there.
    };

    explicit SavedGame(Platform& platform) : m_platform(platform) {}

    /// Every change does this first, since another window may be playing the same game.
    void reload();

    /// In the order in which they were first reached.
    const std::vector<Reached>& reached() const { return m_reached; }
    /// None if it has not been reached.
    std::optional<double> powerAt(const Checkpoint& checkpoint) const;
    void reach(const Checkpoint& checkpoint, double power);

    /// The best comes first.
    std::vector<ScoreEntry> tableOf(double rank) const;
    /// Returns the entry's id, unless it is too low for the table.
    std::optional<std::size_t> enter(ScoreEntry entry, const KeptRun& run);
    void sign(std::size_t id, const std::string& initials);
    /// Those of the newest entry that has any.
    std::string lastInitials() const;

    void keep(std::size_t id, const KeptRun& run);
    /// None if it is missing or damaged.
    std::optional<KeptRun> run(std::size_t id) const;
    bool hasLastRun() const { return m_hasLastRun; }

private:
    void storeScores();

    Platform& m_platform;
    std::vector<Reached> m_reached;
    std::vector<ScoreEntry> m_scores; ///< Of all levels, with the best first.
    bool m_hasLastRun = false;
};

} // namespace graze

// Finds the one slip that keeps a student's test from being right, if there is one, by trying mends of it: all on a few
// cases, and those that pass on every case. The caller puts the questions to a runner.
#pragma once

#include "core/lab/Replies.h"

namespace graze {

class SlipSearch {
public:
    /// `said` has the script's own answers to the cases, or nothing if it did not run. The cases must outlast it.
    SlipSearch(const Scene& scene, std::span<const TestCase> cases, std::span<const Answer> said);

    /// None once the search is over.
    std::optional<ScriptQuestion> question() const;
    void take(const tl::expected<Replies, ScriptError>& replies);

    const std::optional<Slip>& slip() const { return m_slip; }

private:
    Scene m_scene;
    std::span<const TestCase> m_cases;
    std::vector<TestCase> m_sieve; ///< Empty once it has been used.
    std::vector<Mend> m_mends;
    std::optional<Slip> m_slip;
};

} // namespace graze

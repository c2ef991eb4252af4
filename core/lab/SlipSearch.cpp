#include "core/lab/SlipSearch.h"

#include <map>

namespace graze {

SlipSearch::SlipSearch(const Scene& scene, std::span<const TestCase> cases, std::span<const Answer> said)
    : m_scene(scene), m_cases(cases), m_mends(mendsToTry(scene.script, scene.language))
{
    constexpr int ofEachKind = 3;
    std::map<std::tuple<CaseGroup, bool, bool>, int> taken;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const TestCase& each = cases[i];
        const bool wasRight = !said.empty() && saysHit(said[i], each.hit) == each.hit;
        if (each.group != CaseGroup::Touching && ++taken[{each.group, each.hit, wasRight}] <= ofEachKind)
            m_sieve.push_back(each);
    }
}

std::optional<ScriptQuestion> SlipSearch::question() const
{
    if (m_mends.empty())
        return std::nullopt;
    ScriptQuestion question{m_scene, {}};
    std::ranges::transform(m_sieve.empty() ? m_cases : m_sieve, std::back_inserter(question.pairs), &TestCase::pair);
    std::ranges::transform(m_mends, std::back_inserter(question.trials), &Mend::script);
    return question;
}

void SlipSearch::take(const tl::expected<Replies, ScriptError>& replies)
{
    constexpr std::size_t mostFinalists = 8;
    const std::vector<TestCase> sieve = std::exchange(m_sieve, {});
    std::vector<Mend> tried = std::exchange(m_mends, {});
    const std::span<const TestCase> asked = sieve.empty() ? m_cases : sieve;
    int best = marks::borderSlip - 1;
    for (std::size_t i = 0; replies && i < tried.size(); ++i) {
        const int mark = markOfAnswers(asked, std::span(replies->answers).subspan(i * asked.size(), asked.size()));
        if (mark <= best)
            continue;
        if (sieve.empty()) {
            best = mark;
            m_slip = tried[i].slip;
        } else if (m_mends.size() < mostFinalists) {
            m_mends.push_back(std::move(tried[i]));
        }
    }
}

} // namespace graze

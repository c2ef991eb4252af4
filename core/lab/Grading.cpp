#include "core/lab/Grading.h"

#include "core/format/Text.h"

namespace graze {
namespace {

Text fieldsOf(const Hitbox& hitbox)
{
    switch (hitbox.type()) {
    case Hitbox::Type::Box:
        return translate("StudentTest", "a box: x, y (top left), w, h");
    case Hitbox::Type::Circle:
        return *hitbox.radius() == 0 ? translate("StudentTest", "a point: x, y")
                                     : translate("StudentTest", "a circle: x, y, r");
    case Hitbox::Type::Triangle:
        return translate("StudentTest", "a triangle: points, as [x, y], either way round");
    case Hitbox::Type::Capsule:
        return *hitbox.radius() == 0 ? translate("StudentTest", "a segment: points (two), as [x, y]")
                                     : translate("StudentTest", "a capsule: points (two), r");
    case Hitbox::Type::Polygon:
        return translate("StudentTest", "a polygon: points, as [x, y], either way round");
    case Hitbox::Type::Compound:
        break;
    }
    return translate("StudentTest", "several parts");
}

std::string inSentences(const std::vector<Message>& messages, Translator translator)
{
    std::vector<std::string> sentences;
    sentences.reserve(messages.size());
    for (const Message& message : messages)
        sentences.push_back(worded(message, translator));
    return joined(sentences, " ");
}

} // namespace

std::string ScriptReport::summary(Translator translator) const
{
    std::vector<Message> sentences;
    if (marking.mistake)
        sentences.push_back({translate("StudentTest", "Likely mistake: %1."), {marking.mistake->label}});
    if (marking.falseHits + marking.missedHits > 0)
        sentences.push_back({translate("StudentTest", "False hits: %1. Missed hits: %2."),
                             {std::to_string(marking.falseHits), std::to_string(marking.missedHits)}});
    if (marking.faults > 0)
        sentences.push_back({translate("StudentTest", "Cases with an error: %1."), {std::to_string(marking.faults)}});
    if (marking.mark == marks::withoutReturn && !marking.failure)
        sentences.push_back({translate("StudentTest", "End the function by returning false.")});
    return inSentences(sentences, translator);
}

std::string ScriptReport::feedback(Translator translator) const
{
    std::vector<std::string> weak;
    for (const GroupScore& score : marking.groups) {
        if (score.right < score.total) {
            //: A group of cases, how many of them are wrong, and how many there are.
            weak.push_back(
                worded(Message{translate("StudentTest", "%1 (%2 of %3)"),
                               {lowerCase(translator(caseGroupWords()[static_cast<std::size_t>(score.group)].label)),
                                std::to_string(score.total - score.right), std::to_string(score.total)}},
                       translator));
        }
    }
    std::vector<Message> details;
    if (marking.slip) // What it should be is for the student to find.
        details.push_back({translate("StudentTest", "Look at line %1."), {std::to_string(marking.slip->line)}});
    if (!weak.empty())
        details.push_back(
            {translate("StudentTest", "Wrong in: %1."), {joined(weak, translator(translate("StudentTest", ", ")))}});
    if (marking.failure && marking.faults == 0) {
        details.push_back({rightAnswer(*marking.failure, pairOf(*marking.failure))
                               ? translate("StudentTest", "The picture shows a hit that your test misses.")
                               : translate("StudentTest", "The picture shows a miss that your test calls a hit.")});
    }
    const std::string said = joined(
        {worded(Message{translate("StudentTest", "Mark: %1 of 100."), {std::to_string(marking.mark)}}, translator),
         marking.mark == marks::full ? translator(translate("StudentTest", "Right in every case. Well done."))
                                     : summary(translator),
         inSentences(details, translator)},
        " ");
    return errors.empty() ? said : errors.front().text(translator) + '\n' + said;
}

std::optional<int> ScriptReport::faultyLine() const
{
    return !errors.empty() ? errors.front().line : marking.slip ? std::optional(marking.slip->line) : std::nullopt;
}

Grading::Grading(const Scene& scene, std::span<const TestCase> cases, Translator translator)
    : m_scene(scene), m_cases(cases), m_translator(translator)
{
    std::vector<TestPair> pairs;
    std::ranges::transform(cases, std::back_inserter(pairs), &TestCase::pair);
    ask(scene, cases.empty() ? mapPairs(scene) : std::move(pairs));
}

/// The scene's own pair goes first, since the first call is the one that may print.
void Grading::ask(Scene scene, std::vector<TestPair> pairs)
{
    pairs.insert(pairs.begin(), pairOf(scene));
    m_question = {std::move(scene), std::move(pairs)};
}

std::optional<ScriptResult> Grading::take(tl::expected<Replies, ScriptError> replies)
{
    if (m_search) {
        m_search->take(replies);
        return goOnSeeking();
    }
    if (!replies)
        return m_toCases ? finish() : seekSlip(tl::unexpected(replies.error()));
    const Scene& scene = m_question.scene;
    const auto answers = std::span(replies->answers).subspan(1);
    m_report.output = replies->output;
    if (m_cases.empty() || m_toCases) {
        m_report.map = mapOfAnswers(scene, answers);
        countMap(m_report.marking, scene, *m_report.map);
        return seekSlip(finish());
    }
    if (std::ranges::none_of(answers, [](Answer said) { return said == Answer::Hit || said == Answer::Miss; })) {
        ScriptError error = replies->calling.value_or(
            wrongResult(scene.language == ScriptLanguage::Python ? "None" : "undefined", scene.language, m_translator));
        error.output = replies->output;
        error.isInTheCode = true;
        return seekSlip(tl::unexpected(error));
    }
    m_report.marking = markAnswers(scene, m_cases, answers);
    m_toCases = std::move(*replies);
    const Scene mapped = m_report.marking.failure.value_or(scene);
    ask(mapped, mapPairs(mapped));
    return std::nullopt;
}

std::optional<ScriptResult> Grading::seekSlip(ScriptResult result)
{
    if (m_cases.empty() || (result ? result->marking.mark >= marks::borderSlip : !result.error().isInTheCode))
        return result;
    m_result = std::move(result);
    m_search.emplace(m_scene, m_cases, m_toCases ? std::span(m_toCases->answers).subspan(1) : std::span<Answer>());
    return goOnSeeking();
}

std::optional<ScriptResult> Grading::goOnSeeking()
{
    if (std::optional<ScriptQuestion> question = m_search->question()) {
        m_question = std::move(*question);
        return std::nullopt;
    }
    if (!m_result)
        m_result.error().slip = m_search->slip();
    else if (m_search->slip())
        countSlip(m_result->marking, m_cases, std::span(m_toCases->answers).subspan(1), *m_search->slip());
    return m_result;
}

ScriptReport Grading::finish()
{
    if (!m_toCases)
        return m_report;
    const bool isSound = m_report.marking.mark >= marks::borderSlip;
    const auto doubt = m_toCases->doubt ? m_toCases->doubt : caretForPower(m_question.scene, m_translator);
    for (const auto& error : {m_toCases->calling, isSound ? std::nullopt : doubt, m_toCases->loading}) {
        if (error)
            m_report.errors.push_back(*error);
    }
    return m_report;
}

std::optional<Text> whyUntestable(const Scene& scene)
{
    if (isConvexPair(scene))
        return std::nullopt;
    return translate("StudentTest", "A test of your own needs two convex shapes, and no compound.");
}

std::string starterScript(const Scene& scene, ScriptLanguage language, Translator translator)
{
    std::vector comments{"a: " + translator(fieldsOf(scene.first().hitbox)),
                         "b: " + translator(fieldsOf(scene.second().hitbox))};
    if (sweeps(scene))
        comments.push_back("b.move: " + translator(translate("StudentTest", "[dx, dy], the step that brought b here")));
    comments.push_back(translator(scene.touchingHits ? translate("StudentTest", "Touching is a hit.")
                                                     : translate("StudentTest", "Touching is a miss.")));
    const bool isPython = language == ScriptLanguage::Python;
    std::string script;
    for (const std::string& comment : comments)
        script += (isPython ? "# " : "// ") + comment + '\n';
    return script + (isPython ? "def hit(a, b):\n    return False\n" : "function hit(a, b) {\n  return false;\n}\n");
}

} // namespace graze

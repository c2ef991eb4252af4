#include "core/marking/grading/TestChecker.h"

#include "core/format/Text.h"
#include "core/lab/Controls.h"
#include "core/marking/grading/Findings.h"

namespace graze {

std::optional<ScriptQuestion> TestChecker::Work::question(const std::function<bool()>& keepGoing)
{
    if (m_isDone)
        return std::nullopt;
    if (!m_program) {
        m_map = mistakeMapOf(m_scene, keepGoing);
        m_isDone = true;
        return std::nullopt;
    }
    if (m_mapping)
        return m_mapping->question(*m_program);
    if (!m_grading) {
        m_cases = std::make_shared<const TestCases>(*m_gradeBy);
        m_grading = std::make_shared<Grading>(*m_program, *m_cases, Grading::Depth::FineMap, m_translator);
    }
    return m_grading->question();
}

void TestChecker::Work::take(const RunnersReply& reply)
{
    if (m_mapping) {
        const Replies replies(m_mapping->question(*m_program), reply, m_translator);
        m_map = m_mapping->of(replies);
        m_printed = replies.printed;
    } else {
        m_grade = m_grading->take(reply);
    }
    m_isDone = m_mapping || m_grade;
}

TestChecker::Feedback TestChecker::feedback() const
{
    if (m_grades)
        return {m_translator(translate("Lab", "Running…")), {}, {}, {}};
    if (m_isOutdated)
        return {m_translator(translate("Lab", "The code has changed. Press Run to mark it again.")), {}, {}, {}};
    return m_feedback;
}

bool TestChecker::follow(const Scene& scene)
{
    if (scene.flaw && m_program && !m_grades && m_mapped && m_mapped->flaw != scene.flaw)
        stop();
    Scene wanted = essenceOf(scene);
    if (m_mapped == wanted || (m_grades && m_mapped))
        return false;
    m_mapped = std::move(wanted);
    m_map.reset(); // A map of the shapes as they were would mislead.
    return true;
}

std::optional<TestChecker::Work> TestChecker::work(const Scene& scene) const
{
    Work due;
    due.m_translator = m_translator;
    due.m_scene = scene;
    const std::optional<TestPair> pair = pairFor(m_exercise, scene);
    const bool isByExercisesRule = scene.hitMargin == m_exercise.margin && scene.topic == Topic::Pair;
    if (m_grades)
        due.m_gradeBy = m_exercise;
    else if (scene.flaw)
        return scene.flaw != Mistake::Slopes || slopeTestOf(scene, {}) ? std::optional(due) : std::nullopt;
    else if (m_program && m_runs && pair && isByExercisesRule)
        due.m_mapping.emplace(m_exercise, *pair, scene.view, ScriptMap::fine);
    else
        return std::nullopt;
    due.m_program = m_program;
    return due;
}

void TestChecker::run(Program program, const Exercise& exercise)
{
    stop();
    m_program = std::move(program);
    m_exercise = exercise;
    m_grades = true;
}

void TestChecker::stop()
{
    m_program.reset();
    m_mapped.reset();
    m_grades = m_runs = m_isOutdated = false;
    m_feedback = {};
}

void TestChecker::noteCode(std::string_view code)
{
    m_isOutdated = m_program && m_program->code != code;
}

std::optional<Scene> TestChecker::take(Work work)
{
    if (!work.m_grade) {
        m_map = std::move(work.m_map);
        if (work.m_mapping)
            m_feedback.printed = work.m_printed;
        return std::nullopt;
    }
    const Grade& grade = *work.m_grade;
    std::vector<std::string> sentences = findingsOf(grade, m_exercise, Audience::StudentAtWork, m_translator);
    if (grade.failure)
        sentences.push_back(m_translator(failureText(grade, m_exercise)));
    if (grade.map && grade.answers.find(answers::fault) != std::string::npos)
        sentences.push_back(
            m_translator(translate("StudentTest", "Places where the function raises an error are not shaded.")));
    const Message mark{translate("StudentTest", "Mark: %1 of 100."), {std::to_string(grade.mark())}};
    m_feedback = {joined({grade.isUnmarked() ? "" : worded(mark, m_translator), joined(sentences, "\n")}, "\n"),
                  grade.printed,
                  grade.typo             ? std::optional(grade.typo->line)
                  : grade.errors.empty() ? std::nullopt
                                         : grade.errors.front().line,
                  grade.isUnmarked() ? std::nullopt : std::optional(grade.mark())};
    m_grades = false;
    m_runs = grade.runs();
    m_mapped.reset();
    m_map = grade.map;
    if (!grade.failure)
        return std::nullopt;
    const Scene figure = figureOf(m_exercise, *grade.failure);
    m_mapped = essenceOf(figure); // Its map is already here.
    return figure;
}

} // namespace graze

#include "app/web/module/Shader.h"

#include "app/web/module/Words.h"
#include "core/lab/Controls.h"

namespace graze::web {

Shader::Shader() : m_shading(inPagesLanguage) {}

void Shader::follow(const Scene& scene)
{
    if (!m_shading.follow(scene))
        return;
    m_grading.reset();
    m_due = m_shading.task(scene);
    ++m_ticket;
}

void Shader::clear(Scene& scene)
{
    if (const std::optional<Scene> figure = m_shading.clear())
        showFigureOf(*figure, scene);
}

void Shader::run(Scene& scene, std::string script)
{
    clear(scene);
    if (const std::optional<Text> why = whyUntestable(scene))
        return finish(scene, tl::unexpected(ScriptError{inPagesLanguage(*why)}));
    clearForOwnTest(scene);
    m_shading.run(std::move(script), ScriptLanguage::JavaScript);
}

std::optional<std::string> Shader::work()
{
    using enum Shading::Task::Kind;
    if (const std::optional<Shading::Task> task = std::exchange(m_due, {}); task && task->kind == MapFlaw) {
        m_shading.take(flawMapOf(task->scene));
    } else if (task) {
        m_cases = task->kind == GradeScript ? casesFor(task->scene) : std::vector<TestCase>();
        m_grading.emplace(task->scene, m_cases, inPagesLanguage);
    }
    return m_grading ? std::optional(m_grading->question().lines()) : std::nullopt;
}

void Shader::take(Scene& scene, const std::optional<std::string>& reply, std::string_view printed)
{
    if (!m_grading)
        return;
    ++m_ticket;
    if (const std::optional<ScriptResult> result =
            m_grading->take(reply ? m_grading->question().read(*reply, printed, inPagesLanguage)
                                  : tl::unexpected(ScriptError{inPagesLanguage(ranTooLong), {}, shownOutput(printed)})))
        finish(scene, *result);
}

void Shader::finish(Scene& scene, const ScriptResult& result)
{
    m_grading.reset();
    if (const std::optional<Scene> failure = m_shading.take(scene, result))
        showFigureOf(*failure, scene);
}

Json Shader::status() const
{
    const Shading::Feedback feedback = m_shading.feedback();
    return {{"ticket", m_ticket},
            {"isDue", m_due || m_grading},
            {"isRunning", m_shading.isGrading()},
            {"canClear", m_shading.canClear()},
            {"said", feedback.said},
            {"printed", feedback.printed},
            {"line", feedback.line.value_or(0)}};
}

} // namespace graze::web

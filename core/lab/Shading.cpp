#include "core/lab/Shading.h"

#include "core/lab/Controls.h"
#include "core/lab/LabWords.h"

namespace graze {

Shading::Feedback Shading::feedback() const
{
    if (!m_feedback.said.empty())
        return m_feedback;
    return {m_translator(m_grades ? translate("Lab", "Running…") : labWords::writeATest), {}, {}};
}

bool Shading::follow(const Scene& scene)
{
    if (scene.flaw && m_approved)
        stop();
    Scene wanted = essenceOf(scene);
    if (m_mapped == wanted)
        return false;
    m_mapped = std::move(wanted);
    m_map.reset(); // A map of the shapes as they were would mislead.
    return true;
}

std::optional<Shading::Task> Shading::task(const Scene& scene) const
{
    if (m_approved) {
        Task task{m_grades ? Task::Kind::GradeScript : Task::Kind::MapScript, scene};
        task.scene.script = *m_approved;
        task.scene.language = m_language;
        return task;
    }
    if (scene.flaw && (scene.flaw != Flaw::Slopes || slopeTestOf(scene, {})))
        return Task{Task::Kind::MapFlaw, scene};
    return std::nullopt;
}

void Shading::run(std::string script, ScriptLanguage language)
{
    stop();
    m_approved = std::move(script);
    m_language = language;
    m_grades = true;
}

void Shading::stop()
{
    m_approved.reset();
    m_mapped.reset();
    m_grades = false;
    m_feedback = {};
}

std::optional<Scene> Shading::clear()
{
    stop();
    return std::exchange(m_displaced, {});
}

std::optional<Scene> Shading::take(const Scene& scene, const ScriptResult& result)
{
    if (!result) {
        stop();
        const ScriptError& error = result.error();
        m_feedback = {error.text(m_translator), error.output, error.line};
        return std::nullopt;
    }
    m_map = result->map;
    m_feedback.printed = result->output;
    if (std::exchange(m_grades, false)) {
        m_feedback.said = result->feedback(m_translator);
        m_feedback.line = result->faultyLine();
    }
    if (result->marking.failure) { // Its map is already here.
        m_displaced = m_displaced.value_or(scene);
        Scene shown = scene;
        showFigureOf(*result->marking.failure, shown);
        m_mapped = essenceOf(shown);
    }
    return result->marking.failure;
}

} // namespace graze

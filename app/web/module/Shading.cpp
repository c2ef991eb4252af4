#include "app/web/module/Shading.h"

#include "app/web/module/Words.h"
#include "core/lab/Controls.h"

namespace graze::web {

void Shading::stop()
{
    m_approved.reset();
    m_mapped.reset();
    m_grades = false;
    m_said = m_output = {};
    m_line.reset();
}

void Shading::follow(const Scene& scene)
{
    if (scene.flaw && m_approved)
        stop();
    Scene wanted = essenceOf(scene);
    if (m_mapped == wanted)
        return;
    m_mapped = std::move(wanted);
    m_map.reset(); // A map of the shapes as they were would mislead.
    m_grading.reset();
    m_isDue = m_approved || scene.flaw;
    ++m_ticket;
}

void Shading::clear(Scene& scene)
{
    stop();
    if (const std::optional<Scene> figure = std::exchange(m_displaced, {}))
        showFigureOf(*figure, scene);
}

void Shading::run(Scene& scene, std::string script)
{
    clear(scene);
    if (const std::optional<Text> why = whyUntestable(scene)) {
        m_said = inPagesLanguage(*why);
        return;
    }
    clearForOwnTest(scene);
    m_approved = std::move(script);
    m_grades = true;
}

std::optional<std::string> Shading::work(const Scene& scene)
{
    if (!std::exchange(m_isDue, false))
        return std::nullopt;
    if (!m_approved) {
        m_map = flawMapOf(scene);
        return std::nullopt;
    }
    if (!m_grading) {
        Scene asked = scene;
        asked.script = *m_approved;
        asked.language = ScriptLanguage::JavaScript;
        m_cases = m_grades ? casesFor(scene) : std::vector<TestCase>();
        m_grading.emplace(asked, m_cases, inPagesLanguage);
    }
    return m_grading->question().lines();
}

void Shading::take(Scene& scene, const std::optional<std::string>& reply, std::string_view printed)
{
    if (!m_grading)
        return;
    const std::optional<ScriptResult> result =
        m_grading->take(reply ? m_grading->question().read(*reply, printed, inPagesLanguage)
                              : tl::unexpected(ScriptError{inPagesLanguage(ranTooLong), {}, shownOutput(printed)}));
    ++m_ticket;
    m_isDue = !result;
    if (!result)
        return;
    m_grading.reset();
    if (!*result) {
        stop();
        m_said = result->error().text(inPagesLanguage);
        m_output = result->error().output;
        m_line = result->error().line;
        return;
    }
    const ScriptReport& report = **result;
    if (report.marking.failure) {
        m_displaced = scene;
        showFigureOf(*report.marking.failure, scene);
        m_mapped = essenceOf(scene);
    }
    m_map = report.map;
    m_output = report.output;
    if (std::exchange(m_grades, false)) {
        m_said = report.feedback(inPagesLanguage);
        m_line = report.errors.empty() ? std::nullopt : report.errors.front().line;
    }
}

Json Shading::status() const
{
    const Text idle = m_grades ? translate("Page", "Running…") : labWords::writeATest;
    return {{"ticket", m_ticket},
            {"isDue", m_isDue},
            {"isRunning", m_grades},
            {"canClear", m_approved || m_displaced || !m_said.empty()},
            {"said", m_said.empty() ? inPagesLanguage(idle) : m_said},
            {"printed", m_output},
            {"line", m_line.value_or(0)}};
}

} // namespace graze::web

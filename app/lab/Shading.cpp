#include "app/lab/Shading.h"

#include "core/io/Translate.h"
#include "core/lab/Controls.h"

namespace graze {

Shading::Shading(LabDocument& document) : m_document(document)
{
    connect(&document, &BaseDocument::outdated, this, [this](BaseDocument::Change change) {
        if (change == BaseDocument::Change::Edit)
            return update();
        m_displaced.reset();
        stop();
    });
}

Scene Shading::essence() const
{
    Scene scene = essenceOf(m_document.scene());
    scene.script = m_approved.value_or("");
    scene.language = m_language;
    return scene;
}

void Shading::show(std::optional<ErrorMap> map)
{
    m_map = std::move(map);
    Q_EMIT mapChanged();
}

void Shading::stop()
{
    m_approved.reset();
    m_mapped.reset();
    m_task = ScriptTask::MapOnly;
    update();
    Q_EMIT stopped();
}

void Shading::clear()
{
    stop();
    showCase({});
}

void Shading::showCase(const std::optional<Scene>& failure)
{
    if (failure && !m_displaced)
        m_displaced = m_document.scene();
    if (const std::optional<Scene> figure = failure ? failure : std::exchange(m_displaced, {}))
        m_document.edit(failure ? tr("Show a Failing Case") : tr("Put the Shapes Back"),
                        [&](Scene& scene) { showFigureOf(*figure, scene); });
}

void Shading::update()
{
    const Scene& scene = m_document.scene();
    if (scene.flaw && m_approved)
        return stop();
    Scene wanted = essence();
    if (m_mapped == wanted)
        return;
    m_mapped = std::move(wanted);
    // A map of the shapes as they were would mislead, so it goes at once.
    m_job.cancel();
    show({});
    if (m_approved) {
        runScript();
    } else if (scene.flaw && (scene.flaw != Flaw::Slopes || slopeTestOf(scene, {}))) {
        m_job.start([this, scene](const LatestJob::Context& job) {
            job.post([this, map = flawMapOf(scene, [&] { return !job.isSuperseded(); })] { show(map); });
        });
    }
}

void Shading::run(std::string script, ScriptLanguage language)
{
    clear();
    m_document.edit(tr("Use the Exact Test"), clearForOwnTest);
    m_document.read([](Reading& reading) { reading.revealAll(); }); // The feedback speaks of the picture.
    m_approved = std::move(script);
    m_language = language;
    m_mapped = essence();
    m_task = ScriptTask::Grade;
    runScript();
}

void Shading::runScript()
{
    Scene scene = m_document.scene();
    scene.script = *m_approved;
    scene.language = m_language;
    m_job.start([this, scene, task = m_task](const LatestJob::Context& job) {
        job.post([this, task, result = runStudentTest(scene, task, {[&] { return job.isSuperseded(); }})] {
            if (!result) {
                stop();
                Q_EMIT printed(shown(result.error().output));
                Q_EMIT failed(result.error());
                return;
            }
            m_task = ScriptTask::MapOnly;
            if (result->marking.failure) {
                showCase(result->marking.failure);
                m_job.cancel(); // Its map is already here.
            }
            show(result->map);
            Q_EMIT printed(shown(result->output));
            if (task == ScriptTask::Grade)
                Q_EMIT graded(*result);
        });
    });
}

} // namespace graze

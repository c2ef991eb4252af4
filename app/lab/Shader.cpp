#include "app/lab/Shader.h"

#include "core/io/Translate.h"
#include "core/lab/Controls.h"
#include "core/lab/LabWords.h"
#include "core/marking/Runner.h"

namespace graze {

Shader::Shader(LabDocument& document) : m_document(document), m_shading(inUsersLanguage)
{
    connect(&document, &BaseDocument::outdated, this, [this](BaseDocument::Change change) {
        if (change != BaseDocument::Change::Edit)
            m_shading.clear();
        follow();
    });
}

void Shader::run(std::string script, ScriptLanguage language)
{
    clear();
    m_document.edit(tr("Use the Exact Test"), clearForOwnTest);
    m_document.read([](Reading& reading) { reading.revealAll(); }); // The feedback speaks of the picture.
    m_shading.run(std::move(script), language);
    follow();
}

void Shader::stop()
{
    m_shading.stop();
    follow();
}

void Shader::clear()
{
    show(m_shading.clear(), shown(labWords::putBack));
}

void Shader::show(const std::optional<Scene>& figure, const QString& edit)
{
    if (figure)
        m_document.edit(edit, [&](Scene& scene) { showFigureOf(*figure, scene); });
    follow();
}

void Shader::follow()
{
    const bool isStale = m_shading.follow(m_document.scene());
    if (isStale)
        m_job.cancel();
    if (const std::optional<Shading::Task> due = isStale ? m_shading.task(m_document.scene()) : std::nullopt) {
        m_job.start([this, task = *due](const LatestJob::Context& job) {
            using enum Shading::Task::Kind;
            if (task.kind == MapFlaw) {
                return job.post([this, map = flawMapOf(task.scene, [&] { return !job.isSuperseded(); })] {
                    m_shading.take(map);
                    Q_EMIT changed();
                });
            }
            const ScriptResult result =
                runStudentTest(task.scene, task.kind == GradeScript ? ScriptTask::Grade : ScriptTask::MapOnly,
                               {[&] { return job.isSuperseded(); }});
            job.post([this, result] { show(m_shading.take(m_document.scene(), result), tr("Show a Failing Case")); });
        });
    }
    Q_EMIT changed();
}

} // namespace graze

// Keeps the map of a flawed test, or of the student's, in step with the scene. The work is done off the interface's
// thread, and a script runs only after `run`.
#pragma once

#include "app/lab/LabDocument.h"
#include "core/marking/Runner.h"
#include "editor/widgets/LatestJob.h"

namespace graze {

class Shading : public QObject {
    Q_OBJECT

public:
    explicit Shading(LabDocument& document);

    const std::optional<ErrorMap>& map() const { return m_map; }

    /// Grades `script` and puts a failing case on the canvas. That code then shades the picture until a flaw
    /// is chosen, another scene is opened or `stop` is called.
    void run(std::string script, ScriptLanguage language);
    void stop();
    /// Stops, and puts back the shapes that a failing case has replaced.
    void clear();

Q_SIGNALS:
    void mapChanged();
    void stopped();
    void graded(const graze::ScriptReport& report);
    void printed(const QString& output); ///< By each run, for the pair in the picture.
    void failed(const graze::ScriptError& error);

private:
    /// The scene without what a map does not depend on.
    Scene essence() const;
    void update();
    void runScript();
    void showCase(const std::optional<Scene>& failure);
    void show(std::optional<ErrorMap> map);

    LabDocument& m_document;
    std::optional<std::string> m_approved; ///< The code as it was when Run was pressed.
    ScriptLanguage m_language = ScriptLanguage::JavaScript;
    ScriptTask m_task = ScriptTask::MapOnly; ///< A grading that an edit interrupts starts again.
    std::optional<Scene> m_mapped;
    std::optional<Scene> m_displaced; ///< By the failing case on show.
    std::optional<ErrorMap> m_map;
    LatestJob m_job;
};

} // namespace graze

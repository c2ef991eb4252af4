// Which map shades the picture, of a flawed test or of the student's own, and what Your Test has to say. The caller
// does the work that is due, and shows the figures that it is handed.
#pragma once

#include "core/lab/Grading.h"

namespace graze {

class Shading {
public:
    struct Task {
        enum class Kind { MapFlaw, MapScript, GradeScript };

        Kind kind = Kind::MapFlaw;
        Scene scene; ///< With the code as it was when Run was pressed.
    };

    struct Feedback {
        std::string said;
        std::string printed; ///< As it loaded, and for the pair in the picture.
        std::optional<int> line;

        bool operator==(const Feedback&) const = default;
    };

    explicit Shading(Translator translator) : m_translator(translator) {}

    const std::optional<ErrorMap>& map() const { return m_map; }
    Feedback feedback() const;
    bool isGrading() const { return m_grades; }
    bool canClear() const { return m_approved.has_value(); }

    /// After every change to the scene and every call below. True if the work under way is stale and `task` is due.
    bool follow(const Scene& scene);
    std::optional<Task> task(const Scene& scene) const;

    /// Has the code graded. It then shades the picture until a flaw is chosen or `stop` is called.
    void run(std::string script, ScriptLanguage language);
    void stop();
    /// Stops, and returns the figure that a failing case has replaced.
    std::optional<Scene> clear();

    void take(std::optional<ErrorMap> map) { m_map = std::move(map); }
    /// Returns the failing case that is to replace the figure of `scene`.
    std::optional<Scene> take(const Scene& scene, const ScriptResult& result);

private:
    Translator m_translator;
    std::optional<std::string> m_approved;
    ScriptLanguage m_language = ScriptLanguage::JavaScript;
    bool m_grades = false; ///< A grading that an edit interrupts starts again.
    std::optional<Scene> m_mapped;
    std::optional<Scene> m_displaced;
    std::optional<ErrorMap> m_map;
    Feedback m_feedback;
};

} // namespace graze

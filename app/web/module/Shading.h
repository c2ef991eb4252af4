// Your Test in the page: the shading of a flawed test or of the student's, whose code a worker runs.
#pragma once

#include "core/lab/Grading.h"

namespace graze::web {

class Shading {
public:
    const std::optional<ErrorMap>& map() const { return m_map; }

    /// After every change to the scene.
    void follow(const Scene& scene);
    /// Grades the code. It then shades the picture until a flaw is chosen or `clear` is called.
    void run(Scene& scene, std::string script);
    /// Puts back the shapes that a failing case has replaced.
    void clear(Scene& scene);

    /// Does what `status` says is due. Returns the lines for a runner, if there is a question for one.
    std::optional<std::string> work(const Scene& scene);
    /// Of that question. Without a reply, it took too long.
    void take(Scene& scene, const std::optional<std::string>& reply, std::string_view printed);

    Json status() const;

private:
    void stop();

    std::optional<std::string> m_approved; ///< The code as it was when Run was pressed.
    std::optional<Scene> m_mapped;
    std::optional<Scene> m_displaced; ///< By the failing case on show.
    std::optional<ErrorMap> m_map;
    std::vector<TestCase> m_cases;
    std::optional<Grading> m_grading;
    bool m_grades = false; ///< A grading that an edit interrupts starts again.
    bool m_isDue = false;
    int m_ticket = 0; ///< Counts the times that work has become stale.
    std::string m_said;
    std::string m_output;
    std::optional<int> m_line;
};

} // namespace graze::web

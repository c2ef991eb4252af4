// Does the work of the lab's `Shading` a piece at a time, with a worker running the student's code.
#pragma once

#include "core/lab/Shading.h"

namespace graze::web {

class Shader {
public:
    Shader();

    const std::optional<ErrorMap>& map() const { return m_shading.map(); }

    /// As in `Shading`.
    void follow(const Scene& scene);
    void run(Scene& scene, std::string script);
    void clear(Scene& scene);

    /// Does what `status` says is due. Returns the lines for a runner, if there is a question for one.
    std::optional<std::string> work();
    /// Of that question. Without a reply, it took too long.
    void take(Scene& scene, const std::optional<std::string>& reply, std::string_view printed);

    Json status() const;

private:
    void finish(Scene& scene, const ScriptResult& result);

    Shading m_shading;
    std::optional<Shading::Task> m_due;
    std::vector<TestCase> m_cases;
    std::optional<Grading> m_grading;
    int m_ticket = 0; ///< Counts the times that work has become stale.
};

} // namespace graze::web

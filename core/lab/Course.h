// A course as a plain value: lessons in a teacher's order.
#pragma once

#include "core/lab/Scene.h"

namespace graze {

/// A lesson that comes with the program. Only its name is kept, so it is read in the reader's language.
struct BuiltInLesson {
    std::string name;    ///< Without its number: "two-circles".
    std::string title{}; ///< In place of its own, unless empty.

    bool operator==(const BuiltInLesson&) const = default;
};

using Lesson = std::variant<BuiltInLesson, Scene>;

struct LabCourse {
    static constexpr std::size_t mostLessons = 200;
    static constexpr std::size_t longestTitle = 1000;

    std::string title;
    std::vector<Lesson> lessons;
    bool showsAnswers = true;

    bool operator==(const LabCourse&) const = default;
};

/// For students. Its own scenes lose their answers and their code, which may be a solution.
LabCourse withoutAnswers(LabCourse course);

/// The lesson at `from` ends at `to`, and the others keep their order.
void moveLesson(LabCourse& course, std::size_t from, std::size_t to);

/// Where the lesson is; of several equal ones, that nearest to `near`.
std::optional<std::size_t> findLesson(const LabCourse& course, const Lesson& lesson, std::size_t near);

} // namespace graze

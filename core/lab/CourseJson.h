// The format of a course.
#pragma once

#include "core/format/Node.h"
#include "core/lab/Course.h"

namespace graze {

bool isCourse(const Json& json);

/// `builtIn` has the names of the lessons that a course may ask for.
Result<LabCourse> readCourse(const Json& json, const std::vector<std::string>& builtIn);
Json courseJson(const LabCourse& course);

} // namespace graze

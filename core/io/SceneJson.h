// The format of a lab scene.
#pragma once

#include "core/io/Node.h"
#include "core/lab/Scene.h"

namespace graze {

bool isScene(const Json& json);
Result<Scene> readScene(const Node& root);
Json sceneJson(const Scene& scene);

} // namespace graze

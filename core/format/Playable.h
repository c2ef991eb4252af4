// The files that the engine can run, from bytes: profiles, replays, and BulletML as the profile around it.
#pragma once

#include "core/base/Limits.h"
#include "core/sim/Replay.h"

#include <nlohmann/json_fwd.hpp>

namespace graze {

using Playable = std::variant<Profile, Replay>;

/// Tells the kinds apart by their content.
Result<Playable> parsePlayable(std::string_view bytes);
Result<Playable> readPlayable(const nlohmann::ordered_json& json);
/// Whether it is meant as a lab scene, which the engine cannot run.
bool isScene(const nlohmann::ordered_json& json);
/// Why a file of that size is not read, if it is over the limit.
std::optional<Problem> lengthProblem(std::size_t bytes, std::size_t most = limits::fileBytes);
/// Whether a file that starts so says that it is a packed project.
bool isPacked(std::string_view start);
/// The `lengthProblem` of a file, whose pictures and sounds may take it up to `limits::packedBytes` if it `isPacked`.
std::optional<Problem> contentLengthProblem(std::string_view bytes);
/// Why the profile cannot be used without a folder to find its other files in, if it names any.
std::optional<Problem> otherFileProblem(const nlohmann::ordered_json& profile, const std::string& path = {});

} // namespace graze

// JSON text in and out, with keys in their order and faults by line and column.
#pragma once

#include "core/profile/Problem.h"

#include <nlohmann/json.hpp>

namespace graze {

using Json = nlohmann::ordered_json;

/// Where they are kept, a search finds the first, and a loop over the members finds them all.
enum class RepeatedKeys { Refused, Kept };

/// Reads UTF-8 or UTF-16, with comments and trailing commas.
Result<Json> parseJson(std::string_view bytes, RepeatedKeys repeatedKeys);
/// Refuses a repeated key.
Result<Json> parseJson(std::string_view bytes);
bool hasJsonComments(std::string_view bytes);

/// Indented for people: whatever fits on a line stays on one.
std::string formatJson(const Json& json);

/// On one line, for programs.
std::string jsonLine(const Json& json);

/// A whole number is written without ".0".
Json jsonNumber(double number);
Json jsonPoint(Vec2 point);

/// The member, or null if there is none or `json` is no object. Null has no items.
const Json& memberOf(const Json& json, const char* key);

/// Adds a member whose key is known to be new, without the search that `operator[]` makes.
Json& appendMember(Json& object, std::string key, Json value);

} // namespace graze

#include "core/format/Playable.h"

#include "core/format/BulletMl.h"
#include "core/format/ProfileJson.h"
#include "core/format/ReplayJson.h"

namespace graze {

namespace {

/// What a program passes by mistake in place of a file's content.
std::optional<Message> mistakenContentOf(std::string_view bytes)
{
    if (bytes.find_first_of("{<") == std::string_view::npos && (bytes.ends_with(".json") || bytes.ends_with(".xml")))
        return Message{translate("Read", "this is a file's name; read the file, and pass its content")};
    const std::string start = lowerCase(bytes.substr(std::min(bytes.find('<'), bytes.size()), 14));
    if (looksLikeXml(bytes) && (start == "<!doctype html" || start.starts_with("<html")))
        return Message{translate("Read", "this is a web page, such as a server sends for a file that is missing")};
    return std::nullopt;
}

} // namespace

bool isScene(const Json& json)
{
    const auto format = json.find("format");
    const bool named = format != json.end() && format->is_string() && lowerCase(format->get<std::string>()) == "scene";
    return named || json.contains("shapes");
}

std::optional<Problem> lengthProblem(std::size_t bytes, std::size_t most)
{
    if (bytes <= most)
        return std::nullopt;
    return Problem{{translate("File", "the file is larger than the limit of %1 MB"), {std::to_string(most >> 20U)}}};
}

Result<Playable> readPlayable(const Json& json)
{
    const auto playable = [](auto&& held) { return Playable(std::forward<decltype(held)>(held)); };
    if (isScene(json))
        return failure({{translate("Read", "this is a lab scene, not a profile")}});
    return isReplay(json) ? readReplay(json).map(playable) : readProfile(json).map(playable);
}

Result<Playable> parsePlayable(std::string_view bytes)
{
    if (std::optional<Problem> tooLong = lengthProblem(bytes.size()))
        return failure(std::move(*tooLong));
    if (std::optional<Message> mistake = mistakenContentOf(bytes))
        return failure({std::move(*mistake)});
    if (looksLikeXml(bytes))
        return readScript(bytes).map([](Script&& script) { return Playable(profileAround(std::move(script))); });
    return parseJson(bytes).and_then(readPlayable);
}

} // namespace graze

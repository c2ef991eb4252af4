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

bool isPacked(std::string_view start)
{
    constexpr std::size_t searched = 64;
    return start.substr(0, searched).find('"' + std::string(packedKey) + '"') != std::string_view::npos;
}

std::optional<Problem> contentLengthProblem(std::string_view bytes)
{
    if (!isPacked(bytes))
        return lengthProblem(bytes.size());
    if (bytes.size() > limits::packedBytes)
        return lengthProblem(bytes.size(), limits::packedBytes);
    std::size_t rest = bytes.size();
    for (std::size_t at = bytes.find("\"data:"); at != std::string_view::npos;) {
        const std::size_t end = std::min(bytes.find('"', at + 1), bytes.size());
        rest -= end - at;
        at = bytes.find("\"data:", end + 1);
    }
    return lengthProblem(rest);
}

std::optional<Problem> otherFileProblem(const Json& profile, const std::string& path)
{
    std::optional<Problem> first;
    const auto note = [&](const Json& file, const std::string& field) {
        if (!first && file.is_string())
            first = {{translate("Read", "this needs the file %1, which cannot be found without the project's folder; "
                                        "make one file of the project with graze-cli pack"),
                      {inQuotes(file.get_ref<const std::string&>())}},
                     childPath(path, field)};
    };
    for (const Json& file : memberOf(profile, "include"))
        note(file, "include");
    note(memberOf(memberOf(profile, "font"), "file"), "font.file");
    for (const char* kind : {"pictures", "sounds"}) {
        for (const auto& part : memberOf(profile, kind).items())
            note(memberOf(part.value(), "file"), childPath(childPath(kind, part.key()), "file"));
    }
    std::size_t index = 0;
    for (const Json& stage : memberOf(profile, "stages")) {
        const std::string field = itemPath("stages", index++);
        note(stage, field);
        first = first ? first : otherFileProblem(stage, childPath(path, field));
    }
    return first;
}

Result<Playable> readPlayable(const Json& json)
{
    const auto playable = [](auto&& held) { return Playable(std::forward<decltype(held)>(held)); };
    if (isScene(json))
        return failure({{translate("Read", "this is a lab scene, not a profile")}});
    if (isReplay(json))
        return readReplay(json).map(playable);
    // The parts of an included file would only be called missing.
    if (const std::optional<Problem> elsewhere = otherFileProblem(json))
        return failure(*elsewhere);
    return readProfile(json).map(playable);
}

Result<Playable> parsePlayable(std::string_view bytes)
{
    if (std::optional<Problem> tooLong = contentLengthProblem(bytes))
        return failure(std::move(*tooLong));
    if (std::optional<Message> mistake = mistakenContentOf(bytes))
        return failure({std::move(*mistake)});
    if (looksLikeXml(bytes))
        return readScript(bytes).map([](Script&& script) { return Playable(profileAround(std::move(script))); });
    return parseJson(bytes).and_then(readPlayable);
}

} // namespace graze

#include "core/format/Json.h"

namespace graze {
namespace {

constexpr std::size_t lineWidth = 110;

std::string scalarText(const Json& json)
{
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Appends `json` on one line; gives up, returning false, once the text is longer than `longest`.
bool appendFlat(std::string& text, const Json& json, std::size_t longest)
{
    if (json.is_string() && json.get_ref<const std::string&>().size() > longest)
        return false;
    if (!json.is_structured()) {
        text += scalarText(json);
        return text.size() <= longest;
    }
    text += json.is_object() ? '{' : '[';
    for (auto item = json.begin(); item != json.end(); ++item) {
        text += item == json.begin() ? "" : ", ";
        text += json.is_object() ? scalarText(item.key()) + ": " : "";
        if (!appendFlat(text, *item, longest))
            return false;
    }
    text += json.is_object() ? '}' : ']';
    return text.size() <= longest;
}

void appendIndented(std::string& text, const Json& json, std::size_t indent)
{
    const std::size_t before = text.size();
    const bool mustBeFlat = !json.is_structured() || json.empty();
    if ((indent > 0 || mustBeFlat) &&
        (appendFlat(text, json, mustBeFlat ? std::string::npos : text.rfind('\n') + lineWidth)))
        return;
    text.resize(before);
    text += json.is_object() ? '{' : '[';
    for (auto item = json.begin(); item != json.end(); ++item) {
        text.append(item == json.begin() ? "\n" : ",\n").append(indent + 2, ' ');
        text += json.is_object() ? scalarText(item.key()) + ": " : "";
        appendIndented(text, *item, indent + 2);
    }
    text.append("\n").append(indent, ' ') += json.is_object() ? '}' : ']';
}

} // namespace

std::string formatJson(const Json& json)
{
    std::string text;
    appendIndented(text, json, 0);
    return text + '\n';
}

std::string jsonLine(const Json& json)
{
    return scalarText(json) + '\n';
}

Json jsonNumber(double number)
{
    if (number == std::floor(number) && std::abs(number) <= 0x1p53)
        return static_cast<std::int64_t>(number);
    return number;
}

Json jsonPoint(Vec2 point)
{
    return Json::array({jsonNumber(point.x), jsonNumber(point.y)});
}

const Json& memberOf(const Json& json, const char* key)
{
    static const Json none;
    const auto found = json.find(key);
    return found == json.end() ? none : *found;
}

Json& appendMember(Json& object, std::string key, Json value)
{
    return object.get_ref<Json::object_t&>().emplace_back(std::move(key), std::move(value)).second;
}

} // namespace graze

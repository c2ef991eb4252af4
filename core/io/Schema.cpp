#include "core/io/Schema.h"

#include "core/format/AtlasJson.h"
#include "core/format/FieldJson.h"
#include "core/format/ProfileJson.h"
#include "core/io/Translate.h"
#include "core/profile/Sheet.h"

namespace graze {
namespace {

Json typed(const char* type)
{
    return {{"type", type}};
}

Json reference(const char* name)
{
    return {{"$ref", std::string("#/definitions/") + name}};
}

Json anyOf(const std::vector<Json>& choices)
{
    return {{"anyOf", choices}};
}

Json number(Interval allowed, const char* type = "number")
{
    return {{"type", type}, {"minimum", jsonNumber(allowed.min)}, {"maximum", jsonNumber(allowed.max)}};
}

Json listOf(const Json& item, std::size_t least = 0, std::size_t most = limits::listLength)
{
    return {{"type", "array"}, {"items", item}, {"minItems", least}, {"maxItems", most}};
}

Json objectOf(const Json& properties, const std::vector<std::string>& required = {})
{
    Json object{{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
    if (!required.empty())
        object["required"] = required;
    return object;
}

/// Null stands for a part or a field that is left out.
Json orNull(Json schema)
{
    if (!schema.contains("type"))
        return anyOf({schema, typed("null")});
    schema["type"] = Json::array({schema["type"], "null"});
    return schema;
}

Json pairOf(const Json& item)
{
    return anyOf({listOf(item, 2, 2), objectOf({{"x", item}, {"y", item}}, {"x", "y"})});
}

/// The list is what editors complete; the pattern allows the blanks around a word that the reader does.
Json oneOfWords(const std::vector<std::string_view>& words)
{
    std::string choices;
    for (const std::string_view word : words)
        choices.append(choices.empty() ? "" : "|").append(word);
    return anyOf({{{"enum", words}}, {{"type", "string"}, {"pattern", "^\\s*(" + choices + ")\\s*$"}}});
}

Json varying(Interval allowed)
{
    return anyOf({number(allowed),
                  objectOf({{"min", number(allowed)}, {"max", number(allowed)}}, {"min", "max"}),
                  {{"type", "string"}, {"maxLength", limits::formulaLength}}});
}

Json color()
{
    return {
        {"type", "string"}, {"format", "color-hex"}, {"pattern", "^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"}};
}

Json convexHitbox()
{
    const Json size = number(notNegative);
    const auto points = [](std::size_t least, std::size_t most) { return listOf(reference("point"), least, most); };
    const std::array<Json, 5> members{Json{{"w", size}, {"h", size}}, Json{{"r", size}}, Json{{"points", points(3, 3)}},
                                      Json{{"points", points(2, 2)}, {"r", size}},
                                      Json{{"points", points(1, Shape::maxPoints)}}};
    std::vector<Json> forms;
    for (const Word& type : convexTypes()) {
        Json properties{{"type", oneOfWords({type.key})}};
        properties.update(members[forms.size()]);
        std::vector<std::string> required;
        for (const auto& member : properties.items())
            required.push_back(member.key());
        properties["offset"] = orNull(reference("point"));
        forms.push_back(objectOf(properties, required));
    }
    return anyOf(forms);
}

Json hitbox()
{
    return anyOf({reference("convex"), objectOf({{"type", oneOfWords({hitboxTypes().back().key})},
                                                 {"parts", listOf(reference("convex"), 2, limits::hitboxParts)},
                                                 {"offset", orNull(reference("point"))}},
                                                {"type", "parts"})});
}

Json atlas()
{
    const Json place = number(atlasPlaces, "integer");
    const Json length = number(atlasLengths, "integer");
    const Json index = number(atlasFrames, "integer");
    const Json frame = objectOf({{"x", place},
                                 {"y", place},
                                 {"w", place},
                                 {"h", place},
                                 {"left", orNull(place)},
                                 {"top", orNull(place)},
                                 {"seconds", number(atlasSeconds)}},
                                {"x", "y", "w", "h", "seconds"});
    const Json tag = objectOf({{"from", index},
                               {"to", index},
                               {"direction", orNull(oneOfWords(keysOf(tagDirections())))},
                               {"repeat", orNull(number(notNegative, "integer"))},
                               {"w", orNull(length)},
                               {"h", orNull(length)}},
                              {"from", "to"});
    return objectOf({{"w", length},
                     {"h", length},
                     {"frames", listOf(frame, 1, limits::sheetFrames)},
                     {"tags", orNull({{"type", "object"}, {"additionalProperties", tag}})}},
                    {"w", "h", "frames"});
}

Json valuesOf(const Field& field)
{
    switch (field.type) {
    case FieldType::Flag:
        return typed("boolean");
    case FieldType::Marker:
        return {{"const", true}};
    case FieldType::Number:
        return number(field.allowed);
    case FieldType::Whole:
        return number(field.allowed, "integer");
    case FieldType::Salt:
        return anyOf({typed("string"), typed("number")});
    case FieldType::Word:
        return oneOfWords(keysOf(field.words));
    case FieldType::Words:
        return listOf(oneOfWords(keysOf(field.words)), field.required ? 1 : 0);
    case FieldType::Figures:
        return listOf(anyOf({oneOfWords(keysOf(field.words)), typed("string")}));
    case FieldType::Assignments:
        return {
            {"type", "object"}, {"additionalProperties", varying(field.allowed)}, {"maxProperties", limits::variables}};
    case FieldType::Color:
        return color();
    case FieldType::Colors:
        return listOf(color(), 0, limits::variants);
    case FieldType::Varying:
        return varying(field.allowed);
    case FieldType::VaryingPair:
        return pairOf(varying(field.allowed));
    case FieldType::Heading:
        return anyOf({{{"const", "player"}}, varying(field.allowed)});
    case FieldType::Hitbox:
        return {{"allOf", Json::array({reference("hitbox")})}};
    case FieldType::Points:
        return listOf(reference("point"), 2, limits::pathPoints);
    case FieldType::Atlas:
        return atlas();
    case FieldType::Size:
        return anyOf({number(field.allowed), pairOf(number(field.allowed))});
    case FieldType::Files:
        return listOf(typed("string"), 0, limits::includes);
    case FieldType::Text:
    case FieldType::Paragraphs:
    case FieldType::File:
    case FieldType::Font:
    case FieldType::BodyName:
    case FieldType::EmitterName:
    case FieldType::PathName:
    case FieldType::ClipName:
    case FieldType::PictureName:
    case FieldType::SoundName:
    case FieldType::TagName:
    case FieldType::Audio:
    case FieldType::Image:
    case FieldType::Script:
        break;
    }
    return typed("string");
}

Json partsSchema(Part part);

Json partSchema(Part part)
{
    Json schema = objectOf(Json::object());
    for (const Field& field : fieldsOf(part)) {
        Json values = field.isOptional() || field.access.exclusive ? orNull(valuesOf(field)) : valuesOf(field);
        values["description"] = shown(field.help).toStdString();
        const bool isRequired = field.required && field.type != FieldType::Words;
        if (const FieldValue usual = defaultOf(part, field); usual != FieldValue{} && !isRequired && part != Part::Ship)
            values["default"] = fieldJson(field, usual);
        const std::size_t dot = field.key.find('.');
        const std::string head(field.key.substr(0, dot));
        Json& slot = schema["properties"][head];
        if (dot != std::string_view::npos && slot.is_null())
            slot = orNull(objectOf(Json::object()));
        (dot == std::string_view::npos ? slot : slot["properties"][std::string(field.key.substr(dot + 1))]) = values;
        if (isRequired)
            schema["required"].push_back(head);
        if (field.access.exclusive)
            schema["oneOf"].push_back(
                {{"required", Json::array({head})}, {"properties", {{head, {{"not", typed("null")}}}}}});
    }
    if (part == Part::Game) {
        schema["properties"]["format"] = {{"const", campaignFormat}};
        schema["properties"][std::string(packedKey)] = {{"const", true}};
        schema["properties"]["version"] = {{"const", profileVersion}};
        schema["required"].push_back("version");
    }
    for (const Part inner : partsIn(part, {Part::Constant, Part::Canvas, Part::Rules, Part::Player}))
        schema["properties"][std::string(infoOf(inner).key)] = orNull(partsSchema(inner));
    return schema;
}

/// The schema of all the parts of one kind in their parent.
Json partsSchema(Part part)
{
    Json one = part == Part::Constant   ? anyOf({number(anyNumber), typed("string")})
               : part == Part::Variable ? number(anyNumber)
               : part == Part::Action   ? reference("action")
               : part == Part::Stage    ? anyOf({typed("string"), {{"$ref", "#"}}})
                                        : partSchema(part);
    if (infoOf(part).naming == Naming::AsKey)
        return {{"type", "object"}, {"additionalProperties", one}, {"maxProperties", limits::listLength}};
    return infoOf(part).isList() ? listOf(one, 0, infoOf(part).limit) : one;
}

} // namespace

QByteArray profileSchema()
{
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                {"title", "Graze profile"},
                {"allowComments", true},
                {"allowTrailingCommas", true}};
    schema.update(partSchema(Part::Game));
    schema["definitions"] = {{"point", pairOf(number(anyNumber))},
                             {"convex", convexHitbox()},
                             {"hitbox", hitbox()},
                             {"action", partSchema(Part::Action)}};
    return QByteArray::fromStdString(formatJson(schema));
}

} // namespace graze

#include "core/format/FieldJson.h"

#include "core/format/AtlasJson.h"
#include "core/format/BulletMl.h"
#include "core/format/Text.h"
#include "core/profile/Check.h"

#include <charconv>

namespace graze {
namespace {

Value readValue(const Node& node, Interval allowed, const FormulaNames& names)
{
    if (node.json().is_number())
        return node.number(allowed);
    if (node.json().is_object()) {
        node.allowOnly({"min", "max"});
        return Range{node.require("min").number(allowed), node.require("max").number(allowed)};
    }
    if (!node.json().is_string())
        node.failExpecting(translate("Read", "a number, a range {\"min\", \"max\"} or a formula in quotation marks"));
    tl::expected<Formula, Message> formula = Formula::parse(node.text(), Formula::Dialect::Native, names);
    if (formula)
        return *formula;
    node.fail(formula.error());
    return 0.0;
}

Color readColor(const Node& node)
{
    const std::optional<Color> color = node.json().is_string() ? parseColor(node.text()) : std::nullopt;
    if (!color)
        node.failExpecting(translate("Read", "a colour as #rgb, #rrggbb or #rrggbbaa"));
    return color.value_or(Color{});
}

std::vector<Choice> readWords(const Node& node, std::span<const Word> words)
{
    std::vector<Choice> choices;
    for (const Node& item : node.items()) {
        if (const Choice choice = item.word(words); std::ranges::find(choices, choice) == choices.end())
            choices.push_back(choice);
    }
    return choices;
}

/// What is none of the words is kept as it is typed, as the name of a variable.
std::vector<std::string> readFigures(const Node& node, std::span<const Word> words)
{
    std::vector<std::string> figures;
    for (const Node& item : node.items()) {
        const std::string typed(trimmed(item.text()));
        const bool isWord = std::ranges::count(words, lowerCase(typed), &Word::key) > 0;
        if (std::ranges::count(figures, lowerCase(typed), lowerCase) == 0)
            figures.push_back(isWord ? lowerCase(typed) : typed);
    }
    return figures;
}

FieldValue readEmbeddedScript(const Node& node)
{
    Result<Script> script = parseScript(node.text());
    if (script)
        return std::move(*script);
    node.report(asFieldProblem(std::move(script.error().front()), node.path()));
    return {};
}

Hitbox readAnyHitbox(const Node& node)
{
    const std::optional<Node> type = node.find("type");
    if (!type || static_cast<Hitbox::Type>(type->word(hitboxTypes()).index) != Hitbox::Type::Compound)
        return readHitbox(node, Placement::Offset);
    node.allowOnly({"type", "parts", "offset"});
    Hitbox::Compound compound;
    for (const Node& part : node.require("parts").items(limits::hitboxParts))
        compound.parts.push_back(readHitbox(part, Placement::Offset));
    const std::optional<Node> offset = node.find("offset");
    Hitbox hitbox{std::move(compound), offset ? offset->point() : Vec2{}};
    if (std::optional<HitboxFault> fault = faultOf(hitbox))
        node.require("parts").fail(std::move(fault->message));
    return hitbox;
}

FieldValue readUnchecked(const Node& node, const Field& field, const FormulaNames& names)
{
    const Json& json = node.json();
    switch (field.type) {
    case FieldType::Marker:
        if (json != true)
            node.failExpecting(translate("Read", "true"));
        [[fallthrough]];
    case FieldType::Flag:
        return node.flag();
    case FieldType::Number:
    case FieldType::Whole:
        return node.number(field.allowed);
    case FieldType::Salt:
        if (json.is_number())
            return json.is_number_float() ? numberText(json.get<double>() + 0.0) : json.dump();
        [[fallthrough]];
    case FieldType::Text:
    case FieldType::Paragraphs:
    case FieldType::File:
    case FieldType::BodyName:
    case FieldType::EmitterName:
    case FieldType::PathName:
    case FieldType::ClipName:
    case FieldType::PictureName:
    case FieldType::SoundName:
    case FieldType::TagName:
        return node.text();
    case FieldType::Word:
        return node.word(field.words);
    case FieldType::Words:
        return readWords(node, field.words);
    case FieldType::Figures:
        return readFigures(node, field.words);
    case FieldType::Assignments: {
        std::vector<VariableAssignment> assignments;
        for (const auto& [name, value] : node.members())
            assignments.push_back({std::string(name), readValue(value, field.allowed, names)});
        return assignments;
    }
    case FieldType::Color:
        return readColor(node);
    case FieldType::Colors: {
        std::vector<Color> colors;
        std::ranges::transform(node.items(limits::variants), std::back_inserter(colors), readColor);
        return colors;
    }
    case FieldType::Heading:
        if (json.is_string() && lowerCase(node.text()) == "player")
            return TowardPlayer{};
        [[fallthrough]];
    case FieldType::Varying:
        return readValue(node, field.allowed, names);
    case FieldType::VaryingPair: {
        const auto [x, y] = node.pair(translate("Read", "a pair [x, y]"));
        return ValuePair{readValue(x, field.allowed, names), readValue(y, field.allowed, names)};
    }
    case FieldType::Hitbox:
        return readAnyHitbox(node);
    case FieldType::Points: {
        std::vector<Vec2> points;
        std::ranges::transform(node.items(limits::pathPoints), std::back_inserter(points), &Node::point);
        return points;
    }
    case FieldType::Image:
        return Image{{std::make_shared<const std::string>(node.text())}};
    case FieldType::Audio:
        return Audio{{std::make_shared<const std::string>(node.text())}};
    case FieldType::Font:
        return FontData{{std::make_shared<const std::string>(node.text())}};
    case FieldType::Files: {
        std::vector<std::string> files;
        std::ranges::transform(node.items(limits::includes), std::back_inserter(files), &Node::text);
        return files;
    }
    case FieldType::Atlas:
        return readAtlas(node);
    case FieldType::Script:
        return readEmbeddedScript(node);
    case FieldType::Size:
        break;
    }
    return json.is_number() ? Vec2{node.number(), node.number()} : node.point();
}

template <std::size_t Count>
std::array<Vec2, Count> readPoints(const Node& node)
{
    const std::vector<Node> items = node.items();
    if (items.size() != Count)
        node.fail({translate("Read", "this shape needs %1 points, not %2"),
                   {std::to_string(Count), std::to_string(items.size())}});
    std::array<Vec2, Count> points;
    if (!node.hasFailed())
        std::ranges::transform(items, points.begin(), &Node::point);
    return points;
}

Json valueJson(const Value& value)
{
    return std::visit(Overloaded{[](double number) { return jsonNumber(number); },
                                 [](const Range& range) {
                                     return Json{{"min", jsonNumber(range.min)}, {"max", jsonNumber(range.max)}};
                                 },
                                 [](const Formula& formula) { return Json(formula.text()); }},
                      value);
}

Json hitboxJson(const Hitbox& hitbox)
{
    Json json{{"type", hitboxTypes()[hitbox.form.index()].key}};
    if (const auto* box = std::get_if<Hitbox::Box>(&hitbox.form)) {
        json["w"] = jsonNumber(box->w);
        json["h"] = jsonNumber(box->h);
    }
    for (const Vec2 point : hitbox.points())
        json["points"].push_back(jsonPoint(point));
    if (const double* radius = hitbox.radius())
        json["r"] = jsonNumber(*radius);
    if (const auto* compound = std::get_if<Hitbox::Compound>(&hitbox.form)) {
        for (const Hitbox& part : compound->parts)
            json["parts"].push_back(hitboxJson(part));
    }
    if (hitbox.offset != Vec2{})
        json["offset"] = jsonPoint(hitbox.offset);
    return json;
}

Json saltJson(const std::string& salt)
{
    std::int64_t number = 0;
    std::from_chars(salt.data(), salt.data() + salt.size(), number);
    return std::to_string(number) == salt ? Json(number) : Json(salt);
}

} // namespace

FieldValue readField(const Node& node, const Field& field, const FormulaNames& names)
{
    FieldValue value = readUnchecked(node, field, names);
    if (std::optional<Problem> fault = faultOf(field, value))
        node.fail(std::move(fault->message));
    return value;
}

Hitbox readHitbox(const Node& node, Placement placement)
{
    static const std::array<std::vector<std::string_view>, 5> keysByType{
        {{"w", "h"}, {"r"}, {"points"}, {"points", "r"}, {"points"}}};
    if (!node.find("type")) // Perhaps it is only misspelt.
        node.allowOnly({"type", "w", "h", "r", "points", "offset", "x", "y"});
    const auto type = static_cast<Hitbox::Type>(node.require("type").word(convexTypes()).index);
    const bool hasPosition = placement == Placement::Absolute && type <= Hitbox::Type::Circle;
    std::vector<std::string_view> known = keysByType[static_cast<std::size_t>(type)];
    known.insert(known.begin(), "type");
    if (hasPosition)
        known.insert(known.end(), {"x", "y"});
    else if (placement == Placement::Offset)
        known.emplace_back("offset");
    node.allowOnly(known);

    const auto size = [&](std::string_view key) { return node.require(key).number(notNegative); };
    Hitbox hitbox;
    switch (type) {
    case Hitbox::Type::Box:
        hitbox.form = Hitbox::Box{size("w"), size("h")};
        break;
    case Hitbox::Type::Circle:
        hitbox.form = Hitbox::Circle{size("r")};
        break;
    case Hitbox::Type::Triangle:
        hitbox.form = Hitbox::Triangle{readPoints<3>(node.require("points"))};
        break;
    case Hitbox::Type::Capsule:
        hitbox.form = Hitbox::Capsule{readPoints<2>(node.require("points")), size("r")};
        break;
    case Hitbox::Type::Compound:
        break;
    case Hitbox::Type::Polygon:
        Hitbox::Polygon polygon;
        for (const Node& point : node.require("points").items(Shape::maxPoints))
            polygon.points.push_back(point.point());
        hitbox.form = std::move(polygon);
        break;
    }
    if (hasPosition)
        hitbox.offset = {node.require("x").number(), node.require("y").number()};
    else if (const std::optional<Node> offset = node.find("offset"))
        hitbox.offset = offset->point();
    if (std::optional<HitboxFault> fault = faultOf(hitbox))
        node.require(fault->key).fail(std::move(fault->message));
    return node.hasFailed() ? Hitbox{} : hitbox;
}

Embedded* mediaIn(FieldValue& value)
{
    if (auto* image = std::get_if<Image>(&value))
        return image;
    if (auto* audio = std::get_if<Audio>(&value))
        return audio;
    return std::get_if<FontData>(&value);
}

Json fieldJson(const Field& field, const FieldValue& value)
{
    return std::visit(
        Overloaded{[](std::monostate) { return Json(); },
                   [](bool flag) { return Json(flag); },
                   [](double number) { return jsonNumber(number); },
                   [&](const std::string& text) { return field.type == FieldType::Salt ? saltJson(text) : Json(text); },
                   [&](Choice choice) { return Json(field.words[choice.index].key); },
                   [&](const std::vector<Choice>& choices) {
                       Json words = Json::array();
                       for (const Choice choice : choices)
                           words.push_back(field.words[choice.index].key);
                       return words;
                   },
                   [](Color color) { return Json(colorText(color)); },
                   [](const std::vector<Color>& colors) {
                       Json texts = Json::array();
                       for (const Color color : colors)
                           texts.push_back(colorText(color));
                       return texts;
                   },
                   [](const std::vector<Vec2>& points) {
                       Json pairs = Json::array();
                       for (const Vec2 point : points)
                           pairs.push_back(jsonPoint(point));
                       return pairs;
                   },
                   [](const std::vector<std::string>& names) { return Json(names); },
                   [](const std::vector<VariableAssignment>& assignments) {
                       Json members = Json::object();
                       for (const VariableAssignment& each : assignments)
                           members[each.variable] = valueJson(each.value);
                       return members;
                   },
                   [](const Value& held) { return valueJson(held); },
                   [](const ValuePair& pair) {
                       return Json::array({valueJson(pair.x), valueJson(pair.y)});
                   },
                   [](TowardPlayer) { return Json("player"); },
                   [](const Hitbox& hitbox) { return hitboxJson(hitbox); },
                   [](const Image& image) { return Json(*image.url); },
                   [](const Audio& audio) { return Json(*audio.url); },
                   [](const FontData& font) { return Json(*font.url); },
                   [](const Atlas& atlas) { return atlasJson(atlas); },
                   [](Vec2 size) { return jsonPoint(size); },
                   [](const Script& script) { return Json(script.text()); }},
        value);
}

} // namespace graze

#include "core/format/Node.h"

#include "core/format/Text.h"
#include "core/profile/Check.h"

namespace graze {
namespace {

Message::Argument described(const Json& json)
{
    if (json.is_object())
        return translate("Read", "an object");
    if (json.is_array())
        return translate("Read", "a list");
    return json.is_string() ? inQuotes(json.get_ref<const std::string&>()) : json.dump();
}

} // namespace

void Node::report(Problem problem) const
{
    if (!hasFailed())
        *m_fault = std::move(problem);
}

Node Node::missing(std::string_view key) const
{
    static const Json null;
    return {null, *m_fault, childPath(m_path, key)};
}

void Node::failExpecting(Text expected) const
{
    fail({translate("Read", "expected %1 but found %2"), {expected, described(json())}});
}

const Json& Node::object() const
{
    static const Json empty = Json::object();
    if (json().is_object())
        return json();
    failExpecting(translate("Read", "an object in { }"));
    return empty;
}

std::vector<std::pair<std::string_view, Node>> Node::members() const
{
    std::vector<std::pair<std::string_view, Node>> all;
    for (const auto& [key, value] : object().get_ref<const Json::object_t&>())
        all.emplace_back(key, Node(value, *m_fault, childPath(m_path, key)));
    return all;
}

std::vector<Node> Node::items(std::size_t most) const
{
    if (!json().is_array())
        failExpecting(translate("Read", "a list in [ ]"));
    else if (std::optional<Message> fault = lengthFault(json().size(), most))
        fail(std::move(*fault));
    std::vector<Node> all;
    if (hasFailed())
        return all;
    for (const Json& item : json())
        all.emplace_back(item, *m_fault, itemPath(m_path, all.size()));
    return all;
}

std::optional<Node> Node::member(std::string_view key) const
{
    const auto found = object().find(std::string(key));
    if (found == object().end())
        return std::nullopt;
    return Node(*found, *m_fault, childPath(m_path, key));
}

std::optional<Node> Node::find(std::string_view key) const
{
    std::optional<Node> found = member(key);
    return found && found->json().is_null() ? std::nullopt : found;
}

Node Node::require(std::string_view key) const
{
    if (std::optional<Node> found = find(key))
        return std::move(*found);
    missing(key).fail({translate("Read", "this field is required but missing")});
    return missing(key);
}

Problems Node::unknownKeys(const std::vector<std::string_view>& known) const
{
    Problems problems;
    for (auto entry = object().begin(); entry != object().end() && problems.size() < limits::problemsReported;
         ++entry) {
        if (std::ranges::find(known, entry.key()) == known.end()) {
            problems.push_back({{translate("Read", "unknown key %1; the nearest is %2. Allowed here: %3"),
                                 {inQuotes(entry.key()), inQuotes(nearestWord(entry.key(), known)), listed(known)}},
                                childPath(m_path, entry.key())});
        }
    }
    return problems;
}

void Node::allowOnly(const std::vector<std::string_view>& known) const
{
    if (const Problems problems = unknownKeys(known); !problems.empty())
        report(problems.front());
}

bool Node::flag() const
{
    if (!json().is_boolean())
        failExpecting(translate("Read", "true or false, without quotation marks,"));
    return json() == true;
}

double Node::number(Interval allowed) const
{
    if (!json().is_number())
        failExpecting(json().is_string() ? translate("Read", "a number, without quotation marks,")
                                         : translate("Read", "a number"));
    else if (std::optional<Message> fault = faultOf(json().get<double>(), allowed))
        fail(std::move(*fault));
    return hasFailed() ? allowed.min : json().get<double>();
}

std::int64_t Node::whole(Interval allowed) const
{
    const double value = number(allowed);
    if (value != std::floor(value))
        failExpecting(translate("Read", "a whole number"));
    return static_cast<std::int64_t>(value);
}

const std::string& Node::text() const
{
    static const std::string empty;
    if (json().is_string())
        return json().get_ref<const std::string&>();
    failExpecting(translate("Read", "text in quotation marks"));
    return empty;
}

std::array<Node, 2> Node::pair(Text expected) const
{
    if (json().is_object()) {
        allowOnly({"x", "y"});
        return {require("x"), require("y")};
    }
    if (!json().is_array() || json().size() != 2)
        failExpecting(expected);
    const std::vector<Node> both = items();
    return hasFailed() ? std::array{missing("x"), missing("y")} : std::array{both[0], both[1]};
}

Vec2 Node::point() const
{
    const auto [x, y] = pair(translate("Read", "a pair of numbers, such as [0, -8],"));
    return {x.number(), y.number()};
}

Choice Node::word(std::span<const Word> words) const
{
    if (json().is_string()) {
        const std::string typed = lowerCase(trimmed(text()));
        for (std::size_t index = 0; index < words.size(); ++index) {
            if (lowerCase(words[index].key) == typed)
                return {static_cast<int>(index)};
        }
    }
    fail({translate("Read", "%1 is not allowed; use one of: %2"), {described(json()), listed(keysOf(words))}});
    return {};
}

void Node::checkVersion(int newest) const
{
    const Node version = require("version");
    if (version.json().is_number() && version.json().get<double>() > newest) {
        version.fail({translate("Read", "the file has version %1, from a newer Graze; this one reads up to version %2"),
                      {numberText(version.json().get<double>()), std::to_string(newest)}});
    }
    version.whole({1, static_cast<double>(newest)});
}

} // namespace graze

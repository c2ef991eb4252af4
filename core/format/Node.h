// A JSON value that knows its path, so that whatever reads it can say where a fault is.
#pragma once

#include "core/format/Json.h"
#include "core/profile/Fields.h"

#include <utility>

namespace graze {

/// A method that meets a value of the wrong form notes that in the node's `FirstFault` and returns something harmless
/// (0, an empty list, a null node). So a reader goes straight on, and asks once at its end whether all was well.
class Node {
public:
    /// Later faults are dropped, since they may only follow from the first.
    using FirstFault = std::optional<Problem>;

    Node(const Json& json, FirstFault& fault, std::string path = {})
        : m_json(&json), m_fault(&fault), m_path(std::move(path))
    {
    }

    const Json& json() const { return *m_json; }
    const std::string& path() const { return m_path; }

    void report(Problem problem) const;
    void fail(Message message) const { report({std::move(message), m_path}); }
    void failExpecting(Text expected) const;
    bool hasFailed() const { return m_fault->has_value(); }
    /// The fault so far, after which reading may start afresh.
    FirstFault takeFault() const { return std::exchange(*m_fault, std::nullopt); }

    /// The members of an object, in the file's order.
    std::vector<std::pair<std::string_view, Node>> members() const;
    std::vector<Node> items(std::size_t most = limits::listLength) const;

    /// The member, even if it is null.
    std::optional<Node> member(std::string_view key) const;

    /// The member, unless it is missing or null.
    std::optional<Node> find(std::string_view key) const;
    Node require(std::string_view key) const;

    /// A problem for each key of this object that is not among `known`.
    Problems unknownKeys(const std::vector<std::string_view>& known) const;
    void allowOnly(const std::vector<std::string_view>& known) const;

    bool flag() const;
    double number(Interval allowed = anyNumber) const;
    std::int64_t whole(Interval allowed) const;
    const std::string& text() const;

    /// From `[x, y]` or `{"x": x, "y": y}`.
    std::array<Node, 2> pair(Text expected) const;
    Vec2 point() const;
    Choice word(std::span<const Word> words) const;

    /// Checks this object's `version` against the newest that this program reads.
    void checkVersion(int newest) const;

private:
    const Json& object() const;
    Node missing(std::string_view key) const;

    const Json* m_json;
    FirstFault* m_fault;
    std::string m_path;
};

/// What `read` makes of the node, unless it meets a fault.
template <class Read>
auto reading(const Node& node, Read read) -> Result<decltype(read(node))>
{
    auto value = read(node);
    if (Node::FirstFault fault = node.takeFault())
        return failure(std::move(*fault));
    return value;
}

template <class Read>
auto reading(const Json& json, Read read)
{
    Node::FirstFault fault;
    return reading(Node(json, fault), read);
}

} // namespace graze

// A JSON value that knows its path, so that whatever reads it can say where a fault is.
#pragma once

#include "core/io/Json.h"
#include "core/profile/Fields.h"

namespace graze {

/// Its methods throw a `Problem` for a value of the wrong form; `reading` turns that into a result.
class Node {
public:
    explicit Node(const Json& json, std::string path = {}) : m_json(&json), m_path(std::move(path)) {}

    const Json& json() const { return *m_json; }
    const std::string& path() const { return m_path; }

    [[noreturn]] void fail(Message message) const;
    [[noreturn]] void failExpecting(Text expected) const;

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

    const Json* m_json;
    std::string m_path;
};

template <class Read>
auto reading(Read read) -> Result<decltype(read())>
{
    try {
        return read();
    } catch (const Problem& problem) {
        return failure(problem);
    }
}

} // namespace graze

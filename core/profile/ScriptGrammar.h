// BulletML as a tree of elements, and what may stand where in it.
#pragma once

#include "core/profile/Problem.h"

namespace graze {

struct Element {
    std::string name;
    TextPosition position;
    std::vector<std::pair<std::string, std::string>> attributes{};
    std::string text{};
    std::vector<Element> children{};

    /// Null if there is none.
    const std::string* attribute(std::string_view key) const;
    const Element* child(std::string_view childName) const;
};

/// The names of all elements.
std::vector<std::string_view> bulletMlElements();

/// Whether the element can stand in an action.
bool isCommand(const Element& element);

/// The children of a `repeat` or a `fire` that run. libBulletML starts at the first action or bullet, or else at the
/// first reference to one, and goes on through all that follow.
std::span<const Element> runningChildren(const Element& element);

/// Unknown, misplaced and missing elements, and wrong types. What is merely ignored goes into `warnings`, and the
/// elements that ports have added for looks are taken out of the tree.
Problems grammarFaults(Element& root, std::vector<Script::Remark>& warnings);

/// `root` is the tree of `text`.
Result<Script> compileScript(std::string text, Element root);

} // namespace graze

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

/// Unknown, misplaced, missing and repeated elements, and wrong types. What is merely ignored goes into `warnings`.
Problems grammarFaults(const Element& root, std::vector<Script::Remark>& warnings);

/// `root` is the tree of `text`.
Result<Script> compileScript(std::string text, const Element& root);

} // namespace graze

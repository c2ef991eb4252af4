#include "core/profile/CheckRelations.h"

#include "core/profile/Interactions.h"

#include <unordered_map>

namespace graze {
namespace {

/// For each body, the attached bodies that it fires.
std::vector<std::vector<std::size_t>> attachedChildren(const Profile& profile)
{
    std::unordered_map<std::string_view, std::size_t> bodies;
    for (const Body& body : profile.bodies)
        bodies.emplace(body.name, bodies.size());
    std::unordered_map<std::string_view, std::size_t> firedBy;
    for (const Emitter& emitter : profile.emitters)
        firedBy.emplace(emitter.name, bodies.at(emitter.body));
    std::vector<std::vector<std::size_t>> children(profile.bodies.size());
    for (std::size_t body = 0; body < children.size(); ++body) {
        for (const Place place : placesInBody(profile, body)) {
            const std::string* starts =
                place.part == Part::Action ? rulesOf(partAt<Action>(profile, place)).starts : nullptr;
            if (starts && isAttached(profile.bodies[firedBy.at(*starts)]))
                children[body].push_back(firedBy.at(*starts));
        }
    }
    return children;
}

} // namespace

Problems relationErrorsIn(const Profile& profile)
{
    if (std::ranges::none_of(profile.bodies, isAttached))
        return {};
    // Bodies are taken parents first. What is never taken lies on a cycle or behind one.
    const std::vector<std::vector<std::size_t>> children = attachedChildren(profile);
    std::vector<std::size_t> parentsLeft(children.size());
    for (const std::vector<std::size_t>& some : children)
        std::ranges::for_each(some, [&](std::size_t child) { ++parentsLeft[child]; });
    std::vector<std::size_t> open;
    for (std::size_t body = 0; body < children.size(); ++body) {
        if (parentsLeft[body] == 0)
            open.push_back(body);
    }
    while (!open.empty()) {
        const std::size_t body = open.back();
        open.pop_back();
        std::ranges::copy_if(children[body], std::back_inserter(open),
                             [&](std::size_t child) { return --parentsLeft[child] == 0; });
    }
    // Going from parent to parent among those for long enough ends on the cycle itself.
    std::vector<std::size_t> aParent(children.size());
    std::optional<std::size_t> onCycle;
    for (std::size_t body = 0; body < children.size(); ++body) {
        if (parentsLeft[body] == 0)
            continue;
        onCycle = body;
        std::ranges::for_each(children[body], [&](std::size_t child) { aParent[child] = body; });
    }
    if (!onCycle)
        return {};
    for (std::size_t hops = 0; hops < children.size(); ++hops)
        onCycle = aParent[*onCycle];
    return {problemAt(profile, {Part::Body, *onCycle}, "attach",
                      {translate("Check", "the body is attached to %1, which leads round in a cycle to itself; for a "
                                          "snake, use \"chain\" and fire all the links from the head"),
                       {inQuotes(profile.bodies[aParent[*onCycle]].name)}})};
}

} // namespace graze

// What a body's role means, to the rules and to the eye. Nothing else asks which role a body has: it asks these.
// Each switch has no default, so a new role does not compile until it has its answers.
#pragma once

#include "core/profile/Color.h"

namespace graze {

enum class BodyRole { Bullet, Enemy, Shot, Item, Decor };

struct RoleRules {
    bool hurtsPlayer = false;
    bool strikes = false;     ///< It takes a hit point from the first target that it meets, and goes.
    bool isTarget = false;    ///< It has hit points, a score and an `onDeath`, and its escape costs the penalty.
    bool isCollected = false; ///< It goes when it touches the player, who gets what it `gives`.
    bool isCancelled = false; ///< By a bomb, and by the end of a phase.

    constexpr bool collides() const { return hurtsPlayer || strikes || isTarget || isCollected; }
};

constexpr RoleRules rulesOf(BodyRole role)
{
    RoleRules rules;
    switch (role) {
    case BodyRole::Bullet:
        rules = {.hurtsPlayer = true, .isCancelled = true};
        break;
    case BodyRole::Enemy:
        rules = {.hurtsPlayer = true, .isTarget = true};
        break;
    case BodyRole::Shot:
        rules = {.strikes = true};
        break;
    case BodyRole::Item:
        rules = {.isCollected = true};
        break;
    case BodyRole::Decor:
        break;
    }
    return rules;
}

struct RoleStyle {
    Color color;        ///< Unless the look has one.
    int layer = 0;      ///< Higher ones are drawn later, and the player at 0. What can hurt is never under what cannot.
    bool glows = false; ///< A halo and a bright rim, so that colour is not all that sets it apart.
};

constexpr RoleStyle styleOf(BodyRole role)
{
    RoleStyle style;
    switch (role) {
    case BodyRole::Bullet:
        style = {{0xf4, 0x72, 0xb6}, 2, true};
        break;
    case BodyRole::Enemy:
        style = {{0xf8, 0x71, 0x71}, 1};
        break;
    case BodyRole::Shot:
        style = {{0x7d, 0xd3, 0xfc}, -1};
        break;
    case BodyRole::Item:
        style = {{0x34, 0xd3, 0x99}, -2};
        break;
    case BodyRole::Decor:
        style = {{0x47, 0x55, 0x69}, -3};
        break;
    }
    return style;
}

} // namespace graze

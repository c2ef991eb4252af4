#include "core/sim/Steering.h"

#include <numbers>

namespace graze {

std::vector<Keys> movesOf(const RunSetup& setup, bool focus)
{
    using enum Key;
    std::vector<Keys> moves{{}, {Left}, {Right}};
    if (setup.profile.player.moves == Player::Moves::Both)
        moves.insert(moves.end(), {{Up}, {Down}, {Left, Up}, {Right, Up}, {Left, Down}, {Right, Down}});
    for (std::size_t k = 1, count = moves.size(); focus && k < count; ++k) {
        moves.push_back(moves[k]);
        moves.back().add(Focus);
    }
    return moves;
}

Keys keysToward(const World& world, Vec2 target, bool slowly)
{
    const RunSetup& setup = *world.setup;
    const Vec2 way = setup.playerRange.nearest(target) - world.player;
    std::vector<Keys> moves = movesOf(setup, !slowly);
    if (slowly)
        std::ranges::for_each(moves, [](Keys& move) { move.add(Key::Focus); });
    return std::ranges::min(moves, {}, [&](Keys move) { return length(way - strideOf(setup, move)); });
}

Keys keysOfStick(Vec2 stick, double deadZone)
{
    constexpr double tangentOfHalfSector = std::numbers::sqrt2 - 1;
    Keys keys;
    if (length(stick) <= deadZone)
        return keys;
    if (std::abs(stick.x) > std::abs(stick.y) * tangentOfHalfSector)
        keys.add(stick.x < 0 ? Key::Left : Key::Right);
    if (std::abs(stick.y) > std::abs(stick.x) * tangentOfHalfSector)
        keys.add(stick.y < 0 ? Key::Up : Key::Down);
    return keys;
}

} // namespace graze

#include "core/sim/Contacts.h"

#include "core/base/Limits.h"
#include "core/base/Sorting.h"
#include "core/sim/Bonds.h"
#include "core/sim/Waves.h"

#include <atomic>
#include <tuple>

namespace graze::engine {

std::optional<double> windingContact(const World& world, const Mover& a, const Mover& b, HitRule rule, int bits)
{
    const std::atomic_ref spent(world.sweepPieces);
    const std::ptrdiff_t left = limits::sweepPiecesPerStep - spent;
    if (left < 0)
        return std::nullopt;
    SweepEffort effort{left + limits::freeSweepPieces};
    const std::optional<double> time = firstContact(a, b, rule, effort, bits);
    if (effort.piecesLeft < left)
        spent += left - effort.piecesLeft;
    return time;
}

void checkSweeps(World& world, std::size_t kind)
{
    if (world.sweepPieces > limits::sweepPiecesPerStep) {
        stop(world, {Part::Body, kind}, {},
             translate("Run", "stopped in step %1: bodies spin, bounce or wrap so fast, or have such long tails, that "
                              "their paths in one step "
                              "have over %2 pieces to test"),
             {std::to_string(limits::sweepPiecesPerStep)});
    }
}

void sortContacts(World& world, std::vector<Contact>& contacts, const std::function<double(const Contact&)>& exactTime)
{
    sortBy(contacts, &Contact::time);
    for (auto tie = contacts.begin(); tie != contacts.end();) {
        const auto end = std::find_if(tie, contacts.end(), [&](const Contact& c) { return c.time != tie->time; });
        if (end - tie > 1 && tie->time > -1) // A contact at the start of the path is exact already.
            std::for_each(tie, end, [&](Contact& contact) { contact.time = exactTime(contact); });
        sortBy(std::span(tie, end), [&](const Contact& c) {
            return std::tuple(c.time, tagOf(world, c.body).serial, tagOf(world, c.target).serial);
        });
        tie = end;
    }
}

void spendBody(World& world, BodyRef body)
{
    tagOf(world, body).spent = true;
    world.groups[body.kind].notes.going.push_back(body.i);
    if (!world.groups[body.kind].bonds.empty())
        uncount(world, body);
}

void noteEvent(World& world, Event::Type type, Vec2 where, BodyRef body)
{
    const Wave* wave = waveOf(world, body);
    world.events.push_back({type, world.step, where, body.kind, tagOf(world, body).serial, positionOf(world, body),
                            wave ? wave->count : WaveCount{}});
    cueEvent(world, world.events.back());
}

void noteCancellation(World& world, BodyRef body)
{
    constexpr std::size_t mostKept = 400;
    if (world.profile().canvas.effects == Canvas::Effects::Plain)
        return;
    const std::size_t oneIn = 1 + world.live / mostKept;
    const Tag& tag = tagOf(world, body);
    if (world.cancellations.size() < mostKept && mix(0, tag.serial) % oneIn == 0)
        world.cancellations.push_back(
            {world.step, positionOf(world, body), colorOf(world.profile().bodies[body.kind], tag.variant)});
}

} // namespace graze::engine

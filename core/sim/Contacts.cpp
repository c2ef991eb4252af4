#include "core/sim/Contacts.h"

#include <tuple>

namespace graze::phases {

void sortContacts(World& world, std::vector<Contact>& contacts, const std::function<double(const Contact&)>& exactTime)
{
    std::ranges::sort(contacts, {}, &Contact::time);
    for (auto tie = contacts.begin(); tie != contacts.end();) {
        const auto end = std::find_if(tie, contacts.end(), [&](const Contact& c) { return c.time != tie->time; });
        if (end - tie > 1 && tie->time > -1) // A contact at the start of the path is exact already.
            std::for_each(tie, end, [&](Contact& contact) { contact.time = exactTime(contact); });
        std::ranges::sort(tie, end, {}, [&](const Contact& c) {
            return std::tuple(c.time, tagOf(world, c.body).serial, tagOf(world, c.target).serial);
        });
        tie = end;
    }
}

void spendBody(World& world, Ref body)
{
    tagOf(world, body).spent = true;
    world.groups[body.kind].notes.going.push_back(body.i);
}

void noteEvent(World& world, Event::Type type, Vec2 where, std::size_t kind)
{
    world.events.push_back({type, world.step, where, kind});
}

} // namespace graze::phases

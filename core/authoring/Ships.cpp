#include "core/authoring/Ships.h"

#include "core/authoring/Edits.h"
#include "core/authoring/Nudging.h"
#include "core/authoring/StageEdits.h"

namespace graze {
namespace {

struct ShipPreset {
    Text name;
    Text description; ///< Of a ship that has a weapon.
    Color color;
    double speedShare; ///< Of the player's speed.
    double count;
    double spread;
    double interval;
    double shotSpeed;
};

constexpr std::array shipPresets{ShipPreset{translate("Names", "Heavy"),
                                            translate("Names", "Slow, with a wide shot"),
                                            {0x38, 0xbd, 0xf8},
                                            0.8,
                                            3,
                                            30,
                                            0.3,
                                            380},
                                 ShipPreset{translate("Names", "Swift"),
                                            translate("Names", "Fast, with a narrow shot"),
                                            {0x4a, 0xde, 0x80},
                                            1.3,
                                            1,
                                            0,
                                            0.12,
                                            640}};

Ship& appendShip(Profile& profile, const std::string& name)
{
    Ship ship{profile.player, freeName(profile, Part::Ship, name), {}};
    ship.stated = {};
    return profile.ships.emplace_back(std::move(ship));
}

} // namespace

std::vector<Place> playersIn(const Profile& profile)
{
    std::vector<Place> places = placesOf(profile, {Part::Ship});
    places.insert(places.begin(), {Part::Player});
    return places;
}

bool isInherited(Place place, const Field& field)
{
    return place.part == Part::Ship && findField(Part::Player, field.key);
}

bool isOwn(const Profile& profile, Place place, const Field& field)
{
    return !isInherited(place, field) || field.get(profile, place) != defaultAt(profile, place, field);
}

Place addShip(Profile& profile, Translator translator)
{
    if (profile.ships.empty())
        appendShip(profile, translator(translate("Names", "Standard")));
    const ShipPreset& preset = shipPresets[(profile.ships.size() - 1) % shipPresets.size()];
    Ship& ship = appendShip(profile, translator(preset.name));
    ship.speed = std::min(limits::magnitude, tidy(ship.speed * preset.speedShare));
    ship.look.color = preset.color;
    ship.look.colors.clear();
    if (ship.weapon) {
        Emitter& gun = profile.emitters[addGun(profile, translator).index];
        Body& shot = profile.bodies.back();
        const auto named = [&](Part part, Text text) {
            return freeName(profile, part, worded(Message{text, {ship.name}}, translator));
        };
        gun.name = named(Part::Emitter, translate("Names", "%1 gun"));
        gun.body = shot.name = named(Part::Body, translate("Names", "%1 shot"));
        gun.count = preset.count;
        gun.spread = preset.spread;
        gun.interval = preset.interval;
        gun.speed = preset.shotSpeed;
        shot.look.color = preset.color;
        ship.weapon = gun.name;
        ship.description = translator(preset.description);
    }
    return {Part::Ship, profile.ships.size() - 1};
}

} // namespace graze

#include "core/profile/Fields.h"

#include <cassert>

namespace graze {
namespace {

std::uint64_t bitOf(Part part, const Field& field)
{
    return std::uint64_t{1} << (&field - fieldsOf(part).data());
}

/// One part of each kind, with every field at its default.
const Profile& blank()
{
    static const Profile profile = [] {
        Profile parts;
        for (const Part part : allParts())
            visitList(parts, {part}, [](auto& list) { list.emplace_back(); });
        return parts;
    }();
    return profile;
}

} // namespace

std::span<const Field> fieldsOf(Part part)
{
    return infoOf(part).fields();
}

std::optional<Part> partNamedBy(const Field& field)
{
    constexpr std::array<std::pair<FieldType, Part>, 6> named{{{FieldType::BodyName, Part::Body},
                                                               {FieldType::EmitterName, Part::Emitter},
                                                               {FieldType::PathName, Part::Path},
                                                               {FieldType::ClipName, Part::Clip},
                                                               {FieldType::PictureName, Part::Picture},
                                                               {FieldType::SoundName, Part::Sound}}};
    const auto found = std::ranges::find(named, field.type, &std::pair<FieldType, Part>::first);
    return found == named.end() ? std::nullopt : std::optional(found->second);
}

const Field* findField(Part part, std::string_view key)
{
    const std::span<const Field> fields = fieldsOf(part);
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

const Field& fieldOf(Part part, std::string_view key)
{
    const Field* field = findField(part, key);
    assert(field);
    return *field;
}

FieldValue defaultOf(Part part, const Field& field)
{
    return field.access.exclusive ? FieldValue{} : field.get(blank(), placeIn({}, part));
}

FieldValue defaultAt(const Profile& profile, Place place, const Field& field)
{
    const Field* inherited = place.part == Part::Ship ? findField(Part::Player, field.key) : nullptr;
    return inherited ? inherited->get(profile, {Part::Player}) : defaultOf(place.part, field);
}

bool suits(const Emitter& emitter, const Field& field)
{
    return field.key == "body" || field.key == "salt" || field.key == "sound" ||
           (field.type == FieldType::Script) == emitter.bulletml.has_value();
}

bool isShown(const Profile& profile, Place place, const Field& field)
{
    if (field.access.exclusive)
        return field.get(profile, place) != FieldValue{};
    if (place.part == Part::Emitter && !suits(partAt<Emitter>(profile, place), field))
        return false;
    return field.section != Section::Hidden && field.belongsAt(profile, place) &&
           (!field.matters || field.matters(profile, place));
}

bool isWritten(const Profile& profile, Place place, const Field& field)
{
    const FieldValue value = field.get(profile, place);
    if (!field.belongsAt(profile, place))
        return false;
    if (value == FieldValue{}) // A ship says with null that it lacks what the player has.
        return place.part == Part::Ship && (value != defaultAt(profile, place, field) ||
                                            (statedAt(profile, place).rows & bitOf(place.part, field)) != 0);
    // The fields of an origin's shape are always written, and so is the shape that they belong to.
    const bool shapesOrigin = field.belongs && partAt<Emitter>(profile, place).origin.shape != Origin::Form::Point;
    const bool namesOrigin = field.key == "origin.shape" && partAt<Emitter>(profile, place).origin != Origin{};
    return field.required || shapesOrigin || namesOrigin || value != defaultAt(profile, place, field) ||
           (statedAt(profile, place).rows & bitOf(place.part, field)) != 0;
}

void markStated(Profile& profile, Place place, const Field& field)
{
    statedAt(profile, place).rows |= bitOf(place.part, field);
}

void setField(Profile& profile, Place place, const Field& field, const FieldValue& value)
{
    field.access.set(profile, place, value);
    for (const Field& other : fieldsOf(place.part)) {
        if (!other.belongsAt(profile, place))
            other.access.set(profile, place, defaultOf(place.part, other));
    }
}

std::optional<Message> faultOf(double number, Interval allowed)
{
    if (number >= allowed.min && number <= allowed.max)
        return std::nullopt;
    return Message{translate("Check", "%1 is out of range; the limits are %2 to %3"),
                   {numberText(number), numberText(allowed.min), numberText(allowed.max)}};
}

Profile withoutCosmetics(Profile profile)
{
    profile.pictures.clear();
    profile.sounds.clear();
    profile.canvas.layers.clear();
    profile.screens.clear();
    for (CampaignStage& stage : profile.stages) {
        if (stage.profile)
            stage.profile = std::make_shared<const Profile>(withoutCosmetics(*stage.profile));
    }
    for (const Place place : placesIn(profile)) {
        for (const Field& field : fieldsOf(place.part)) {
            if (field.isCosmetic)
                field.access.set(profile, place, defaultOf(place.part, field));
        }
    }
    return profile;
}

std::span<const Word> hitboxTypes()
{
    static constexpr std::array words{
        Word{"aabb", translate("Field", "Box")},          Word{"circle", translate("Field", "Circle")},
        Word{"triangle", translate("Field", "Triangle")}, Word{"capsule", translate("Field", "Capsule")},
        Word{"polygon", translate("Field", "Polygon")},   Word{"compound", translate("Field", "Several parts")}};
    return words;
}

std::span<const Word> convexTypes()
{
    return hitboxTypes().first(static_cast<std::size_t>(Hitbox::Type::Compound));
}

std::vector<std::string_view> keysOf(std::span<const Word> words)
{
    std::vector<std::string_view> keys(words.size());
    std::ranges::transform(words, keys.begin(), &Word::key);
    return keys;
}

Text labelOf(Part part)
{
    return infoOf(part).label;
}

Text labelOf(Section section)
{
    constexpr std::array labels{Text{},
                                translate("Section", "Figures on screen"),
                                translate("Section", "Goals"),
                                translate("Section", "Hits"),
                                translate("Section", "Scoring"),
                                translate("Section", "Gives"),
                                translate("Section", "Hitbox"),
                                translate("Section", "Look"),
                                translate("Section", "Motion"),
                                translate("Section", "Parent"),
                                translate("Section", "Lifetime"),
                                translate("Section", "Tail"),
                                translate("Section", "Power and bombs"),
                                translate("Section", "Order and mirror"),
                                translate("Section", "Stack"),
                                translate("Section", "Origin"),
                                translate("Section", "Timing"),
                                translate("Section", "Gap"),
                                translate("Section", "Sound"),
                                translate("Section", "Randomness"),
                                translate("Section", "Project"),
                                Text{}};
    return labels[static_cast<std::size_t>(section)];
}

Text symbolOf(Unit unit)
{
    constexpr std::array symbols{Text{},
                                 Text{},
                                 Text{},
                                 translate("Unit", "px"),
                                 translate("Unit", "s"),
                                 translate("Unit", "px/s"),
                                 translate("Unit", "px/s²"),
                                 translate("Unit", "°"),
                                 translate("Unit", "°/s"),
                                 translate("Unit", "steps/s"),
                                 translate("Unit", "Hz"),
                                 translate("Unit", "semitones"),
                                 translate("Unit", "semitones/s")};
    return symbols[static_cast<std::size_t>(unit)];
}

} // namespace graze

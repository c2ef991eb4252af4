// The field table: one row for each field of a profile. Reading, writing, checking, the reference page and the
// editor's forms all work from it.
#pragma once

#include "core/profile/Place.h"

namespace graze {

/// One of a field's words, by position; it is also the value of the member's enum.
struct Choice {
    int index = 0;

    bool operator==(const Choice&) const = default;
};

/// The value of any field. `std::monostate` is an optional field that is left out.
using FieldValue =
    std::variant<std::monostate, bool, double, std::string, Choice, std::vector<Choice>, Color, Value, ValuePair,
                 TowardPlayer, Hitbox, Image, Audio, FontData, Atlas, Vec2, Script, std::vector<Color>,
                 std::vector<Vec2>, std::vector<std::string>, std::vector<VariableAssignment>>;

enum class FieldType {
    Flag,        ///< bool
    Marker,      ///< bool, always true
    Number,      ///< double
    Whole,       ///< double with no fraction
    Text,        ///< std::string
    Salt,        ///< std::string; a number in the file stands for its digits
    BodyName,    ///< std::string
    EmitterName, ///< std::string
    PathName,    ///< std::string
    ClipName,    ///< std::string
    PictureName, ///< std::string
    SoundName,   ///< std::string
    TagName,     ///< std::string
    Word,        ///< Choice
    Words,       ///< std::vector<Choice>
    Color,
    Colors,      ///< std::vector<Color>
    Varying,     ///< Value
    VaryingPair, ///< ValuePair
    Heading,     ///< Value or TowardPlayer
    Hitbox,
    Image,
    Audio,
    Atlas,
    Size,   ///< Vec2
    Points, ///< std::vector<Vec2>
    Script,
    Figures,     ///< std::vector<std::string>; each is one of the words, or a variable's name
    Assignments, ///< std::vector<VariableAssignment>
    Paragraphs,  ///< std::string, which may have several lines
    File,        ///< std::string; a path from the file that has the field
    Files,       ///< std::vector<std::string>
    Font         ///< FontData
};

enum class Unit {
    None,
    Count,
    Fraction,
    Pixels,
    Seconds,
    Speed,
    Acceleration,
    Degrees,
    TurnRate,
    StepRate,
    Hertz,
    Semitones,
    SlideRate
};

/// The groups of a part's form. `Hidden` fields are kept but not shown.
enum class Section {
    Main,
    Display,
    Goals,
    Hits,
    Scoring,
    Gift,
    Hitbox,
    Look,
    Motion,
    Parent,
    Lifetime,
    Tail,
    Supplies,
    Order,
    Stack,
    Origin,
    Timing,
    Gap,
    Sound,
    Randomness,
    Project,
    Hidden
};

struct Word {
    std::string_view key;
    Text label;
};

struct Interval {
    double min = 0;
    double max = 0;
};
constexpr Interval anyNumber{-limits::magnitude, limits::magnitude};
constexpr Interval notNegative{0, limits::magnitude};

struct Field {
    struct Access {
        FieldValue (*get)(const Profile&, Place) = nullptr;
        void (*set)(Profile&, Place, const FieldValue&) = nullptr;
        bool exclusive = false; ///< A part holds exactly one of its exclusive fields; the others read as left out.
    };
    using Condition = bool (*)(const Profile&, Place);

    std::string_view key; ///< With a dot where the file nests it: `origin.radius`.
    FieldType type = FieldType::Number;
    Access access;
    Text label;
    Text help;
    Unit unit = Unit::None;
    Interval allowed = anyNumber;
    std::span<const Word> words{};
    Text leftOut{};                                         ///< For an optional field, what leaving it out means.
    FieldValue (*suggest)(const Profile&, Place) = nullptr; ///< What an optional field starts as when it is set.
    Section section = Section::Main;
    bool required = false;       ///< A file must state it; a list of words may be left out, but not empty.
    bool isCosmetic = false;     ///< Best results are shared by profiles that differ only in such fields.
    Condition belongs = nullptr; ///< When false, a file may not state the field and it holds its default.
    Condition matters = nullptr; ///< When false, the field has no effect and the form hides it.

    FieldValue get(const Profile& profile, Place place) const { return access.get(profile, place); }
    bool isOptional() const { return !leftOut.empty(); }
    bool belongsAt(const Profile& profile, Place place) const { return !belongs || belongs(profile, place); }
};

constexpr bool takesFormula(const Field& field)
{
    return field.type == FieldType::Varying || field.type == FieldType::VaryingPair ||
           field.type == FieldType::Heading || field.type == FieldType::Assignments;
}

/// The kind of part that the field holds the name of, if it does.
std::optional<Part> partNamedBy(const Field& field);

/// A part's rows, in the order of the saved file.
std::span<const Field> fieldsOf(Part part);

/// Null when the part has no such row.
const Field* findField(Part part, std::string_view key);

/// A row that is known to exist.
const Field& fieldOf(Part part, std::string_view key);

FieldValue defaultOf(Part part, const Field& field);
/// What the field is if the file leaves it out there. For a ship, that is the player's value.
FieldValue defaultAt(const Profile& profile, Place place, const Field& field);

/// An emitter runs either its BulletML or its other fields.
bool suits(const Emitter& emitter, const Field& field);

/// Whether the form shows the field as the profile now stands.
bool isShown(const Profile& profile, Place place, const Field& field);

/// Whether saving writes the field: it differs from its default, or the file spelled it out.
bool isWritten(const Profile& profile, Place place, const Field& field);
void markStated(Profile& profile, Place place, const Field& field);

/// Sets a field, and resets those that no longer belong. For an exclusive field, `std::monostate` chooses it with a
/// starting value.
void setField(Profile& profile, Place place, const Field& field, const FieldValue& value);

std::optional<Message> faultOf(double number, Interval allowed);

/// Removes the pictures, sounds, screens and background layers, and sets every field that `isCosmetic` to its default.
Profile withoutCosmetics(Profile profile);

std::span<const Word> hitboxTypes();
/// All of those but the compound.
std::span<const Word> convexTypes();
std::vector<std::string_view> keysOf(std::span<const Word> words);
Text labelOf(Part part);
Text labelOf(Section section);
Text symbolOf(Unit unit);

} // namespace graze

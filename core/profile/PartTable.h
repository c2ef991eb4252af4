// The part table: one row for each kind of part. Reading, writing, checking, editing, the schema, the reference page
// and the outline all work from it.
#pragma once

#include "core/base/Limits.h"
#include "core/profile/Profile.h"

#include <tuple>

namespace graze {

enum class Part {
    Game,
    Canvas,
    Rules,
    Title,
    Player,
    Body,
    Action,
    Emitter,
    Clip,
    Constant,
    Phase,
    Path,
    Level,
    Picture,
    Sound,
    Layer,
    Variable,
    Trigger,
    Wall,
    Ship,
    Line,
    Screen,
    Stage,
    Count ///< This is no part, and must stay last.
};

struct Place {
    Part part = Part::Game;
    std::size_t index = 0;  ///< Which of its kind; for an action or a phase, which body, and for a line, which clip.
    std::size_t action = 0; ///< Which of the body's or the phase's actions, or of the clip's lines.
    std::optional<std::size_t> phase{}; ///< Which of the body's phases, for a phase and for its actions.

    bool operator==(const Place&) const = default;
};

/// The actions of a body or a phase, or the list that an action is in.
template <class AnyProfile>
auto& actionsAt(AnyProfile& profile, Place place)
{
    auto& body = profile.bodies[place.index];
    return place.phase ? body.phases[*place.phase].actions : body.actions;
}

enum class Naming {
    None,
    Optional, ///< A part may have a name, and several may have the same one.
    InField,  ///< Each part has a name of its own, which the file holds as one of its fields.
    AsKey     ///< Each part has a name of its own, which is its key in the file.
};

struct Field;

struct PartInfo {
    Part part;
    Part parent = Part::Game;
    std::string_view key; ///< The file holds the part or its list under this key of its parent.
    Text label;
    Text heading{}; ///< The outline shows a list as a group of its own only if the list has a heading.
    const char* icon;
    std::span<const Field> (*fields)();
    Naming naming = Naming::None;
    std::size_t limit = 0; ///< The greatest length of the list. It is 0 for a part that is not in a list.
    Text missing{};        ///< The error for a field that names a part which is not there, if fields can name one.
    Text misspelt{};       ///< The same error, with the nearest name that is there.

    constexpr bool isList() const { return limit > 0; }
};

namespace table {

std::span<const Field> gameFields(), constantFields(), levelFields(), canvasFields(), layerFields(), rulesFields(),
    titleFields(), playerFields(), pathFields(), bodyFields(), actionFields(), phaseFields(), emitterFields(),
    clipFields(), variableFields(), triggerFields(), wallFields(), soundFields(), pictureFields(), shipFields(),
    lineFields(), screenFields(), stageFields();

/// A row whose part or list is reached from the profile through each of `Members` in turn.
template <auto... Members>
struct Row : PartInfo {
    static auto& home(auto& profile, Place) { return (profile.*....*Members); }
};

struct ActionRow : PartInfo {
    static auto& home(auto& profile, Place place) { return actionsAt(profile, place); }
};

struct PhaseRow : PartInfo {
    static auto& home(auto& profile, Place place) { return profile.bodies[place.index].phases; }
};

struct LineRow : PartInfo {
    static auto& home(auto& profile, Place place) { return profile.timeline[place.index].say; }
};

/// The rows are in the order of the saved file.
inline constexpr std::tuple parts{
    Row<>{{.part = Part::Game, .key = "", .label = translate("Part", "Game"), .icon = "game", .fields = gameFields}},
    Row<&Profile::stages>{{.part = Part::Stage,
                           .key = "stages",
                           .label = translate("Part", "Stage"),
                           .heading = translate("Part", "Stages"),
                           .icon = "game",
                           .fields = stageFields,
                           .limit = limits::stages}},
    Row<&Profile::screens>{{.part = Part::Screen,
                            .key = "screens",
                            .label = translate("Part", "Screen"),
                            .heading = translate("Part", "Screens"),
                            .icon = "canvas",
                            .fields = screenFields,
                            .naming = Naming::AsKey,
                            .limit = limits::screens}},
    Row<&Profile::constants>{{.part = Part::Constant,
                              .key = "constants",
                              .label = translate("Part", "Constant"),
                              .heading = translate("Part", "Constants"),
                              .icon = "number",
                              .fields = constantFields,
                              .naming = Naming::AsKey,
                              .limit = limits::constants}},
    Row<&Profile::variables>{{.part = Part::Variable,
                              .key = "variables",
                              .label = translate("Part", "Variable"),
                              .heading = translate("Part", "Variables"),
                              .icon = "number",
                              .fields = variableFields,
                              .naming = Naming::AsKey,
                              .limit = limits::variables}},
    Row<&Profile::levels>{{.part = Part::Level,
                           .key = "levels",
                           .label = translate("Part", "Level"),
                           .heading = translate("Part", "Levels"),
                           .icon = "level",
                           .fields = levelFields,
                           .naming = Naming::InField,
                           .limit = limits::levels}},
    Row<&Profile::canvas>{{.part = Part::Canvas,
                           .key = "canvas",
                           .label = translate("Part", "Canvas"),
                           .icon = "canvas",
                           .fields = canvasFields}},
    Row<&Profile::canvas, &Canvas::layers>{{.part = Part::Layer,
                                            .parent = Part::Canvas,
                                            .key = "layers",
                                            .label = translate("Part", "Layer"),
                                            .heading = translate("Part", "Background"),
                                            .icon = "layer",
                                            .fields = layerFields,
                                            .limit = limits::backgroundLayers}},
    Row<&Profile::rules>{{.part = Part::Rules,
                          .key = "rules",
                          .label = translate("Part", "Rules"),
                          .icon = "rules",
                          .fields = rulesFields}},
    Row<&Profile::rules, &Rules::titles>{{.part = Part::Title,
                                          .parent = Part::Rules,
                                          .key = "titles",
                                          .label = translate("Part", "Title"),
                                          .icon = "rules",
                                          .fields = titleFields,
                                          .limit = limits::listLength}},
    Row<&Profile::player>{{.part = Part::Player,
                           .key = "player",
                           .label = translate("Part", "Player"),
                           .icon = "player",
                           .fields = playerFields}},
    Row<&Profile::ships>{{.part = Part::Ship,
                          .key = "ships",
                          .label = translate("Part", "Ship"),
                          .heading = translate("Part", "Ships"),
                          .icon = "player",
                          .fields = shipFields,
                          .naming = Naming::AsKey,
                          .limit = limits::ships}},
    Row<&Profile::paths>{{.part = Part::Path,
                          .key = "paths",
                          .label = translate("Part", "Path"),
                          .heading = translate("Part", "Paths"),
                          .icon = "path",
                          .fields = pathFields,
                          .naming = Naming::AsKey,
                          .limit = limits::paths,
                          .missing = translate("Check", "there is no path %1; add it under \"paths\""),
                          .misspelt = translate("Check", "there is no path %1; the nearest is %2")}},
    Row<&Profile::bodies>{{.part = Part::Body,
                           .key = "bodies",
                           .label = translate("Part", "Body"),
                           .heading = translate("Part", "Bodies"),
                           .icon = "body",
                           .fields = bodyFields,
                           .naming = Naming::AsKey,
                           .limit = limits::listLength,
                           .missing = translate("Check", "there is no body %1; add it under \"bodies\""),
                           .misspelt = translate("Check", "there is no body %1; the nearest is %2")}},
    ActionRow{{.part = Part::Action,
               .parent = Part::Body,
               .key = "actions",
               .label = translate("Part", "Action"),
               .icon = "body",
               .fields = actionFields,
               .limit = limits::listLength}},
    PhaseRow{{.part = Part::Phase,
              .parent = Part::Body,
              .key = "phases",
              .label = translate("Part", "Phase"),
              .icon = "phase",
              .fields = phaseFields,
              .naming = Naming::Optional,
              .limit = limits::listLength}},
    Row<&Profile::emitters>{{.part = Part::Emitter,
                             .key = "emitters",
                             .label = translate("Part", "Emitter"),
                             .heading = translate("Part", "Emitters"),
                             .icon = "emitter",
                             .fields = emitterFields,
                             .naming = Naming::AsKey,
                             .limit = limits::listLength,
                             .missing = translate("Check", "there is no emitter %1; add it under \"emitters\""),
                             .misspelt = translate("Check", "there is no emitter %1; the nearest is %2")}},
    Row<&Profile::timeline>{{.part = Part::Clip,
                             .key = "timeline",
                             .label = translate("Part", "Clip"),
                             .heading = translate("Part", "Clips"),
                             .icon = "clip",
                             .fields = clipFields,
                             .naming = Naming::Optional,
                             .limit = limits::listLength,
                             .missing = translate("Check", "no clip has the name %1; give one that \"name\""),
                             .misspelt = translate("Check", "no clip has the name %1; the nearest is %2")}},
    LineRow{{.part = Part::Line,
             .parent = Part::Clip,
             .key = "say",
             .label = translate("Part", "Line"),
             .icon = "clip",
             .fields = lineFields,
             .limit = limits::listLength}},
    Row<&Profile::triggers>{{.part = Part::Trigger,
                             .key = "triggers",
                             .label = translate("Part", "Trigger"),
                             .heading = translate("Part", "Triggers"),
                             .icon = "rules",
                             .fields = triggerFields,
                             .limit = limits::triggers}},
    Row<&Profile::walls>{{.part = Part::Wall,
                          .key = "walls",
                          .label = translate("Part", "Wall"),
                          .heading = translate("Part", "Walls"),
                          .icon = "canvas",
                          .fields = wallFields,
                          .limit = limits::listLength}},
    Row<&Profile::sounds>{{.part = Part::Sound,
                           .key = "sounds",
                           .label = translate("Part", "Sound"),
                           .heading = translate("Part", "Sounds"),
                           .icon = "sound",
                           .fields = soundFields,
                           .naming = Naming::AsKey,
                           .limit = limits::media,
                           .missing = translate("Check", "there is no sound %1; add it under \"sounds\""),
                           .misspelt = translate("Check", "there is no sound %1; the nearest is %2")}},
    Row<&Profile::pictures>{{.part = Part::Picture,
                             .key = "pictures",
                             .label = translate("Part", "Picture"),
                             .heading = translate("Part", "Pictures"),
                             .icon = "picture",
                             .fields = pictureFields,
                             .naming = Naming::AsKey,
                             .limit = limits::media,
                             .missing = translate("Check", "there is no picture %1; add it under \"pictures\""),
                             .misspelt = translate("Check", "there is no picture %1; the nearest is %2")}},
};

} // namespace table

inline constexpr std::array partTable =
    std::apply([](const auto&... rows) { return std::array{PartInfo(rows)...}; }, table::parts);

/// Calls `visit` with the part's row, whose `home` gives the part or its list with its own type.
template <class Visit>
void visitRow(Part part, const Visit& visit)
{
    std::apply([&](const auto&... rows) { ((rows.part == part ? visit(rows) : void()), ...); }, table::parts);
}

const PartInfo& infoOf(Part part);

/// The parts of `first` in that order, and then all the others in the order of the table.
std::vector<Part> allParts(std::initializer_list<Part> first = {});

/// The same for only those kinds that stand directly inside `parent`.
std::vector<Part> partsIn(Part parent, std::initializer_list<Part> first = {});

/// Whether each part of the kind has a name of its own.
inline bool isNamed(Part part)
{
    return infoOf(part).naming == Naming::InField || infoOf(part).naming == Naming::AsKey;
}

/// Whether formulas know the part by its name. The file holds such a part as its one field.
constexpr bool isNamedNumber(Part part)
{
    return part == Part::Constant || part == Part::Variable;
}

/// Whether the part is named, and fields can refer to it by that name.
inline bool isReferable(Part part)
{
    return isNamed(part) && !infoOf(part).missing.empty();
}

} // namespace graze

// The rows of a hitbox and a look, of a picture, and of a background layer.
#include "core/profile/FieldAccess.h"

#include "core/profile/Sheet.h"

namespace graze::table {
namespace {

constexpr std::array styleWords{
    Word{"flat", translate("Field", "Flat shape")},   Word{"gem", translate("Field", "Bright shape")},
    Word{"beam", translate("Field", "Beam")},         Word{"orb", translate("Field", "Orb")},
    Word{"ring", translate("Field", "Ring")},         Word{"rice", translate("Field", "Rice")},
    Word{"kunai", translate("Field", "Kunai")},       Word{"crystal", translate("Field", "Crystal")},
    Word{"star", translate("Field", "Star")},         Word{"arrow", translate("Field", "Arrowhead")},
    Word{"flame", translate("Field", "Flame")},       Word{"bolt", translate("Field", "Bolt")},
    Word{"fighter", translate("Field", "Fighter")},   Word{"scout", translate("Field", "Scout")},
    Word{"diver", translate("Field", "Diver")},       Word{"mine", translate("Field", "Mine")},
    Word{"gunship", translate("Field", "Gunship")},   Word{"cruiser", translate("Field", "Cruiser")},
    Word{"flagship", translate("Field", "Flagship")}, Word{"power", translate("Field", "Power item")},
    Word{"medal", translate("Field", "Medal")},       Word{"bomb", translate("Field", "Bomb item")},
    Word{"life", translate("Field", "Life item")}};
constexpr std::array frameByWords{Word{"age", translate("Field", "Age")},
                                  Word{"variant", translate("Field", "Variant")},
                                  Word{"bank", translate("Field", "Banking")}};
constexpr std::array scalingWords{Word{"auto", translate("Field", "By its colours")},
                                  Word{"crisp", translate("Field", "Crisp pixels")},
                                  Word{"smooth", translate("Field", "Smooth")}};
constexpr std::array patternWords{
    Word{"stars", translate("Field", "Stars")}, Word{"nebula", translate("Field", "Nebula")},
    Word{"streaks", translate("Field", "Streaks")}, Word{"grid", translate("Field", "Grid")},
    Word{"hexagons", translate("Field", "Hexagons")}};

constexpr Interval frameNumbers{0, limits::sheetFrames - 1};

template <class Owner>
struct Asks {
    static const Look& look(const Profile& p, Place at) { return partAt<Owner>(p, at).look; }
    static bool hasPicture(const Profile& p, Place at) { return look(p, at).hasPicture(); }
    static bool hasNoPicture(const Profile& p, Place at) { return !hasPicture(p, at); }
    static bool hasImage(const Profile& p, Place at) { return look(p, at).image.has_value(); }
    static bool isDrawnToSize(const Profile& p, Place at)
    {
        return hasPicture(p, at) || look(p, at).style > LookStyle::Beam;
    }
    static bool hasTags(const Profile& p, Place at)
    {
        const Picture* picture = pictureOf(p, look(p, at));
        return look(p, at).tag || (picture && picture->atlas && !picture->atlas->tags.empty());
    }
    static bool hasFrames(const Profile& p, Place at)
    {
        const Picture* picture = pictureOf(p, look(p, at));
        return picture && frameCountOf(*picture) > 1;
    }
    static bool countsFrames(const Profile& p, Place at) { return hasFrames(p, at) && !look(p, at).tag; }
    static bool isAnimated(const Profile& p, Place at)
    {
        return hasFrames(p, at) && look(p, at).frameBy == Look::FrameBy::Age;
    }
};

bool hasGrid(const Profile& profile, Place place)
{
    return !partAt<Picture>(profile, place).atlas;
}

bool hasPattern(const Profile& profile, Place place)
{
    return !partAt<BackgroundLayer>(profile, place).picture;
}

} // namespace

template <class Owner>
void addAppearance(std::vector<Field>& fields)
{
    using Ask = Asks<Owner>;
    fields.insert(
        fields.end(),
        {
            {.key = "hitbox",
             .type = FieldType::Hitbox,
             .access = member<&Owner::hitbox>(),
             .label = translate("Field", "Hitbox"),
             .help = translate("Field", "The shape that collides, around the centre and pointing up."),
             .section = Section::Hitbox},
            {.key = "look.style",
             .type = FieldType::Word,
             .access = member<&Owner::look, &Look::style>(),
             .label = translate("Field", "Style"),
             .help = translate(
                 "Field", "A built-in bullet, ship or item, in the colour below and large enough to cover the shape."),
             .words = styleWords,
             .leftOut = translate("Field", "by the canvas's effects"),
             .suggest = [](const Profile& p, Place at) { return FieldValue(Choice{static_cast<int>(styleAt(p, at))}); },
             .section = Section::Look,
             .isCosmetic = true,
             .matters = Ask::hasNoPicture},
            {.key = "look.color",
             .type = FieldType::Color,
             .access = member<&Owner::look, &Look::color>(),
             .label = translate("Field", "Colour"),
             .help = translate("Field", "The colour it is drawn in."),
             .leftOut = translate("Field", "by role"),
             .suggest = [](const Profile& p, Place at) { return FieldValue(colorOf(partAt<Owner>(p, at))); },
             .section = Section::Look,
             .matters = [](const Profile& p, Place at) { return Ask::look(p, at).colors.empty(); }},
            {.key = "look.shape",
             .type = FieldType::Hitbox,
             .access = member<&Owner::look, &Look::shape>(),
             .label = translate("Field", "Drawn as"),
             .help = translate("Field", "The shape that is drawn, written like a hitbox. It never affects play."),
             .leftOut = translate("Field", "the hitbox"),
             .suggest = [](const Profile& p, Place at) { return FieldValue(partAt<Owner>(p, at).hitbox); },
             .section = Section::Look,
             .matters = Ask::hasNoPicture},
            {.key = "look.picture",
             .type = FieldType::PictureName,
             .access = member<&Owner::look, &Look::picture>(),
             .label = translate("Field", "Picture"),
             .help = translate("Field", "One of the pictures, drawn instead of the shape."),
             .leftOut = translate("Field", "none"),
             .section = Section::Look,
             .isCosmetic = true},
            {.key = "look.image",
             .type = FieldType::Image,
             .access = member<&Owner::look, &Look::image>(),
             .label = translate("Field", "Own picture"),
             .help = translate("Field", "The same for a picture that is kept here, and has no name and no frames."),
             .leftOut = translate("Field", "none"),
             .section = Section::Look,
             .matters = Ask::hasImage},
            {.key = "look.size",
             .type = FieldType::Size,
             .access = member<&Owner::look, &Look::size>(),
             .label = translate("Field", "Size"),
             .help = translate("Field", "The width and height at which the picture or the style is drawn."),
             .unit = Unit::Pixels,
             .allowed = notNegative,
             .leftOut = translate("Field", "its own"),
             .suggest =
                 [](const Profile&, Place) {
                     return FieldValue(Vec2{32, 32});
                 },
             .section = Section::Look,
             .matters = Ask::isDrawnToSize},
            {.key = "look.angle",
             .type = FieldType::Number,
             .access = member<&Owner::look, &Look::angle>(),
             .label = translate("Field", "Turned by"),
             .help = translate("Field", "Turns the picture or the style clockwise, for art that does not point up."),
             .unit = Unit::Degrees,
             .section = Section::Look,
             .isCosmetic = true,
             .matters = Ask::isDrawnToSize},
            {.key = "look.tag",
             .type = FieldType::TagName,
             .access = member<&Owner::look, &Look::tag>(),
             .label = translate("Field", "Tag"),
             .help = translate("Field", "Which of the sheet's animations or named sprites is shown."),
             .leftOut = translate("Field", "all frames"),
             .section = Section::Look,
             .isCosmetic = true,
             .matters = Ask::hasTags},
            {.key = "look.firstFrame",
             .type = FieldType::Whole,
             .access = member<&Owner::look, &Look::firstFrame>(),
             .label = translate("Field", "First frame"),
             .help = translate("Field",
                               "Without a tag, the first frame that is shown. A grid is counted row by row from 0."),
             .unit = Unit::Count,
             .allowed = frameNumbers,
             .section = Section::Look,
             .isCosmetic = true,
             .matters = Ask::countsFrames},
            {.key = "look.frameCount",
             .type = FieldType::Whole,
             .access = member<&Owner::look, &Look::frameCount>(),
             .label = translate("Field", "Frames"),
             .help = translate("Field", "Without a tag, how many frames are shown."),
             .unit = Unit::Count,
             .allowed = {1, limits::sheetFrames},
             .leftOut = translate("Field", "all the rest"),
             .suggest = suggestNumber<1>,
             .section = Section::Look,
             .isCosmetic = true,
             .matters = Ask::countsFrames},
            {.key = "look.frameBy",
             .type = FieldType::Word,
             .access = member<&Owner::look, &Look::frameBy>(),
             .label = translate("Field", "Frame by"),
             .help = translate("Field",
                               "What picks the frame: the age, the variant, or banking from hard left to hard right."),
             .words = frameByWords,
             .section = Section::Look,
             .isCosmetic = true,
             .matters = Ask::hasFrames},
            {.key = "look.loop",
             .type = FieldType::Flag,
             .access = member<&Owner::look, &Look::loop>(),
             .label = translate("Field", "Loops"),
             .help = translate("Field", "Whether the animation starts again, or stays on its last frame."),
             .section = Section::Look,
             .isCosmetic = true,
             .matters = Ask::isAnimated},
            {.key = "look.tint",
             .type = FieldType::Flag,
             .access = member<&Owner::look, &Look::tint>(),
             .label = translate("Field", "Tinted"),
             .help = translate("Field", "Multiplies the picture by the colour, or by each variant's."),
             .section = Section::Look,
             .isCosmetic = true,
             .matters = Ask::hasPicture},
            {.key = "look.glow",
             .type = FieldType::Number,
             .access = member<&Owner::look, &Look::glow>(),
             .label = translate("Field", "Glow"),
             .help = translate("Field", "How much light of its colour it adds to what is around it."),
             .unit = Unit::Fraction,
             .allowed = {0, 1},
             .leftOut = translate("Field", "by style"),
             .suggest = [](const Profile& p, Place at) { return FieldValue(glowStrengthAt(p, at)); },
             .section = Section::Look,
             .isCosmetic = true},
        });
}

template void addAppearance<Body>(std::vector<Field>& fields);
template void addAppearance<Player>(std::vector<Field>& fields);

std::span<const Field> pictureFields()
{
    static const std::vector<Field> fields{
        {.key = "scaling",
         .type = FieldType::Word,
         .access = member<&Picture::scaling>(),
         .label = translate("Field", "Enlarged"),
         .help = translate(
             "Field",
             "How it is drawn larger than it is. Left to its colours, it is crisp if it has few and no soft edges."),
         .words = scalingWords},
        {.key = "columns",
         .type = FieldType::Whole,
         .access = member<&Picture::columns>(),
         .label = translate("Field", "Columns"),
         .help = translate("Field", "Cuts a sheet into so many frames across."),
         .unit = Unit::Count,
         .allowed = {1, limits::gridSide},
         .matters = hasGrid},
        {.key = "rows",
         .type = FieldType::Whole,
         .access = member<&Picture::rows>(),
         .label = translate("Field", "Rows"),
         .help = translate("Field", "Cuts a sheet into so many frames down."),
         .unit = Unit::Count,
         .allowed = {1, limits::gridSide},
         .matters = hasGrid},
        {.key = "margin",
         .type = FieldType::Whole,
         .access = member<&Picture::margin>(),
         .label = translate("Field", "Margin"),
         .help = translate("Field", "The border between the grid and each edge of the picture."),
         .unit = Unit::Pixels,
         .allowed = {0, limits::pictureSide},
         .matters = hasGrid},
        {.key = "spacing",
         .type = FieldType::Whole,
         .access = member<&Picture::spacing>(),
         .label = translate("Field", "Spacing"),
         .help = translate("Field", "The gap between two frames of the grid."),
         .unit = Unit::Pixels,
         .allowed = {0, limits::pictureSide},
         .matters = hasGrid},
        {.key = "frameTime",
         .type = FieldType::Number,
         .access = member<&Picture::frameTime>(),
         .label = translate("Field", "Frame time"),
         .help = translate("Field", "How long each frame of the grid shows."),
         .unit = Unit::Seconds,
         .allowed = {0.001, limits::magnitude},
         .matters = [](const Profile& p,
                       Place at) { return hasGrid(p, at) && frameCountOf(partAt<Picture>(p, at)) > 1; }},
        {.key = "sheet",
         .type = FieldType::Atlas,
         .access = member<&Picture::atlas>(),
         .label = translate("Field", "Sheet"),
         .help = translate("Field", "In place of the grid: where each frame lies and how long it shows, and the tags."),
         .leftOut = translate("Field", "the grid"),
         .matters = [](const Profile& p, Place at) { return !hasGrid(p, at); }},
        {.key = "source",
         .type = FieldType::Text,
         .access = member<&Picture::source>(),
         .label = translate("Field", "Source"),
         .help = translate("Field", "The file that Reload reads, from the profile's folder. Nothing else reads it."),
         .leftOut = translate("Field", "none")},
        {.key = "file",
         .type = FieldType::File,
         .access = member<&Picture::file>(),
         .label = translate("Field", "File"),
         .help = translate("Field", "The file that holds the picture, in place of its data."),
         .leftOut = translate("Field", "none"),
         .matters = [](const Profile& p, Place at) { return partAt<Picture>(p, at).file.has_value(); }},
        {.key = "data",
         .type = FieldType::Image,
         .access = dataUnlessFile<&Picture::data, &Picture::file>(),
         .label = translate("Field", "Data"),
         .help = translate("Field", "A PNG, JPEG, WebP, GIF or BMP file."),
         .leftOut = translate("Field", "that of the file"),
         .section = Section::Hidden},
    };
    return fields;
}

std::span<const Field> layerFields()
{
    static const std::vector<Field> fields{
        {.key = "pattern",
         .type = FieldType::Word,
         .access = member<&BackgroundLayer::pattern>(),
         .label = translate("Field", "Pattern"),
         .help = translate("Field", "The built-in tile that is repeated."),
         .words = patternWords,
         .matters = hasPattern},
        {.key = "color",
         .type = FieldType::Color,
         .access = member<&BackgroundLayer::color>(),
         .label = translate("Field", "Colour"),
         .help = translate("Field", "The pattern's colour."),
         .matters = hasPattern},
        {.key = "picture",
         .type = FieldType::PictureName,
         .access = member<&BackgroundLayer::picture>(),
         .label = translate("Field", "Picture"),
         .help = translate("Field", "A picture whose first frame is repeated instead."),
         .leftOut = translate("Field", "none")},
        {.key = "opacity",
         .type = FieldType::Number,
         .access = member<&BackgroundLayer::opacity>(),
         .label = translate("Field", "Opacity"),
         .help = translate("Field", "How strongly the layer shows."),
         .unit = Unit::Fraction,
         .allowed = {0, 1}},
        {.key = "size",
         .type = FieldType::Number,
         .access = member<&BackgroundLayer::size>(),
         .label = translate("Field", "Tile width"),
         .help = translate("Field", "How wide one tile is drawn."),
         .unit = Unit::Pixels,
         .allowed = {8, limits::largestCanvas},
         .leftOut = translate("Field", "its own"),
         .suggest = suggestNumber<256>},
        {.key = "ground",
         .type = FieldType::Flag,
         .access = member<&BackgroundLayer::ground>(),
         .label = translate("Field", "Ground"),
         .help = translate("Field", "The layer moves with the clips' scroll, as bodies on the ground do.")},
        {.key = "speed",
         .type = FieldType::Number,
         .access = member<&BackgroundLayer::speed>(),
         .label = translate("Field", "Speed"),
         .help = translate("Field", "How fast it scrolls. Slower layers seem farther away."),
         .unit = Unit::Speed,
         .matters = [](const Profile& p, Place at) { return !partAt<BackgroundLayer>(p, at).ground; }},
        {.key = "heading",
         .type = FieldType::Number,
         .access = member<&BackgroundLayer::heading>(),
         .label = translate("Field", "Heading"),
         .help = translate("Field", "Where it scrolls to: 0 is up, and 180 down."),
         .unit = Unit::Degrees,
         .matters = [](const Profile& p, Place at) { return !partAt<BackgroundLayer>(p, at).ground; }},
    };
    return fields;
}

} // namespace graze::table

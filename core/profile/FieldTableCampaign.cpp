// The rows of a campaign's stages and screens, of ships, and of lines of dialogue.
#include "core/profile/FieldAccess.h"

namespace graze::table {

std::span<const Field> stageFields()
{
    static const std::vector<Field> fields{
        {.key = "file",
         .type = FieldType::File,
         .access = member<&CampaignStage::file>(),
         .label = translate("Field", "File"),
         .help = translate("Field", "The profile that is played as this stage."),
         .leftOut = translate("Field", "written in the campaign")},
    };
    return fields;
}

std::span<const Field> screenFields()
{
    static const std::vector<Field> fields{
        {.key = "text",
         .type = FieldType::Paragraphs,
         .access = member<&GameScreen::text>(),
         .label = translate("Field", "Text"),
         .help = translate("Field", "The words under the title, the story of the ending, or the credits.")},
        {.key = "picture",
         .type = FieldType::PictureName,
         .access = member<&GameScreen::picture>(),
         .label = translate("Field", "Picture"),
         .help = translate("Field", "A picture that fills the screen."),
         .leftOut = translate("Field", "the stage's background")},
        {.key = "logo",
         .type = FieldType::PictureName,
         .access = member<&GameScreen::logo>(),
         .label = translate("Field", "Logo"),
         .help = translate("Field", "A picture that stands in place of the screen's heading."),
         .leftOut = translate("Field", "none")},
        {.key = "color",
         .type = FieldType::Color,
         .access = member<&GameScreen::color>(),
         .label = translate("Field", "Colour"),
         .help = translate("Field", "The colour of the text.")},
        {.key = "accent",
         .type = FieldType::Color,
         .access = member<&GameScreen::accent>(),
         .label = translate("Field", "Accent"),
         .help = translate("Field", "The colour of headings, and of the chosen line of a menu.")},
        soundRow("music", member<&GameScreen::music>(), translate("Field", "Music"),
                 translate("Field", "A sound that loops while the screen shows.")),
        soundRow(
            "sound", member<&GameScreen::sound>(), translate("Field", "On a choice"),
            translate("Field", "Played when the player works a menu."),
            [](const Profile& p, Place at) { return partAt<GameScreen>(p, at).name == GameScreen::names.front(); }),
    };
    return fields;
}

std::span<const Field> shipFields()
{
    static const std::vector<Field> fields = [] {
        std::vector<Field> rows{
            {.key = "description",
             .type = FieldType::Text,
             .access = member<&Ship::description>(),
             .label = translate("Field", "Description"),
             .help = translate("Field", "A line that helps players to choose the ship.")},
        };
        std::ranges::copy(playerFields(), std::back_inserter(rows));
        return rows;
    }();
    return fields;
}

std::span<const Field> lineFields()
{
    static const std::vector<Field> fields{
        {.key = "speaker",
         .type = FieldType::Text,
         .access = member<&DialogueLine::speaker>(),
         .label = translate("Field", "Speaker"),
         .help = translate("Field", "The name that stands over the text.")},
        {.key = "text",
         .type = FieldType::Paragraphs,
         .access = member<&DialogueLine::text>(),
         .label = translate("Field", "Text"),
         .help = translate("Field", "What is said. It is wrapped to fit."),
         .required = true},
        {.key = "picture",
         .type = FieldType::PictureName,
         .access = member<&DialogueLine::picture>(),
         .label = translate("Field", "Portrait"),
         .help = translate("Field", "A picture of the speaker."),
         .leftOut = translate("Field", "none"),
         .isCosmetic = true},
        {.key = "seconds",
         .type = FieldType::Number,
         .access = member<&DialogueLine::seconds>(),
         .label = translate("Field", "Shown for"),
         .help = translate("Field", "How long the line stays, unless the player presses Fire."),
         .unit = Unit::Seconds,
         .allowed = notNegative},
    };
    return fields;
}

} // namespace graze::table

#include "core/authoring/Aseprite.h"

#include "core/format/AtlasJson.h"
#include "core/profile/Check.h"
#include "core/profile/Sheet.h"

#include <charconv>
#include <map>

namespace graze {
namespace {

struct ExportedFrame {
    Atlas::Frame frame;
    int width = 1; ///< Before it was trimmed.
    int height = 1;
};

int pixelsAt(const Node& node, std::string_view key)
{
    return static_cast<int>(node.require(key).whole(atlasPlaces));
}

ExportedFrame readExportedFrame(const Node& node)
{
    if (const std::optional<Node> turned = node.find("rotated"); turned && turned->flag())
        turned->fail(
            {translate("Read", "frames that are packed sideways cannot be read; export the sheet without rotation")});
    const Node box = node.require("frame");
    Atlas::Frame frame{pixelsAt(box, "x"), pixelsAt(box, "y"), pixelsAt(box, "w"), pixelsAt(box, "h")};
    if (const std::optional<Node> duration = node.find("duration"))
        frame.seconds = std::max(duration->number(notNegative) / 1000, atlasSeconds.min);
    if (const std::optional<Node> kept = node.find("spriteSourceSize")) {
        // Inner padding makes the frame larger than what was kept of the sprite.
        const int padding = std::max(0, std::min(frame.w - pixelsAt(*kept, "w"), frame.h - pixelsAt(*kept, "h")) / 2);
        frame = {frame.x + padding,    frame.y + padding,    frame.w - 2 * padding, frame.h - 2 * padding,
                 pixelsAt(*kept, "x"), pixelsAt(*kept, "y"), frame.seconds};
    }
    const std::optional<Node> whole = node.find("sourceSize");
    return {frame, whole ? pixelsAt(*whole, "w") : frame.w, whole ? pixelsAt(*whole, "h") : frame.h};
}

/// Aseprite writes it as text.
int repeatOf(const Node& tag)
{
    const std::optional<Node> repeat = tag.find("repeat");
    if (!repeat || !repeat->json().is_string())
        return repeat ? static_cast<int>(repeat->whole(notNegative)) : 0;
    const std::string& text = repeat->text();
    std::uint16_t passes = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), passes).ec != std::errc())
        repeat->failExpecting(translate("Read", "a number of passes"));
    return passes;
}

void readExportedTags(const Node& list, Atlas& atlas)
{
    const int last = static_cast<int>(atlas.frames.size()) - 1;
    std::map<std::string, int> uses;
    for (const Node& node : list.items()) {
        const std::optional<Node> direction = node.find("direction");
        Atlas::Tag tag{node.require("name").text(), static_cast<int>(node.require("from").whole(notNegative)),
                       std::min(static_cast<int>(node.require("to").whole(notNegative)), last),
                       static_cast<Atlas::Tag::Direction>(direction ? direction->word(tagDirections()).index : 0),
                       repeatOf(node)};
        for (const std::string wanted = tag.name; uses[tag.name]++ > 0;) // Aseprite lets tags share a name.
            tag.name = wanted + ' ' + std::to_string(uses[wanted]++);
        if (tag.from <= tag.to) // An export of some of the frames still lists every tag.
            atlas.tags.push_back(std::move(tag));
    }
}

AsepriteSheet readExport(const Node& root)
{
    const Node list = root.require("frames");
    std::vector<ExportedFrame> frames;
    if (!list.json().is_object())
        std::ranges::transform(list.items(limits::sheetFrames), std::back_inserter(frames), readExportedFrame);
    else if (std::optional<Message> fault = lengthFault(list.json().size(), limits::sheetFrames))
        list.fail(std::move(*fault));
    else
        std::ranges::transform(list.members(), std::back_inserter(frames),
                               [](const auto& member) { return readExportedFrame(member.second); });

    AsepriteSheet sheet;
    Atlas& atlas = sheet.atlas;
    for (const ExportedFrame& each : frames) {
        atlas.width = std::max(atlas.width, each.width);
        atlas.height = std::max(atlas.height, each.height);
    }
    for (ExportedFrame& each : frames) { // Sprites of several sizes share their centre.
        each.frame.left = std::min(each.frame.left + (atlas.width - each.width) / 2, limits::pictureSide);
        each.frame.top = std::min(each.frame.top + (atlas.height - each.height) / 2, limits::pictureSide);
        atlas.frames.push_back(each.frame);
    }
    const std::optional<Node> meta = root.find("meta");
    if (const std::optional<Node> tags = meta ? meta->find("frameTags") : std::nullopt)
        readExportedTags(*tags, atlas);
    if (const std::optional<Node> image = meta ? meta->find("image") : std::nullopt)
        sheet.image = image->text();
    if (std::optional<Message> fault = faultOf(atlas))
        list.fail(std::move(*fault));
    return sheet;
}

} // namespace

bool isAsepriteSheet(std::string_view bytes)
{
    const Result<Json> json = parseJson(bytes);
    return json && json->contains("frames");
}

Result<AsepriteSheet> parseAsepriteSheet(std::string_view bytes)
{
    return parseJson(bytes).and_then([](const Json& json) { return reading(json, readExport); });
}

} // namespace graze

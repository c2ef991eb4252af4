#include "core/play/Notices.h"

#include "core/format/Text.h"

namespace graze {

std::string noticeOf(const Pace* pace, const render::Renderer& renderer, const render::Typesetter& typesetter)
{
    std::vector<std::string> lines;
    const auto say = [&](Text text, double number) {
        lines.push_back(typesetter.words(Message{text, {typesetter.number(number, 0)}}));
    };
    if (pace && pace->isSlowed())
        say(translate("Play", "This machine cannot keep up: running at %1 % speed"),
            std::max(1.0, std::round(pace->speed() * 20) * 5));
    if (renderer.thinning() > 1)
        say(translate("Play", "Too much to draw: 1 body in %1 is shown"), static_cast<double>(renderer.thinning()));
    if (renderer.awaitsPictures())
        lines.push_back(typesetter.words(translate("Play", "Loading pictures…")));
    return joined(lines, "\n");
}

render::Drawing bannerDrawing(const std::string& text, Color color, Color panel, const Bounds& screen,
                              const Bounds& canvas, const render::Typesetter& typesetter)
{
    using namespace render;
    if (text.empty())
        return {};
    const double top = std::clamp(canvas.min.y + canvas.size().y * 0.09 + 12, 24.0, std::max(24.0, screen.max.y / 4));
    const Vec2 size = typesetter.extentOf(text, {}, screen.max.x - 48) + Vec2{1, 0};
    const Bounds box = boxAt({(screen.max.x - size.x) / 2, top}, size);
    return {Patch{roundedBox({box.min - Vec2{10, 6}, box.max + Vec2{10, 6}}, 6), panel, Pen{color}},
            Caption{text, {}, color, box, Caption::Across::Centre, Caption::Down::Top, true}};
}

} // namespace graze

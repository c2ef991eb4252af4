#include "core/render/ScreenLayout.h"

namespace graze::render {

ScreenLayout screenLayoutOf(const Profile& profile, std::optional<Vec2> view)
{
    constexpr double panelWidth = 200;
    constexpr double stripHeight = 64;
    constexpr double bearableShrinking = 0.88;
    const Bounds canvas = profile.canvas.bounds();
    if (profile.hudPlace == Profile::HudPlace::Over)
        return {canvas};
    const double unit = hudUnitOf(profile.canvas);
    const auto with = [&](const Bounds& panel) { return ScreenLayout{canvas.united(panel), panel}; };
    const ScreenLayout beside = with({{canvas.max.x, 0}, {canvas.max.x + std::ceil(panelWidth * unit), canvas.max.y}});
    if (!view || view->x >= view->y)
        return beside;
    const auto scaleOf = [&](const Bounds& box) { return std::min(view->x / box.size().x, view->y / box.size().y); };
    for (const ScreenLayout& layout : {beside, with({{0, -std::ceil(stripHeight * unit)}, {canvas.max.x, 0}})}) {
        if (scaleOf(layout.whole) >= bearableShrinking * scaleOf(canvas))
            return layout;
    }
    return {canvas};
}

} // namespace graze::render

// For the lab's figure alone: a sheet that takes shapes in the scene's coordinates, so that lines and labels keep their
// size whatever the view, and that keeps labels apart.
#pragma once

#include "core/picture/LabDrawing.h"

namespace graze::picture {

class LabSheet {
public:
    LabSheet(const Bounds& area, const Scene& shown, const LabLook& style)
        : scene(shown), look(style), at(labPlacement(shown, area))
    {
    }

    const Scene& scene;
    const LabLook& look;
    const Placement at;
    const Bounds frame = at(scene.view);
    const double unit = look.textSize / 15;
    Drawing drawing;
    std::vector<Bounds> taken; ///< By labels, and by what they must not cover.

    Color ink(Ink which) const { return inkColor(which, look.palette); }
    Font font(double size, bool bold = false) const
    {
        return {static_cast<int>(std::lround(look.textSize * size)), bold};
    }
    bool holds(const Bounds& box) const { return frame.contains(box.min) && frame.contains(box.max); }

    Contour outline(const Shape& of) const
    {
        if (of.radius() > 0 || of.core().size() > 2)
            return contourOf(of).placed(at);
        return of.core().size() == 1 ? circle(at(of.core()[0]), 3.5 * unit)
                                     : segment(at(of.core()[0]), at(of.core()[1]));
    }

    void fill(Contour contour, Color color) { drawing.emplace_back(Patch{std::move(contour), color}); }

    void stroke(Contour contour, Color color, double width, Pen::Dash dash = Pen::Dash::Solid)
    {
        drawing.emplace_back(Patch{std::move(contour), {}, Pen{color, width * unit, dash, Pen::Cap::Flat}});
    }

    /// Puts the text at the first of the spots where it covers no earlier label.
    void label(std::vector<Vec2> spots, const std::string& text, Color color, double size = 1)
    {
        const Vec2 half = (look.typesetter.extentOf(text, font(size, true), {}) + Vec2{4 * unit, 0}) / 2;
        for (int ring = 1; ring <= 6; ++ring) { // If those are all taken, as near to the first as there is room.
            for (const double heading : {0, 180, 90, 270, 45, 135, 225, 315})
                spots.push_back(spots.front() + direction(heading) * (ring * half.y * 1.1));
        }
        const auto free = std::ranges::find_if(spots, [&](Vec2 spot) {
            const Bounds box{spot - half, spot + half};
            return holds(box) && std::ranges::none_of(taken, [&](const Bounds& other) { return other.meets(box); });
        });
        const Bounds box = taken.emplace_back(Bounds{-half, half}.moved(free == spots.end() ? spots.front() : *free));
        fill(roundedBox(box, 4 * unit), faded(look.palette.field, 0.7));
        drawing.emplace_back(
            Caption{text, font(size, true), color, box, Caption::Across::Centre, Caption::Down::Middle});
    }
};

/// Under the shapes: bounding boxes, the grown outline, the push and the sweep, as far as the scene shows them.
void addLabLayers(LabSheet& sheet, const Explanation& explanation);
/// In a corner of its own, since it lives in the space of differences and not among the shapes.
void addMinkowskiInset(LabSheet& sheet);

} // namespace graze::picture

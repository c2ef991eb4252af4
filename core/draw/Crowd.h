// Many bodies that look alike, drawn as copies of cached sprites wherever that is quicker than vectors.
#pragma once

#include "core/draw/Figure.h"
#include "core/draw/Sprite.h"

#include <functional>
#include <memory>
#include <unordered_map>

namespace graze {

struct Frame;

/// One drawing at one scale, for each variant, frame, side, angle and position within a pixel that has been needed.
struct SpriteSheet {
    using Views = std::vector<std::unique_ptr<const Sprite>>; ///< By angle and position.

    double scale = 0;
    int angles = 0;
    std::unordered_map<std::size_t, Views> poses{};
    std::size_t bytes = 0;
};

/// What to draw for each of some bodies.
struct Motif {

    std::size_t kind = 0;
    std::size_t firstSlot = 0;
    std::size_t endSlot = 0;
    double reach = 0;      ///< Of the drawing, in the canvas's pixels.
    double sharpReach = 0; ///< Of the part of it that has edges.
    bool turning = false;
    std::size_t variants = 1;
    bool mirrors = false;       ///< Some may be mirrored, and that shows.
    const Reel* reel = nullptr; ///< If it has frames.
    bool isLight = false;       ///< It adds to what is there, and hides nothing.
    std::function<void(QPainter&, const Pose&)> paint{};
};

class CrowdPainter {
public:
    /// Starts a frame. If it `hurries`, crowds that would take seconds to draw are thinned.
    /// Bodies that are drawn one by one are left out once `keepGoing` says no.
    void begin(bool hurries, std::function<bool()> keepGoing);

    /// Sprites wait for `flush`, so call that before drawing anything else, and before a sheet goes.
    void add(QPainter& painter, const Frame& frame, const Motif& motif, SpriteSheet& sheet);
    void flush();

    /// Of the most thinned crowd of this frame, one body in so many was drawn.
    std::uint64_t thinning() const { return m_thinning; }

private:
    std::uint64_t thinningFor(std::size_t count, double nanosecondsEach);
    void stampAll(const QTransform& toDevice, const Frame& frame, const Motif& motif, SpriteSheet& sheet);

    Stamper m_stamper;
    Surface m_surface; ///< Of the stamps that wait.
    std::vector<Stamp> m_stamps;
    std::vector<std::uint32_t> m_visible;
    std::function<bool()> m_keepGoing;
    bool m_hurries = false;
    double m_nanosecondsLeft = 0;
    std::uint64_t m_thinning = 1;
};

} // namespace graze

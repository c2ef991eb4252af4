// Many bodies that look alike, drawn as copies of cached sprites wherever that is quicker than vectors.
#pragma once

#include "core/draw/Figure.h"
#include "core/draw/Sprite.h"
#include "core/picture/Motif.h"

#include <functional>
#include <memory>
#include <unordered_map>

namespace graze {

/// One drawing at one scale, for each variant, frame, side, angle and position within a pixel that has been needed.
struct SpriteSheet {
    using Views = std::vector<std::unique_ptr<const Sprite>>; ///< By angle and position.

    double scale = 0;
    int angles = 0;
    std::unordered_map<std::size_t, Views> poses{};
    std::size_t bytes = 0;
};

/// With the way to paint one of its bodies.
struct Motif : picture::Motif {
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

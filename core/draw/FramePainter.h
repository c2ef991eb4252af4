// A frame's drawings onto a `QPainter`, with the sprites that they call for.
#pragma once

#include "core/draw/Crowd.h"
#include "core/draw/DrawingPainter.h"
#include "core/draw/Figure.h"
#include "core/draw/TilePainter.h"
#include "core/picture/FrameDrawing.h"

#include <unordered_map>

namespace graze {

/// Draws the player and all bodies, and keeps their sprites from frame to frame.
class BodyPainter : private SpritePainter {
public:
    /// `Live` never freezes the window: it thins a crowd, and outlines a body whose picture is not decoded yet. `Whole`
    /// draws everything, however long it takes, unless `keepGoing` says no.
    enum class Effort { Live, Whole };

    explicit BodyPainter(Effort effort = Effort::Whole, std::function<bool()> keepGoing = {})
        : m_effort(effort), m_keepGoing(std::move(keepGoing))
    {
    }

    /// With the effects and, if asked, the hitboxes.
    void paint(QPainter& painter, const Frame& frame, Overlays overlays = {});

    /// One body in so many was drawn of the last frame's worst crowd.
    std::uint64_t thinning() const { return m_crowds.thinning(); }

    /// Whether the last frame lacked a picture, and so should be drawn again soon.
    bool awaitsPictures() const { return m_awaitsPictures; }

private:
    struct Kind {
        Figure figure;
        std::array<SpriteSheet, picture::coatCount> sheets{};
        std::uint64_t setup = 0; ///< The count of setups when it was last checked against the profile.
        std::uint64_t frame = 0; ///< The last that drew it.

        SpriteSheet& sheetOf(picture::Coat coat) { return sheets[static_cast<std::size_t>(coat)]; }
        std::size_t bytes() const;
    };

    void prepare(const World& world, bool calm);
    void forgetIdleKinds();

    /// The player's follows the bodies'.
    Kind& kindAt(std::size_t index);
    bool isReady(const QPainter& painter, const Figure& figure);
    void addCrowd(QPainter& painter, const Motif& motif, SpriteSheet& sheet);
    void paintBatch(QPainter& painter, const picture::SpriteBatch& batch) override;
    void paintLone(QPainter& painter, const picture::LoneSprite& sprite) override;
    void paintTiles(QPainter& painter, const picture::Tiles& tiles) override;
    void flush() override { m_crowds.flush(); }

    const Frame* m_frame = nullptr; ///< While it is being painted.
    Effort m_effort;
    std::function<bool()> m_keepGoing;
    std::shared_ptr<const RunSetup> m_setup;
    std::uint64_t m_setups = 0; ///< A change of `m_isCalm` counts as one.
    bool m_isCalm = false;
    std::uint64_t m_frames = 0;
    std::unordered_map<std::size_t, Kind> m_kinds; ///< Those that were drawn lately.
    std::size_t m_bytes = 0;                       ///< Of their sprites.
    int m_mostDetail = limits::pictureSide;
    QDeadlineTimer m_patience; ///< For this frame's pictures.
    bool m_awaitsPictures = false;
    CrowdPainter m_crowds;
    TilePainter m_tiles;
};

void paintBackground(QPainter& painter, const Canvas& canvas);

inline picture::Viewing viewingOf(const QPainter& painter)
{
    return {typesetter(), pixelSize(painter)};
}

/// Every layer, in canvas coordinates.
void paintFrame(QPainter& painter, BodyPainter& bodies, const Frame& frame, Overlays overlays);

} // namespace graze

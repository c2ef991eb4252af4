// Bodies are drawn in passes, such as first their glow and then what is solid. In one pass, every body of a kind gets
// the same small drawing, each in its own pose.
#pragma once

#include "core/render/LookPlan.h"
#include "core/render/Moment.h"

namespace graze::render {

enum class PassType { Light, Solid, Ghost, Flash, Hitbox, WarmingHitbox, Core };

struct Pass {
    PassType type = PassType::Solid;
    std::size_t kind = 0;
    std::size_t firstSlot = 0;
    std::size_t endSlot = 0;
    PieceSet pieces = PieceSet::All;
    double opacity = 1;
    double reach = 0; ///< Of the drawing, in the canvas's pixels.
    bool turning = false;
    std::size_t variants = 1;
    bool mirrors = false;                 ///< Some bodies may be mirrored, and that shows.
    const Animation* animation = nullptr; ///< If the drawing has frames.

    /// A light pass adds to what is there, and hides nothing.
    bool isLight() const { return type == PassType::Light || type == PassType::Flash; }
};

/// The passes are listed from the back to the front, and point into `look`.
std::vector<Pass> passesOf(const SpriteBatch& batch, const RunSetup& setup, const LookPlan& look);
std::vector<Pass> passesOf(const LoneSprite& lone, const RunSetup& setup, const LookPlan& look);
/// All that a kind can get in a frame without overlays.
std::vector<Pass> possiblePasses(std::size_t kind, const RunSetup& setup, const LookPlan& look);

/// For the solid pass of a picture, this is the shape that stands in for it.
Layer passDrawing(const Pass& pass, const RunSetup& setup, const LookPlan& look, const Pose& pose);

/// Where the bodies of a pass are, and how each shows it.
class BodyPoses {
public:
    BodyPoses(const Moment& moment, const Pass& pass) : m_moment(moment), m_pass(pass) {}

    Vec2 position(std::size_t i) const
    {
        return m_group.position(i) - m_group.move(i) * (i < m_firstNew ? m_moment.stepsAgo : 0);
    }
    double orientation(std::size_t i) const { return m_pass.turning ? m_orientations(i) : 0; }
    std::size_t variant(std::size_t i) const
    {
        const std::size_t own = m_pass.variants > 1 ? m_group.tags[i].variant : 0;
        return own < m_pass.variants ? own : own % m_pass.variants;
    }
    bool isMirrored(std::size_t i) const { return m_pass.mirrors && graze::isMirrored(m_moment.world, m_pass.kind, i); }
    std::size_t frame(std::size_t i) const { return m_pass.animation ? m_pass.animation->frameAt(postureOf(i)) : 0; }

    Pose pose(std::size_t i) const { return {position(i), orientation(i), variant(i), isMirrored(i), frame(i)}; }

private:
    Posture postureOf(std::size_t i) const
    {
        const Tag& tag = m_group.tags[i];
        const bool banks = m_pass.animation->pickedBy() == Look::FrameBy::Bank;
        const Step began = m_pass.type == PassType::Flash
                               ? tag.born
                               : m_moment.world.step - timeAsItsKind(m_moment.world, m_pass.kind, i);
        return {m_seconds - m_moment.world.setup->seconds(began), tag.variant,
                banks ? bankOf(m_moment.world, m_pass.kind, i) * (isMirrored(i) ? -1 : 1) : 0};
    }

    const Moment m_moment;
    const Pass m_pass;
    const Group& m_group = m_moment.world.groups[m_pass.kind];
    const Orientations m_orientations{m_moment.world, m_pass.kind, m_moment.stepsAgo};
    const std::size_t m_firstNew = m_group.firstBornSince(m_moment.world.step);
    const double m_seconds = m_moment.seconds();
};

} // namespace graze::render

// `paintEffects`: each effect is a function of its event and its age alone, so scrubbing and export show it too.
#include "core/draw/Frame.h"

namespace graze {
namespace {

struct Burst {
    double seconds;
    int sparks;
    double reach;
    bool ring;
};

Burst burstOf(const Event& event, const Stage& stage)
{
    switch (event.type) {
    case Event::Type::Damaged:
        return {0.18, 4, 12, false};
    case Event::Type::ShotDown:
        return {0.45, 12, 22 + std::min(stage.bodies[event.kind].reach, 80.0), true};
    case Event::Type::Grazed:
        return {0.3, 5, 26, false};
    case Event::Type::PlayerHit:
        break;
    }
    return {0.8, 22, 80, true};
}

} // namespace

void paintEffects(QPainter& painter, const Frame& frame)
{
    const PainterScope scope(painter);
    const Stage& stage = *frame.world.stage;
    const bool grazesCount =
        stage.profile.rules.grazeScore != 0 || std::ranges::count(stage.profile.hudItems, HudItem::Grazes) > 0;
    painter.setBrush(Qt::NoBrush);
    for (const Event& event : frame.world.events) {
        const Burst burst = burstOf(event, stage);
        const double age = std::max(0.0, frame.seconds() - stage.seconds(event.step)) / burst.seconds;
        if (age >= 1 || (event.type == Event::Type::Grazed && !grazesCount))
            continue;
        QColor color = Qt::white;
        if (event.type == Event::Type::ShotDown || event.type == Event::Type::PlayerHit)
            color = toQt(event.type == Event::Type::ShotDown ? colorOf(stage.profile.bodies[event.kind])
                                                             : colorOf(stage.profile.player));
        const double spread = burst.reach * (0.2 + 0.8 * age * (2 - age));
        painter.setPen(QPen(faded(color, 1 - age), 2.2 - 1.4 * age, Qt::SolidLine, Qt::RoundCap));
        const Dice dice{mix(static_cast<std::uint64_t>(event.step), event.kind)};
        for (int spark = 0; spark < burst.sparks; ++spark) {
            const Vec2 ray = direction((spark + dice.unit(2 * spark)) * 360 / burst.sparks) *
                             (spread * dice.between(0.55, 1.1, 2 * spark + 1));
            painter.drawLine(toQt(event.position + ray * (0.7 + 0.3 * age)), toQt(event.position + ray));
        }
        if (burst.ring) {
            painter.setPen(QPen(faded(color, (1 - age) * 0.6), 1.5));
            painter.drawEllipse(toQt(event.position), spread * 0.75, spread * 0.75);
        }
    }
}

} // namespace graze

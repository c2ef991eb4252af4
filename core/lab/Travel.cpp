#include "core/lab/Travel.h"

namespace graze {

std::vector<Leg> legsOf(const Scene& scene, Vec2 position)
{
    const double angle = scene.second().angle;
    if (scene.legs.empty())
        return {{-1, 0, position, scene.move, angle, 0}};
    std::vector<Leg> legs;
    legs.reserve(scene.legs.size());
    for (const StepLeg& leg : scene.legs) {
        const double duration = std::max(leg.end - leg.start, 1e-15);
        const Vec2 velocity = (leg.to - leg.from) / duration;
        const double turn = turnsWithBody(scene.second().hitbox) ? (leg.toAngle - leg.fromAngle) / duration : 0;
        const double left = 1 - leg.end;
        legs.push_back({leg.start - 1, leg.end - 1, position + leg.to + velocity * left, velocity,
                        angle + leg.toAngle + turn * left, turn});
    }
    return legs;
}

Shape shapeOn(const Scene& scene, const Leg& leg, double t)
{
    return LabShape{scene.second().hitbox, leg.positionAt(t), leg.orientationAt(t)}.shape();
}

std::optional<StepContact> contactInStep(const Scene& scene, Vec2 position, HitRule rule)
{
    const Shape a = scene.first().shape();
    const Shape b = shapeOf(scene.second().hitbox);
    for (Leg leg : legsOf(scene, position)) {
        leg.orientation = turnsWithBody(scene.second().hitbox) ? leg.orientation : 0;
        SweepEffort effort{5000};
        if (const std::optional<double> time = firstContact(a, b, leg, rule, effort))
            return StepContact{leg, *time};
    }
    return std::nullopt;
}

void setStep(Scene& scene, std::span<const Leg> legs, double contact)
{
    scene.setMove(-legs.front().positionAt(legs.front().from));
    if (legs.size() == 1 && legs.front().turn == 0)
        return;
    const double angle = scene.second().angle;
    for (const Leg& leg : legs.first(std::min(legs.size(), Scene::mostLegs))) {
        // Of many turns, those around the contact say it all.
        const double half = leg.turn == 0 ? 1 : 0.49 * StepLeg::mostTurn / std::abs(leg.turn);
        const double middle = std::clamp(contact, leg.from, leg.to);
        const double from = std::max(leg.from, middle - half);
        const double to = std::min(leg.to, middle + half);
        const double toAngle = shortestTurn(angle, leg.orientationAt(to));
        scene.legs.push_back(
            {from + 1, to + 1, leg.positionAt(from), leg.positionAt(to), toAngle - leg.turn * (to - from), toAngle});
    }
}

} // namespace graze

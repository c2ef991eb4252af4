#include "tests/core/support/Scenes.h"

#include "core/io/BuiltIn.h"
#include "core/io/Translate.h"

namespace graze::test {

Scene lesson(int number)
{
    return loadBuiltInScene(builtInLessons().at(number - 1));
}

Scene anyScene(Chance& chance, Topic topic, bool whole)
{
    const auto number = [&](double low, double high) {
        return whole ? 10 * std::round(chance.between(low, high) / 10) : chance.between(low, high);
    };
    const auto point = [&](double reach) { return Vec2{number(-reach, reach), number(-reach, reach)}; };
    Scene scene;
    scene.topic = topic;
    scene.shapes.resize(topic == Topic::Compound ? 4 : 2);
    for (LabShape& shape : scene.shapes) {
        const Vec2 end{number(10, 40), number(-30, 30)};
        const std::array<Hitbox::Form, 7> forms{
            Hitbox::Box{number(10, 80), number(10, 60)},
            Hitbox::Circle{number(10, 40)},
            Hitbox::Circle{0},
            Hitbox::Capsule{{end, -end}, 0},
            Hitbox::Capsule{{end, -end}, number(10, 20)},
            Hitbox::Triangle{{{{0, number(-40, -10)}, {number(10, 40), 20}, {number(-40, -10), 20}}}},
            Hitbox::Polygon{{{-20, 0}, {0, number(10, 40)}, {30, 0}, {10, number(-40, -10)}}}};
        shape = {{forms[chance.below(forms.size())]}, Vec2{160, 100} + point(40)};
        shape.angle = whole || !turnsWithBody(shape.hitbox) ? 0 : chance.between(-180, 180);
    }
    if (topic == Topic::Ray)
        scene.shapes[0].angle = whole ? 45.0 * static_cast<double>(chance.below(8)) : chance.between(-180, 180);
    if (topic == Topic::Response)
        scene.move = point(120);
    scene.count = 2 + static_cast<int>(chance.below(120));
    scene.cells = 1 + static_cast<int>(chance.below(80));
    scene.bounce = static_cast<double>(chance.below(5)) / 4;
    return scene;
}

QString textOf(const Line& line)
{
    QString text;
    for (const Term& term : line.terms)
        text += shown(Message{translate("Lab", "%1"), {term.text}});
    return text;
}

} // namespace graze::test

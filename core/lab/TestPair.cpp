#include "core/lab/TestPair.h"

#include "core/format/Json.h"
#include "core/lab/Controls.h"

namespace graze {
namespace {

Json placedJson(const LabShape& shape)
{
    const Hitbox& hitbox = shape.hitbox;
    Json json{{"type", hitboxTypes()[hitbox.form.index()].key}};
    if (hitbox.points().empty()) {
        const Vec2 corner = boundsOf(shape.shape().core()).min;
        json["x"] = jsonNumber(corner.x);
        json["y"] = jsonNumber(corner.y);
    }
    for (const Vec2 local : hitbox.points())
        json["points"].push_back(jsonPoint(rotated(local + hitbox.offset, sinCos(shape.angle)) + shape.position));
    if (const auto* box = std::get_if<Hitbox::Box>(&hitbox.form)) {
        json["w"] = jsonNumber(box->w);
        json["h"] = jsonNumber(box->h);
    }
    if (const double* radius = hitbox.radius())
        json["r"] = jsonNumber(*radius);
    return json;
}

} // namespace

TestPair pairOf(const Scene& scene)
{
    TestPair pair{scene.first(), scene.second()};
    if (sweeps(scene))
        pair.move = scene.legs.empty() ? scene.move : -scene.legs.front().from;
    return pair;
}

Scene sceneWith(Scene scene, const TestPair& pair)
{
    scene.shapes[scene.a] = pair.a;
    scene.shapes[scene.b] = pair.b;
    scene.setMove(pair.move.value_or(Vec2{}));
    clearForOwnTest(scene);
    return scene;
}

bool rightAnswer(const Scene& scene, const TestPair& pair)
{
    return hits(pair.a.shape(), pair.b.shape(), {0, scene.touchingHits},
                pair.move ? LinearMotion{*pair.move, -1, 0} : LinearMotion{});
}

std::string pairLine(const TestPair& pair)
{
    Json both = Json::array({placedJson(pair.a), placedJson(pair.b)});
    if (pair.move)
        both[1]["move"] = jsonPoint(*pair.move);
    return jsonLine(both);
}

} // namespace graze

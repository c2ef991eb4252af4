// A whole game as a plain value. Each member's default is the format's; FieldTable*.cpp describe the members.
#pragma once

#include "core/geometry/Curve.h"
#include "core/profile/Media.h"
#include "core/profile/Roles.h"
#include "core/profile/Value.h"
#include "core/script/Script.h"

namespace graze {

constexpr int profileVersion = 1;

struct Canvas {
    enum class Effects { Plain, Rich };

    int width = 480;
    int height = 640;
    Color background{0x0b, 0x12, 0x20};
    double margin = 60;
    double scrollHeading = 180; ///< Where the ground goes.
    Effects effects = Effects::Plain;
    std::vector<BackgroundLayer> layers;
    Stated stated;

    bool operator==(const Canvas&) const = default;
    Bounds bounds() const { return {{}, {static_cast<double>(width), static_cast<double>(height)}}; }
};

struct Title {
    struct Seconds {
        double value = 0;
        bool operator==(const Seconds&) const = default;
    };
    struct Score {
        double value = 0;
        bool operator==(const Score&) const = default;
    };

    std::variant<Seconds, Score> earnedAt = Seconds{};
    std::string title;
    Stated stated;

    bool operator==(const Title&) const = default;
};

struct Rules {
    enum class Touching { Hit, Miss };

    int stepRate = 60;
    std::optional<double> survive;
    std::optional<double> targetScore;
    std::optional<std::string> clear; ///< A clip's name.
    int lives = 1;
    double recovery = 1;
    Touching touching = Touching::Hit;
    double hitMargin = 0;
    bool swept = true;
    double escapePenalty = 0;
    double grazeScore = 0;
    std::vector<Title> titles;
    Stated stated;

    bool operator==(const Rules&) const = default;
};

struct Player {
    enum class Moves { Both, Horizontal };
    enum class Diagonal { Normalized, Full };

    std::optional<double> x;
    std::optional<double> y;
    double speed = 180;
    std::optional<double> focusSpeed;
    Moves moves = Moves::Both;
    Diagonal diagonal = Diagonal::Normalized;
    Hitbox hitbox{Hitbox::Circle{3}};
    Look look;
    double grazeDistance = 12;
    std::optional<std::string> weapon;
    std::optional<std::string> options;
    double power = 0;
    std::optional<double> maxPower;
    double magnet = 0;
    int bombs = 0;
    double bombShield = 2;
    std::optional<std::string> bomb;
    PlayerSounds sound;
    Stated stated;

    bool operator==(const Player&) const = default;
};

/// A player to choose. It has every field, and those that its file leaves out hold the values of the profile's player.
struct Ship : Player {
    std::string name;
    std::string description;

    bool operator==(const Ship&) const = default;
};

struct TowardPlayer {
    bool operator==(const TowardPlayer&) const = default;
};
using Bearing = std::variant<Value, TowardPlayer>;

struct Action {
    enum class Ease { Linear, In, Out, InOut };

    struct Speed {
        Value value = 0.0;
        bool operator==(const Speed&) const = default;
    };
    struct Turn {
        Value value = 90.0;
        bool operator==(const Turn&) const = default;
    };
    struct Face {
        Bearing value = TowardPlayer{};
        bool operator==(const Face&) const = default;
    };
    struct Home {
        Value value = 60.0;
        bool operator==(const Home&) const = default;
    };
    struct Accelerate {
        ValuePair value{0.0, 100.0};
        bool operator==(const Accelerate&) const = default;
    };
    struct Emit {
        std::string value;
        bool operator==(const Emit&) const = default;
    };
    struct Vanish {
        bool value = true;
        bool operator==(const Vanish&) const = default;
    };
    struct Follow {
        std::string value;
        bool operator==(const Follow&) const = default;
    };
    struct MoveTo {
        ValuePair value{240.0, 160.0};
        bool operator==(const MoveTo&) const = default;
    };
    struct Orbit {
        Value value = 90.0;
        bool operator==(const Orbit&) const = default;
    };
    struct Detach {
        bool value = true;
        bool operator==(const Detach&) const = default;
    };
    struct Become {
        std::string value;
        bool operator==(const Become&) const = default;
    };
    using Effect =
        std::variant<Speed, Turn, Face, Home, Accelerate, Emit, Vanish, Follow, MoveTo, Orbit, Detach, Become>;

    Value at = 0.0;
    Value over = 0.0;
    Ease ease = Ease::Linear;
    Effect effect = Speed{};
    std::optional<Value> every{};
    std::optional<Value> when{};
    Stated stated{};

    bool operator==(const Action&) const = default;
};

/// The share of a change that is done after that share of its time.
constexpr double eased(Action::Ease ease, double p)
{
    switch (ease) {
    case Action::Ease::Linear:
        break;
    case Action::Ease::In:
        return p * p;
    case Action::Ease::Out:
        return p * (2 - p);
    case Action::Ease::InOut:
        return p < 0.5 ? 2 * p * p : 1 - 2 * (1 - p) * (1 - p);
    }
    return p;
}

/// One attack of a boss.
struct Phase {
    std::optional<std::string> name;
    std::optional<Value> hp;
    std::optional<Value> timeout;
    std::optional<Value> until{};
    Value bonus = 0.0;
    bool cancel = true;
    std::optional<std::string> onEnd;
    std::optional<std::string> sound{};
    std::vector<Action> actions;
    Stated stated;

    bool operator==(const Phase&) const = default;
};

/// What the player gets for an item.
struct Gift {
    double score = 0;
    double power = 0;
    int lives = 0;
    int bombs = 0;

    bool operator==(const Gift&) const = default;
};

struct Body {
    using Role = BodyRole;
    enum class Facing { Fixed, Heading, Target };
    enum class Edge { Vanish, Bounce, Wrap };
    enum class Touch { Vanish, Stay, Nothing };
    enum class Attach { None, Position, Rotation, Ground, Chain };
    enum class EndsWith { Nothing, Parent, Phase };
    enum class Target { Player, Enemy };
    enum class AtWall { Vanish, Bounce, Pass };

    std::string name;
    Role role = Role::Bullet;
    Hitbox hitbox;
    Look look;
    Facing facing = Facing::Fixed;
    double spin = 0;
    Value hp = 1.0;
    Value score = 1.0;
    double damage = 1;
    Gift gives;
    std::optional<Touch> onTouch;
    double tail = 0;
    std::optional<double> life;
    double warmup = 0;
    Edge edge = Edge::Vanish;
    std::optional<int> bounces;
    AtWall wall = AtWall::Vanish;
    Attach attach = Attach::None;
    double spacing = 24; ///< Between the links of a chain.
    std::optional<EndsWith> endsWith;
    double passDamage = 0;
    Target target = Target::Player;
    int pierce = 0;
    std::optional<std::string> cancelInto;
    double depth = 0;
    std::vector<Action> actions;
    std::vector<Phase> phases;
    std::optional<std::string> onDeath;
    BodySounds sound;
    Stated stated;

    bool operator==(const Body&) const = default;
};

/// Only the members of the chosen shape differ from their defaults.
struct Origin {
    enum class Form { Point, Line, Circle, Edges, Path };
    enum class Side { Top, Right, Bottom, Left };
    enum class Placing { Even, Random };

    Form shape = Form::Point;
    Value x = 0.0;
    Value y = 0.0;
    ValuePair from{-100.0, 0.0};
    ValuePair to{100.0, 0.0};
    Value radius = 40.0;
    std::vector<Side> sides{Side::Top, Side::Right, Side::Bottom, Side::Left};
    std::string path;
    Placing place = Placing::Even;

    bool operator==(const Origin&) const = default;
};

struct Emitter {
    enum class Aim { Fixed, Player, Parent, Outward };

    std::string name;
    std::string body;
    Value count = 1.0;
    std::optional<Value> angle;
    Value spread = 0.0;
    Aim aim = Aim::Fixed;
    Value speed = 120.0;
    Value variant = 0.0;
    Value stack = 1.0;
    Origin origin;
    std::optional<Value> gapIndex;
    std::optional<Value> gapWidth;
    Value interval = 1.0;
    std::optional<Value> volleys;
    std::optional<Value> burst;
    Value rest = 0.0;
    std::optional<Value> keepAlive;
    std::optional<double> formation; ///< The speed at which attached bodies keep to their places on the origin.
    std::optional<std::string> salt;
    std::optional<std::string> sound;
    std::optional<Script> bulletml; ///< Replaces all of the above but the body, the salt and the sound.
    Stated stated;

    bool operator==(const Emitter&) const = default;
    double defaultAngle() const { return aim == Aim::Fixed ? 180 : 0; }
};

/// A line of dialogue.
struct DialogueLine {
    std::string speaker{};
    std::string text{};
    std::optional<std::string> picture{};
    double seconds = 4;
    Stated stated{};

    bool operator==(const DialogueLine&) const = default;
};

struct Clip {
    std::optional<std::string> name;
    std::optional<std::string> emitter; ///< Without one, it only announces or speaks, or sets the scroll or the music.
    std::optional<std::string> after;   ///< Another clip's name.
    double start = 0;
    std::optional<double> duration;
    Value x = 0.0;
    Value y = 0.0;
    std::optional<std::string> announce;
    std::optional<std::string> path;
    std::optional<double> scroll;
    std::optional<std::string> group;
    std::optional<std::string> music;
    std::vector<DialogueLine> say;
    bool mirror = false;
    bool muted = false;
    std::string salt = "0";
    Stated stated;

    bool operator==(const Clip&) const = default;
};

/// A named number that any formula can use, and that a run can be given another value for.
struct Constant {
    std::string name;
    Value value = 0.0;
    Stated stated{};

    bool operator==(const Constant&) const = default;
};

/// A named number that triggers change during a run.
struct Variable {
    std::string name;
    double value = 0; ///< At the start.
    Stated stated{};

    bool operator==(const Variable&) const = default;
};

struct VariableAssignment {
    std::string variable; ///< A variable's name, or `rank`.
    Value value = 0.0;

    bool operator==(const VariableAssignment&) const = default;
};

/// What to do on an event, or else when a condition comes true.
struct Trigger {
    enum class Event { Kill, Damage, Escape, Wave, Collect, Graze, Hit, Bomb, Step };
    struct Gives {
        Value score = 0.0;
        Value power = 0.0;
        Value lives = 0.0;
        Value bombs = 0.0;

        bool operator==(const Gives&) const = default;
    };

    std::optional<Event> on{};
    std::optional<std::string> body{};
    std::optional<Value> when{};
    std::vector<VariableAssignment> set{};
    Gives gives{};
    std::optional<std::string> emit{};
    Stated stated{};

    bool operator==(const Trigger&) const = default;
};

struct Wall {
    Hitbox hitbox{Hitbox::Box{120, 24}};
    double x = 0;
    double y = 0;
    Color color{0x47, 0x55, 0x69};
    Stated stated{};

    bool operator==(const Wall&) const = default;
};

struct Path {
    std::string name;
    std::vector<Vec2> points{{0, 0}, {0, 100}};
    bool smooth = true;
    bool closed = false;
    Stated stated{};

    bool operator==(const Path&) const = default;
};

/// A rank with a name, for players to pick.
struct Level {
    std::string name;
    double rank = 0.5;
    Stated stated{};

    bool operator==(const Level&) const = default;
};

struct Profile;

struct CampaignStage {
    std::optional<std::string> file{};        ///< It is saved in place of the profile.
    std::shared_ptr<const Profile> profile{}; ///< It is null while the file is missing.
    Stated stated{};

    bool operator==(const CampaignStage& other) const;
};

/// A profile with `stages` is a campaign, which plays them one after another.
struct Profile {
    enum class HudPlace { Over, Beside };

    std::string schema;
    std::string name;
    std::string description;
    std::optional<std::uint64_t> seed;
    double rank = 0.5;
    std::vector<std::string> hudItems{"score", "time", "lives"}; ///< Also `grazes`, and the names of variables.
    Color hudColor{0xf8, 0xfa, 0xfc};
    HudPlace hudPlace = HudPlace::Over;
    std::optional<FontData> font;
    std::optional<std::string> fontFile; ///< It is saved in place of the font.
    std::vector<std::string> include;    ///< The parts of these files stand in the lists below, with the profile's own.
    int continues = 0;
    std::vector<CampaignStage> stages;
    std::vector<GameScreen> screens;
    std::optional<std::string> music;
    std::vector<Constant> constants;
    std::vector<Variable> variables;
    std::vector<Level> levels;
    std::vector<Path> paths;
    Canvas canvas;
    Rules rules;
    Player player;
    std::vector<Ship> ships;
    std::vector<Body> bodies;
    std::vector<Emitter> emitters;
    std::vector<Clip> timeline;
    std::vector<Trigger> triggers;
    std::vector<Wall> walls;
    std::vector<Picture> pictures;
    std::vector<Sound> sounds;
    Stated stated;

    bool operator==(const Profile&) const = default;
};

inline bool CampaignStage::operator==(const CampaignStage& other) const
{
    return file == other.file && (profile == other.profile || (profile && other.profile && *profile == *other.profile));
}

inline Vec2 playerStart(const Profile& profile)
{
    return {profile.player.x.value_or(profile.canvas.width / 2.0),
            profile.player.y.value_or(profile.canvas.height * 7 / 8.0)};
}

inline double focusSpeedOf(const Player& player)
{
    return player.focusSpeed.value_or(player.speed / 2);
}

/// Whether its orientation can be other than upright.
inline bool everTurns(const Body& body)
{
    return body.facing != Body::Facing::Fixed || body.spin != 0 || body.attach == Body::Attach::Rotation;
}

inline Body::Touch touchOf(const Body& body)
{
    return body.onTouch.value_or(body.phases.empty() ? Body::Touch::Vanish : Body::Touch::Stay);
}

/// Whether it moves with a parent.
inline bool isAttached(const Body& body)
{
    return body.attach != Body::Attach::None && body.attach != Body::Attach::Ground;
}

inline Body::EndsWith endOf(const Body& body)
{
    return body.endsWith.value_or(isAttached(body) ? Body::EndsWith::Parent : Body::EndsWith::Nothing);
}

/// Those of its role, except that it does not hurt if a touch does nothing.
inline RoleRules rulesOf(const Body& body)
{
    RoleRules rules = rulesOf(body.role);
    rules.hurtsPlayer = rules.hurtsPlayer && body.onTouch != Body::Touch::Nothing;
    return rules;
}

inline bool hudShows(const Profile& profile, std::string_view item)
{
    return std::ranges::count(profile.hudItems, item) > 0;
}

inline Curve curveOf(const Path& path)
{
    return {path.points, path.smooth ? Curve::Joins::Smooth : Curve::Joins::Straight,
            path.closed ? Curve::Ends::Closed : Curve::Ends::Open};
}

inline Color colorOf(const Player& player)
{
    return player.look.color.value_or(Color{0xfb, 0xbf, 0x24});
}

inline Color colorOf(const Body& body, std::size_t variant = 0)
{
    const std::vector<Color>& colors = body.look.colors;
    return colors.empty() ? body.look.color.value_or(styleOf(body.role).color) : colors[variant % colors.size()];
}

/// The first that runs BulletML, or null.
inline const Emitter* scriptedEmitter(const Profile& profile)
{
    const auto found = std::ranges::find_if(profile.emitters, [](const Emitter& e) { return e.bulletml.has_value(); });
    return found == profile.emitters.end() ? nullptr : &*found;
}

/// The position of the first with that name.
template <class Named>
std::optional<std::size_t> indexOf(const std::vector<Named>& list, std::string_view name)
{
    const auto found = std::ranges::find(list, name, &Named::name);
    return found == list.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - list.begin()));
}

} // namespace graze

// What a profile has for the eye and the ear. None of it affects play.
#pragma once

#include "core/profile/Color.h"
#include "core/profile/Hitbox.h"
#include "core/profile/Stated.h"

#include <memory>

namespace graze {

/// A file as a `data:` URL. Copies of a profile share it. For a part that names a `file`, whoever opens the project
/// sets the URL to where that file is, and leaves it empty if the file is missing.
struct Embedded {
    std::shared_ptr<const std::string> url = std::make_shared<const std::string>();

    bool operator==(const Embedded& other) const { return url == other.url || *url == *other.url; }
};
struct Image : Embedded {};
struct Audio : Embedded {};
struct FontData : Embedded {};

/// Where the frames lie in a packed sheet, and how they are played. Lengths are in the picture's pixels.
struct Atlas {
    struct Frame {
        int x = 0;
        int y = 0;
        int w = 1;
        int h = 1;
        int left = 0; ///< Trimmed off.
        int top = 0;
        double seconds = 0.1;

        bool operator==(const Frame&) const = default;
    };
    struct Tag {
        enum class Direction { Forward, Reverse, PingPong, PingPongReverse };

        std::string name;
        int from = 0;
        int to = 0; ///< Included.
        Direction direction = Direction::Forward;
        int repeat = 0; ///< Passes, of which a ping-pong makes one each way. 0 is for ever.
        /// Of its frames before they were trimmed, if that is less than the sheet's. They lie in the middle of the
        /// sheet's whole frame.
        std::optional<int> width{};
        std::optional<int> height{};

        bool operator==(const Tag&) const = default;
    };

    int width = 1; ///< Of every frame, before it was trimmed.
    int height = 1;
    std::vector<Frame> frames;
    std::vector<Tag> tags;

    bool operator==(const Atlas&) const = default;
};

struct Picture {
    enum class Scaling { Automatic, Crisp, Smooth };

    std::string name;
    Image data;
    Scaling scaling = Scaling::Automatic;
    int columns = 1;
    int rows = 1;
    int margin = 0;  ///< Around the grid.
    int spacing = 0; ///< Between its frames.
    double frameTime = 0.1;
    std::optional<Atlas> atlas{}; ///< In place of the grid and its time.
    std::optional<std::string> source{};
    std::optional<std::string> file{}; ///< It is saved in place of the data.
    Stated stated{};

    bool operator==(const Picture&) const = default;
};

/// A built-in way to draw a body. The first three follow its shape.
enum class LookStyle {
    Flat,
    Gem,
    Beam,
    Orb,
    Ring,
    Rice,
    Kunai,
    Crystal,
    Star,
    Arrow,
    Flame,
    Bolt,
    Fighter,
    Scout,
    Diver,
    Mine,
    Gunship,
    Cruiser,
    Flagship,
    Power,
    Medal,
    Bomb,
    Life
};

struct Look {
    enum class FrameBy { Age, Variant, Bank };

    std::optional<Color> color;
    std::optional<Hitbox> shape;
    std::optional<Image> image;
    std::optional<Vec2> size;
    std::vector<Color> colors; ///< One for each variant, in place of `color`.
    std::optional<LookStyle> style;
    std::optional<std::string> picture; ///< Goes before `image`, which goes before `style`.
    std::optional<std::string> tag;
    int firstFrame = 0;
    std::optional<int> frameCount;
    FrameBy frameBy = FrameBy::Age;
    bool loop = true;
    bool tint = false;
    std::optional<double> glow;
    double angle = 0;

    bool operator==(const Look&) const = default;
    bool hasPicture() const { return picture || image; }
};

/// One tile, repeated over the canvas and scrolling.
struct BackgroundLayer {
    enum class Pattern { Stars, Nebula, Streaks, Grid, Hexagons };

    Pattern pattern = Pattern::Stars;
    std::optional<std::string> picture{};
    Color color{0xcb, 0xd5, 0xe1};
    double opacity = 1;
    std::optional<double> size{};
    double speed = 30;
    double heading = 180;
    bool ground = false; ///< It moves with the scroll, in place of its speed and heading.
    Stated stated{};

    bool operator==(const BackgroundLayer&) const = default;
};

/// A recording, or else a tone that is synthesised.
struct Sound {
    enum class Wave { Square, Saw, Triangle, Sine, Noise };

    std::string name;
    std::optional<Audio> data{};
    double volume = 0.5;
    std::optional<double> loopStart{}; ///< In seconds, in place of the file's own. Only music loops.
    std::optional<double> loopEnd{};
    Wave wave = Wave::Square;
    double pitch = 440;
    double slide = 0;
    double attack = 0;
    double sustain = 0.05;
    double punch = 0;
    double decay = 0.15;
    double duty = 0.5;
    double vibrato = 0;
    double vibratoRate = 8;
    double jump = 0;
    double jumpAt = 0.05;
    std::optional<double> lowPass{};
    std::optional<std::string> file{}; ///< It is saved in place of the data.
    Stated stated{};

    bool operator==(const Sound&) const = default;
};

/// The look of the title screen, the ending or the credits.
struct GameScreen {
    static constexpr std::array<std::string_view, 3> names{"title", "ending", "credits"};

    std::string name;
    std::optional<std::string> picture{};
    std::optional<std::string> logo{};
    std::string text{};
    Color color{0xf8, 0xfa, 0xfc};
    Color accent{0xfb, 0xbf, 0x24};
    std::optional<std::string> music{};
    std::optional<std::string> sound{};
    Stated stated{};

    bool operator==(const GameScreen&) const = default;
};

/// The names of the sounds for what happens to the player.
struct PlayerSounds {
    std::optional<std::string> hit;
    std::optional<std::string> graze;
    std::optional<std::string> bomb;

    bool operator==(const PlayerSounds&) const = default;
};

/// The same for a body.
struct BodySounds {
    std::optional<std::string> damage;
    std::optional<std::string> kill;
    std::optional<std::string> collect;

    bool operator==(const BodySounds&) const = default;
};

} // namespace graze

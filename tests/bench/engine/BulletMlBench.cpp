// The same BulletML in Graze and in libBulletML. The library's host only moves and culls its bullets, and works out a
// velocity only after a change; Graze runs its whole step, with hits and grazes.
#include "core/io/Documents.h"
#include "tests/bench/engine/Sections.h"

#include <bulletml/bulletmlparser.h> // The next header needs it first.
#include <bulletml/bulletmlrunner.h>

#include <numbers>

#include <bulletml/bulletmlparser-tinyxml.h> // It needs the others first.

namespace graze::bench {
namespace {

constexpr double radians = std::numbers::pi / 180;
constexpr Vec2 player{240, 560};

class Host {
public:
    explicit Host(const QString& path) : m_parser(qPrintable(path))
    {
        m_parser.build();
        m_emitter.position = {240, 160};
        m_emitter.runner = std::make_unique<Runner>(&m_parser, *this);
    }

    std::size_t live() const { return m_bullets.size(); }

    void step()
    {
        ++m_turn;
        advance(m_emitter);
        for (Bullet& bullet : m_bullets)
            advance(bullet);
        std::ranges::move(m_born, std::back_inserter(m_bullets));
        m_born.clear();
        for (std::size_t i = m_bullets.size(); i-- > 0;) {
            if (m_bullets[i].vanished || !Bounds{{-64, -64}, {544, 704}}.contains(m_bullets[i].position)) {
                std::swap(m_bullets[i], m_bullets.back());
                m_bullets.pop_back();
            }
        }
    }

private:
    struct Bullet {
        Vec2 position;
        Course course{};
        Vec2 velocity{};
        bool changed = true;
        bool vanished = false;
        std::unique_ptr<BulletMLRunner> runner{};
    };

    class Runner : public BulletMLRunner {
    public:
        template <class Start>
        Runner(Start* start, Host& host) : BulletMLRunner(start), m_host(host)
        {
        }

        double getBulletDirection() override { return m_host.m_acting->course.heading; }
        double getBulletSpeed() override { return m_host.m_acting->course.speed; }
        double getBulletSpeedX() override { return m_host.m_acting->course.driftX; }
        double getBulletSpeedY() override { return m_host.m_acting->course.driftY; }
        double getDefaultSpeed() override { return 1; }
        double getRank() override { return 0.5; }
        double getRand() override { return 0.5; }
        int getTurn() override { return m_host.m_turn; }
        void doVanish() override { m_host.m_acting->vanished = true; }
        void doChangeDirection(double to) override { changed().heading = to; }
        void doChangeSpeed(double to) override { changed().speed = to; }
        void doAccelX(double to) override { changed().driftX = to; }
        void doAccelY(double to) override { changed().driftY = to; }

        double getAimDirection() override
        {
            const Vec2 way = player - m_host.m_acting->position;
            const double heading = std::atan2(way.x, -way.y) / radians;
            return heading < 0 ? heading + 360 : heading;
        }

        void createSimpleBullet(double heading, double speed) override
        {
            m_host.m_born.push_back({m_host.m_acting->position, {heading, speed}});
        }

        void createBullet(BulletMLState* state, double heading, double speed) override
        {
            createSimpleBullet(heading, speed);
            m_host.m_born.back().runner = std::make_unique<Runner>(state, m_host);
        }

    private:
        Course& changed()
        {
            m_host.m_acting->changed = true;
            return m_host.m_acting->course;
        }

        Host& m_host;
    };

    void advance(Bullet& bullet)
    {
        m_acting = &bullet;
        if (bullet.runner)
            bullet.runner->run();
        if (const Course& course = bullet.course; std::exchange(bullet.changed, false))
            bullet.velocity =
                Vec2{std::sin(course.heading * radians), -std::cos(course.heading * radians)} * course.speed +
                Vec2{course.driftX, course.driftY};
        bullet.position = bullet.position + bullet.velocity;
    }

    BulletMLParserTinyXML m_parser;
    Bullet m_emitter;
    std::vector<Bullet> m_bullets;
    std::vector<Bullet> m_born;
    Bullet* m_acting = nullptr;
    int m_turn = 0;
};

} // namespace

void measureBulletMl()
{
    printHeader("A step of BulletML",
                {"Pattern", "Live in Graze", "Live in libBulletML", "Graze", "libBulletML", "Faster", "Goal"});
    for (const QString name : {"curls", "cascade", "chasers"}) {
        const QString path = QString(GRAZE_SOURCE_DIR "/tests/data/%1.xml").arg(name);
        Profile profile = loadProfile(path).value();
        profile.rules.lives = 0;
        Recording game(profile, {.fixedRandom = 0.5});
        Host host(path);
        const std::vector<double> times = race(31, {{[&] { game.step({}); }, 60}, {[&] { host.step(); }, 60}});
        printRow({name, QString::number(game.world().live), QString::number(host.live()), timeText(times[0]),
                  timeText(times[1]), ratioText(times[1] / times[0]), "≥ 2×"});
    }
}

} // namespace graze::bench

// The campaign that comes with the program can be won without a hit, gets harder with its levels, and scores as it
// says.
#include "core/analysis/Rating.h"
#include "core/analysis/Solver.h"
#include "core/authoring/Warnings.h"
#include "core/io/BuiltIn.h"
#include "core/io/Files.h"
#include "core/io/GameId.h"
#include "core/io/Language.h"
#include "core/io/ProjectSaving.h"
#include "core/io/Translate.h"
#include "core/profile/Campaign.h"
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"

#include <QDir>
#include <QLocale>
#include <QTemporaryDir>

namespace daybreak_test {

using namespace graze;
using namespace graze::test;

namespace {

constexpr char noKeys = ':'; // It comes after the digits.

/// Each run of equal keys is its length, and then one character for its bits.
QByteArray routeText(std::span<const Keys> keys)
{
    QByteArray text;
    for (auto run = keys.begin(); run != keys.end();) {
        const auto end = std::find_if(run, keys.end(), [&](Keys other) { return other != *run; });
        text += QByteArray::number(end - run) + static_cast<char>(noKeys + run->bits());
        run = end;
    }
    return text;
}

std::vector<Keys> keysOf(const QByteArray& text)
{
    std::vector<Keys> keys;
    std::size_t length = 0;
    for (const char character : text) {
        if (character < noKeys)
            length = 10 * length + static_cast<std::size_t>(character - '0');
        else
            keys.insert(keys.end(), std::exchange(length, 0),
                        Keys::fromBits(static_cast<std::uint32_t>(character - noKeys)).value());
    }
    return keys;
}

/// The seconds after which the keys have won, if they do so with no hit.
std::optional<double> secondsToWin(World world, std::span<const Keys> keys)
{
    for (const Keys held : keys)
        step(world, held);
    return world.outcome == Outcome::Won && !world.lastHit ? std::optional(world.seconds()) : std::nullopt;
}

double chainOf(const World& world)
{
    return world.variables[indexOf(world.profile().variables, "Chain").value()];
}

} // namespace

class DaybreakTest : public QObject {
    Q_OBJECT

    const std::shared_ptr<const Profile> m_game =
        std::make_shared<const Profile>(loadProfile(builtInCampaign()).value());

    /// The first stage with nothing in it but one of an emitter's bodies, which comes after 0.1 s.
    World alone(const std::string& emitter, Vec2 fromPlayer) const
    {
        Profile stage = *playedStage(m_game, 0, "Lancer");
        stage.rules.clear.reset();
        Emitter& source = stage.emitters[indexOf(stage.emitters, emitter).value()];
        source.count = 1.0;
        source.speed = 0.0;
        source.volleys = 1.0;
        Clip clip;
        clip.emitter = emitter;
        clip.start = 0.1;
        clip.x = 240 + fromPlayer.x;
        clip.y = 560 + fromPlayer.y;
        stage.timeline = {clip};
        World world = after(World(std::move(stage), {}), 5);
        world.variables[indexOf(world.profile().variables, "Chain").value()] = 20;
        return world;
    }

private Q_SLOTS:
    void itsFilesHaveNoProblems()
    {
        QCOMPARE(stageCountOf(*m_game), 3U);
        QCOMPARE(reportOf(warningsIn(*m_game)), "");
        for (std::size_t stage = 0; stage < 3; ++stage)
            QCOMPARE(reportOf(warningsIn(stageAt(*m_game, stage))), "");
    }

    void itCanBeSavedAsAProjectOfOnesOwn()
    {
        const QTemporaryDir folder;
        const Result<QString> path = makeProject(loadBuiltInProfile(builtInCampaign()), folder.filePath("mine"), {});
        QCOMPARE(reportOf(path), "");
        const auto copy = std::make_shared<const Profile>(loadProfile(*path).value());
        QCOMPARE(hashOf(after(World(copy, {.stage = 2}), 600, {Key::Fire})),
                 hashOf(after(World(m_game, {.stage = 2}), 600, {Key::Fire})));
    }

    void inChineseItIsTheSameGame()
    {
        useLanguage(QLocale("zh_CN"));
        const auto chinese = std::make_shared<const Profile>(loadBuiltInProfile(builtInCampaign()));
        useLanguage(QLocale::c());
        QCOMPARE(shown(stageAt(*chinese, 2).timeline.back().say.front().speaker), QString("维斯珀上将"));
        QCOMPARE(reportOf(parseProfile(profileBytes(*chinese))), "");
        QCOMPARE(gameIdOf(*chinese), gameIdOf(*m_game));
        for (std::size_t stage = 0; stage < 3; ++stage) {
            QCOMPARE(hashOf(after(World(chinese, {.stage = stage}), 1500, {Key::Fire})),
                     hashOf(after(World(m_game, {.stage = stage}), 1500, {Key::Fire})));
        }
    }

    // The stored routes only save the solver's time. One that no longer wins is looked for again.
    void everyStageShipAndLevelHasARouteOfTwoToThreeMinutes()
    {
#ifndef NDEBUG
        QSKIP("A debug build under the sanitizers is a hundred times slower.");
#endif
        const QString name = "daybreak-routes.txt";
        const QByteArray stored = readFile(dataPath(name)).value();
        const QByteArrayList lines = stored.split('\n');
        QByteArray found;
        QStringList ofOtherLength;
        for (std::size_t stage = 0; stage < 3; ++stage) {
            for (const Ship& ship : firstStageOf(*m_game).ships) {
                for (const Level& level : firstStageOf(*m_game).levels) {
                    const auto label =
                        QByteArray::fromStdString(std::to_string(stage + 1) + " " + ship.name + " " + level.name + " ");
                    const Profile played = *playedStage(m_game, stage, ship.name);
                    const World start(played, {.rank = level.rank});
                    std::vector<Keys> keys = keysOf(lines.value(found.count('\n')).mid(label.size()));
                    if (!secondsToWin(start, keys))
                        keys = findVerdict({played, {.rank = level.rank}}, {.seconds = 120, .clock = Clock::Processor})
                                   .route.keys;
                    const std::optional<double> seconds = secondsToWin(start, keys);
                    QVERIFY2(seconds, label);
                    if (*seconds < 120 || *seconds > 180)
                        ofOtherLength << label + QString::number(*seconds);
                    found += label + routeText(keys) + '\n';
                }
            }
        }
        if (found != stored) {
            const QString path = QDir(GRAZE_BIN_DIR).filePath(name);
            QCOMPARE(reportOf(writeFile(path, found)), "");
            qInfo("Some routes were out of date. Copy %s to tests/data to make this test quick again.",
                  qPrintable(path));
        }
        QCOMPARE(ofOtherLength.join(", "), "");
    }

    // One round of one stage is too rough a figure, so this compares the mean of the stages.
    void theLevelsRiseInOrder()
    {
#ifndef NDEBUG
        QSKIP("A debug build under the sanitizers is a hundred times slower.");
#endif
        const Profile& first = firstStageOf(*m_game);
        double easier = 0;
        for (const Level& level : first.levels) {
            double mean = 0;
            for (std::size_t stage = 0; stage < 3; ++stage) {
                Rating rating(*playedStage(m_game, stage, first.ships[stage % 2].name), {.rank = level.rank});
                QVERIFY(rating.play(1));
                mean += rating.difficulty().value().value / 3;
            }
            QVERIFY2(mean > easier,
                     qPrintable(QString("%1: %2 after %3").arg(level.name.c_str()).arg(mean).arg(easier)));
            easier = mean;
        }
    }

    void onlyAKillInsideTheRingGivesAMedal()
    {
        const World far = after(alone("raiders", {0, -160}), 300, {Key::Fire});
        QCOMPARE(chainOf(far), 20);
        QCOMPARE(far.score, 100 * 20);
        const World near = after(alone("raiders", {0, -140}), 300, {Key::Fire});
        QCOMPARE(chainOf(near), 21);
        QCOMPARE(near.score, 100 * 20 + 100 * 21);
    }

    void aDroppedMedalCostsFiveAndABombOrAHitHalf()
    {
        QCOMPARE(chainOf(after(alone("medal", {150, 0}), 300)), 15);
        QCOMPARE(chainOf(after(alone("medal", {150, 0}), 10, {Key::Bomb})), 10);
        QCOMPARE(chainOf(after(alone("raiders", {0, 0}), 10)), 10);
    }

    void flyingHighDrawsTheMedalsIn()
    {
        QCOMPARE(chainOf(after(alone("medal", {200, -300}), 300, {Key::Up})), 21);
    }
};

GRAZE_SUITE(DaybreakTest);

} // namespace daybreak_test

#include "DaybreakTest.moc"

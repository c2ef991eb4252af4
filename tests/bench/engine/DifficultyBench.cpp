// The evidence that difficulty measures what it should. GRAZE_BULLETML may name a folder of BulletML for its ranks.
#include "core/analysis/Question.h"
#include "core/analysis/Rating.h"
#include "core/io/BuiltIn.h"
#include "core/io/Documents.h"
#include "core/machine/Machine.h"
#include "tests/bench/engine/Sections.h"

#include <QDirIterator>
#include <QElapsedTimer>

namespace graze::bench {
namespace {

constexpr double ladderSeconds = 15;
constexpr double corpusSeconds = 15;

Profile patternOf(const QString& emitter, const QString& body = {}, int y = 160)
{
    return profileOf(QString("'bodies': {'b': {%2}}, 'emitters': {'e': {'body': 'b', %1}},"
                             "'timeline': [{'emitter': 'e', 'x': 240, 'y': %3}]")
                         .arg(emitter, body, QString::number(y)));
}

Profile rainOf(double count, double right = 240, double radius = 4)
{
    return patternOf(QString("'count': %1, 'interval': 0.2, 'speed': 150,"
                             "'origin': {'shape': 'line', 'from': [-240, 0], 'to': [%2, 0], 'place': 'random'}")
                         .arg(count)
                         .arg(right),
                     QString("'hitbox': {'type': 'circle', 'r': %1}").arg(radius), 0);
}

Profile ringOf(double count, double playersRadius = 3)
{
    Profile ring = patternOf(QString("'count': %1, 'spread': 360, 'angle': '7*volley', 'interval': 0.5").arg(count));
    ring.player.hitbox = {Hitbox::Circle{playersRadius}};
    return ring;
}

Profile aimedOf(double speed, int count)
{
    return patternOf(
        QString("'aim': 'player', 'count': %2, 'spread': 30, 'interval': 0.4, 'speed': %1").arg(speed).arg(count));
}

Profile wallOf(double gap)
{
    return patternOf(QString("'count': 96, 'interval': 2, 'origin': {'shape': 'point', 'y': 0,"
                             "'x': '100*sin(137*volley) + if(i % 2, 1, -1)*(%1/2 + 4 + 8*floor(i/2))'}")
                         .arg(gap),
                     {}, 0);
}

Difficulty rated(const Profile& profile, const RunOptions& options = {}, std::optional<double> seconds = ladderSeconds)
{
    Rating rating(profile, options, {.to = seconds});
    rating.finish();
    return rating.difficulty().value_or(Difficulty{});
}

QString textOf(const Difficulty& difficulty)
{
    return QString::number(difficulty.value, 'f', 2);
}

void measureLadder(const QString& name, std::array<double, 5> steps, const std::function<Profile(double)>& make)
{
    QStringList labels;
    QStringList figures;
    std::vector<double> values;
    for (const double step : steps) {
        const Difficulty difficulty = rated(make(step));
        labels << QString::number(step);
        figures << textOf(difficulty);
        values.push_back(difficulty.value);
    }
    std::pair<double, std::size_t> least{infinity, 0};
    for (std::size_t k = 1; k < values.size(); ++k)
        least = std::min(least, {values[k] - values[k - 1], k});
    // Where the step is least, since that is where other seeds could undo it.
    double moved = 0;
    for (const std::uint64_t seed : {2, 3})
        moved =
            std::max(moved, std::abs(rated(make(steps[least.second]), {.seed = seed}).value - values[least.second]));
    printRow({name + ": " + labels.join(", "), figures.join(", "), QString::number(least.first, 'f', 2),
              QString::number(moved, 'f', 2), least.first > moved ? "yes" : "NO"});
}

void measureLadders()
{
    printHeader("Difficulty over five steps", {"Steps", "Difficulty", "Least step", "Moved by seeds 2, 3", "Holds"});
    measureLadder("Bullets in a ring", {12, 18, 24, 30, 36}, [](double count) { return ringOf(count); });
    measureLadder("Bullets in a rain", {1, 3, 9, 27, 81}, [](double count) { return rainOf(count); });
    measureLadder("Speed of an aimed stream", {100, 200, 400, 800, 1600},
                  [](double speed) { return aimedOf(speed, 1); });
    measureLadder("Speed of an aimed fan", {120, 180, 240, 300, 360}, [](double speed) { return aimedOf(speed, 3); });
    measureLadder("Radius of the bullets", {2, 4, 6, 8, 10}, [](double radius) { return rainOf(2, 240, radius); });
    measureLadder("Radius of the player", {1, 2, 3, 4, 5}, [](double radius) { return ringOf(20, radius); });
    measureLadder("Gap in a wall", {80, 60, 40, 25, 15}, wallOf);
}

void measureShipped()
{
    printHeader("Difficulty of whole patterns", {"Work", "Result", "Goal"});
    printRow({"A rain of 150 a second; the same on the left half alone; one of 10 a second",
              QStringList{textOf(rated(rainOf(30))), textOf(rated(rainOf(15, 0))), textOf(rated(rainOf(2)))}.join("; "),
              "the second is least"});
    const Profile assault = loadBuiltInProfile(":/profiles/assault.json");
    QStringList levels;
    for (const Level& level : assault.levels) {
        const Difficulty difficulty = rated(assault, {.rank = level.rank}, {});
        levels << QString("%1 %2 ± %3")
                      .arg(QString::fromStdString(level.name), textOf(difficulty))
                      .arg(difficulty.uncertainty, 0, 'f', 2);
    }
    printRow({"Assault", levels.join(", "), "in order"});

    const SingleThreaded asInTheWindow;
    std::vector<double> speeds;
    for (const QString& path : builtInPatterns()) {
        Rating rating(loadBuiltInProfile(path), {}, {.to = Question::usualSeconds});
        QElapsedTimer timer;
        timer.start();
        rating.sharpen();
        speeds.push_back(Question::usualSeconds * 1e9 / static_cast<double>(timer.nsecsElapsed()));
    }
    std::ranges::sort(speeds);
    printRow({"A first figure for 30 s of each pattern of the gallery, on one core, against playing it",
              QString("median %1, slowest %2").arg(ratioText(speeds[speeds.size() / 2]), ratioText(speeds.front())),
              "≥ 10×"});
}

/// For a player who stands still and is never hit.
bool bulletsDependOnRank(const Profile& profile)
{
    World easy(profile, {.rank = 0, .invincibleUntil = never});
    World hard(profile, {.rank = 1, .invincibleUntil = never});
    while (easy.isRunning() && hard.isRunning() && easy.seconds() < corpusSeconds) {
        step(easy, {});
        step(hard, {});
        if (easy.live + hard.live > 0 && hashOf(easy) != hashOf(hard))
            return true;
    }
    return false;
}

void measureCorpus()
{
    printHeader("Difficulty at rank 0 and rank 1", {"File that is no harder at rank 1", "Rank 0", "Rank 1"});
    const QString folder = qEnvironmentVariable("GRAZE_BULLETML");
    QStringList files;
    for (QDirIterator found(folder, {"*.xml"}, QDir::Files, QDirIterator::Subdirectories);
         !folder.isEmpty() && found.hasNext();)
        files << found.next();
    if (files.isEmpty())
        return printRow({"BulletML: skipped, since GRAZE_BULLETML names no folder of it"});
    files.sort();
    int counted = 0;
    int harder = 0;
    for (const QString& file : files) {
        const Result<Profile> profile = loadProfile(file);
        if (!profile || !bulletsDependOnRank(*profile))
            continue;
        std::array ratings{Rating(*profile, {.rank = 0}, {.to = corpusSeconds}),
                           Rating(*profile, {.rank = 1}, {.to = corpusSeconds})};
        const auto figure = [&](std::size_t rank) { return ratings[rank].difficulty().value_or(Difficulty{}); };
        // Both sharpen only until they are clearly apart.
        for (bool goesOn = true; goesOn && (ratings[0].rounds() < 3 || !figure(0).isBelow(figure(1)));) {
            goesOn = false;
            for (Rating& rating : ratings)
                goesOn = (rating.shareDone() < 1 && rating.sharpen()) || goesOn;
        }
        ++counted;
        if (figure(1).value > figure(0).value)
            ++harder;
        else
            printRow({QDir(folder).relativeFilePath(file), QString::number(figure(0).value, 'g', 3),
                      QString::number(figure(1).value, 'g', 3)});
    }
    printRow({QString("Harder: %1 of %2, or %3 %; the goal is 90 %")
                  .arg(harder)
                  .arg(counted)
                  .arg(100 * harder / std::max(1, counted)),
              "", ""});
}

} // namespace

void measureDifficulty()
{
    measureCorpus();
    measureLadders();
    measureShipped();
}

} // namespace graze::bench

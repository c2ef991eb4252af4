// The solver on what ships with Graze, and on a folder of BulletML if GRAZE_BULLETML names one.
#include "core/analysis/Solver.h"
#include "core/io/BuiltIn.h"
#include "core/io/Documents.h"
#include "tests/bench/engine/Sections.h"

#include <QDirIterator>
#include <QElapsedTimer>

namespace graze::bench {
namespace {

constexpr double budget = 30;

class Tally {
public:
    void add(const QString& name, const Question& question)
    {
        QElapsedTimer timer;
        timer.start();
        const Verdict verdict = findVerdict(question, {budget}).verdict;
        m_speeds.push_back(question.start.setup->seconds(question.goal) * 1e9 /
                           static_cast<double>(timer.nsecsElapsed()));
        ++m_counts[static_cast<std::size_t>(verdict)];
        if (verdict != Verdict::Survivable)
            std::fprintf(stderr, "%s: %s\n", qUtf8Printable(name),
                         verdict == Verdict::Unknown ? "unknown" : "impossible");
    }

    void print(const QString& work, const QString& goal)
    {
        std::ranges::sort(m_speeds);
        printRow({work, QString::number(m_counts[0]), QString::number(m_counts[1]), QString::number(m_counts[2]),
                  ratioText(m_speeds.at(m_speeds.size() / 2)), ratioText(m_speeds.front()), goal});
    }

private:
    std::array<int, 3> m_counts{};
    std::vector<double> m_speeds;
};

bool fires(World world)
{
    while (world.isRunning() && world.fired == 0)
        step(world, {});
    return world.fired > 0;
}

} // namespace

void measureSolver()
{
    printHeader("The solver",
                {"Work", "Survivable", "Impossible", "Unknown", "Faster than play, median", "Slowest", "Goal"});
    for (const auto& [name, goal] : {std::pair("dodge-classic", "20 at ≥ 20×"), {"dodge", "18 at ≥ 20×"}}) {
        Tally tally;
        const Profile profile = loadBuiltInProfile(QString(":/profiles/%1.json").arg(name));
        for (std::uint64_t seed = 1; seed <= 20; ++seed)
            tally.add(QString("%1, seed %2").arg(name).arg(seed), {profile, {.seed = seed}});
        tally.print(QString("%1.json, seeds 1 to 20").arg(name), goal);
    }
    Tally shipped;
    for (const QString& path : builtInGames() + builtInPatterns()) {
        const Profile profile = loadBuiltInProfile(path);
        shipped.add(path, {profile, {.seed = profile.seed.value_or(1)}});
    }
    shipped.print("The games and the gallery", "none unknown");

    const QString folder = qEnvironmentVariable("GRAZE_BULLETML");
    QDirIterator files(folder, {"*.xml"}, QDir::Files, QDirIterator::Subdirectories);
    if (folder.isEmpty() || !files.hasNext())
        return printRow({"BulletML: skipped, since GRAZE_BULLETML names no folder of it"});
    Tally corpus;
    while (files.hasNext()) {
        const Result<Profile> profile = loadProfile(files.next());
        if (const auto question = profile.map([](const Profile& p) { return Question(p, {}, 10); });
            question && fires(question->scout))
            corpus.add(files.filePath(), *question);
    }
    corpus.print("BulletML files that fire, 10 s", "90 % survivable");
}

} // namespace graze::bench

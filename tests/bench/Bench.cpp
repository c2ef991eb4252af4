#include "tests/bench/Bench.h"

#include "core/io/Documents.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>

namespace graze::bench {

std::vector<double> race(int turns, const std::vector<Contender>& contenders)
{
    std::vector<std::vector<double>> times(contenders.size());
    for (int turn = 0; turn < turns; ++turn) {
        for (std::size_t k = 0; k < contenders.size(); ++k) {
            contenders[k].prepare();
            QElapsedTimer timer;
            timer.start();
            for (int repeat = 0; repeat < contenders[k].repeats; ++repeat)
                contenders[k].work();
            times[k].push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6 / contenders[k].repeats);
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& ofOne : times) {
        std::ranges::sort(ofOne);
        medians.push_back(ofOne[ofOne.size() / 2]);
    }
    return medians;
}

Profile profileOf(const QString& members)
{
    return parseProfile(QString("{'version': 1, " + members + "}").replace('\'', '"').toUtf8()).value();
}

Profile rain(int count, const QString& playerHitbox)
{
    return profileOf(QString(R"('rules': {'lives': 0, 'recovery': 0}, 'player': {'hitbox': %1},
        'canvas': {'margin': 0}, 'bodies': {'b': {'hitbox': {'type': 'circle', 'r': 5}}},
        'emitters': {'e': {'body': 'b', 'keepAlive': %2, 'origin': {'shape': 'edges', 'sides': ['top']},
            'angle': {'min': 165, 'max': 195}, 'speed': {'min': 60, 'max': 180}}},
        'timeline': [{'emitter': 'e'}])")
                         .arg(playerHitbox, QString::number(count)));
}

Keys weaving(Step step)
{
    return {(step + 30) / 60 % 2 == 0 ? Key::Left : Key::Right};
}

void printHeader(const QString& title, const QStringList& columns)
{
    std::printf("\n## %s\n\n", qUtf8Printable(title));
    printRow(columns);
    std::printf("|%s\n", qPrintable(QString("---|").repeated(columns.size())));
}

void printRow(const QStringList& cells)
{
    std::printf("| %s |\n", qUtf8Printable(cells.join(" | ")));
    std::fflush(stdout);
}

QString timeText(double milliseconds)
{
    const double shown = milliseconds < 1 ? milliseconds * 1000 : milliseconds;
    return QString::number(shown, 'f', shown < 10 ? 1 : 0) + (milliseconds < 1 ? " µs" : " ms");
}

QString ratioText(double ratio)
{
    return QString::number(ratio, 'f', ratio < 20 ? 1 : 0) + "×";
}

void runSections(std::initializer_list<Section> sections)
{
    const QStringList asked = QCoreApplication::arguments().mid(1);
    for (const Section& section : sections) {
        if (asked.isEmpty() || asked.contains(section.name))
            section.run();
    }
}

} // namespace graze::bench

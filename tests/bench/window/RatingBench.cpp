// The design view while the modelled players rate what it plays: how soon the figure comes, and whether frames suffer.
#include "core/io/BuiltIn.h"
#include "editor/canvas/DesignView.h"
#include "editor/fairness/Analysis.h"
#include "editor/fairness/DifficultyPanel.h"
#include "tests/bench/window/Sections.h"

#include <QElapsedTimer>
#include <QEventLoop>

namespace graze::bench {
namespace {

constexpr int watchedMilliseconds = 4000;

void measureRatingOf(const QString& path)
{
    Document document;
    Preview preview(document);
    const Analysis analysis(document);
    Scope scope(document, preview);
    Ratings ratings(document, preview, scope);
    DesignView view(document, preview, analysis);
    DifficultyPanel panel(document, preview, scope, ratings);
    view.showHitsOf(ratings);
    document.reset(loadBuiltInProfile(path));
    view.resize(760, 640);
    view.show();
    panel.show();
    preview.setActive(true);
    ratings.setHitsShown(true);

    QElapsedTimer timer;
    double firstFigure = 0;
    QObject::connect(&ratings, &Ratings::changed, &panel, [&] {
        if (firstFigure == 0 && ratings.report().difficulty)
            firstFigure = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    });
    // The gap between frames that 99 in 100 stay within.
    const auto slowFrame = [&] {
        QEventLoop loop;
        std::vector<double> gaps;
        QObject::connect(&preview, &Preview::frameChanged, &loop, [&, last = 0.0]() mutable {
            const double now = static_cast<double>(timer.nsecsElapsed()) / 1e6;
            gaps.push_back(now - std::exchange(last, now));
        });
        timer.start();
        preview.seek(0);
        preview.setPlaying(true);
        QTimer::singleShot(watchedMilliseconds, &loop, &QEventLoop::quit);
        loop.exec();
        std::ranges::sort(gaps);
        return gaps.at(gaps.size() * 99 / 100);
    };
    const double alone = slowFrame();
    ratings.setNeed(Ratings::Need::AllLevels);
    const double rating = slowFrame();
    while (!ratings.report().rating) // On a busy machine.
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    const auto played = static_cast<double>(ratings.report().curve.values.size());
    printRow({QString::fromStdString(document.profile().name), timeText(firstFigure),
              ratioText(1000 * played / firstFigure), timeText(alone), timeText(rating), ratioText(rating / alone)});
}

} // namespace

void measureRatingInTheWindow()
{
    printHeader("Rating in the background",
                {"Work", "First figure", "Faster than play", "Slow frame, alone", "While rating", "Ratio"});
    for (const QString& path : {builtInPatterns().filter("galaxy").at(0), QString(":/profiles/assault.json")})
        measureRatingOf(path);
}

} // namespace graze::bench

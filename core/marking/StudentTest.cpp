#include "core/marking/StudentTest.h"

#include "core/io/Translate.h"

#include <QCoreApplication>

namespace graze {
namespace {

class TestWords {
    Q_DECLARE_TR_FUNCTIONS(StudentTest)

public:
    static QString fieldsOf(const Hitbox& hitbox)
    {
        switch (hitbox.type()) {
        case Hitbox::Type::Box:
            return tr("a box: x, y (top left), w, h");
        case Hitbox::Type::Circle:
            return *hitbox.radius() == 0 ? tr("a point: x, y") : tr("a circle: x, y, r");
        case Hitbox::Type::Triangle:
            return tr("a triangle: points, as [x, y], either way round");
        case Hitbox::Type::Capsule:
            return *hitbox.radius() == 0 ? tr("a segment: points (two), as [x, y]") : tr("a capsule: points (two), r");
        case Hitbox::Type::Polygon:
            return tr("a polygon: points, as [x, y], either way round");
        case Hitbox::Type::Compound:
            break;
        }
        return tr("several parts");
    }

    static QStringList comments(const Scene& scene)
    {
        QStringList lines{"a: " + fieldsOf(scene.first().hitbox), "b: " + fieldsOf(scene.second().hitbox)};
        if (sweeps(scene))
            lines << "b.move: " + tr("[dx, dy], the step that brought b here");
        return lines << (scene.touchingHits ? tr("Touching is a hit.") : tr("Touching is a miss."));
    }

    static QString summaryOf(const Marking& marking)
    {
        QStringList sentences;
        if (marking.mistake)
            sentences << tr("Likely mistake: %1.").arg(shown(marking.mistake->label));
        if (marking.falseHits + marking.missedHits > 0)
            sentences << tr("False hits: %L1. Missed hits: %L2.").arg(marking.falseHits).arg(marking.missedHits);
        if (marking.faults > 0)
            sentences << tr("Cases with an error: %L1.").arg(marking.faults);
        return sentences.join(' ');
    }

    static QString notConvex() { return tr("A test of your own needs two convex shapes, and no compound."); }
};

/// The scene's own pair goes first, since the first call is the one that may print.
tl::expected<Replies, ScriptError> askAfterOwnPair(const Scene& scene, std::vector<TestPair> pairs,
                                                   const ScriptSetup& setup)
{
    pairs.insert(pairs.begin(), pairOf(scene));
    return askScript(scene, pairs, setup).map([](Replies replies) {
        replies.answers.erase(replies.answers.begin());
        return replies;
    });
}

tl::expected<ScriptReport, ScriptError> mapScript(const Scene& scene, const ScriptSetup& setup)
{
    return askAfterOwnPair(scene, mapPairs(scene), setup).map([&](const Replies& replies) {
        return ScriptReport{{}, mapOfAnswers(scene, replies.answers), replies.output, {}};
    });
}

} // namespace

QString ScriptReport::summary() const
{
    return TestWords::summaryOf(marking);
}

tl::expected<ScriptReport, ScriptError> gradeScript(const Scene& scene, std::span<const TestCase> cases,
                                                    const ScriptSetup& setup)
{
    std::vector<TestPair> pairs;
    std::ranges::transform(cases, std::back_inserter(pairs), &TestCase::pair);
    const tl::expected<Replies, ScriptError> replies = askAfterOwnPair(scene, std::move(pairs), setup);
    if (!replies)
        return tl::unexpected(replies.error());
    if (std::ranges::none_of(replies->answers,
                             [](Answer said) { return said == Answer::Hit || said == Answer::Miss; })) {
        ScriptError error = replies->calling.value_or(
            wrongResult(scene.language == ScriptLanguage::Python ? "None" : "undefined", scene.language));
        error.output = replies->output;
        return tl::unexpected(error);
    }

    ScriptReport report{markAnswers(scene, cases, replies->answers), {}, replies->output, {}};
    const Scene mapped = report.marking.failure.value_or(scene);
    if (const tl::expected<ScriptReport, ScriptError> second = mapScript(mapped, setup)) {
        report.map = second->map;
        report.output = second->output;
        countMap(report.marking, mapped, *report.map);
    }
    const bool isSound = report.marking.mark >= marks::wrongMethod;
    for (const auto& error : {replies->calling, isSound ? std::nullopt : replies->doubt, replies->loading}) {
        if (error)
            report.errors.push_back(*error);
    }
    return report;
}

tl::expected<ScriptReport, ScriptError> runStudentTest(const Scene& scene, ScriptTask task, const ScriptSetup& setup)
{
    if (const std::optional<QString> why = whyUntestable(scene))
        return tl::unexpected(ScriptError{*why});
    return task == ScriptTask::Grade ? gradeScript(scene, casesFor(scene), setup) : mapScript(scene, setup);
}

std::optional<QString> whyUntestable(const Scene& scene)
{
    return isConvexPair(scene) ? std::nullopt : std::optional(TestWords::notConvex());
}

QString starterScript(const Scene& scene, ScriptLanguage language)
{
    const bool isPython = language == ScriptLanguage::Python;
    QString script;
    for (const QString& comment : TestWords::comments(scene))
        script += (isPython ? "# " : "// ") + comment + '\n';
    return script + (isPython ? "def hit(a, b):\n    return False\n" : "function hit(a, b) {\n  return false;\n}\n");
}

} // namespace graze

#include "app/lab/StudentTest.h"
#include "core/authoring/Nudging.h"
#include "core/io/Translate.h"
#include "core/lab/Exercises.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJSEngine>
#include <QRegularExpression>
#include <QScopeGuard>

#include <future>

namespace graze {
namespace {

constexpr std::size_t practiceCases = 1000;
constexpr double mapColumns = 160;

class Student {
    Q_DECLARE_TR_FUNCTIONS(StudentTest)

public:
    /// This and `ask` throw a `ScriptError`.
    void load(const QString& code)
    {
        m_lines = code.split('\n');
        QStringList trace;
        const QJSValue result = m_engine.evaluate(code, "hit.js", 1, &trace);
        if (result.isError() || !trace.isEmpty() || m_engine.isInterrupted())
            fail(result);
        // Once more inside a function, whose scope also holds a `const hit`. The wrapper is there because a call from
        // C++ cannot tell a thrown value from a returned one.
        m_hit = m_engine.evaluate("(() => {" + code +
                                      "\n; return typeof hit === 'function' && "
                                      "((a, b) => { try { return [hit(a, b)]; } catch (e) { return [0, e]; } }); })()",
                                  "hit.js");
        if (m_hit.isError() || m_engine.isInterrupted())
            fail(m_hit);
        if (!m_hit.isCallable())
            throw ScriptError{tr("There is no function called hit. Write: function hit(a, b) { … }")};
    }

    bool ask(const Scene& scene, Vec2 position)
    {
        const QJSValue outcome =
            m_hit.call({describe(scene.first(), scene.first().position), describe(scene.second(), position)});
        if (!outcome.isArray() || outcome.hasProperty("1"))
            fail(outcome.isArray() ? outcome.property(1) : outcome);
        const QJSValue answer = outcome.property(0);
        if (!answer.isBool())
            throw ScriptError{tr("hit must return true or false, but it returned %1.").arg(answer.toString().left(60))};
        return answer.toBool();
    }

    void interrupt() { m_engine.setInterrupted(true); }

    static QString starter(const Scene& scene)
    {
        const auto fields = [](const LabShape& shape) {
            const std::array texts{tr("a box: x, y (top left), w, h"), tr("a circle: x, y, r"),
                                   tr("a triangle: points, as [x, y]"), tr("a capsule: two points, r"),
                                   tr("a polygon: points, as [x, y]")};
            return texts[shape.hitbox.form.index()];
        };
        return QString("// a: %1\n// b: %2\nfunction hit(a, b) {\n  return false;\n}\n")
            .arg(fields(scene.first()), fields(scene.second()));
    }

private:
    [[noreturn]] void fail(const QJSValue& thrown)
    {
        if (m_engine.isInterrupted())
            throw ScriptError{tr("It ran too long and was stopped. Is there a loop that never ends?")};
        const QString message = thrown.toString().left(300);
        const int line = thrown.isError() && thrown.property("fileName").toString().endsWith("hit.js")
                             ? thrown.property("lineNumber").toInt()
                             : 0;
        if (line < 1 || line > m_lines.size()) // Qt 6.12 gives any number when the stack overflows.
            throw ScriptError{message};
        static const QRegularExpression wide("[！-～、。“”‘’]");
        if (const QString sign = wide.match(m_lines[line - 1]).captured();
            !sign.isEmpty() && thrown.errorType() == QJSValue::SyntaxError)
            throw ScriptError{
                tr("%1. The line has a %2, which JavaScript does not know: type it with an English keyboard.")
                    .arg(message, sign),
                line};
        throw ScriptError{message, line};
    }

    /// As `graze-cli collide` reads shapes.
    QJSValue describe(const LabShape& shape, Vec2 position)
    {
        const Hitbox& hitbox = shape.hitbox;
        QJSValue object = m_engine.newObject();
        object.setProperty("type", shown(std::string(hitboxTypes()[hitbox.form.index()].key)));
        if (hitbox.points().empty()) {
            const Shape placed = shape.shapeAt(position);
            object.setProperty("x", boundsOf(placed.core()).min.x);
            object.setProperty("y", boundsOf(placed.core()).min.y);
        } else {
            QJSValue points = m_engine.newArray();
            quint32 index = 0;
            for (const Vec2 local : hitbox.points()) {
                const Vec2 point = rotated(local + hitbox.offset, sinCos(shape.angle)) + position;
                QJSValue pair = m_engine.newArray(2);
                pair.setProperty(0, point.x);
                pair.setProperty(1, point.y);
                points.setProperty(index++, pair);
            }
            object.setProperty("points", points);
        }
        if (const auto* box = std::get_if<Hitbox::Box>(&hitbox.form)) {
            object.setProperty("w", box->w);
            object.setProperty("h", box->h);
        }
        if (const double* radius = hitbox.radius())
            object.setProperty("r", *radius);
        return object;
    }

    QJSEngine m_engine;
    QJSValue m_hit;
    QStringList m_lines;
};

/// The scene with B on each point of the grid near A.
std::vector<Scene> nearbyCases(const Scene& scene)
{
    std::vector<Scene> cases;
    const double cell = scene.gridSize();
    const Bounds near = scene.first().shape().bounds().grown(2 * cell);
    const Vec2 first = snapped(scene.view.min, cell);
    for (int row = 1; first.y + row * cell < scene.view.max.y; ++row) {
        for (int column = 1; first.x + column * cell < scene.view.max.x; ++column) {
            const Vec2 position = snapped(first + Vec2{column * cell, row * cell}, cell);
            if (scene.second().shapeAt(position).bounds().meets(near))
                cases.emplace_back(scene).shapes[scene.b].position = position;
        }
    }
    return cases;
}

void grade(Student& student, const Scene& scene, ScriptReport& report)
{
    Scene bare = scene; // Without its texts, which would be copied a thousand times.
    bare.text = bare.question = bare.answer = bare.script = {};
    std::vector<Scene> practice;
    practice.reserve(practiceCases);
    for (std::size_t index = 0; index < practiceCases; ++index)
        practice.push_back(practiceCase(bare, index));

    // The student's own shapes make the best example; among failures, the farthest from touching is the plainest.
    for (const std::vector<Scene>& cases : {nearbyCases(bare), practice}) {
        const bool wanted = !report.failure;
        double plainest = -1;
        for (const Scene& each : cases) {
            const Vec2 position = each.second().position;
            const Agreement agreement = agreementOf(student.ask(each, position), exactHit({}, each, position));
            ++report.cases;
            if (agreement == Agreement::Agrees)
                continue;
            ++(agreement == Agreement::FalseHit ? report.falseHits : report.missedHits);
            const double clearness = std::abs(separation(each.first().shape(), each.second().shape()).distance);
            if (wanted && clearness > plainest) {
                plainest = clearness;
                report.failure = each;
            }
        }
    }
}

} // namespace

tl::expected<ScriptReport, ScriptError> runStudentTest(const Scene& scene, ScriptTask task,
                                                       const std::function<bool()>& cancelled, double seconds)
{
    Student student;
    std::promise<void> finished;
    [[maybe_unused]] const std::future<void> watchdog =
        std::async(std::launch::async, [&, done = finished.get_future()] {
            const QDeadlineTimer deadline(static_cast<qint64>(seconds * 1000));
            while (done.wait_for(std::chrono::milliseconds(10)) == std::future_status::timeout) {
                if (deadline.hasExpired() || cancelled())
                    student.interrupt();
            }
        });
    const auto stopWatching = qScopeGuard([&] { finished.set_value(); });
    try {
        ScriptReport report;
        student.load(shown(scene.script));
        if (task == ScriptTask::Grade)
            grade(student, scene, report);
        const Scene& mapped = report.failure ? *report.failure : scene;
        report.map = *mapOf(
            mapped, {}, [&](Vec2 position) { return student.ask(mapped, position); }, mapColumns);
        return report;
    } catch (const ScriptError& error) {
        return tl::unexpected(error);
    }
}

QString starterScript(const Scene& scene)
{
    return Student::starter(scene);
}

} // namespace graze

// Every sum that the lab shows is read back as arithmetic, and must be true as it is written.
#include "tests/core/support/Checks.h"
#include "tests/core/support/Fixtures.h"
#include "tests/core/support/Scenes.h"

#include <QRegularExpression>

namespace sums_test {

using namespace graze;
using namespace graze::test;

namespace {

/// Reads numbers, pairs, brackets, + − · / ² √ and max. A plain number has no second part.
class Arithmetic {
public:
    using Value = std::vector<long double>;

    /// None if it has anything else, such as a name.
    static std::optional<Value> valueOf(const QString& text)
    {
        Arithmetic reader(QString(text).remove(' ').remove(u'°'));
        const Value value = reader.sum();
        return reader.m_failed || !reader.m_rest.isEmpty() ? std::nullopt : std::optional(value);
    }

private:
    explicit Arithmetic(QString text) : m_rest(std::move(text)) {}

    bool take(const QString& sign) { return m_rest.startsWith(sign) && (m_rest.remove(0, sign.size()), true); }

    template <class Operation>
    static Value each(const Value& a, const Value& b, Operation operation)
    {
        Value result(std::max(a.size(), b.size()));
        for (std::size_t i = 0; i < result.size(); ++i)
            result[i] = operation(a[i % a.size()], b[i % b.size()]);
        return result;
    }

    Value sum()
    {
        Value value = product();
        for (bool adds = false; (adds = take("+")) || take("−");)
            value = adds ? each(value, product(), std::plus()) : each(value, product(), std::minus());
        return value;
    }

    Value product()
    {
        Value value = power();
        for (bool times = false; (times = take("·")) || take("/");)
            value = times ? each(value, power(), std::multiplies()) : each(value, power(), std::divides());
        return value;
    }

    Value power()
    {
        const Value value = atom();
        return take("²") ? each(value, value, std::multiplies()) : value;
    }

    Value atom()
    {
        if (take("−"))
            return {-atom().front()};
        if (take("√"))
            return {std::sqrt(atom().front())};
        if (take("(")) {
            Value value = sum();
            if (take(","))
                value.push_back(sum().front());
            m_failed = !take(")") || m_failed;
            return value;
        }
        static const QRegularExpression digits("^[0-9.]+");
        const QString number = digits.match(m_rest).captured();
        m_failed = m_failed || number.isEmpty();
        take(number);
        return {number.isEmpty() ? 0 : std::stold(number.toStdString())};
    }

    QString m_rest;
    bool m_failed = false;
};

/// Counts the equations and comparisons of the line that are all numbers. The first false one is the result.
QString falsehoodIn(const QString& line, int& checked)
{
    static const QRegularExpression betweenSums(" {3,}|: ");
    static const QRegularExpression relation(" +([=≈<>≤≥]) +");
    static const QRegularExpression decimals("\\.([0-9]+)");
    for (const QString& sum : line.split(betweenSums)) {
        const QStringList sides = sum.split(relation);
        std::optional<Arithmetic::Value> left = Arithmetic::valueOf(sides[0]);
        qsizetype index = 0;
        QString sign = "=";
        for (const QRegularExpressionMatch& match : relation.globalMatch(sum)) {
            sign = sign == "=" ? match.captured(1) : sign; // It carries over a name, as in 5 < r = 7.
            const std::optional<Arithmetic::Value> right = Arithmetic::valueOf(sides[++index]);
            if (!right)
                continue;
            const double places =
                std::max<double>(2, static_cast<double>(decimals.match(sides[index]).capturedLength(1)));
            for (std::size_t part = 0; left && part < right->size(); ++part, ++checked) {
                const auto excess = static_cast<double>(left->at(part) - right->at(part));
                const bool holds = sign == "="   ? std::abs(excess) < 1e-9
                                   : sign == "≈" ? std::abs(excess) <= 0.5001 * std::pow(10, -places)
                                   : sign == "<" ? excess < 0
                                   : sign == ">" ? excess > 0
                                   : sign == "≤" ? excess <= 0
                                                 : excess >= 0;
                if (!holds)
                    return line;
            }
            left = right;
            sign = "=";
        }
    }
    return {};
}

} // namespace

class SumsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theReaderTellsRightFromWrong()
    {
        int checked = 0;
        for (const char* wrong : {"g = 66.03 − 49.73 = 16.29", "d = √(3² + (−4)²) ≈ 5.01",
                                  "d = 7  <  rA + rB = 3 + 4 = 7", "2·(1, 3) = (2, 5)"})
            QCOMPARE(falsehoodIn(wrong, checked), wrong);
        QCOMPARE(falsehoodIn("g = 66.03 − 49.73 = 16.3  >  0      (1 − 3)/3 ≈ −0.67", checked), "");
    }

    void whatIsShownAddsUpAsShown()
    {
        Chance chance(7);
        std::map<Topic, int> checked;
        for (int round = 0; round < 5000; ++round) {
            const Topic topic = round % 2 == 0 ? Topic::Pair : static_cast<Topic>(chance.below(topicWords().size()));
            Scene scene = anyScene(chance, topic, round % 3 == 0);
            scene.hitMargin = chance.below(5) == 0 ? chance.between(-9, 9) : 0;
            if (chance.below(4) == 0)
                scene.layers = {LabLayer::Shadows};
            if (chance.below(5) == 0)
                scene.move = chance.point(150);
            if (chance.below(5) == 0) // A hair from touching.
                scene.shapes[1].position = scene.second().position - [&] {
                    const Separation found = separation(scene.first().shape(), scene.second().shape());
                    return found.normal * (found.distance + chance.between(-0.02, 0.02));
                }();
            for (const Line& line :
                 explain(scene, chance.below(2) == 0 ? std::nullopt : std::optional(chance.below(9))).formula)
                QCOMPARE(falsehoodIn(textOf(line), checked[topic]), "");
        }
        for (const Topic topic :
             {Topic::Pair, Topic::Crowd, Topic::Aim, Topic::Ray, Topic::Response, Topic::Minkowski, Topic::Gjk})
            QVERIFY(checked[topic] > 50);
    }
};

GRAZE_SUITE(SumsTest);

} // namespace sums_test

#include "SumsTest.moc"

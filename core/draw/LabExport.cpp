#include "core/draw/LabExport.h"

#include "core/io/Files.h"
#include "core/io/Translate.h"
#include "core/lab/Reveal.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QPdfWriter>

namespace graze {
namespace {

constexpr std::size_t perPage = 4;
constexpr double headerHeight = 100;

class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    enum class Kind { Questions, Key };

    static QByteArray write(const Worksheet& worksheet, Kind kind)
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter pdf(&buffer);
        pdf.setResolution(144);
        pdf.setPageSize(QPageSize::A4);
        pdf.setPageMargins({14, 14, 14, 14}, QPageLayout::Millimeter);
        const QString title =
            (kind == Kind::Key ? tr("Answer key: collision worksheet %1") : tr("Collision worksheet %1"))
                .arg(worksheet.seed);
        pdf.setTitle(title);
        QPainter painter(&pdf);
        const std::vector<Scene> questions =
            worksheetQuestions(worksheet.seed, worksheet.questions, worksheet.syllabus);
        const double height = (pdf.height() - headerHeight) / static_cast<double>(perPage);
        for (std::size_t i = 0; i < questions.size(); ++i) {
            if (i % perPage == 0 && i > 0)
                pdf.newPage();
            if (i % perPage == 0) {
                header(painter, pdf.width(), title, kind);
                painter.drawText(QRectF(0, 0, pdf.width(), pdf.height()), Qt::AlignBottom | Qt::AlignHCenter,
                                 QString::number(i / perPage + 1));
            }
            const QRectF area(0, headerHeight + static_cast<double>(i % perPage) * height, pdf.width(), height - 24);
            (kind == Kind::Key ? answer : question)(painter, area, i + 1, questions[i]);
        }
        painter.end();
        return buffer.data();
    }

    static QString keySuffix() { return tr("-answers"); }

private:
    static void header(QPainter& painter, double width, const QString& title, Kind kind)
    {
        painter.setPen(Qt::black);
        painter.setFont(sizedFont(30, QFont::Bold));
        painter.drawText(QRectF(0, 0, width, 40), title);
        painter.setFont(sizedFont(19));
        if (kind == Kind::Key)
            return;
        painter.drawText(QRectF(0, 8, width, 40), Qt::AlignRight, tr("Name: ______________________"));
        painter.drawText(
            QRectF(0, 48, width, 40),
            tr("Decide by calculation whether the shapes are apart, touching or overlapping. y points down."));
    }

    static QString point(Vec2 p) { return shown('(' + shortNumber(p.x) + ", " + shortNumber(p.y) + ')'); }

    static QString described(const LabShape& shape)
    {
        const Shape whole = shape.shape();
        if (shape.hitbox.type() == Hitbox::Type::Box)
            return tr("the box from %1 to %2").arg(point(whole.bounds().min), point(whole.bounds().max));
        if (shape.hitbox.type() == Hitbox::Type::Triangle)
            return tr("the triangle %1, %2, %3")
                .arg(point(whole.core()[0]), point(whole.core()[1]), point(whole.core()[2]));
        if (shape.hitbox.type() == Hitbox::Type::Capsule)
            return tr("the segment from %1 to %2").arg(point(whole.core()[0]), point(whole.core()[1]));
        return whole.radius() == 0
                   ? tr("the point %1").arg(point(shape.position))
                   : tr("the circle of radius %1 around %2").arg(whole.radius()).arg(point(shape.position));
    }

    /// Returns the room under it.
    static QRectF statement(QPainter& painter, const QRectF& area, std::size_t number, const Scene& scene,
                            const QString& more)
    {
        LabShape start = scene.second();
        start.position = start.position - scene.move;
        QString text =
            tr("%1. A is %2.\nB is %3.").arg(QString::number(number), described(scene.first()), described(start));
        if (scene.hasStep())
            text += ' ' + tr("It then moves by %1.").arg(point(scene.move));
        QRectF used;
        painter.setPen(Qt::black);
        painter.setFont(sizedFont(19));
        painter.drawText(area, Qt::TextWordWrap, more.isEmpty() ? text : text + '\n' + more, &used);
        return area.adjusted(0, used.height() + 14, 0, 0);
    }

    static void question(QPainter& painter, const QRectF& area, std::size_t number, const Scene& scene)
    {
        const bool areSegments = scene.first().hitbox.type() == Hitbox::Type::Capsule;
        const bool isPoint = scene.second().shape().bounds().size() == Vec2{};
        const QRectF room = statement(painter, area, number, scene,
                                      scene.hasStep() ? tr("Decide for all that B covers on its way.")
                                      : areSegments   ? tr("Segments that cross count as overlapping.")
                                      : isPoint       ? tr("A point on the border counts as touching.")
                                                      : QString());
        painter.drawText(room.adjusted(0, 0, -14, -10), Qt::AlignBottom | Qt::AlignRight,
                         tr("☐ apart      ☐ touching      ☐ overlapping"));
        painter.setPen(Qt::gray);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(room.adjusted(1, 0, -1, 0), 8, 8);
        painter.drawText(room.adjusted(14, 10, 0, 0), tr("Your working"));
    }

    static void answer(QPainter& painter, const QRectF& area, std::size_t number, const Scene& asked)
    {
        const LabStyle style{Theme::light(), 18};
        Scene scene = workedPair(asked);
        const Bounds both = scene.first().shape().bounds().united(scene.second().shape().bounds()).grown(3);
        const Vec2 half = Vec2{1.53, 1} * (std::max(both.size().y, both.size().x / 1.53) / 2);
        scene.view = {both.centre() - half, both.centre() + half}; // Small shapes would be lost under their labels.
        Explanation explanation = explain(scene);
        explanation.hit.reset(); // The sheet asks for the relation alone.
        explanation.notes.clear();
        for (LabShape& shape : scene.shapes) {
            if (auto* segment = std::get_if<Hitbox::Capsule>(&shape.hitbox.form))
                segment->r = 1e-3; // With none at all, it is drawn a whole unit wide.
        }
        const QRectF picture(area.topLeft(), QSizeF(area.width() * 0.44, area.width() * 0.44 / 1.53));
        paintLabPicture(painter, picture, scene, explanation, nullptr, style);
        const QRectF words(QPointF(picture.right() + 24, area.top()), area.bottomRight());
        const QString path =
            asked.hasStep() ? tr("On its way it covers %1, so test that.").arg(described(scene.second())) : QString();
        paintLabWords(painter, statement(painter, words, number, asked, path), explanation, style);
    }
};

} // namespace

Result<void> exportFigure(const FigureJob& job, const QString& path)
{
    constexpr QSize size(960, 840);
    const Revealed seen = job.reading.value_or(Reading(job.scene)).seen();
    const std::optional<ErrorMap> map = !seen.isWhole                ? std::nullopt
                                        : job.map || !job.scene.flaw ? job.map
                                                                     : mistakeMapOf(job.scene);
    return stillBytes(job.format, size * job.scale, job.scene.title,
                      [&](QPainter& painter) {
                          const LabStyle style{Theme::light(), 20};
                          painter.scale(job.scale, job.scale);
                          painter.fillRect(QRect({}, size), style.theme.field);
                          paintLabPicture(painter, {16, 16, 928, 580}, seen.scene, seen.explanation,
                                          map ? &*map : nullptr, style);
                          paintLabWords(painter, {24, 610, 912, 222}, seen.explanation, style);
                      })
        .and_then([&](const QByteArray& bytes) { return writeFile(path, bytes); });
}

QString answerKeyPath(const QString& path)
{
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + Sheet::keySuffix() + ".pdf");
}

Result<void> exportWorksheet(const Worksheet& worksheet, const QString& path)
{
    return writeFile(path, Sheet::write(worksheet, Sheet::Kind::Questions)).and_then([&] {
        return writeFile(answerKeyPath(path), Sheet::write(worksheet, Sheet::Kind::Key));
    });
}

} // namespace graze

#include "core/draw/LabExport.h"

#include "core/io/Files.h"
#include "core/io/Translate.h"
#include "core/lab/Exercises.h"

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

    static QByteArray write(Worksheet worksheet, Kind kind)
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
        const std::vector<Scene> questions = worksheetQuestions(worksheet.seed, worksheet.questions);
        const double height = (pdf.height() - headerHeight) / static_cast<double>(perPage);
        for (std::size_t i = 0; i < questions.size(); ++i) {
            if (i % perPage == 0 && i > 0)
                pdf.newPage();
            if (i % perPage == 0) {
                header(painter, pdf.width(), title, kind);
                painter.drawText(QRectF(0, 0, pdf.width(), pdf.height()), Qt::AlignBottom | Qt::AlignHCenter,
                                 QString::number(i / perPage + 1));
            }
            question(painter,
                     QRectF(0, headerHeight + static_cast<double>(i % perPage) * height, pdf.width(), height - 24),
                     i + 1, questions[i], kind);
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

    static QString described(const LabShape& shape)
    {
        const auto point = [](Vec2 p) { return QString("(%1, %2)").arg(p.x).arg(p.y); };
        const Shape whole = shape.shape();
        if (shape.hitbox.type() == Hitbox::Type::Box)
            return tr("the box from %1 to %2").arg(point(whole.bounds().min), point(whole.bounds().max));
        if (shape.hitbox.type() == Hitbox::Type::Triangle)
            return tr("the triangle %1, %2, %3")
                .arg(point(whole.core()[0]), point(whole.core()[1]), point(whole.core()[2]));
        return whole.radius() == 0
                   ? tr("the point %1").arg(point(shape.position))
                   : tr("the circle of radius %1 around %2").arg(whole.radius()).arg(point(shape.position));
    }

    static void question(QPainter& painter, const QRectF& area, std::size_t number, const Scene& scene, Kind kind)
    {
        const LabStyle style{Theme::light(), 18};
        Explanation explanation = kind == Kind::Key ? explain(scene) : Explanation();
        explanation.hit.reset(); // The sheet asks for the relation alone.
        explanation.notes.clear();
        const QRectF picture(area.topLeft(), QSizeF(area.width() * 0.44, area.width() * 0.44 / 1.53));
        Scene close = scene; // Small shapes would be lost under their labels.
        const Bounds both = scene.first().shape().bounds().united(scene.second().shape().bounds()).grown(3);
        const Vec2 half = Vec2{1.53, 1} * (std::max(both.size().y, both.size().x / 1.53) / 2);
        close.view = {both.centre() - half, both.centre() + half};
        paintLabPicture(painter, picture, close, explanation, nullptr, style);
        const QRectF words(QPointF(picture.right() + 24, area.top()), area.bottomRight());
        painter.setPen(Qt::black);
        painter.setFont(sizedFont(19));
        painter.drawText(words, Qt::TextWordWrap,
                         tr("%1. A is %2.\nB is %3.")
                             .arg(QString::number(number), described(scene.first()), described(scene.second())));
        if (kind == Kind::Key)
            paintLabWords(painter, words.adjusted(0, 70, 0, 0), explanation, style);
        else
            painter.drawText(QRectF(words.topLeft(), QPointF(words.right(), picture.bottom())), Qt::AlignBottom,
                             tr("☐ apart      ☐ touching      ☐ overlapping"));
    }
};

} // namespace

Result<void> exportFigure(const FigureJob& job, const QString& path)
{
    constexpr QSize size(960, 840);
    const Explanation explanation = explain(job.scene, job.stage);
    const std::optional<ErrorMap> map = job.map || !job.scene.flaw ? job.map : flawMapOf(job.scene);
    return stillBytes(
               job.format, size * job.scale, job.scene.title,
               [&](QPainter& painter) {
                   const LabStyle style{Theme::light(), 20};
                   painter.scale(job.scale, job.scale);
                   painter.fillRect(QRect({}, size), style.theme.field);
                   paintLabPicture(painter, {16, 16, 928, 580}, job.scene, explanation, map ? &*map : nullptr, style);
                   paintLabWords(painter, {24, 610, 912, 222}, explanation, style);
               })
        .and_then([&](const QByteArray& bytes) { return writeFile(path, bytes); });
}

QString answerKeyPath(const QString& path)
{
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + Sheet::keySuffix() + ".pdf");
}

Result<void> exportWorksheet(Worksheet worksheet, const QString& path)
{
    return writeFile(path, Sheet::write(worksheet, Sheet::Kind::Questions)).and_then([&] {
        return writeFile(answerKeyPath(path), Sheet::write(worksheet, Sheet::Kind::Key));
    });
}

} // namespace graze

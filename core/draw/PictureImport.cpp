#include "core/draw/PictureImport.h"

#include "core/authoring/Aseprite.h"
#include "core/draw/Bitmap.h"
#include "core/io/Files.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QPainter>

namespace graze {
namespace {

int longerSideOf(QSize size)
{
    return std::max(size.width(), size.height());
}

Image embedded(const QByteArray& format, const QByteArray& file)
{
    return {
        {std::make_shared<const std::string>(("data:image/" + format + ";base64," + file.toBase64()).toStdString())}};
}

Image encoded(const QImage& pixels, const char* format)
{
    constexpr int jpegQuality = 88;
    QBuffer file;
    if (!pixels.save(&file, format, QByteArrayView(format) == "jpeg" ? jpegQuality : -1))
        throw std::bad_alloc();
    return embedded(format, file.data());
}

bool isOpaque(const QImage& argb32)
{
    return std::ranges::all_of(std::span(reinterpret_cast<const QRgb*>(argb32.constBits()),
                                         static_cast<std::size_t>(argb32.sizeInBytes()) / sizeof(QRgb)),
                               [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

tl::unexpected<Problems> damaged()
{
    return failure({{translate("File", "the picture is damaged, or cut short")}});
}

Result<Picture> fromDrawing(QByteArray file)
{
    QBuffer buffer(&file);
    QImageReader reader(&buffer, "svg");
    if (file.first(std::min<qsizetype>(file.size(), 4096)).contains("<svg") &&
        !QImageReader::supportedImageFormats().contains("svg"))
        return failure({{translate("File", "this copy of Graze cannot read SVG; save the picture as PNG")}});
    if (reader.size().isEmpty())
        return failure({{translate("File", "not a PNG, JPEG, WebP, GIF, BMP or SVG picture")}});
    reader.setScaledSize(reader.size().scaled(importedSide, importedSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage pixels = reader.read();
    if (pixels.isNull())
        return damaged();
    return Picture{{}, encoded(pixels, "png"), Picture::Scaling::Smooth};
}

/// Its frames side by side, reduced if they would not fit.
Result<Picture> fromAnimation(QByteArray file, QSize size)
{
    QBuffer buffer(&file);
    QImageReader reader(&buffer);
    const int count = reader.imageCount();
    if (count > static_cast<int>(limits::sheetFrames) ||
        qint64{count} * size.width() * size.height() > 8 * importedPixels)
        return failure({{translate("File", "the animation is too long: %1 frames of %2 by %3 pixels"),
                         {std::to_string(count), std::to_string(size.width()), std::to_string(size.height())}}});
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const int rows = (count + columns - 1) / columns;
    const QSize room(limits::pictureSide / columns, limits::pictureSide / rows);
    const QSize cell =
        size.boundedTo(room) == size ? size : size.scaled(room / 2, Qt::KeepAspectRatio).expandedTo({1, 1});
    QImage sheet = allocated({cell.width() * columns, cell.height() * rows, QImage::Format_ARGB32});
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    Atlas atlas{cell.width(), cell.height(), {}, {}};
    for (int index = 0; index < count; ++index) {
        const QImage frame = reader.read();
        if (frame.isNull())
            return damaged();
        const QPoint corner(index % columns * cell.width(), index / columns * cell.height());
        painter.drawImage(corner, frame.size() == cell ? frame : resampled(frame, cell));
        const int delay = reader.nextImageDelay(); // As browsers do, one of 10 ms or less is taken as none given.
        atlas.frames.push_back(
            {corner.x(), corner.y(), cell.width(), cell.height(), 0, 0, delay > 10 ? delay / 1000.0 : 0.1});
    }
    painter.end();
    return Picture{.name = {}, .data = encoded(sheet, "png"), .atlas = std::move(atlas)};
}

/// It is kept upright, as a PNG of 8 bits or a JPEG, which whatever plays the profile can read.
Result<Picture> fromPixels(const QByteArray& file, const PictureHeader& header)
{
    const bool isPhoto = header.format == "jpeg";
    const bool isReduced = longerSideOf(header.size) > (isPhoto ? importedSide : limits::pictureSide);
    const QImage pixels = decodePicture(
        file,
        isReduced ? header.size.scaled(importedSide, importedSide, Qt::KeepAspectRatio).expandedTo({1, 1}) : QSize());
    if (pixels.isNull())
        return damaged();
    return Picture{{},
                   isPhoto ? encoded(pixels, "jpeg")
                           : encoded(isOpaque(pixels) ? pixels.convertToFormat(QImage::Format_RGB32) : pixels, "png")};
}

Result<Picture> fromPictureFile(const QString& path)
{
    return readFile(path, importedBytes).and_then([](const QByteArray& file) -> Result<Picture> {
        if (file.mid(4, 2) == "\xe0\xa5")
            return failure({{translate("File", "this is Aseprite's own file; there, choose File › Export › Export "
                                               "Sprite Sheet with JSON Data, and import the JSON file")}});
        const PictureHeader header = headerOf(file);
        if (header.format.isEmpty())
            return fromDrawing(file);
        if (qint64{header.size.width()} * header.size.height() > importedPixels)
            return failure({{translate("File", "the picture is over the limit of %1 megapixels"),
                             {std::to_string(importedPixels / 1'000'000)}}});
        return header.isAnimated ? fromAnimation(file, header.size) : fromPixels(file, header);
    });
}

/// Where the export says; or by that name, or the JSON file's own, beside that file.
Result<QString> pictureBeside(const QFileInfo& json, const std::optional<std::string>& named)
{
    const QString path = QString::fromStdString(named.value_or("")).replace('\\', '/');
    const QString own = json.completeBaseName() + ".png";
    for (const QString& name :
         {QDir::isRelativePath(path) ? path : QString(), path.section('/', -1), own, json.baseName() + ".png"}) {
        if (const QFileInfo file(json.dir(), name); file.isFile())
            return file.filePath();
    }
    return failure({{translate("File", "its picture %1 is not in the same folder"),
                     {inQuotes((named ? path.section('/', -1) : own).toStdString())}}});
}

Result<Picture> withFrames(Picture picture, Atlas atlas)
{
    const QSize size = Bitmap(picture).header().size;
    for (const Atlas::Frame& frame : atlas.frames) {
        if (frame.x + frame.w > size.width() || frame.y + frame.h > size.height())
            return failure({{translate("File", "a frame lies outside the picture; export both files again, with a "
                                               "sheet of at most %1 pixels a side"),
                             {std::to_string(limits::pictureSide)}}});
    }
    picture.atlas = std::move(atlas);
    return picture;
}

Result<Picture> fromSheet(const QString& json, const std::optional<QString>& pixels)
{
    return readFile(json)
        .and_then([](const QByteArray& bytes) { return parseAsepriteSheet(viewOf(bytes)); })
        .and_then([&](const AsepriteSheet& sheet) {
            return (pixels ? *pixels : pictureBeside(QFileInfo(json), sheet.image))
                .and_then(fromPictureFile)
                .and_then([&](Picture picture) { return withFrames(std::move(picture), sheet.atlas); });
        });
}

bool isSheetFile(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path);
    return bytes && isAsepriteSheet(viewOf(*bytes));
}

Result<Picture> fromAnyFile(const QFileInfo& file)
{
    if (file.suffix().toLower() == "json")
        return fromSheet(file.filePath(), {});
    for (const char* ending : {".json", ".aseprite.json"}) {
        if (const QString json = file.dir().filePath(file.completeBaseName() + ending); isSheetFile(json))
            return fromSheet(json, file.filePath());
    }
    return fromPictureFile(file.filePath());
}

} // namespace

bool isPictureFile(const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    return ending == "json"
               ? isSheetFile(path)
               : QStringList{"png", "jpg", "jpeg", "webp", "gif", "bmp", "svg", "ase", "aseprite"}.contains(ending);
}

Result<Picture> importPicture(const QString& path)
{
    const QFileInfo file(path);
    return fromAnyFile(file).map([&](Picture picture) {
        picture.name =
            (file.baseName().trimmed().isEmpty() ? file.fileName() : file.baseName()).trimmed().toStdString();
        picture.source = file.absoluteFilePath().toStdString();
        return picture;
    });
}

} // namespace graze

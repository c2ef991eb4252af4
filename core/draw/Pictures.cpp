#include "core/draw/Pictures.h"

#include "core/profile/Fields.h"

#include <QBuffer>
#include <QImageReader>

namespace graze {
namespace {

constexpr int largestSide = 4096;
constexpr int largestImportedSide = 512;

} // namespace

QImage decoded(const Image& image)
{
    QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(image.url->substr(image.url->find(',') + 1)));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    // Only plain pixels: an SVG could refer to other files on the reader's machine.
    if (!QByteArrayList{"png", "jpeg", "gif", "bmp"}.contains(reader.format()) ||
        std::max(reader.size().width(), reader.size().height()) > largestSide)
        return {};
    return reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

Result<Image> importPicture(const QString& path)
{
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    QImage picture = reader.read();
    if (picture.isNull())
        return failure({{translate("File", "cannot be read as a picture: %1"), {reader.errorString().toStdString()}}});
    if (std::max(picture.width(), picture.height()) > largestImportedSide)
        picture =
            picture.scaled(largestImportedSide, largestImportedSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QBuffer png;
    picture.save(&png, "png");
    return Image{std::make_shared<const std::string>("data:image/png;base64," + png.data().toBase64().toStdString())};
}

Problems pictureWarnings(const Profile& profile)
{
    Problems warnings;
    const auto check = [&](const Look& look, Place place) {
        if (!look.image || !decoded(*look.image).isNull())
            return;
        warnings.push_back(problemAt(
            profile, place, "look.image",
            {translate("Check",
                       "not a PNG, JPEG, GIF or BMP picture of at most %1 pixels a side; the shape is drawn instead"),
             {std::to_string(largestSide)}}));
        warnings.back().severity = Problem::Severity::Warning;
    };
    check(profile.player.look, {Part::Player});
    for (std::size_t index = 0; index < profile.bodies.size(); ++index)
        check(profile.bodies[index].look, {Part::Body, index});
    return warnings;
}

} // namespace graze

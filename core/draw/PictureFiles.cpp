#include "core/draw/PictureFiles.h"

#include "core/authoring/Uses.h"
#include "core/draw/Picture.h"

#include <QBuffer>
#include <QImageReader>

namespace graze {

Result<Image> importPicture(const QString& path)
{
    constexpr int largestImportedSide = 512;
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    QImage picture = reader.read();
    if (picture.isNull())
        return failure({{translate("File", "cannot be read as a picture: %1"), {reader.errorString().toStdString()}}});
    if (std::max(picture.width(), picture.height()) > largestImportedSide)
        picture = allocated(
            picture.scaled(largestImportedSide, largestImportedSide, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    QBuffer png;
    if (!picture.save(&png, "png"))
        throw std::bad_alloc();
    return Image{std::make_shared<const std::string>("data:image/png;base64," + png.data().toBase64().toStdString())};
}

void readPictureHeaders(const Profile& profile)
{
    for (const auto& [place, image] : picturesIn(profile))
        [[maybe_unused]] const Picture remembered(image);
}

Problems pictureWarnings(const Profile& profile, const Progress& progress)
{
    Problems warnings;
    for (const auto& [place, image] : picturesIn(profile)) {
        if (progress && !progress(0))
            break;
        if (!Picture(image).isDamaged())
            continue;
        warnings.push_back(problemAt(
            profile, place, "look.image",
            {translate("Check",
                       "not a PNG, JPEG, GIF or BMP picture of at most %1 pixels a side; the shape is drawn instead"),
             {std::to_string(Picture::largestSide)}}));
        warnings.back().severity = Problem::Severity::Warning;
    }
    return warnings;
}

} // namespace graze

#include "core/draw/PictureFiles.h"

#include "core/authoring/Uses.h"
#include "core/draw/Bitmap.h"

#include <QBuffer>
#include <QImageReader>

namespace graze {
namespace {

std::vector<std::pair<Place, Image>> imagesIn(const Profile& profile)
{
    std::vector<std::pair<Place, Image>> images;
    for (const EmbeddedFile& file : filesIn(profile)) {
        if (file.key == "look.image")
            images.emplace_back(file.place, *lookAt(profile, file.place).image);
    }
    return images;
}

} // namespace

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
    return Image{{std::make_shared<const std::string>("data:image/png;base64," + png.data().toBase64().toStdString())}};
}

void readPictureHeaders(const Profile& profile)
{
    for (const auto& [place, image] : imagesIn(profile))
        [[maybe_unused]] const Bitmap remembered(image);
}

Problems pictureWarnings(const Profile& profile, const Progress& progress)
{
    Problems warnings;
    for (const auto& [place, image] : imagesIn(profile)) {
        if (progress && !progress(0))
            break;
        if (!Bitmap(image).isDamaged())
            continue;
        warnings.push_back(problemAt(
            profile, place, "look.image",
            {translate("Check",
                       "not a PNG, JPEG, GIF or BMP picture of at most %1 pixels a side; the shape is drawn instead"),
             {std::to_string(Bitmap::largestSide)}}));
        warnings.back().severity = Problem::Severity::Warning;
    }
    return warnings;
}

} // namespace graze

#include "core/io/MediaFiles.h"

#include "core/format/PictureSize.h"
#include "core/format/Playable.h"
#include "core/io/Files.h"
#include "core/io/ProjectFolder.h"

#include <QDateTime>
#include <QDir>

#include <utility>

namespace graze {
namespace {

struct MediaType {
    Part part;
    std::string_view start;
    const char* name;
    const char* ending;
};

/// Of each kind of part, the last takes whatever the others do not.
constexpr std::array mediaTypes{MediaType{Part::Picture, "\xff\xd8", "image/jpeg", "jpg"},
                                MediaType{Part::Picture, "GIF", "image/gif", "gif"},
                                MediaType{Part::Picture, "BM", "image/bmp", "bmp"},
                                MediaType{Part::Picture, "RIFF", "image/webp", "webp"},
                                MediaType{Part::Picture, "", "image/png", "png"},
                                MediaType{Part::Sound, "OggS", "audio/ogg", "ogg"},
                                MediaType{Part::Sound, "fLaC", "audio/flac", "flac"},
                                MediaType{Part::Sound, "R", "audio/wav", "wav"},
                                MediaType{Part::Sound, "", "audio/mpeg", "mp3"},
                                MediaType{Part::Game, "OTTO", "font/otf", "otf"},
                                MediaType{Part::Game, "wOFF", "font/woff", "woff"},
                                MediaType{Part::Game, "wOF2", "font/woff2", "woff2"},
                                MediaType{Part::Game, "", "font/ttf", "ttf"}};

const MediaType& mediaTypeOf(const QByteArray& bytes, Part part)
{
    return *std::ranges::find_if(
        mediaTypes, [&](const MediaType& type) { return type.part == part && viewOf(bytes).starts_with(type.start); });
}

/// A JPEG may have a thumbnail and a colour profile before its size.
PictureSize sizeInHeader(const QString& path)
{
    QFile file(path);
    for (const qint64 bytes : {qint64{256}, qint64{1} << 14U, qint64{1} << 20U}) {
        if (!file.isOpen() && !file.open(QIODevice::ReadOnly))
            break;
        const QByteArray start = file.peek(bytes);
        if (const std::optional<PictureSize> size = pictureSizeOf(Image{embeddedMedia(start, Part::Picture)}))
            return *size;
        if (!start.startsWith("\xff\xd8"))
            break;
    }
    return {};
}

} // namespace

QString pathOfMedia(const Embedded& media)
{
    const std::string& url = *media.url;
    return url.starts_with(fileScheme) ? QString::fromStdString(url.substr(url.find(',') + 1)) : QString();
}

QByteArray fileIn(const Embedded& media)
{
    if (const QFileInfo file(pathOfMedia(media)); !file.filePath().isEmpty()) {
        // A link or a pipe may have taken the file's place since the project was opened.
        const bool isAsLocated = file.isFile() && file.canonicalFilePath() == file.filePath();
        return isAsLocated ? readFile(file.filePath(), limits::mediaFileBytes).value_or(QByteArray()) : QByteArray();
    }
    const std::string_view text = std::string_view(*media.url).substr(media.url->find(',') + 1);
    const QByteArrayView view(text);
    return QByteArray::fromBase64(QByteArray::fromRawData(view.data(), view.size()));
}

std::vector<Place> mediaPlacesIn(const Profile& profile)
{
    std::vector<Place> places;
    if (profile.font || profile.fontFile)
        places.emplace_back();
    for (std::size_t index = 0; index < profile.sounds.size(); ++index) {
        if (profile.sounds[index].data || profile.sounds[index].file)
            places.push_back({Part::Sound, index});
    }
    for (std::size_t index = 0; index < profile.pictures.size(); ++index)
        places.push_back({Part::Picture, index});
    return places;
}

const std::optional<std::string>& fileAt(const Profile& profile, Place place)
{
    return place.part == Part::Picture ? profile.pictures[place.index].file
           : place.part == Part::Sound ? profile.sounds[place.index].file
                                       : profile.fontFile;
}

std::optional<std::string>& fileAt(Profile& profile, Place place)
{
    return const_cast<std::optional<std::string>&>(fileAt(std::as_const(profile), place));
}

Embedded mediaAt(const Profile& profile, Place place)
{
    if (place.part == Part::Picture)
        return profile.pictures[place.index].data;
    if (place.part == Part::Sound)
        return profile.sounds[place.index].data.value_or(Audio{});
    return profile.font.value_or(FontData{});
}

void setMedia(Profile& profile, Place place, Embedded media)
{
    if (place.part == Part::Picture)
        profile.pictures[place.index].data = {std::move(media)};
    else if (place.part == Part::Sound)
        profile.sounds[place.index].data = Audio{std::move(media)};
    else
        profile.font = FontData{std::move(media)};
}

std::string_view fileKeyAt(Place place)
{
    return place.part == Part::Game ? "font.file" : "file";
}

bool isMissing(const Profile& profile, Place place)
{
    const bool canHaveFile = place.part == Part::Picture || place.part == Part::Sound || place.part == Part::Game;
    return canHaveFile && fileAt(profile, place) && mediaAt(profile, place).url->empty();
}

Problem missingFileProblem(const Profile& profile, Place place)
{
    return problemAt(profile, place, fileKeyAt(place),
                     {translate("Project", "the file %1 is missing"), {inQuotes(fileAt(profile, place).value_or(""))}});
}

tl::expected<Embedded, Message> locateMedia(const QString& folder, const QString& from, std::string_view written,
                                            Part part, const Embedded& known)
{
    return pathInProject(folder, from, written).and_then([&](const QString& path) -> tl::expected<Embedded, Message> {
        const QFileInfo file(QDir(folder), path);
        if (!file.exists())
            return known.url->empty() ? known : Embedded{};
        if (std::optional<Problem> tooLong = lengthProblem(file.size(), limits::mediaFileBytes))
            return tl::unexpected(std::move(tooLong->message));
        const auto stampOf = [&](QFile::FileTime time) { return file.fileTime(time).toMSecsSinceEpoch(); };
        const std::string rest =
            ';' + std::to_string(file.size()) + ';' + std::to_string(stampOf(QFile::FileModificationTime)) + ';' +
            std::to_string(stampOf(QFile::FileMetadataChangeTime)) + ',' + file.filePath().toStdString();
        if (known.url->starts_with(fileScheme) && known.url->ends_with(rest))
            return known;
        const PictureSize size = part == Part::Picture ? sizeInHeader(file.filePath()) : PictureSize{};
        return Embedded{std::make_shared<const std::string>(std::string(fileScheme) + std::to_string(size.width) + 'x' +
                                                            std::to_string(size.height) + rest)};
    });
}

Embedded embeddedMedia(const QByteArray& bytes, Part part)
{
    std::string url = std::string("data:") + mediaTypeOf(bytes, part).name + ";base64,";
    url += viewOf(bytes.toBase64());
    return {std::make_shared<const std::string>(std::move(url))};
}

QString endingOfMedia(const QByteArray& bytes, Part part)
{
    return mediaTypeOf(bytes, part).ending;
}

} // namespace graze

#include "core/draw/LookWarnings.h"

#include "core/authoring/Legibility.h"
#include "core/authoring/Uses.h"
#include "core/draw/Figure.h"
#include "core/draw/Typefaces.h"
#include "core/io/MediaFiles.h"
#include "core/render/Backgrounds.h"

namespace graze {
namespace {

std::vector<std::pair<Place, Picture>> picturesIn(const Profile& profile)
{
    std::vector<std::pair<Place, Picture>> pictures;
    for (const Place place : placesIn(profile)) {
        if (place.part == Part::Picture)
            pictures.emplace_back(place, partAt<Picture>(profile, place));
        else if (hasLook(place.part) && lookAt(profile, place).image)
            pictures.emplace_back(place, Picture{{}, *lookAt(profile, place).image});
    }
    return pictures;
}

std::optional<Message> faultOfPicture(const Picture& picture)
{
    const Bitmap bitmap(picture);
    const QSize size = bitmap.header().size;
    if (bitmap.isDamaged())
        return Message{
            translate(
                "Check",
                "not a PNG, JPEG, WebP, GIF or BMP picture of at most %1 pixels a side; the shape is drawn instead"),
            {std::to_string(limits::pictureSide)}};
    if (bitmap.header().isAnimated)
        return Message{translate(
            "Check", "only the first frame of this animation is drawn; import its file in the editor to get them all")};
    const std::vector<Message::Argument> sides{std::to_string(size.width()), std::to_string(size.height())};
    if (!picture.atlas && !gridFits(picture, size.width(), size.height()))
        return Message{translate("Check", "the grid does not divide the picture's %1 by %2 pixels evenly; check its "
                                          "columns, rows, margin and spacing"),
                       sides};
    if (picture.atlas && std::ranges::any_of(picture.atlas->frames, [&](const Atlas::Frame& f) {
            return f.x + f.w > size.width() || f.y + f.h > size.height();
        }))
        return Message{translate("Check", "a frame lies outside the picture's %1 by %2 pixels"), sides};
    return std::nullopt;
}

void addWarning(Problems& warnings, Problem problem)
{
    problem.severity = Problem::Severity::Warning;
    if (warnings.size() < limits::problemsReported)
        warnings.push_back(std::move(problem));
}

void warnOfUses(const Profile& profile, Problems& warnings)
{
    std::set<std::string> shown;
    for (const Reference& reference : profile.pictures.empty() ? std::vector<Reference>() : referencesIn(profile)) {
        if (reference.target() != Part::Picture)
            continue;
        shown.insert(reference.name);
        if (const Look* look = hasLook(reference.from.part) ? &lookAt(profile, reference.from) : nullptr;
            look && look->tag && !tagOf(*pictureOf(profile, *look), *look))
            addWarning(warnings,
                       problemAt(profile, reference.from, "look.tag",
                                 {translate("Check", "the picture has no tag %1, so all of its frames are shown"),
                                  {inQuotes(*look->tag)}}));
    }
    for (Place place{Part::Picture}; exists(profile, place); ++place.index) {
        if (!shown.contains(nameAt(profile, place)) && statedAt(profile, place).includedFrom == 0)
            addWarning(warnings, problemAt(profile, place, {}, {translate("Check", "nothing shows this picture")}));
    }
}

} // namespace

void readPictureHeaders(const Profile& profile)
{
    for (const auto& [place, picture] : picturesIn(profile)) {
        if (!picture.file) [[maybe_unused]]
            const Bitmap remembered(picture);
    }
}

Problems pictureWarnings(const Profile& profile, const Progress& progress)
{
    Problems warnings;
    if (profile.font && !isMissing(profile, {}) && isDamaged(*profile.font)) {
        const Message fault{
            translate("Check",
                      "%1 is not a TrueType or OpenType font, or is damaged; the system's font is used instead"),
            {profile.fontFile ? Message::Argument(inQuotes(*profile.fontFile))
                              : translate("Check", "the embedded file")}};
        addWarning(warnings, problemAt(profile, {}, profile.fontFile ? "font.file" : "font.data", fault));
    }
    for (const Place place : mediaPlacesIn(profile)) {
        if (isMissing(profile, place))
            addWarning(warnings, missingFileProblem(profile, place));
    }
    for (const auto& [place, picture] : picturesIn(profile)) {
        if ((progress && !progress(0)) || warnings.size() == limits::problemsReported)
            break;
        if (std::optional<Message> fault = isMissing(profile, place) ? std::nullopt : faultOfPicture(picture))
            addWarning(warnings,
                       problemAt(profile, place, place.part == Part::Picture ? "" : "look.image", std::move(*fault)));
    }
    return warnings;
}

Problems lookWarnings(const Profile& profile, const Progress& progress)
{
    Problems warnings = pictureWarnings(profile, progress);
    warnOfUses(profile, warnings);
    const auto impressionOf = [&](Place place) -> render::Impression {
        if (progress && !progress(0))
            return {{Vec2{}}, {}};
        const Figure figure(appearanceOf(profile, place));
        return {figure.silhouette(), figure.mainColors()};
    };
    StoredPictures pictures;
    std::ranges::move(render::legibilityWarnings(profile, groundColorOf(profile, pictures), impressionOf),
                      std::back_inserter(warnings));
    return warnings;
}

} // namespace graze

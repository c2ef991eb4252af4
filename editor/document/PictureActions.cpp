#include "editor/document/PictureActions.h"

#include "core/authoring/Cosmetics.h"
#include "core/draw/PictureImport.h"
#include "core/io/MediaFiles.h"
#include "core/io/Translate.h"
#include "editor/widgets/FileDialog.h"
#include "editor/widgets/Waiting.h"
#include "editor/widgets/Widgets.h"

#include <QCoreApplication>

namespace graze {
namespace {

struct Pictures {
    Q_DECLARE_TR_FUNCTIONS(Pictures)
};

QDir folderOf(const Document& document)
{
    return QFileInfo(document.path()).absoluteDir();
}

/// Whatever is selected together with the taker gets it too, and stays selected.
Document::Refusal giveTo(Document& document, Place taker, const Picture& picture, std::string_view key)
{
    std::vector<Place> wearers = document.isSelected(taker) && taker.part != Part::Picture
                                     ? document.selectedOf(taker.part)
                                     : std::vector{taker};
    return document.editAndSelectParts(Pictures::tr("Import Picture"), [&](Profile& profile) {
        if (taker.part == Part::Picture) {
            changeFrames(profile, taker, [&] { replacePicture(profile, taker.index, picture); });
            return wearers;
        }
        const std::size_t added = addPicture(profile, picture).index;
        for (const Place wearer : wearers)
            wearPicture(profile, wearer, added, key);
        return taker.part == Part::Line ? std::vector{ownerOf(taker)} : wearers;
    });
}

} // namespace

bool takesPicture(Place place)
{
    return hasLook(place.part) || findField(place.part, "picture") || place.part == Part::Picture;
}

void importPictureFile(Document& document, const QString& path, std::optional<Place> taker, QWidget* parent,
                       std::string_view key)
{
    QWidget* window = parent->window();
    const auto doubts = std::make_shared<Problems>(); // The job may outlast this call.
    std::optional<Result<Picture>> imported =
        resultWithDialog(window, Pictures::tr("Importing the picture…"),
                         [path, doubts](const Progress&) { return importPicture(path, doubts.get()); });
    if (!imported)
        return;
    if (!*imported)
        return showError(window, Pictures::tr("The picture was not imported."),
                         reportLine(path, imported->error().front()));
    Picture& picture = **imported;
    if (!document.path().isEmpty()) // So that a folder with both can be moved.
        picture.source = folderOf(document).relativeFilePath(shown(*picture.source)).toStdString();
    const Document::Refusal refusal =
        taker && exists(document.profile(), *taker)
            ? giveTo(document, *taker, picture, key)
            : document.editAndSelect(Pictures::tr("Import Picture"),
                                     [&](Profile& profile) { return addPicture(profile, picture); });
    if (refusal)
        showError(window, Pictures::tr("The picture was not imported."), shown(*refusal));
    else if (!doubts->empty())
        showError(window, Pictures::tr("The picture was imported, but check its tags."),
                  reportLine(QFileInfo(path).fileName(), doubts->front()));
}

void askForPicture(Document& document, std::optional<Place> taker, QWidget* parent, std::string_view key)
{
    FileDialog dialog(
        parent->window(), Pictures::tr("Import Picture"),
        document.path().isEmpty() ? QString() : folderOf(document).path(),
        Pictures::tr(
            "Pictures and sprite sheets (*.png *.jpg *.jpeg *.webp *.gif *.bmp *.svg *.json *.xml);;All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    if (const QString path = dialog.ask(); !path.isEmpty())
        importPictureFile(document, path, taker, parent, key);
}

void reloadPicture(Document& document, std::size_t picture, QWidget* parent)
{
    const Place place{Part::Picture, picture};
    const QFileInfo source(folderOf(document), shown(document.profile().pictures[picture].source.value_or("")));
    // A project's own file may have been repainted since it was imported, and is then the one to keep.
    const QFileInfo own(pathOfMedia(document.profile().pictures[picture].data));
    if (own.isFile() && (!source.isFile() || own.lastModified() > source.lastModified()))
        return document.refreshMedia();
    source.isFile() ? importPictureFile(document, source.filePath(), place, parent)
                    : askForPicture(document, place, parent);
}

void showPictureOn(Document& document, const std::vector<Place>& takers, std::size_t picture, std::string_view key)
{
    document.edit(Pictures::tr("Change Picture"), [&](Profile& profile) {
        for (const Place taker : takers)
            wearPicture(profile, taker, picture, key);
    });
}

} // namespace graze

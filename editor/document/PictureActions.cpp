#include "editor/document/PictureActions.h"

#include "core/authoring/Dressing.h"
#include "core/draw/Bitmap.h"
#include "core/draw/PictureImport.h"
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

void wear(Profile& profile, Place taker, std::size_t picture)
{
    const QSize frame = Bitmap(profile.pictures[picture]).frameSize();
    wearPicture(profile, taker, picture, {1.0 * frame.width(), 1.0 * frame.height()});
}

} // namespace

bool takesPicture(Place place)
{
    return place.part == Part::Body || place.part == Part::Player || place.part == Part::Layer ||
           place.part == Part::Picture;
}

void importPictureFile(Document& document, const QString& path, std::optional<Place> taker, QWidget* parent)
{
    QWidget* window = parent->window();
    std::optional<Result<Picture>> imported = resultWithDialog(window, Pictures::tr("Importing the picture…"),
                                                               [path](const Progress&) { return importPicture(path); });
    if (!imported)
        return;
    if (!*imported)
        return showError(window, Pictures::tr("The picture was not imported."),
                         reportLine(path, imported->error().front()));
    Picture& picture = **imported;
    if (!document.path().isEmpty()) // So that a folder with both can be moved.
        picture.source = folderOf(document).relativeFilePath(shown(*picture.source)).toStdString();
    const Document::Refusal refusal = document.editAndSelect(Pictures::tr("Import Picture"), [&](Profile& profile) {
        if (!taker || !exists(profile, *taker))
            return addPicture(profile, picture);
        if (taker->part == Part::Picture)
            replacePicture(profile, taker->index, picture);
        else
            wear(profile, *taker, addPicture(profile, picture).index);
        return *taker;
    });
    if (refusal)
        showError(window, Pictures::tr("The picture was not imported."), shown(*refusal));
}

void askForPicture(Document& document, std::optional<Place> taker, QWidget* parent)
{
    FileDialog dialog(
        parent->window(), Pictures::tr("Import Picture"),
        document.path().isEmpty() ? QString() : folderOf(document).path(),
        Pictures::tr(
            "Pictures and Aseprite sheets (*.png *.jpg *.jpeg *.webp *.gif *.bmp *.svg *.json);;All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    if (const QString path = dialog.ask(); !path.isEmpty())
        importPictureFile(document, path, taker, parent);
}

void reloadPicture(Document& document, std::size_t picture, QWidget* parent)
{
    const Place place{Part::Picture, picture};
    const QFileInfo source(folderOf(document), shown(document.profile().pictures[picture].source.value_or("")));
    source.isFile() ? importPictureFile(document, source.filePath(), place, parent)
                    : askForPicture(document, place, parent);
}

void showPictureOn(Document& document, const std::vector<Place>& takers, std::size_t picture)
{
    document.edit(Pictures::tr("Change Picture"), [&](Profile& profile) {
        for (const Place taker : takers)
            wear(profile, taker, picture);
    });
}

} // namespace graze

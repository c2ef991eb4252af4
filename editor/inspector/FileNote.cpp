#include "editor/inspector/FileNote.h"

#include "core/io/Includes.h"
#include "editor/document/ProjectActions.h"
#include "editor/widgets/Widgets.h"

namespace graze {

FileNote::FileNote(Document& document, Place place)
    : m_document(document), m_place(place.part == Part::Phase ? parentOf(place) : place),
      m_note(plainLabel({}, "muted")), m_go(iconButton("go", tr("Show that file"))),
      m_share(iconButton("layer", tr("Move it, and all that it needs, to a file that the stages share")))
{
    m_note->setWordWrap(true);
    m_share->setObjectName("share");
    m_share->setText(tr("Share"));
    m_share->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    row(this)->addWidget(m_note, 1);
    layout()->addWidget(m_go);
    layout()->addWidget(m_share);
    connect(m_go, &QToolButton::clicked, this, [this] { goToFile(m_document, holder(), this); });
    connect(m_share, &QToolButton::clicked, this, [this] { shareSelection(m_document, this); });
}

std::size_t FileNote::holder() const
{
    return fileOf(m_document.profile(), m_place, m_document.shownFile());
}

void FileNote::refresh()
{
    const Project& project = m_document.project();
    const bool isIncluded = holder() != m_document.shownFile();
    const bool canShare = !isIncluded && m_document.shownFile() != 0 && isPlayed(project, m_document.shownFile()) &&
                          canShareSelection(m_document);
    m_note->setText(isIncluded ? tr("In %1. Edits show in every stage.").arg(labelOfFile(project, holder()))
                               : tr("Only this stage has it."));
    m_go->setVisible(isIncluded);
    m_share->setVisible(canShare);
    setVisible(isIncluded || canShare);
}

} // namespace graze

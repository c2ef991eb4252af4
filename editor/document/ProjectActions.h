// What the user does to a project's files. Each asks for what it needs, is one undo step, and says why if it is
// refused.
#pragma once

#include "editor/document/Document.h"

class QWidget;

namespace graze {

/// What the menus and the outline call a file of the project: its path, or the number of a stage in the campaign.
QString labelOfFile(const Project& project, std::size_t file);

/// Shows the file. For one that is missing, or that includes one which is, it offers to `locateFile`.
void goToFile(Document& document, std::size_t file, QWidget* parent);

/// Changes the campaign, whichever file is on show. Removing a stage from it leaves the stage's file on the disk.
Document::Refusal editCampaign(Document& document, const QString& label, const std::function<void(Profile&)>& change);

/// Both need a campaign. The new stage is shown. A profile from outside the folder is copied into it.
void addNewStage(Document& document, QWidget* parent);
void addExistingStage(Document& document, QWidget* parent);

/// Whether any of the selected parts is the stage's own and of a kind that can be shared, in a game that has a folder.
bool canShareSelection(const Document& document);
/// Moves those to the file that the stage includes, or to one that the user is asked for if it has none or several.
void shareSelection(Document& document, QWidget* parent);

/// Asks for a stage or a shared file to take the place of that one.
void locateFile(Document& document, std::size_t file, QWidget* parent);

/// Asks for the file of a picture, a sound or, for the game, its font. One from outside the folder is copied into it.
void relinkMedia(Document& document, Place place, QWidget* parent);

} // namespace graze

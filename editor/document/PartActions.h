// Add, duplicate, move, rename, remove, cut, copy and paste: one set of actions for the menu, the outline and the
// timeline.
#pragma once

#include "editor/document/Document.h"

#include <QMenu>

class QMimeData;

namespace graze {

class Preview;
struct ActionSpec;
struct ClipRun;

class PartActions : public QObject {
    Q_OBJECT

public:
    /// `now` gives the time, in seconds, at which new clips start.
    PartActions(Document& document, const Preview& preview, std::function<double()> now, QWidget* window);

    QMenu* addMenu;
    QAction* addLayer;
    QAction* addStage; ///< A game that is no campaign has to become one, for which `campaignNeeded` asks.
    QMenu* screens;    ///< Each of its actions adds a screen, or selects it if the game has it.
    QAction* duplicate;
    QAction* mirror;
    QAction* rename;
    QAction* remove;
    QAction* moveUp;
    QAction* moveDown;
    QAction* cut;
    QAction* copy;
    QAction* paste;
    QAction* find;

    /// Appends them all to a menu.
    void fill(QMenu& menu) const;

    /// Hides them all while the profile is out of sight.
    void setAvailable(bool available);

    /// Whether the selected parts are all in the same list as that one, and their order there shows.
    bool canMoveBeside(Place place) const;
    /// Moves them to just before the part that is at `position` in their list.
    void moveSelected(std::size_t position);

    /// Adds a whole pattern to the timeline, centred on this canvas, from `start` seconds.
    void insertPattern(Profile pattern, double start);

    static QMimeData* mimeDataOf(const Profile& profile);
    static std::optional<Profile> patternIn(const QMimeData& data);

Q_SIGNALS:
    void renameRequested();
    void campaignNeeded();

private:
    void change(const QString& label, const std::function<Place(Profile&)>& how);
    /// The same, and then selects all the parts that `how` returns.
    void changeSeveral(const QString& label, const std::function<std::vector<Place>(Profile&)>& how);
    Place addEmitterTo(Profile& profile) const;
    Place addClipTo(Profile& profile) const;
    Place addShipTo(Profile& profile) const;
    void addStageParts();
    void addStateParts();
    void addGameParts();
    void offer(const ActionSpec& spec, const QString& label, const std::function<Place(Profile&)>& how);
    /// The selected parts, with the entrance of each boss.
    std::vector<Place> wholeSelection() const;
    std::vector<ClipRun> clipRuns() const;
    /// Asks if emitters would go with the parts.
    bool mayRemove(const std::vector<Place>& places) const;
    void removeSelected(const QString& label, bool copiesFirst);
    void copySelected() const;
    void pasteClipboard();
    void updateEnabled();
    void updateOffers();

    Document& m_document;
    const Preview& m_preview;
    std::function<double()> m_now;
    QWidget* m_window;
    bool m_isAvailable = true;
};

} // namespace graze

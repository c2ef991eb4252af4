// The commands for what is on the timeline: mute and solo, groups, the actions of a phase, and what is watched.
#pragma once

#include "editor/timeline/Timeline.h"

namespace graze {

class TimelineCommands : public QObject {
    Q_OBJECT

public:
    /// Their keys work while the timeline or `canvas` has the focus.
    TimelineCommands(Timeline& timeline, Document& document, Preview& preview, QWidget* canvas);

    QAction* openActions = nullptr;
    QAction* showStage = nullptr;
    QMenu* addAction;
    QMenu* watch;
    QMenu* all; ///< For the menu bar.

    /// Appends those that suit the selection. A new action would start at `seconds` of the stage.
    void fillContextMenu(QMenu& menu, double seconds);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::vector<Place> clips() const { return m_document.selectedOf(Part::Clip); }
    std::set<std::string> groupsOf(const std::vector<Place>& clips) const;
    std::set<std::string> allGroups() const;
    /// The phase or the body that the selection leads to.
    std::optional<Place> actionOwner() const;
    void makeGroupActions();
    void group();
    void setGroup(const QString& label, const std::optional<std::string>& name);
    void startRenaming(const std::string& group);
    void renameGroup(const std::string& group, const std::string& name);
    void toggleFolded(const std::set<std::string>& groups);
    QMenu* actionMenu(QWidget* parent, const std::function<double()>& seconds);
    void listGroups();
    void listWatches();
    void refresh();

    Timeline& m_timeline;
    Document& m_document;
    Preview& m_preview;
    QList<QAction*> m_forClips;  ///< They need a selected clip.
    QList<QAction*> m_forGroups; ///< They need one that is in a group.
    QMenu* m_moveToGroup;
    QAction* m_foldAll = nullptr;
    QAction* m_foldAnalysis = nullptr;
};

} // namespace graze

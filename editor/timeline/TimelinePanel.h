// The timeline with its transport: play, single steps, speed, loop, snap and zoom.
#pragma once

#include "editor/timeline/TimelineCommands.h"

class QLabel;
class QProgressBar;

namespace graze {

class CutLabel;

class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    /// The transport's keys work while the timeline or `canvas` has the focus.
    TimelinePanel(Document& document, Preview& preview, const Analysis& analysis, const Ratings& ratings,
                  PartActions& parts, QWidget* canvas);

    /// For the menu.
    const QList<QAction*>& transport() const { return m_transport; }
    QMenu* commands() const { return m_commands->all; }

    /// How much taller it would have to be to show eight tracks, or all if there are fewer.
    int heightLacking() const;

Q_SIGNALS:
    void trialRequested();
    void contentGrew();
    void tightestRequested();
    void difficultyRequested(std::optional<std::size_t> spike);

private:
    void makeActions(QWidget* canvas);
    void makeBar();
    void makeCorner();
    void makeTrail();
    void showTrail();
    void practise();
    /// Practises a phase that the stand-in's run does not come to.
    void shootTheWayTo(Place phase);
    void setLooping(bool looping);
    void setLoopEnd(double Range::*end);
    void showMenu(QPoint at, double seconds);
    void refresh();

    Document& m_document;
    Preview& m_preview;
    PartActions& m_parts;
    Timeline* m_timeline;
    TimelineCommands* m_commands;
    QWidget* m_trail; ///< While actions are open: whose they are, and the way back.
    CutLabel* m_trailText;
    QList<QAction*> m_transport;
    QAction* m_play = nullptr;
    QAction* m_loop = nullptr;
    QAction* m_busy = nullptr;
    QAction* m_fires = nullptr;
    QAction* m_practise = nullptr;
    QAction* m_practiseButton = nullptr; ///< Its place in the bar.
    QLabel* m_time;
    QProgressBar* m_progress;
    QTimer m_slowWork; ///< Progress shows only for work that takes long enough to notice.
    LatestJob m_search;
};

} // namespace graze

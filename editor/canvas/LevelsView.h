// Every level side by side, at the preview's playhead.
#pragma once

#include "editor/document/Preview.h"

#include <QWidget>

class QGridLayout;
class QToolButton;

namespace graze {

class WorldView;

class LevelsView : public QWidget {
    Q_OBJECT

public:
    LevelsView(Document& document, const Preview& preview);

    /// What a level's pane shows.
    const World& worldOf(std::size_t level) const { return *m_panes[level].world; }

protected:
    void showEvent(QShowEvent*) override { follow(); }

private:
    struct Pane {
        QWidget* frame = nullptr;
        QToolButton* title = nullptr;
        WorldView* view = nullptr;
        std::shared_ptr<const World> world = std::make_shared<const World>();
    };
    using Tracks = std::vector<std::unique_ptr<Track>>;

    void layOut();
    void follow();

    Document& m_document;
    const Preview& m_preview;
    QGridLayout* m_grid;
    std::vector<Pane> m_panes;
    std::shared_ptr<const RunSetup> m_basis; ///< Of the preview's run that the tracks go with.
    std::shared_ptr<Tracks> m_tracks;        ///< Only the job uses them.
    std::optional<Step> m_asked;
    LatestJob m_job;
};

} // namespace graze

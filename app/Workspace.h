// The middle of the window: one document, either being played or being designed.
#pragma once

#include "app/play/GameSession.h"
#include "core/draw/Export.h"
#include "editor/design/Preview.h"

#include <QStackedWidget>

namespace graze {

class DesignView;
class PlayView;

class Workspace : public QStackedWidget {
    Q_OBJECT

public:
    enum class Mode { Play, Design };

    Workspace();
    ~Workspace() override;

    Document document;
    GameSession session;
    Preview preview{document};
    PlayView* playView;
    DesignView* designView;

    Mode mode() const { return static_cast<Mode>(currentIndex()); }
    void setMode(Mode mode);

    /// Plays for real from the design view's playhead.
    void startTrial();

    /// The world on show.
    const World& world() const { return mode() == Mode::Play ? session.world() : preview.world(); }

    /// Why the run on show stops, if it is known to.
    std::optional<Problem> stop() const;

    /// The run on show, at its present frame, and the stretch of it that an animation would most likely want.
    std::pair<ExportJob, Range> exportable() const;

Q_SIGNALS:
    void modeChanged();
    void worldChanged();
};

} // namespace graze

// Covers the design canvas with what is no part of a run: the selected screen, or a stage of the campaign on show.
#pragma once

#include "core/play/ScreenPainter.h"
#include "editor/document/Preview.h"
#include "editor/widgets/WorldView.h"

#include <QElapsedTimer>

namespace graze {

class ScreenView : public WorldView {
    Q_OBJECT

public:
    ScreenView(Document& document, const Preview& preview, QWidget* covered);

protected:
    void addWorld(render::Renderer& renderer, const Overlays& overlays) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow();
    void showStage(std::size_t stage);
    void paceCredits();

    Document& m_document;
    std::string m_screen; ///< It is empty while a stage shows.
    std::optional<ScreenPainter> m_painter;
    std::shared_ptr<const World> m_world = std::make_shared<const World>();
    QElapsedTimer m_sinceShown;
    QTimer m_rolling;
    LatestJob m_job;
};

} // namespace graze

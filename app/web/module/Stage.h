// What a game and a viewer of one profile share: its files, its sound, the renderer and the back ends.
#pragma once

#include "app/web/module/Speaker.h"
#include "app/web/module/Words.h"
#include "core/play/Pace.h"
#include "core/raster/CpuPainter.h"

namespace graze::web {

/// How the page wants a frame.
struct FrameRequest {
    Screen screen;
    Overlays overlays;
    bool usesWebGl = false;
};

class Stage {
public:
    explicit Stage(Profile played) : profile(std::make_shared<const Profile>(std::move(played))) {}

    /// Shows a frame of all that `add` puts into the renderer. `pace` is null while nothing runs.
    void show(const FrameRequest& request, const Profile& stage, const Pace* pace,
              const std::function<void(render::Renderer&)>& add);
    /// Whether the last frame lacked sprites, so that another should follow even if nothing moves.
    bool isUnfinished() const { return m_renderer.hasPutOffSprites(); }

    std::shared_ptr<const Profile> profile;
    Files files;
    Speaker speaker;

private:
    render::Renderer m_renderer{files, &typesetter()};
    raster::CpuPainter m_cpu;
    render::Pixels m_pixels;
};

} // namespace graze::web

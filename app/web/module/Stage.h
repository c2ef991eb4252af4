// What a game and a viewer of one profile share.
#pragma once

#include "app/web/module/FramePainter.h"
#include "app/web/module/Host.h"
#include "app/web/module/Speaker.h"
#include "core/picture/Pace.h"

namespace graze::web {

struct Stage {
    Stage(Profile played, Json facts)
        : profile(std::make_shared<const Profile>(std::move(played))), files(*profile, std::move(facts))
    {
    }

    std::shared_ptr<const Profile> profile;
    Files files;
    FramePainter painter{files};
    Speaker speaker;
};

} // namespace graze::web

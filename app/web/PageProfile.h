// What changes in a game on its way into an exported page.
#pragma once

#include "core/profile/Problem.h"
#include "core/sim/Progress.h"

#include <QByteArray>
#include <QSize>

namespace graze {

/// A picture, a recording or a font.
struct PageFile {
    std::string type; ///< Such as `image/png`.
    QByteArray bytes{};
    QSize size{0, 0};     ///< Of a picture that can be decoded, once it stands upright.
    bool isMusic = false; ///< A recording that is never played as an effect.
};

struct PageProfile {
    /// It needs no other profile, and names no path. Each of its URLs ends in # and a position among the files.
    Profile game;
    /// Those that are used, each once however many stages have it.
    std::vector<PageFile> files;
    /// The files of the title screen, of each stage, and of the ending with the credits.
    std::vector<std::vector<std::size_t>> scenes;
};

/// How much a kind of export holds, and what to say of more. Its texts get the limit as %1, in files or in megabytes.
struct PageRoom {
    std::size_t files;
    Text tooMany;
    double megabytes;
    Text tooLarge;
};

/// A game that lacks a file or has no room is refused before any recording is converted.
Result<PageProfile> profileForPage(const Profile& game, const PageRoom& room, const Progress& progress);

} // namespace graze

// Export Web Page: one file, or a zip, with the player of app/web/page and app/web/module, and what it is to play.
#pragma once

#include "app/web/Player.h"
#include "core/io/Documents.h"

namespace graze {

struct WebPage {
    Stored content;              ///< A course has a lesson at least.
    QString name{};              ///< For content without a title.
    bool opensAsPattern = false; ///< A profile is then first watched, and not played.
    bool keepsAnswers = true;    ///< Of lessons, with the code in Your Test and the listings that solve the homework.
    bool hasPython = false;
    bool reportsScore = false;         ///< To a SCORM platform around it.
    bool isRelease = false;            ///< A profile then shows none of Graze's tools.
    bool isZip = false;                ///< The page is then index.html, beside its pictures, recordings and fonts.
    std::size_t stage = 0;             ///< The one to watch as a pattern.
    std::optional<std::string> ship{}; ///< It becomes the first ship.
};

struct ExportedPage {
    QByteArray file;
    Problems warnings; ///< A replay that does not verify has one, and its page shows a notice.
};

/// A scene counts as a course of one lesson. None for a game or a replay.
std::optional<LabCourse> courseIn(const Stored& content);

/// Whether it is a course that assigns homework, and so goes without its answers unless the teacher says otherwise.
bool hasHomework(const Stored& content);

/// In the program's present language. Recordings are converted, and a replay is played through, which
/// `progress` follows.
Result<ExportedPage> exportedPage(const WebPage& page, const Progress& progress = {});

} // namespace graze

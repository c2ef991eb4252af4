// Export Web Page: one file with the player of app/web/page and app/web/module, and what it is to play.
#pragma once

#include "core/io/Documents.h"

namespace graze {

struct WebPage {
    Stored content;              ///< A course has a lesson at least.
    QString name{};              ///< For content without a title.
    bool opensAsPattern = false; ///< A profile is then first watched, and not played.
    bool keepsAnswers = true;    ///< Of lessons, with the code in Your Test.
};

/// In the program's present language.
Result<QByteArray> webPageBytes(const WebPage& page);

} // namespace graze

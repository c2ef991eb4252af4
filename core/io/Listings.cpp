#include "core/io/Listings.h"

#include "core/io/Files.h"
#include "core/io/Translate.h"

#include <QRegularExpression>

namespace graze {

// In the files, "== name" starts a listing and " @tag" ends a line that can decide. ≤ and ≻ are the comparisons that
// depend on whether touching hits, and «this|that» is this with a margin and that without.
Listing listingOf(const Scene& scene, const Explanation& explanation, Language language)
{
    constexpr std::array files{":/code/cpp.txt", ":/code/javascript.txt", ":/code/python.txt"};
    QString text = QString::fromUtf8(readFile(files[static_cast<std::size_t>(language)]).value());
    text = text.section("== " + shown(std::string(explanation.code)) + '\n', 1).section("\n== ", 0, 0).trimmed();
    text.replace("≤", scene.touchingHits ? "<=" : "<").replace("≻", scene.touchingHits ? ">" : ">=");
    text.replace(QRegularExpression("«([^»|]*)\\|?([^»]*)»"), scene.hitMargin != 0 ? "\\1" : "\\2");

    Listing listing;
    for (const QString& line : text.split('\n')) {
        if (line.section(" @", 1) == shown(std::string(explanation.decidingLine)))
            listing.decidingLine = listing.lines.size();
        listing.lines << line.section(" @", 0, 0);
    }
    return listing;
}

} // namespace graze

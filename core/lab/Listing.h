// The lab's tests as short programs.
#pragma once

#include "core/lab/Explanation.h"

#include <map>

namespace graze {

enum class Language { Cpp, JavaScript, Python };
inline constexpr std::array<const char*, 3> languageNames{"C++", "JavaScript", "Python"};

struct Listing {
    std::vector<std::string> lines;
    std::optional<std::size_t> decidingLine;

    std::string text() const;
};

class ListingBook {
public:
    /// From that language's file in resources/code.
    ListingBook(std::string_view file, Language language);

    /// A whole program: the test, all that it calls, and examples, each of which prints a line. The comparisons follow
    /// the scene's rule for touching, and the margin appears only if the scene has one.
    Listing listingOf(const Scene& scene, const Explanation& explanation,
                      std::span<const std::vector<Argument>> examples) const;

private:
    struct Piece {
        std::string function;
        std::vector<std::string> needs;
        std::string text;
    };

    /// The piece's text last, after that of all that it needs.
    void gather(const std::string& name, std::vector<std::string>& texts) const;

    Language m_language;
    std::map<std::string, Piece> m_pieces;
};

} // namespace graze

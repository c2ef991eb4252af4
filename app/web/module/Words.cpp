#include "app/web/module/Words.h"

#include "app/web/module/Host.h"
#include "core/lab/Controls.h"

#include <map>

namespace graze::web {
namespace {

using Catalogue = std::map<std::pair<std::string, std::string>, std::string>;

Catalogue& catalogue()
{
    static Catalogue all;
    return all;
}

class PageTypesetter : public picture::Typesetter {
public:
    Translator translator() const override { return inPagesLanguage; }

    std::string number(double value, std::optional<int> decimals) const override
    {
        constexpr int mostDecimals = 10;
        std::array<char, 512> digits{};
        return {digits.data(), host::number(value, decimals.value_or(0), decimals.value_or(mostDecimals), digits.data(),
                                            digits.size())};
    }

    Vec2 extentOf(const std::string& text, picture::Font font, std::optional<double> wrapAt) const override
    {
        std::array<double, 2> extent{};
        host::font(font.pixels, font.bold);
        host::measure(text.data(), text.size(), wrapAt.value_or(infinity), extent.data());
        return {extent[0], extent[1]};
    }
};

} // namespace

void useCatalogue(const Json& entries)
{
    for (const Json& entry : entries)
        catalogue()[{entry[0].get<std::string>(), entry[1].get<std::string>()}] = entry[2].get<std::string>();
}

std::string inPagesLanguage(Text text)
{
    const auto found = catalogue().find({text.context, text.source});
    return found == catalogue().end() ? text.source : found->second;
}

const picture::Typesetter& typesetter()
{
    static const PageTypesetter instance;
    return instance;
}

Json labels()
{
    static constexpr std::array all{
        Word{"game", translate("Page", "Game")},
        Word{"play", translate("Page", "Play")},
        Word{"pause", translate("Page", "Pause")},
        Word{"restart", translate("Page", "Restart")},
        Word{"hitboxes", translate("Page", "Hitboxes")},
        Word{"why", translate("Page", "Why?")},
        Word{"saveReplay", translate("Page", "Save Replay")},
        Word{"watch", translate("Page", "Watch")},
        Word{"playIt", translate("Page", "Play It")},
        Word{"sound", translate("Page", "Sound")},
        Word{"fullScreen", translate("Page", "Full Screen")},
        Word{"fire", translate("Page", "Fire")},
        Word{"slow", translate("Page", "Slow")},
        Word{"bomb", translate("Page", "Bomb")},
        Word{"time", translate("Page", "Time")},
        Word{"speed", translate("Page", "Speed")},
        Word{"stepBack", translate("Page", "One Step Back")},
        Word{"stepOn", translate("Page", "One Step On")},
        Word{"back", translate("Page", "Back to the Game")},
        Word{"lesson", translate("Page", "Lesson")},
        Word{"previousLesson", translate("Page", "Previous Lesson")},
        Word{"nextLesson", translate("Page", "Next Lesson")},
        Word{"previous", translate("Page", "Previous")},
        Word{"next", translate("Page", "Next")},
        Word{"figure", translate("Page", "Figure")},
        Word{"figureKeys", labWords::keys},
        Word{"working", translate("Page", "Verdict and working")},
        Word{"test", translate("Page", "Test")},
        Word{"touching", translate("Page", "Touching")},
        Word{"touch", translate("Page", "Move to Touch")},
        Word{"reset", translate("Page", "Put the Shapes Back")},
        Word{"predict", translate("Page", "Predict")},
        Word{"reveal", translate("Page", "Reveal")},
        Word{"hideAgain", translate("Page", "Hide Again")},
        Word{"showAnswer", translate("Page", "Show the Answer")},
        Word{"code", translate("Page", "Code")},
        Word{"language", translate("Page", "Language")},
        Word{"decidingLine", labWords::decidingLine},
        Word{"yourTest", translate("Page", "Your Test")},
        Word{"editor", translate("Page", "Your test in JavaScript")},
        Word{"editorKeys", labWords::leavingTheEditor},
        Word{"python", translate("Page", "This page runs JavaScript. Python is marked only in Graze on the desktop.")},
        Word{"printed", translate("Page", "What your test printed")},
        Word{"run", translate("Page", "Run")},
        Word{"stop", translate("Page", "Stop")},
        Word{"clear", translate("Page", "Clear")},
        Word{"yourName", translate("Page", "Your name")},
        Word{"handIn", translate("Page", "Save to Hand In")},
        Word{"stopped",
             translate("Page", "This page has stopped, perhaps for lack of memory. Reload it to start again.")}};
    Json json;
    for (const Word& word : all)
        json[std::string(word.key)] = inPagesLanguage(word.label);
    return json;
}

} // namespace graze::web

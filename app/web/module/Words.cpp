#include "app/web/module/Words.h"

#include "app/web/module/CanvasPainter.h"
#include "app/web/module/Files.h"
#include "core/base/Random.h"
#include "core/lab/LabWords.h"
#include "core/play/PlayWords.h"

#include <bit>
#include <unordered_map>

namespace graze::web {
namespace {

/// Without a menu's letter, which Chinese puts in brackets, or the dots that announce a dialog.
std::string buttonText(std::string label)
{
    if (const std::size_t at = label.find("(&"); at != std::string::npos)
        label.erase(at, 4);
    std::erase(label, '&');
    return label.substr(0, label.find("…"));
}

/// The HUD and the cards ask the same questions in frame after frame, and the browser takes long over each.
template <class Answers>
Answers::mapped_type remembered(Answers& answers, const typename Answers::key_type& question, const auto& ask)
{
    constexpr std::size_t mostAnswers = 500;
    if (answers.size() > mostAnswers)
        answers.clear();
    const auto [found, isNew] = answers.try_emplace(question);
    return isNew ? found->second = ask() : found->second;
}

class PageTypesetter : public render::Typesetter {
public:
    Translator translator() const override { return inPagesLanguage; }

    std::string number(double value, std::optional<int> decimals) const override
    {
        return remembered(m_numbers, mix(std::bit_cast<std::uint64_t>(value), decimals.value_or(-1)), [&] {
            constexpr int mostDecimals = 10;
            std::array<char, 512> digits{};
            return std::string(digits.data(), host::number(value, decimals.value_or(0), decimals.value_or(mostDecimals),
                                                           digits.data(), digits.size()));
        });
    }

    Vec2 extentOf(const std::string& text, render::Font font, std::optional<double> wrapAt) const override
    {
        // `ShapeCache` puts a number together from its digits, and so a new score needs no measuring.
        const std::size_t signs = wrapAt || text.find('\n') != std::string::npos ? 0 : render::numberLength(text);
        Vec2 extent = measured(std::string_view(text).substr(signs), font, wrapAt);
        for (std::size_t i = 0; i < signs; ++i)
            extent.x += measured({&text[i], 1}, font, {}).x;
        return extent;
    }

    Vec2 measured(std::string_view text, render::Font font, std::optional<double> wrapAt) const
    {
        const std::uint64_t style =
            mix(mix(2 * font.pixels + font.bold, font.leading), static_cast<unsigned>(font.face));
        const std::uint64_t key = mix(mix(keyOf(text), style), std::bit_cast<std::uint64_t>(wrapAt.value_or(infinity)));
        return remembered(m_extents, key, [&] {
            std::array<double, 2> extent{};
            useFont(font);
            host::measure(text.data(), text.size(), wrapAt.value_or(infinity), extent.data());
            return Vec2{extent[0], extent[1]};
        });
    }

    render::Typeface typefaceOf(const FontData& font) const override
    {
        const std::size_t file = Files::numberOf(font);
        return host::hasDecoded(file) ? static_cast<render::Typeface>(file + 1) : render::Typeface::System;
    }

    render::Pixels rasterised(const render::Caption& caption, const render::Placement& placement,
                              render::Size size) const override
    {
        return paintOffscreen(size, [&] { paint({render::Layer{{caption}, placement}}); });
    }

private:
    mutable std::unordered_map<std::uint64_t, std::string> m_numbers;
    mutable std::unordered_map<std::uint64_t, Vec2> m_extents;
};

} // namespace

const render::Typesetter& typesetter()
{
    static const PageTypesetter instance;
    return instance;
}

Json labels()
{
    static constexpr std::array all{
        Word{"game", playWords::game},
        Word{"play", playWords::play},
        Word{"pause", playWords::pause},
        Word{"restart", playWords::restart},
        Word{"hitboxes", playWords::hitboxes},
        Word{"why", playWords::why},
        Word{"saveReplay", playWords::saveReplay},
        Word{"watch", playWords::watch},
        Word{"playIt", translate("Page", "Play It")},
        Word{"sound", translate("Page", "Sound")},
        Word{"fullScreen", playWords::fullScreen},
        Word{"fire", playWords::fire},
        Word{"slow", translate("Page", "Slow")},
        Word{"autoFire", translate("Page", "Auto Fire")},
        Word{"skip", translate("Page", "Skip")},
        Word{"bomb", playWords::bomb},
        Word{"time", translate("Page", "Time")},
        Word{"speed", playWords::speed},
        Word{"stepBack", playWords::stepBack},
        Word{"stepOn", playWords::stepOn},
        Word{"back", playWords::backToGame},
        Word{"lesson", labWords::lesson},
        Word{"previousLesson", labWords::previousLesson},
        Word{"nextLesson", labWords::nextLesson},
        Word{"previous", labWords::previous},
        Word{"next", labWords::next},
        Word{"figure", labWords::figure},
        Word{"figureKeys", labWords::keys},
        Word{"working", labWords::working},
        Word{"test", labWords::test},
        Word{"touching", labWords::touching},
        Word{"touch", labWords::touch},
        Word{"reset", labWords::putBack},
        Word{"predict", labWords::predict},
        Word{"reveal", labWords::reveal},
        Word{"hideAgain", labWords::hideAgain},
        Word{"showAnswer", labWords::showAnswer},
        Word{"code", labWords::code},
        Word{"language", labWords::language},
        Word{"decidingLine", labWords::decidingLine},
        Word{"yourTest", labWords::yourTest},
        Word{"editor", labWords::yourCode},
        Word{"codeLanguage", labWords::codeLanguage},
        Word{"editorKeys", labWords::leavingTheEditor},
        Word{"noPython",
             translate("Page",
                       "This page was made without Python, so it cannot run this code. You can still hand it in.")},
        Word{"noJava", translate("Page", "Java runs only in Graze on the desktop. You can still hand this code in.")},
        Word{"pythonBlocked",
             translate("Page", "Python could not start here. Some sites forbid that: save this page to your "
                               "computer and open it there, or choose JavaScript. You can still hand your code in.")},
        Word{"printed", labWords::printed},
        Word{"run", labWords::run},
        Word{"stop", labWords::stop},
        Word{"clear", labWords::clear},
        Word{"askForName", labWords::askForName},
        Word{"yourName", labWords::yourName},
        Word{"start", labWords::start},
        Word{"notYou", labWords::notYou},
        Word{"handIn", labWords::handIn},
        Word{"openWork", labWords::openWork},
        Word{"withheld", labWords::withheld},
        Word{"notOpened", translate("Page", "The file was not opened: %1")},
        Word{"notKept",
             translate("Page", "This browser does not keep your work. Use Save to Hand In before you leave.")},
        Word{"scoreSent", translate("Page", "Your score for the whole homework is now %1, and has been sent.")},
        Word{"scoreLost",
             translate("Page", "Your score could not be sent. Use Save to Hand In, and tell your teacher.")},
        Word{"noPlatform",
             translate("Page", "This page was not opened through your school's site, so it cannot send your score.")},
        Word{"differs",
             translate("Page", "This is not the run that was recorded: the replay comes out differently here.")},
        Word{"soundWaits", translate("Page", "Click or press a key to let this browser play sound.")},
        Word{"graphicsCard", translate("Page", "Draw with the graphics card")},
        Word{"noWebGl", translate("Page", "WebGL 2 does not work in this browser, so the processor draws the game.")},
        Word{"noFile", translate("Page", "Did no file arrive? The site around this page may block downloads.")},
        Word{"copy", translate("Page", "Copy as Text")},
        Word{"copied", translate("Page", "Copied. Paste it into a text editor, and save it as “%1”.")},
        Word{"notCopied", translate("Page", "Copying is blocked too. Open this page in a tab of its own.")},
        Word{"dismiss", translate("Page", "Close")},
        Word{"loading", translate("Page", "Loading")},
        Word{"retrying", translate("Page", "A download failed. Trying again.")},
        Word{"needsServer",
             translate("Page", "This game loads its art from a web server, and cannot do so from a folder. "
                               "Upload the zip, or export one HTML file.")},
        Word{"stopped",
             translate("Page", "This page has stopped, perhaps for lack of memory. Reload it to start again.")}};
    Json json;
    for (const Word& word : all)
        json[std::string(word.key)] = buttonText(inPagesLanguage(word.label));
    return json;
}

} // namespace graze::web

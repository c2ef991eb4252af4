// `converted` by the code pages of Windows.
#ifdef _WIN32
#include "core/format/Text.h"

#include <windows.h>

#include <charconv>
#include <map>

namespace graze {
namespace {

// Windows numbers these, but does not convert them.
constexpr UINT utf16Little = 1200;
constexpr UINT utf16Big = 1201;
constexpr UINT utf32Little = 12000;
constexpr UINT utf32Big = 12001;

struct CodePage {
    UINT number = 0;

    /// Of a code unit; 0 for a page that Windows converts.
    std::size_t width() const
    {
        return number == utf16Little || number == utf16Big ? 2 : number == utf32Little || number == utf32Big ? 4 : 0;
    }
    std::size_t shiftOf(std::size_t byte) const
    {
        return 8 * (number == utf16Big || number == utf32Big ? width() - 1 - byte : byte);
    }
};

std::optional<CodePage> codePageOf(const std::string& encoding)
{
    static const std::map<std::string, UINT> named{
        {"utf8", CP_UTF8},     {"utf16le", utf16Little}, {"utf16be", utf16Big}, {"utf32le", utf32Little},
        {"utf32be", utf32Big}, {"shiftjis", 932},        {"sjis", 932},         {"xsjis", 932},
        {"windows31j", 932},   {"eucjp", 20932},         {"xeucjp", 20932},     {"gb2312", 936},
        {"gbk", 936},          {"gb18030", 54936},       {"big5", 950},         {"euckr", 949},
        {"ksc56011987", 949},  {"ascii", 20127},         {"usascii", 20127},    {"latin1", 28591},
        {"koi8r", 20866}};
    std::string name = lowerCase(encoding);
    std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
    CodePage page{named.contains(name) ? named.at(name) : 0};
    for (const auto& [prefix, first] :
         {std::pair<std::string_view, UINT>{"windows", 0}, {"cp", 0}, {"iso8859", 28590}}) {
        if (UINT number = 0;
            page.number == 0 && name.starts_with(prefix) &&
            std::from_chars(name.data() + prefix.size(), name.data() + name.size(), number).ec == std::errc())
            page.number = first + number;
    }
    return page.width() > 0 || (page.number > CP_THREAD_ACP && IsValidCodePage(page.number)) ? std::optional(page)
                                                                                             : std::nullopt;
}

std::optional<std::wstring> decodedUnits(std::string_view bytes, CodePage page)
{
    std::wstring wide;
    for (; bytes.size() >= page.width(); bytes.remove_prefix(page.width())) {
        std::uint32_t unit = 0;
        for (std::size_t byte = 0; byte < page.width(); ++byte)
            unit |= std::uint32_t{static_cast<std::uint8_t>(bytes[byte])} << page.shiftOf(byte);
        if (unit > 0x10ffff)
            return std::nullopt;
        if (unit > 0xffff)
            wide += static_cast<wchar_t>(0xd7c0 + (unit >> 10U));
        wide += static_cast<wchar_t>(unit > 0xffff ? 0xdc00 + (unit & 0x3ffU) : unit);
    }
    return bytes.empty() ? std::optional(wide) : std::nullopt;
}

std::string encodedUnits(std::wstring_view wide, CodePage page)
{
    std::string bytes;
    for (std::size_t at = 0; at < wide.size(); ++at) {
        std::uint32_t unit = wide[at];
        if (page.width() == 4 && IS_HIGH_SURROGATE(unit) && at + 1 < wide.size())
            unit = ((unit - 0xd7c0) << 10U) + (wide[++at] & 0x3ffU);
        for (std::size_t byte = 0; byte < page.width(); ++byte)
            bytes += static_cast<char>(unit >> page.shiftOf(byte));
    }
    return bytes;
}

std::optional<std::wstring> decoded(std::string_view bytes, CodePage page)
{
    if (page.width() > 0)
        return decodedUnits(bytes, page);
    const auto size = static_cast<int>(bytes.size());
    std::wstring wide(bytes.size(), 0);
    wide.resize(MultiByteToWideChar(page.number, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size));
    return wide.empty() ? std::nullopt : std::optional(wide);
}

std::optional<std::string> encoded(const std::wstring& wide, CodePage page)
{
    if (page.width() > 0)
        return encodedUnits(wide, page);
    std::string bytes(4 * wide.size(), 0);
    bytes.resize(WideCharToMultiByte(page.number, 0, wide.data(), static_cast<int>(wide.size()), bytes.data(),
                                     static_cast<int>(bytes.size()), nullptr, nullptr));
    // Windows puts a likeness in place of a character that the page lacks.
    return decoded(bytes, page) == wide ? std::optional(bytes) : std::nullopt;
}

} // namespace

std::optional<Converted> converted(std::string_view bytes, const std::string& from, const std::string& to)
{
    const std::optional<CodePage> source = codePageOf(from);
    const std::optional<CodePage> target = codePageOf(to);
    if (!source || !target)
        return std::nullopt;
    // Windows does not say where it fails, so a piece that fails, perhaps only for ending within a character, is cut.
    constexpr std::size_t longestPiece = 1024;
    Converted result;
    for (std::size_t size = longestPiece; !bytes.empty() && result.isWhole;) {
        size = std::min(size, bytes.size());
        const std::optional<std::wstring> wide = decoded(bytes.substr(0, size), *source);
        if (const std::optional<std::string> piece = wide ? encoded(*wide, *target) : std::nullopt) {
            result.text += *piece;
            bytes.remove_prefix(std::exchange(size, longestPiece));
        } else {
            result.isWhole = --size > 0;
        }
    }
    return result;
}

} // namespace graze
#endif

// `converted` by the C library's iconv. Windows and WebAssembly each have a file of their own for it.
#if !defined(_WIN32) && !defined(__wasi__)
#include "core/format/Text.h"

#include <iconv.h>

#include <cerrno>

namespace graze {
namespace {

/// As on the web, these names stand for the larger sets that Windows writes under them.
const char* iconvNameOf(const std::string& encoding)
{
    std::string name = lowerCase(encoding);
    std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
    if (name == "shiftjis" || name == "sjis" || name == "xsjis" || name == "windows31j")
        return "CP932";
    if (name == "xeucjp")
        return "EUC-JP";
    if (name == "ksc56011987")
        return "CP949";
    return name == "gb2312" ? "GBK" : encoding.c_str();
}

} // namespace

std::optional<Converted> converted(std::string_view bytes, const std::string& from, const std::string& to)
{
    iconv_t opened = iconv_open(iconvNameOf(to), iconvNameOf(from));
    if (reinterpret_cast<std::intptr_t>(opened) == -1)
        return std::nullopt;
    const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);
    Converted result;
    char* in = const_cast<char*>(bytes.data());
    for (std::size_t left = bytes.size(); left > 0 && result.isWhole;) {
        std::array<char, 4096> buffer{};
        char* out = buffer.data();
        std::size_t room = buffer.size();
        result.isWhole = iconv(opened, &in, &left, &out, &room) == 0 || (errno == E2BIG && left > 0);
        result.text.append(buffer.data(), out);
    }
    return result;
}

} // namespace graze
#endif

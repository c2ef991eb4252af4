// `converted` by the host's TextDecoder, in core/api/js/encodings.mts. The tables of iconv would add 140 KB.
#ifdef __wasi__
#include "core/format/Text.h"

namespace graze {

/// Returns the size of the text as UTF-8, or -1 for an unknown encoding. `takeDecodedText` then writes it.
__attribute__((import_module("encodings"), import_name("decode"))) std::ptrdiff_t
decodeText(const char* bytes, std::size_t size, const char* encoding, std::size_t encodingSize, bool* isWhole);
__attribute__((import_module("encodings"), import_name("take"))) void takeDecodedText(char* into);

std::optional<Converted> converted(std::string_view bytes, const std::string& from, const std::string& to)
{
    Converted result;
    const std::ptrdiff_t size =
        to == "UTF-8" ? decodeText(bytes.data(), bytes.size(), from.data(), from.size(), &result.isWhole) : -1;
    if (size < 0)
        return std::nullopt;
    result.text.resize(size);
    takeDecodedText(result.text.data());
    return result;
}

} // namespace graze
#endif

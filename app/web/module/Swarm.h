// Blends a crowd of small sprites in the module's own memory. That is quicker than a call to the canvas for each.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace graze::web {

class Swarm {
public:
    /// In place, for pixels as a canvas gives them.
    static void premultiply(std::span<std::uint32_t> pixels);

    /// Starts with a clear area of that many pixels.
    void begin(int width, int height);
    /// A square sprite, premultiplied, with its corner there.
    void blend(std::span<const std::uint32_t> sprite, int side, int x, int y, bool adds);
    /// The area, as a canvas takes it.
    std::span<const std::uint32_t> finish();

private:
    int m_width = 0;
    int m_height = 0;
    std::vector<std::uint32_t> m_pixels;
};

} // namespace graze::web

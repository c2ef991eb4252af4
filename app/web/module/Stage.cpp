#include "app/web/module/Stage.h"

#include "core/play/Notices.h"

namespace graze::web {
namespace {

/// page/webgl.ts reads these numbers.
void drawWithWebGl(const render::Frame& frame)
{
    std::vector<std::uintptr_t> pages;
    for (const render::TexturePage* page : frame.pages) {
        const auto address = [](const auto& list) { return reinterpret_cast<std::uintptr_t>(list.data()); };
        const auto [width, height] = page->pixels.size;
        pages.insert(pages.end(), {page->id, static_cast<unsigned>(width), static_cast<unsigned>(height),
                                   address(page->pixels.data), address(page->changes), page->changes.size()});
    }
    struct Batch {
        std::uint32_t page;
        std::array<int, 4> scissor; ///< Its corner, counted from the bottom, and its size.
        std::uint32_t adds;
        std::size_t first;
        std::size_t count;
        std::array<std::size_t, 3> starts; ///< Of a crowd's columns, or else `none`.
    };
    constexpr std::size_t none = SIZE_MAX;
    std::vector<Batch> batches;
    batches.reserve(frame.batches.size());
    for (const render::FrameBatch& batch : frame.batches) {
        const auto [width, height] = batch.clip.isEmpty() ? render::Size{} : batch.clip.size();
        const auto [count, starts] = batch.crowd.value_or(render::Crowd{batch.count, {}});
        const Batch next{batch.page->id,
                         {batch.clip.left, frame.size.height - batch.clip.bottom, width, height},
                         batch.blend == render::Blend::Add,
                         batch.first,
                         0,
                         {starts[0].value_or(none), starts[1].value_or(none), starts[2].value_or(none)}};
        const auto stateOf = [](const Batch& each) {
            return std::tie(each.page, each.scissor, each.adds, each.starts);
        };
        if (batches.empty() || batch.crowd || stateOf(batches.back()) != stateOf(next))
            batches.push_back(next);
        batches.back().count += count;
    }
    host::drawFrame(pages.data(), frame.pages.size(), frame.instances.data(), frame.instances.size_bytes(),
                    frame.columns.data(), frame.columns.size_bytes(), batches.data(), batches.size());
}

} // namespace

void Stage::show(const FrameRequest& request, const Profile& stage, const Pace* pace,
                 const std::function<void(render::Renderer&)>& add)
{
    const Screen& screen = request.screen;
    m_renderer.begin(screen, screen.fitting(stage),
                     request.usesWebGl ? render::Effort::LiveOnGraphicsCard : render::Effort::LiveOnProcessor);
    m_renderer.add({render::Block{screen.box(), darkPalette.backdrop, true}});
    add(m_renderer);
    m_renderer.add(bannerDrawing(noticeOf(pace, m_renderer, typesetter()), darkPalette.warning, darkPalette.panel,
                                 screen.box(), m_renderer.canvas()(stage.canvas.bounds()), typesetter()));
    if (request.usesWebGl)
        return drawWithWebGl(m_renderer.finish());
    if (m_pixels.size != screen.pixels)
        m_pixels = render::Pixels(screen.pixels);
    m_cpu.paint(m_renderer.finish(), raster::Surface::of(m_pixels));
    host::putPixels(m_pixels.data.data(), screen.pixels.width, screen.pixels.height);
}

} // namespace graze::web

// The pictures and recordings of the page's profile. The browser decodes them, and knows each by its number.
#pragma once

#include "app/web/module/CanvasPainter.h"
#include "app/web/module/Host.h"
#include "core/authoring/Uses.h"
#include "core/format/Json.h"

namespace graze::web {

class Files : public render::WholePictureDecoder {
public:
    /// The profile must outlast this.
    explicit Files(const Profile& profile) : m_files(filesIn(profile)) {}

    Json urls() const
    {
        Json all = Json::array();
        for (const EmbeddedFile& file : m_files)
            all.push_back(file.url);
        return all;
    }

    std::size_t numberOf(const Embedded& file) const
    {
        return std::ranges::find(m_files, *file.url, &EmbeddedFile::url) - m_files.begin();
    }

private:
    std::optional<render::Size> measure(const Image& image) override
    {
        std::array<int, 2> size{};
        host::measurePicture(numberOf(image), size.data());
        if (size[0] == 0 || std::max(size[0], size[1]) > limits::pictureSide)
            return std::nullopt;
        return render::Size{size[0], size[1]};
    }

    render::Pixels pixelsOf(const Image& image, render::Size size) override
    {
        return paintOffscreen(size, [&] { host::picture(numberOf(image), size.width, size.height); });
    }

    std::vector<EmbeddedFile> m_files;
};

} // namespace graze::web

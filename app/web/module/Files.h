// The pictures and recordings of the page's profile. The browser decodes them, and knows each by its number.
#pragma once

#include "core/authoring/Uses.h"
#include "core/format/Json.h"

namespace graze::web {

struct PictureFile {
    std::size_t number = 0;
    int width = 0;
    int height = 0;
    bool isPixelArt = false;
};

class Files {
public:
    /// `facts` has what the exporter found of each of `filesIn(profile)`. The profile must outlast this.
    Files(const Profile& profile, Json facts) : m_files(filesIn(profile)), m_facts(std::move(facts)) {}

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

    /// None if it is damaged.
    std::optional<PictureFile> of(const Picture& picture) const
    {
        const std::size_t number = numberOf(picture.data);
        const Json& found = m_facts[number];
        if (found.is_null())
            return std::nullopt;
        return PictureFile{number, found["width"], found["height"],
                           picture.scaling == Picture::Scaling::Automatic ? found["isPixelArt"].get<bool>()
                                                                          : picture.scaling == Picture::Scaling::Crisp};
    }

private:
    std::vector<EmbeddedFile> m_files;
    Json m_facts;
};

} // namespace graze::web

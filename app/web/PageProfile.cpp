#include "app/web/PageProfile.h"

#include "app/web/PageRecording.h"
#include "core/authoring/Uses.h"
#include "core/draw/Decoding.h"
#include "core/io/MediaFiles.h"
#include "core/machine/Machine.h"
#include "core/profile/Campaign.h"

#include <mutex>
#include <numeric>

namespace graze {
namespace {

using FileSet = std::set<std::size_t>;

bool isOfBodyOrEmitter(Part part)
{
    return part == Part::Body || part == Part::Action || part == Part::Phase || part == Part::Emitter;
}

/// Takes the files out of a game's profiles, and notes which scene needs which.
class FileCollector {
public:
    FileCollector(const Profile& game, const PageRoom& room) : m_room(room), m_scenes(stageCountOf(game) + 2)
    {
        m_page.game = game;
        takeFrom(m_page.game, isCampaign(game) ? std::nullopt : std::optional(1));
        for (std::size_t scene = 1; CampaignStage & stage : m_page.game.stages) {
            if (!stage.profile)
                refuseMissing(stage.file);
            if (m_fault)
                return;
            Profile own = *stage.profile;
            own.screens.clear(); // Those of the campaign are shown.
            takeFrom(own, scene++);
            stage = {.profile = std::make_shared<const Profile>(std::move(own))};
        }
    }

    Result<PageProfile> finish(const Progress& progress)
    {
        if (m_fault)
            return failure({*m_fault});
        convertRecordings(progress);
        for (FileSet& scene : m_scenes) {
            scene.insert(m_everywhere.begin(), m_everywhere.end());
            m_page.scenes.emplace_back(scene.begin(), scene.end());
        }
        return std::move(m_page);
    }

private:
    /// A recording gives another file for other uses, or with another loop.
    using RecordingKey = std::tuple<QByteArray, bool, bool, std::optional<double>, std::optional<double>>;

    void refuseMissing(const std::optional<std::string>& file)
    {
        m_fault = {translate("WebPage", "the game cannot be exported while %1 is missing or cannot be read"),
                   {inQuotes(file.value_or(""))}};
    }

    QByteArray read(const Embedded& data, const std::optional<std::string>& file)
    {
        if (m_fault)
            return {};
        const auto [found, isNew] = m_read.try_emplace(*data.url);
        if (isNew)
            found->second = fileIn(data);
        if (found->second.isEmpty() && file)
            refuseMissing(file);
        return found->second;
    }

    std::size_t add(PageFile file, double bytes)
    {
        m_page.files.push_back(std::move(file));
        m_bytes += bytes;
        if (m_page.files.size() > m_room.files)
            m_fault = {m_room.tooMany, {std::to_string(m_room.files)}};
        else if (m_bytes > m_room.megabytes * 1e6)
            m_fault = {m_room.tooLarge, {numberText(m_room.megabytes)}};
        return m_page.files.size() - 1;
    }

    std::size_t point(Embedded& data, std::size_t file) const
    {
        data.url =
            std::make_shared<const std::string>("data:" + m_page.files[file].type + ";base64,#" + std::to_string(file));
        return file;
    }

    std::size_t takeAsItIs(Embedded& data, const PageFile& file)
    {
        const auto [found, isNew] = m_unchanged.try_emplace({file.type, file.bytes});
        if (isNew)
            found->second = add(file, static_cast<double>(file.bytes.size()));
        return point(data, found->second);
    }

    std::size_t takePicture(Image& image, const std::optional<std::string>& file)
    {
        const QByteArray bytes = read(image, file);
        const PictureHeader header = headerOf(bytes);
        if (header.size.isEmpty() || std::max(header.size.width(), header.size.height()) > limits::pictureSide)
            return takeAsItIs(image, {"image/png"});
        return takeAsItIs(image, {"image/" + header.format.toStdString(), bytes, header.size});
    }

    std::size_t takeRecording(Sound& sound, PageRecording::Uses uses)
    {
        const QByteArray bytes = read(*sound.data, std::exchange(sound.file, {}));
        auto opened = openRecording(bytes);
        if (!opened) // The window does not play it either.
            return takeAsItIs(*sound.data, {"audio/wav"});
        const auto [found, isNew] =
            m_converted.try_emplace({bytes, uses.asMusic, uses.asEffect, sound.loopStart, sound.loopEnd});
        PageRecording recording(std::move(*opened), uses, sound);
        if (isNew) {
            found->second =
                add({.type = std::string("audio/") + mediaSubtypeOf(recording.type()), .isMusic = !uses.asEffect},
                    recording.expectedBytes());
            m_recordings.emplace_back(found->second, std::move(recording));
        }
        return point(*sound.data, found->second);
    }

    /// `stage` is the scene in which it is played. A campaign itself has none.
    void takeFrom(Profile& profile, std::optional<std::size_t> stage)
    {
        if (!stage)
            dropWhatOnlyStagesUse(profile);
        const std::vector<Reference> references = referencesIn(profile);
        // A stage may include many bodies that it never uses, and need not wait for their pictures.
        NameSets reached;
        for (const Reference& reference : references) {
            if (!isOfBodyOrEmitter(reference.from.part))
                reached.of(reference.target()).insert(reference.name);
        }
        reached = withDependencies(profile, std::move(reached));

        std::map<std::pair<Part, std::string>, std::vector<const Reference*>> users;
        for (const Reference& reference : references)
            users[{reference.target(), reference.name}].push_back(&reference);
        const auto needBy = [&](const std::vector<const Reference*>& some, std::size_t file, bool isReached) {
            for (const Reference* user : some) {
                if (user->from.part == Part::Screen)
                    sceneOfScreen(nameAt(profile, user->from), user->field->key).insert(file);
                else if (isReached)
                    m_scenes[stage.value_or(0)].insert(file);
            }
        };
        std::erase_if(profile.pictures, [&](const Picture& it) { return !users.contains({Part::Picture, it.name}); });
        std::erase_if(profile.sounds, [&](const Sound& it) { return !users.contains({Part::Sound, it.name}); });
        for (Picture& picture : profile.pictures) {
            picture.source.reset();
            needBy(users[{Part::Picture, picture.name}], takePicture(picture.data, std::exchange(picture.file, {})),
                   reached.of(Part::Picture).contains(picture.name));
        }
        for (Sound& sound : profile.sounds) {
            const std::vector<const Reference*>& own = users[{Part::Sound, sound.name}];
            const auto isMusic = [](const Reference* user) { return user->field->key == "music"; };
            if (sound.file && !sound.data)
                sound.data.emplace();
            if (sound.data)
                needBy(own,
                       takeRecording(sound, {std::ranges::any_of(own, isMusic), !std::ranges::all_of(own, isMusic)}),
                       true);
        }
        for (const Place place : placesIn(profile)) {
            statedAt(profile, place).includedFrom = 0;
            if (hasLook(place.part) && lookAt(profile, place).image)
                m_scenes[stage.value_or(0)].insert(takePicture(*lookAt(profile, place).image, {}));
        }
        takeFont(profile, stage && isCampaign(m_page.game) ? m_scenes[*stage] : m_everywhere);
        profile.include.clear();
        profile.schema.clear();
    }

    /// A campaign may have included them with a file of pictures and sounds.
    static void dropWhatOnlyStagesUse(Profile& campaign)
    {
        for (const Part part : {Part::Constant, Part::Variable, Part::Level, Part::Ship, Part::Path, Part::Body,
                                Part::Emitter, Part::Clip, Part::Trigger, Part::Wall})
            visitList(campaign, {part}, [](auto& list) { list.clear(); });
    }

    void takeFont(Profile& profile, FileSet& scene)
    {
        const std::optional<std::string> file = std::exchange(profile.fontFile, {});
        if (file && !profile.font)
            profile.font.emplace();
        if (!profile.font)
            return;
        const QByteArray bytes = read(*profile.font, file);
        const char* type = bytes.startsWith("OTTO")   ? "font/otf"
                           : bytes.startsWith("wOFF") ? "font/woff"
                           : bytes.startsWith("wOF2") ? "font/woff2"
                                                      : "font/ttf";
        scene.insert(takeAsItIs(*profile.font, {type, bytes}));
    }

    /// The sound of the title's menu is that of every menu.
    FileSet& sceneOfScreen(std::string_view screen, std::string_view key)
    {
        return key == "sound" ? m_everywhere : screen == GameScreen::names.front() ? m_scenes.front() : m_scenes.back();
    }

    void convertRecordings(const Progress& progress)
    {
        m_read.clear();
        m_converted.clear();
        std::mutex mutex;
        std::vector<double> shares(m_recordings.size());
        inParallel(m_recordings.size(), [&](std::size_t index) {
            m_page.files[m_recordings[index].first].bytes = m_recordings[index].second.file([&](double share) {
                const std::lock_guard lock(mutex);
                shares[index] = share / static_cast<double>(shares.size() + 1);
                return !progress || progress(std::accumulate(shares.begin(), shares.end(), 0.0));
            });
        });
    }

    const PageRoom& m_room;
    PageProfile m_page;
    std::vector<FileSet> m_scenes;
    FileSet m_everywhere;
    double m_bytes = 0;
    std::optional<Message> m_fault;
    std::map<std::string, QByteArray> m_read; ///< By URL.
    std::map<std::pair<std::string, QByteArray>, std::size_t> m_unchanged;
    std::map<RecordingKey, std::size_t> m_converted;
    std::vector<std::pair<std::size_t, PageRecording>> m_recordings; ///< Each with the position of its file.
};

} // namespace

Result<PageProfile> profileForPage(const Profile& game, const PageRoom& room, const Progress& progress)
{
    return FileCollector(game, room).finish(progress);
}

} // namespace graze

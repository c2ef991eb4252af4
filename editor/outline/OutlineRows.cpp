#include "editor/outline/OutlineRows.h"

#include "core/authoring/Families.h"
#include "core/authoring/Uses.h"
#include "core/io/Includes.h"
#include "core/io/Translate.h"
#include "core/profile/Campaign.h"
#include "core/profile/Stage.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>

namespace graze {
namespace {

/// A longer list would push those below it out of sight.
constexpr std::size_t mostRowsUnfolded = 20;

class RowMaker {
    Q_DECLARE_TR_FUNCTIONS(Outline)

public:
    explicit RowMaker(const Document& document)
        : m_document(document), m_profile(document.profile()), m_starts(earliestStarts(m_profile)),
          m_entrances(entrancesIn(m_profile))
    {
        for (const auto& [child, parent] : parentsIn(m_profile)) {
            m_children.emplace(parent, Place{Part::Body, child});
            m_nested.insert({Part::Body, child});
        }
        for (const auto& [boss, entrance] : m_entrances)
            m_nested.insert(entrance.begin(), entrance.end());
    }

    std::vector<OutlineRow> all() const
    {
        std::vector<OutlineRow> rows;
        for (const Part part :
             allParts({Part::Game, Part::Stage, Part::Screen, Part::Canvas, Part::Rules, Part::Player, Part::Ship,
                       Part::Level, Part::Constant, Part::Variable, Part::Trigger, Part::Emitter, Part::Body,
                       Part::Clip, Part::Path, Part::Wall, Part::Layer, Part::Picture})) {
            if (isCampaign(m_profile) && part != Part::Game && part != Part::Stage && part != Part::Screen &&
                part != Part::Picture && part != Part::Sound)
                continue;
            if (!infoOf(part).isList())
                rows.push_back(rowOf({part}));
            else if (!infoOf(part).heading.empty())
                rows.push_back(headingOf(part));
        }
        return rows;
    }

private:
    OutlineRow headingOf(Part part) const
    {
        std::vector<Place> places = placesOf(m_profile, {part});
        std::erase_if(places, [&](Place place) { return m_nested.contains(place); });
        OutlineRow heading{OutlineRow::Kind::Heading, {part}, shown(infoOf(part).heading)};
        if (part == Part::Clip)
            heading.rows = clipRowsOf(places);
        else
            std::ranges::transform(places, std::back_inserter(heading.rows), [&](Place place) { return rowOf(place); });
        heading.startsFolded = heading.rows.size() > mostRowsUnfolded;
        if (heading.startsFolded)
            heading.note = QLocale().toString(places.size());
        return heading;
    }

    std::vector<OutlineRow> clipRowsOf(std::vector<Place> clips) const
    {
        std::ranges::stable_sort(clips, {}, [&](Place clip) { return m_starts[clip.index]; });
        std::vector<OutlineRow> rows;
        std::map<std::string, std::size_t> groups;
        for (const Place clip : clips) {
            const std::optional<std::string>& group = m_profile.timeline[clip.index].group;
            if (!group) {
                rows.push_back(rowOf(clip));
                continue;
            }
            const auto [found, isNew] = groups.try_emplace(*group, rows.size());
            if (isNew)
                rows.push_back({OutlineRow::Kind::Group, clip, shown(*group), startOf(clip), true});
            rows[found->second].rows.push_back(rowOf(clip));
        }
        return rows;
    }

    OutlineRow rowOf(Place place) const
    {
        OutlineRow row{OutlineRow::Kind::Part, place, nameOf(m_profile, place), noteOf(place)};
        for (std::size_t k = 0; place.part == Part::Body && k < m_profile.bodies[place.index].phases.size(); ++k)
            row.rows.push_back(rowOf(phasePlace(place.index, k)));
        for (auto [child, last] = m_children.equal_range(place); child != last; ++child)
            row.rows.push_back(rowOf(child->second));
        if (place.part != Part::Body || !m_entrances.contains(place.index))
            return row;
        for (const Place part : m_entrances.at(place.index)) {
            OutlineRow& inner = row.rows.emplace_back(rowOf(part));
            if (inner.text == row.text)
                inner.text = shown(labelOf(part.part));
        }
        return row;
    }

    QString startOf(Place clip) const
    {
        const Clip& own = m_profile.timeline[clip.index];
        return own.after ? tr("waits") : tr("%1 s").arg(shown(numberText(std::round(own.start * 10) / 10)));
    }

    QString noteOf(Place place) const
    {
        if (const std::size_t file = fileOf(m_profile, place, m_document.shownFile());
            file != m_document.shownFile() && place.part != Part::Phase)
            return QFileInfo(m_document.project().files[file].path).baseName().left(12);
        if (place.part == Part::Stage)
            return m_profile.stages[place.index].profile ? QString() : tr("cannot be read");
        if (place.part == Part::Variable)
            return shown(numberText(m_profile.variables[place.index].value));
        if (place.part == Part::Wall) {
            const Wall& wall = m_profile.walls[place.index];
            return shown(numberText(std::round(wall.x)) + ", " + numberText(std::round(wall.y)));
        }
        if (place.part != Part::Clip)
            return {};
        const Clip& clip = m_profile.timeline[place.index];
        const QString when = clip.muted ? tr("muted") : startOf(place);
        return clip.mirror ? tr("mirrored, %1").arg(when) : when;
    }

    const Document& m_document;
    const Profile& m_profile;
    std::vector<double> m_starts;
    std::map<std::size_t, std::vector<Place>> m_entrances;
    std::multimap<Place, Place, PlaceOrder> m_children;
    PlaceSet m_nested; ///< These have their rows under other parts.
};

} // namespace

std::vector<OutlineRow> outlineRowsOf(const Document& document)
{
    return RowMaker(document).all();
}

} // namespace graze

#include "editor/inspector/PartLinks.h"

#include "core/authoring/Uses.h"
#include "editor/widgets/PartIcon.h"
#include "editor/widgets/Widgets.h"

namespace graze {
namespace {

constexpr std::size_t mostLinks = 12;

} // namespace

PartLinks::PartLinks(Document& document, Place place, Show show) : m_document(document), m_place(place), m_show(show)
{
    setObjectName(show == Show::Users ? "users" : "phases");
    setProperty("role", "rule");
    column(this, 0)->setContentsMargins(0, spacing::tight, 0, 0);
}

std::vector<Place> PartLinks::places() const
{
    if (m_show == Show::Users)
        return usersOf(m_document.profile(), m_place);
    std::vector<Place> places;
    if (m_place.part == Part::Phase)
        places.push_back({Part::Body, m_place.index});
    for (std::size_t phase = 0; phase < m_document.profile().bodies[m_place.index].phases.size(); ++phase)
        places.push_back(phasePlace(m_place.index, phase));
    return places;
}

void PartLinks::refresh()
{
    const std::vector<Place> all = places();
    std::vector<std::pair<Place, QString>> listed;
    for (const Place place : std::span(all).first(std::min(all.size(), mostLinks + 1)))
        listed.emplace_back(place, nameOf(m_document.profile(), place).simplified());
    setVisible(!listed.empty());
    if (std::exchange(m_listed, listed) == listed)
        return;
    for (QWidget* old : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->deleteLater();
    }
    layout()->addWidget(plainLabel(m_show == Show::Users ? tr("Used by") : tr("Phases"), "title"));
    for (const auto& [place, name] : std::span(listed).first(std::min(listed.size(), mostLinks))) {
        auto* link = new QToolButton;
        link->setIcon(iconOf(place.part));
        link->setText(fontMetrics().elidedText(name, Qt::ElideMiddle, 250).replace('&', "&&"));
        link->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        link->setCheckable(place == m_place);
        link->setChecked(true);
        layout()->addWidget(link);
        connect(link, &QToolButton::clicked, this, [this, link, target = place] {
            link->setChecked(true);
            m_document.select(target);
        });
    }
    if (all.size() > mostLinks)
        layout()->addWidget(plainLabel(tr("and %1 more").arg(all.size() - mostLinks), "muted"));
}

} // namespace graze

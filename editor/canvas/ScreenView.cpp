#include "editor/canvas/ScreenView.h"

#include "core/play/MenuWords.h"
#include "core/profile/Campaign.h"

namespace graze {

ScreenView::ScreenView(Document& document, const Preview& preview, QWidget* covered)
    : WorldView([this] { return Moment{*m_world}; }, preview.clock()), m_document(document)
{
    setParent(covered);
    setAccessibleName(tr("Screen"));
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_NoMousePropagation);
    covered->installEventFilter(this);
    m_rolling.setInterval(33);
    connect(&m_rolling, &QTimer::timeout, this, &WorldView::refresh);
    for (const auto change : std::initializer_list<void (Document::*)()>{&Document::changed, &Document::replaced,
                                                                         &Document::selectionChanged})
        connect(&document, change, this, &ScreenView::follow);
    follow();
}

void ScreenView::follow()
{
    const Profile& profile = m_document.profile();
    const Place selected = m_document.selection();
    const std::string screen = selected.part == Part::Screen ? nameAt(profile, selected)
                               : isCampaign(profile) && selected.part != Part::Stage
                                   ? std::string(menuWords::titleScreen)
                                   : std::string();
    m_job.cancel();
    m_painter.reset();
    if (std::exchange(m_screen, screen) != screen)
        m_sinceShown.start();
    if (!screen.empty()) {
        m_painter.emplace(m_document.snapshot());
        Profile blank;
        blank.canvas.width = firstStageOf(profile).canvas.width;
        blank.canvas.height = firstStageOf(profile).canvas.height;
        m_world = std::make_shared<const World>(std::move(blank), RunOptions());
    } else if (selected.part == Part::Stage) {
        showStage(selected.index);
    }
    setVisible(!screen.empty() || selected.part == Part::Stage);
    paceCredits();
    refresh();
}

// It shows as it is a few seconds in.
void ScreenView::showStage(std::size_t stage)
{
    constexpr double seconds = 4;
    m_job.start([this, game = m_document.snapshot(), stage](const LatestJob::Context& job) {
        const auto world = std::make_shared<World>(game, RunOptions{.invincibleUntil = never, .stage = stage});
        while (world->seconds() < seconds && world->isRunning() && !job.isSuperseded())
            step(*world, {});
        job.post([this, world] {
            m_world = world;
            refresh();
        });
    });
}

// Only they need to move to be seen whole.
void ScreenView::paceCredits()
{
    isVisible() && m_screen == menuWords::creditsScreen ? m_rolling.start() : m_rolling.stop();
}

void ScreenView::addWorld(render::Renderer& renderer, const Overlays& overlays)
{
    if (!m_painter)
        return WorldView::addWorld(renderer, overlays);
    const double seconds = m_rolling.isActive() ? static_cast<double>(m_sinceShown.elapsed()) / 1000 : 0;
    m_painter->preview(renderer, m_screen, seconds, typesetter());
}

bool ScreenView::event(QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        paceCredits();
    return WorldView::event(event);
}

bool ScreenView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == parent() && event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return WorldView::eventFilter(watched, event);
}

} // namespace graze

#include "app/Workspace.h"

#include "app/lab/LabPage.h"
#include "app/play/Accompaniment.h"
#include "app/play/PlayView.h"
#include "core/io/BuiltIn.h"
#include "core/profile/Campaign.h"
#include "editor/canvas/DesignView.h"
#include "editor/widgets/Widgets.h"

namespace graze {
namespace {

constexpr double animationSeconds = 4;

/// Whether the whole campaign is played while one of its other files is on show.
bool playsBeyond(const Document& document, const GameSession& session)
{
    return session.isWholeGame() && isCampaign(*session.profile()) && document.shownFile() > 0;
}

/// The ship that is picked in the editor is the one on the start card, and the other way round.
void shareShip(Document& document, GameSession& session)
{
    const auto flown = [&] {
        return indexOf(firstStageOf(document.profile()).ships, session.recording().options().ship.value_or(""));
    };
    QObject::connect(&document, &Document::shipChanged, &session, [&, flown] {
        if (session.isWholeGame() || flown().value_or(0) == document.ship())
            return;
        session.choose({}, document.shipName());
        session.load(document.played());
    });
    QObject::connect(&session, &GameSession::stateChanged, &document, [&, flown] {
        if (const std::optional<std::size_t> ship = flown();
            ship && session.state() == RunState::Ready && !session.isWholeGame())
            document.setShip(*ship);
    });
}

} // namespace

Workspace::Workspace()
    : playView(new PlayView(session)), designView(new DesignView(document, preview, analysis)), lab(new LabPage)
{
    addWidget(playView);
    addWidget(designView);
    addWidget(lab);
    setMinimumSize(240, 200); // Or the lab, even while hidden, would widen the window.
    connect(&document, &Document::replaced, &session, [this] {
        soundtrack.silence(); // This comes first, since a title screen has music.
        session.choose({}, document.shipName());
        session.load(document.played());
    });
    connect(&document, &Document::replaced, lab, [this] {
        if (mode() != Mode::Teach)
            lab->bookmark.resume(); // A hit that it explained was one of the old game.
    });
    connect(&document, &Document::changed, &session, [this] {
        session.update(session.isTrial()                ? preview.start().setup->sharedProfile
                       : playsBeyond(document, session) ? document.game()
                                                        : document.played());
    });
    connect(&document, &Document::fileStateChanged, &session, [this] {
        if (!document.isModified())
            session.records().setSaved(document.snapshot(), document.pathOfFile(document.shownFile()));
    });
    connect(&document, &Document::levelChanged, &session, [this] { session.load(document.played()); });
    connect(&session, &GameSession::levelPicked, &document, &Document::setLevel);
    shareShip(document, session);
    connect(playView, &PlayView::leaveRequested, this, [this] {
        if (session.isTrial())
            setMode(Mode::Design);
    });
    connect(&session, &GameSession::frameChanged, this, &Workspace::worldChanged);
    connect(&preview, &Preview::stateChanged, this, &Workspace::worldChanged);
    connect(&session, &GameSession::stateChanged, this, &Workspace::paceAnalysis);
    for (const auto change : {&Scope::changed, &Scope::choicesChanged})
        connect(&scope, change, &analysis, [this] { analysis.setStretch(scope.stretch(), scope.name()); });
    designView->showHitsOf(ratings);
    accompany(session, soundtrack);
    accompany(preview, soundtrack);
    for (const auto change : {&Document::changed, &Document::replaced})
        connect(&document, change, &soundtrack, [this] { soundtrack.prepare(document.snapshot()); });
    connect(&document, &Document::silenceRequested, &soundtrack, &Soundtrack::silence);
    connect(&document, &Document::auditionRequested, &soundtrack, &Soundtrack::audition);
    setMode(Mode::Play);
}

Workspace::~Workspace()
{
    // The views use the members, so they cannot wait for the base class to delete them.
    disconnect();
    session.disconnect(this);
    analysis.disconnect();
    ratings.disconnect();
    delete playView;
    delete designView;
}

void Workspace::setMode(Mode mode)
{
    finishTyping();
    setCurrentIndex(static_cast<int>(mode));

    soundtrack.silence();
    session.setActive(mode == Mode::Play);
    preview.setActive(mode == Mode::Design);
    if (mode == Mode::Design && (session.isTrial() || playsBeyond(document, session)))
        session.load(document.played());
    paceAnalysis();
    Q_EMIT modeChanged();
    currentWidget()->setFocus();
}

std::optional<QString> Workspace::untouchedBuiltIn()
{
    const bool isUntouched =
        document.path().isEmpty() && !document.hasUnsavedWork() && document.undoStack().count() == 0;
    return isUntouched ? builtInPathOf(document.profile()) : std::nullopt;
}

void Workspace::takeOver(Workspace& other, const std::optional<QString>& builtIn)
{
    if (builtIn)
        document.reset(loadBuiltInProfile(*builtIn));
    else
        document.takeOver(other.document);
    lab->bookmark.takeOver(other.lab->bookmark);
    setMode(other.mode());
}

void Workspace::startTrial()
{
    finishTyping();
    const GameSession::Trial trial{preview.start().setup->options, preview.track().keys(), preview.playhead()};
    GameSession::Shared previewed = preview.start().setup->sharedProfile;
    setMode(Mode::Play);
    session.startTrial(std::move(previewed), trial);
}

void Workspace::paceAnalysis()
{
    const bool isPlaying = mode() == Mode::Play && session.state() == GameSession::State::Running;
    analysis.setActive(!isPlaying && mode() != Mode::Teach);
    ratings.setNeed(isPlaying || mode() == Mode::Teach ? Ratings::Need::Nothing
                    : m_showsDifficulty                ? Ratings::Need::AllLevels
                    : mode() == Mode::Design           ? Ratings::Need::LevelOnShow
                                                       : Ratings::Need::Nothing);
}

void Workspace::setDifficultyShown(bool shown)
{
    m_showsDifficulty = shown;
    paceAnalysis();
}

void Workspace::watch(const Replay& replay)
{
    setMode(Mode::Play);
    session.watch(replay);
}

void Workspace::showReplay(const Replay& replay)
{
    if (isCampaign(replay.profile)) // It has no timeline of its own.
        return watch(replay);
    setMode(Mode::Design);
    session.watch(replay);
    preview.setRoute(replay.inputs, replay.options);
    preview.seek(0);
    preview.setPlaying(true);
}

void Workspace::race(const Replay& replay)
{
    setMode(Mode::Play);
    session.race(replay);
}

void Workspace::watchRoute()
{
    const KeyPlan keys({}, std::make_shared<const std::vector<Keys>>(analysis.findings().solution->route.keys));
    const Question& question = analysis.question();
    const GameSession::Trial trial{question.start.setup->options, keys, question.shieldedUntil(), true};
    preview.setRoute(*keys.route);
    setMode(Mode::Play);
    session.startTrial(document.played(), trial);
}

void Workspace::showTightest()
{
    const Step tightest = analysis.findings().trace().tightest;
    preview.setRoute(analysis.findings().solution->route.keys);
    setMode(Mode::Design);
    preview.setPlaying(false);
    preview.seek(tightest);
}

void Workspace::explainHit()
{
    session.pause();
    if (session.world().lastHit && lab->explainHit(session.world()))
        setMode(Mode::Teach);
}

BaseDocument& Workspace::activeDocument()
{
    return mode() == Mode::Teach ? static_cast<BaseDocument&>(lab->document) : document;
}

BaseDocument& Workspace::savedDocument()
{
    return mode() == Mode::Teach && lab->bookmark.isInOwnCourse() ? lab->course : activeDocument();
}

BaseDocument& Workspace::documentFor(const Stored& content)
{
    if (lab->course.accepts(content))
        return lab->course;
    return lab->document.accepts(content) ? static_cast<BaseDocument&>(lab->document) : document;
}

std::optional<Problem> Workspace::stop() const
{
    return mode() == Mode::Design ? preview.track().stopped() : session.world().stopped;
}

std::pair<ExportJob, Range> Workspace::exportable() const
{
    const Overlays overlays{.hitboxes = playView->hitboxesShown(), .hud = mode() == Mode::Play};
    if (mode() == Mode::Design) {
        const KeyPlan& keys = preview.track().keys();
        return {{.start = preview.start(),
                 .inputs = keys.first(keys.routeLength()),
                 .held = keys.held,
                 .from = now(),
                 .overlays = overlays},
                preview.loop().value_or(Range{now(), now() + animationSeconds})};
    }
    // The seconds count on from stage to stage. A replay can be exported beyond where it has been watched to.
    const Recording& recording = session.recording();
    const double played = world().setup->seconds(std::ssize(recording.inputs()));
    const bool waiting = session.state() == GameSession::State::Ready;
    return {{.start = {world().setup->game, recording.options()},
             .inputs = session.isWatching() ? session.watched()->inputs : recording.inputs(),
             .held = waiting ? std::optional(Keys{}) : std::nullopt,
             .from = played,
             .overlays = overlays},
            {std::max(0.0, std::floor(played) - animationSeconds), std::floor(played) + 1}};
}

} // namespace graze

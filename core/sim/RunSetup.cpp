#include "core/sim/RunSetup.h"

#include "core/base/Limits.h"
#include "core/base/Sorting.h"
#include "core/geometry/Sweep.h"
#include "core/profile/Campaign.h"
#include "core/profile/Constants.h"
#include "core/profile/Sheet.h"
#include "core/profile/Stage.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace graze {
namespace {

/// Finds the parts that fields name.
class Directory {
public:
    explicit Directory(const Profile& profile)
        : m_profile(profile), m_bodies(indexByName(profile.bodies)), m_emitters(indexByName(profile.emitters)),
          m_paths(indexByName(profile.paths)), m_curves(profile.paths.size())
    {
    }

    std::size_t body(std::string_view name) const { return m_bodies.at(name); }
    std::size_t emitter(std::string_view name) const { return m_emitters.at(name); }
    std::optional<std::size_t> anyEmitter(const std::optional<std::string>& name) const
    {
        return name ? std::optional(emitter(*name)) : std::nullopt;
    }
    const Path& path(std::string_view name) const { return m_profile.paths[m_paths.at(name)]; }

    std::shared_ptr<const Curve> curve(std::string_view name)
    {
        std::shared_ptr<const Curve>& made = m_curves[m_paths.at(name)];
        if (!made)
            made = std::make_shared<const Curve>(curveOf(path(name)));
        return made;
    }

private:
    using Index = std::unordered_map<std::string_view, std::size_t>;

    template <class Named>
    static Index indexByName(const std::vector<Named>& list)
    {
        Index index(list.size());
        for (const Named& item : list)
            index.emplace(item.name, index.size());
        return index;
    }

    const Profile& m_profile;
    Index m_bodies;
    Index m_emitters;
    Index m_paths;
    std::vector<std::shared_ptr<const Curve>> m_curves;
};

std::vector<Piece> piecesFor(const Hitbox& hitbox, const Body& body)
{
    std::vector<Piece> pieces;
    for (const Hitbox& part : partsOf(hitbox)) {
        Piece& piece = pieces.emplace_back(Piece{shapeOf(part), turnsWithBody(part) && everTurns(body)});
        piece.swings = piece.turns && turningRadius(piece.shape) > 0;
    }
    return pieces;
}

void planHitbox(RunSetup::BodyPlan& plan, const Body& body, const RunSetup& setup)
{
    plan.pieces = piecesFor(body.hitbox, body);
    if (setup.anyMirrored && isLopsided(body.hitbox))
        plan.mirroredPieces = piecesFor(mirrored(body.hitbox), body);
    plan.tail = body.tail > 0 ? std::max<Step>(1, setup.steps(body.tail)) : 0;
    plan.inPieces = plan.pieces.size() > 1 || !plan.mirroredPieces.empty() || plan.tail > 0;
    plan.core = boundsOf(plan.shape().core());
    for (const Piece& piece : plan.pieces) {
        plan.reach = std::max(plan.reach, piece.shape.reach());
        plan.turns = plan.turns || piece.turns;
        plan.swings = plan.swings || piece.swings;
    }
    plan.winds = plan.swings || body.edge != Body::Edge::Vanish;
    plan.meetsWalls = !setup.walls.empty() && body.wall != Body::AtWall::Pass && body.role != BodyRole::Decor;
    plan.bounces = body.edge == Body::Edge::Bounce || (plan.meetsWalls && body.wall == Body::AtWall::Bounce);

    // However a hitbox turns, it covers a disc as wide as its centre is deep, and stays within its reach.
    Bounds least = plan.shape().bounds();
    if (plan.turns || plan.inPieces) {
        const double depth = -separation(plan.shape(), Shape()).distance;
        least = Bounds{}.grown(depth >= 0 ? depth : -plan.reach);
    }
    const Bounds allowed = setup.profile.canvas.bounds().grown(setup.profile.canvas.margin - 1e-3);
    plan.surelyInside = {allowed.min - least.max, allowed.max - least.min};
}

bool waits(const Profile& profile, Place place)
{
    return partAt<Action>(profile, place).when || std::ranges::any_of(fieldsOf(Part::Action), [&](const Field& field) {
               FieldValue value = takesFormula(field) && field.key != "at" ? field.get(profile, place) : FieldValue{};
               return std::ranges::any_of(formulasIn(value), &Formula::readsState);
           });
}

void addAction(RunSetup::BodyPlan& plan, const RunSetup::ActionPlan& planned)
{
    if (std::holds_alternative<Action::Orbit>(planned.action->effect))
        plan.orbits.push_back(plan.actions.size());
    plan.repeats = plan.repeats || planned.action->every || planned.waits;
    plan.actions.push_back(planned);
}

void planAction(RunSetup::BodyPlan& plan, const Profile& profile, Place place, Directory& directory)
{
    const Action& action = partAt<Action>(profile, place);
    const ActionRules rules = rulesOf(action);
    RunSetup::ActionPlan planned{.action = &action, .place = place, .waits = waits(profile, place)};
    if (rules.starts)
        planned.emitter = plan.starts.emplace_back(directory.emitter(*rules.starts));
    if (const auto* follow = std::get_if<Action::Follow>(&action.effect))
        planned.curve = directory.curve(follow->value);
    if (rules.becomes)
        planned.becomes = plan.successors.emplace_back(directory.body(*rules.becomes));
    addAction(plan, planned);
    plan.seeks = plan.seeks || rules.readsTarget;
    plan.movesItself = plan.movesItself || rules.moves;
    if (place.phase)
        plan.phases.back().endAction = plan.actions.size();
    else
        plan.ownActions = plan.actions.size();
}

/// Settles which action takes a clip's path. It comes after the body's own actions and before those of its phases.
void planPathAction(RunSetup::BodyPlan& plan, std::size_t kind)
{
    static const Action added{.effect = Action::Follow{}};
    const auto follow = std::ranges::find_if(plan.actions, [](const auto& action) { return action.curve != nullptr; });
    if (follow == plan.actions.end())
        plan.actions.push_back({.action = &added, .place = {Part::Body, kind}, .takesClipsPath = true});
    else
        follow->takesClipsPath = true;
    plan.ownActions = plan.actions.size();
}

void planRelations(RunSetup::BodyPlan& plan, const Body& body)
{
    const bool changes =
        std::ranges::any_of(plan.actions, [](const auto& action) { return action.becomes.has_value(); });
    plan.tilts = body.facing == Body::Facing::Target ||
                 (body.facing == Body::Facing::Fixed && body.attach == Body::Attach::Rotation);
    plan.carried = body.attach != Body::Attach::None || !plan.orbits.empty() || plan.tilts;
    plan.bonded = plan.carried || changes || body.passDamage > 0 || endOf(body) != Body::EndsWith::Nothing;
    plan.seeks = plan.seeks || body.facing == Body::Facing::Target;
    plan.mayBeParent = !plan.starts.empty();
    plan.remembers = plan.remembers || changes;
    plan.steered = plan.steered || plan.bonded || plan.bounces || plan.cancelInto;
}

RunSetup::BodyPlan planBody(const RunSetup& setup, std::size_t kind, bool takesPaths, Directory& directory)
{
    const Body& body = setup.profile.bodies[kind];
    RunSetup::BodyPlan plan;
    plan.role = rulesOf(body);
    planHitbox(plan, body, setup);
    plan.life = body.life ? setup.steps(*body.life) : never;
    plan.warmup = setup.steps(body.warmup);
    if (body.onDeath && plan.role.isTarget)
        plan.starts.push_back(plan.onDeath.emplace(directory.emitter(*body.onDeath)));
    if (body.cancelInto)
        plan.successors.push_back(plan.cancelInto.emplace(directory.body(*body.cancelInto)));
    for (const Place place : placesInBody(setup.profile, kind)) {
        plan.seeks = plan.seeks || setup.influence.reaches(place);
        if (place.part == Part::Action) {
            planAction(plan, setup.profile, place, directory);
        } else if (place.part == Part::Phase) {
            plan.phases.push_back({plan.actions.size(), plan.actions.size(),
                                   directory.anyEmitter(partAt<Phase>(setup.profile, place).onEnd)});
            if (plan.phases.back().onEnd)
                plan.starts.push_back(*plan.phases.back().onEnd);
        }
        if (takesPaths && !place.phase && plan.actions.size() == body.actions.size())
            planPathAction(plan, kind);
    }
    // The player decides how long an item stays, and so what it fires.
    plan.seeks = plan.seeks ||
                 (plan.role.isCollected && (!plan.starts.empty() || !plan.phases.empty() || !plan.successors.empty()));
    const bool isFixed = std::holds_alternative<double>(body.hp) && std::holds_alternative<double>(body.score);
    plan.remembers = plan.repeats || !plan.phases.empty() || (plan.role.isTarget && !isFixed);
    plan.steered = !plan.actions.empty() || body.edge != Body::Edge::Vanish || plan.role.isTarget || plan.remembers;
    plan.firstInherited = plan.actions.size();
    return plan;
}

/// For each kind, those that its actions can turn it into.
using NextForms = std::vector<std::vector<std::uint32_t>>;

NextForms nextFormsOf(const RunSetup& setup)
{
    NextForms forms(setup.bodies.size());
    for (std::size_t kind = 0; kind < forms.size(); ++kind) {
        for (const RunSetup::ActionPlan& action : setup.bodies[kind].actions) {
            if (action.becomes)
                forms[kind].push_back(static_cast<std::uint32_t>(*action.becomes));
        }
    }
    return forms;
}

/// The kind, and those that it can become in any number of changes by way of kinds that `admits` lets through.
template <class Admits>
std::vector<std::uint32_t> laterForms(const NextForms& nextForms, std::size_t kind, Admits admits)
{
    std::vector<std::uint32_t> found{static_cast<std::uint32_t>(kind)};
    std::vector<bool> isSeen(nextForms.size());
    isSeen[kind] = true;
    for (std::size_t k = 0; k < found.size(); ++k) {
        for (const std::uint32_t next : nextForms[found[k]]) {
            if (!isSeen[next] && admits(next))
                found.push_back(next);
            isSeen[next] = true;
        }
    }
    return found;
}

/// Gives each kind that has no motion of its own the actions that move the bodies which can become it.
void planInheritance(RunSetup& setup, const NextForms& nextForms)
{
    const std::vector<Body>& bodies = setup.profile.bodies;
    for (std::size_t kind = 0; kind < bodies.size(); ++kind) {
        if (nextForms[kind].empty())
            continue;
        std::vector<RunSetup::ActionPlan> motion;
        std::ranges::copy_if(std::span(setup.bodies[kind].actions).first(setup.bodies[kind].firstInherited),
                             std::back_inserter(motion),
                             [](const auto& planned) { return rulesOf(*planned.action).moves; });
        const std::vector<std::uint32_t> heirs = laterForms(nextForms, kind, [&](std::size_t next) {
            const RunSetup::BodyPlan& plan = setup.bodies[next];
            return !motion.empty() && !plan.movesItself && bodies[next].attach == bodies[kind].attach &&
                   plan.actions.size() - plan.firstInherited + motion.size() <= limits::inheritedActions;
        });
        for (const std::uint32_t heir : std::span(heirs).subspan(1)) {
            for (const RunSetup::ActionPlan& planned : motion)
                addAction(setup.bodies[heir], planned);
        }
    }
}

RunSetup::EmitterPlan planEmitter(const RunSetup& setup, std::size_t index, Directory& directory)
{
    const Profile& profile = setup.profile;
    const Emitter& emitter = profile.emitters[index];
    RunSetup::EmitterPlan plan{directory.body(emitter.body), keyOf(emitter.salt.value_or(emitter.name))};
    if (emitter.bulletml)
        return plan;
    plan.isPool = emitter.keepAlive.has_value();
    plan.variants = emitter.variant == Value(0.0) ? 0 : variantCountOf(profile, profile.bodies[plan.body]);
    plan.readsPlayer = setup.influence.reaches({Part::Emitter, index});
    if (emitter.origin.shape == Origin::Form::Path) {
        plan.origin = directory.curve(emitter.origin.path);
        plan.isOriginClosed = directory.path(emitter.origin.path).closed;
    }
    return plan;
}

void planSpawners(RunSetup& setup)
{
    const std::vector<bool> toEnemies =
        setup.kindsLeadingTo([](const RunSetup::BodyPlan& plan) { return plan.role.isTarget; });
    for (RunSetup::EmitterPlan& emitter : setup.emitters)
        emitter.bringsEnemies = toEnemies[emitter.body];
    for (std::uint32_t kind = 0; kind < setup.bodies.size(); ++kind) {
        setup.bodies[kind].leadsToEnemies = toEnemies[kind];
        if (toEnemies[kind] && !setup.bodies[kind].role.isTarget)
            setup.spawnerKinds.push_back(kind);
    }
}

void planClips(RunSetup& setup, Directory& directory)
{
    const Profile& profile = setup.profile;
    setup.clips.reserve(profile.timeline.size());
    for (const Clip& clip : profile.timeline) {
        setup.clips.push_back({.emitter = directory.anyEmitter(clip.emitter),
                               .delay = setup.steps(clip.start),
                               .duration = clip.duration ? setup.steps(*clip.duration) : never,
                               .waits = clip.after.has_value(),
                               .mirrored = clip.mirror,
                               .readsPlayer = setup.influence.reaches({Part::Clip, setup.clips.size()}),
                               .isAwaited = clip.name && clip.name == profile.rules.clear});
        if (!clip.say.empty() && !clip.muted)
            setup.speakingClips.push_back(static_cast<std::uint32_t>(setup.clips.size() - 1));
        if (setup.clips.back().isAwaited)
            setup.clipToClear = setup.clips.size() - 1;
        if (clip.path)
            setup.clips.back().path = directory.curve(*clip.path);
        if (clip.scroll && !clip.muted)
            setup.scrollingClips.push_back(static_cast<std::uint32_t>(setup.clips.size() - 1));
    }
    const std::vector<std::optional<std::size_t>> awaited = awaitedClips(profile);
    for (std::uint32_t clip = 0; clip < awaited.size(); ++clip) {
        (awaited[clip] ? setup.clips[*awaited[clip]].followers : setup.clipsByStart).push_back(clip);
        if (awaited[clip])
            setup.clips[*awaited[clip]].isAwaited = true;
    }
    sortBy(setup.clipsByStart, [&](std::uint32_t clip) { return setup.clips[clip].delay; });
}

void planTriggers(RunSetup& setup, const Directory& directory, const NextForms& nextForms)
{
    const std::map<std::string, FormulaNames::Declared> variables = variableNamesOf(setup.profile);
    for (const Trigger& trigger : setup.profile.triggers) {
        RunSetup::TriggerPlan& plan = setup.triggers.emplace_back();
        if (trigger.body) {
            setup.bodies[plan.body.emplace(directory.body(*trigger.body))].mayBeParent = true;
            plan.kinds = laterForms(nextForms, *plan.body, [](std::size_t) { return true; });
            for (const std::uint32_t kind : std::span(plan.kinds).subspan(1))
                setup.bodies[kind].keepsFormerKinds = true;
        }
        plan.emitter = directory.anyEmitter(trigger.emit);
        for (const VariableAssignment& assignment : trigger.set) {
            const auto found = variables.find(lowerCase(assignment.variable));
            plan.sets.push_back(found == variables.end() ? std::nullopt : std::optional(found->second.index));
            setup.setsRank = setup.setsRank || !plan.sets.back();
        }
    }
}

bool asksAboutWaves(const Profile& profile)
{
    const auto readsWave = [](const Formula* formula) {
        return formula->reads(RunValue::WaveKills) || formula->reads(RunValue::WaveEscapes);
    };
    return std::ranges::count(profile.triggers, Trigger::Event::Wave, &Trigger::on) > 0 ||
           std::ranges::any_of(placesIn(profile), [&](Place place) {
               return std::ranges::any_of(fieldsOf(place.part), [&](const Field& field) {
                   FieldValue value = takesFormula(field) ? field.get(profile, place) : FieldValue{};
                   return std::ranges::any_of(formulasIn(value), readsWave);
               });
           });
}

/// A wave is of enemies, or of bodies that can become enemies.
void planWaves(RunSetup& setup, const NextForms& nextForms)
{
    const auto isEnemy = [&](std::size_t kind) { return setup.bodies[kind].role.isTarget; };
    if (std::ranges::none_of(std::views::iota(std::size_t{0}, setup.bodies.size()), isEnemy) ||
        !asksAboutWaves(setup.profile))
        return;
    for (RunSetup::EmitterPlan& emitter : setup.emitters)
        emitter.firesWaves =
            std::ranges::any_of(laterForms(nextForms, emitter.body, [](std::size_t) { return true; }), isEnemy);
}

std::shared_ptr<const Profile> withConstantsOf(std::shared_ptr<const Profile> profile, const RunOptions& options)
{
    if (profile->constants.empty() && profile->variables.empty())
        return profile;
    Profile bound = *profile;
    bindConstants(bound, constantValuesOf(bound, options.rank.value_or(bound.rank), options.constants));
    return std::make_shared<const Profile>(std::move(bound));
}

Bounds rangeOf(const Bounds& hitbox, const Bounds& canvas)
{
    // A hitbox larger than the canvas sits in its middle.
    const Bounds range{canvas.min - hitbox.min, canvas.max - hitbox.max};
    const Vec2 middle = range.centre();
    return {{std::min(range.min.x, middle.x), std::min(range.min.y, middle.y)},
            {std::max(range.max.x, middle.x), std::max(range.max.y, middle.y)}};
}

} // namespace

RunSetup::RunSetup(std::shared_ptr<const Profile> checked, RunOptions runOptions)
    : game(std::move(checked)), gameSeed(runOptions.seed),
      sharedProfile(withConstantsOf(playedStage(game, runOptions.stage, runOptions.ship), runOptions)),
      options(std::move(runOptions)), stepRate(profile.rules.stepRate),
      rank(options.rank.value_or(profile.rank)), hitRule{profile.rules.hitMargin,
                                                         profile.rules.touching == Rules::Touching::Hit},
      playerRange(rangeOf(boundsOf(profile.player.hitbox), profile.canvas.bounds())),
      anyMirrored(std::ranges::any_of(profile.timeline, &Clip::mirror))
{
    if (isCampaign(*game))
        options.seed = profile.seed.value_or(gameSeed);
    setPlayerShapes(shapesOf(profile.player.hitbox));
    if (!walls.empty() && profile.player.moves == Player::Moves::Horizontal) // Or a slope would take it off its line.
        playerRange.min.y = playerRange.max.y =
            playerRange.nearest(options.playerStart.value_or(playerStart(profile))).y;
    Directory directory(profile);
    weapon = directory.anyEmitter(profile.player.weapon);
    bomb = directory.anyEmitter(profile.player.bomb);
    playersOptions = directory.anyEmitter(profile.player.options);
    std::vector<bool> takesPaths(profile.bodies.size());
    for (const Clip& clip : profile.timeline) {
        if (clip.path && clip.emitter)
            takesPaths[directory.body(profile.emitters[directory.emitter(*clip.emitter)].body)] = true;
    }
    bodies.reserve(profile.bodies.size());
    for (std::size_t kind = 0; kind < profile.bodies.size(); ++kind)
        bodies.push_back(planBody(*this, kind, takesPaths[kind], directory));
    const NextForms nextForms = nextFormsOf(*this);
    planInheritance(*this, nextForms);
    for (std::uint32_t kind = 0; kind < profile.bodies.size(); ++kind) {
        BodyPlan& plan = bodies[kind];
        planRelations(plan, profile.bodies[kind]);
        if (!plan.phases.empty())
            phasedKinds.push_back(kind);
        if (plan.role.isCollected)
            itemKinds.push_back(kind);
        if (plan.carried)
            carriedKinds.push_back(kind);
        if (plan.bonded)
            bondedKinds.push_back(kind);
        if (profile.bodies[kind].target == Body::Target::Enemy)
            huntingKinds.push_back(kind);
    }
    for (const Emitter& emitter : profile.emitters) {
        BodyPlan& fired = bodies[emitters.emplace_back(planEmitter(*this, emitters.size(), directory)).body];
        fired.steered = fired.steered || emitter.bulletml;
        fired.mayBeParent = fired.mayBeParent || emitter.bulletml;
        fired.remembers = fired.remembers || (emitter.formation && fired.carried);
    }
    for (const std::uint32_t kind : std::views::join(nextForms)) {
        BodyPlan& next = bodies[kind];
        next.changesInto = next.steered = next.remembers = next.mayBeParent = true;
        // The player decides when an item goes, and this one may have children or a place in a pool.
        next.seeks = next.seeks || next.role.isCollected;
    }
    planTriggers(*this, directory, nextForms);
    planWaves(*this, nextForms);
    planSpawners(*this);
    planClips(*this, directory);
}

std::vector<bool> RunSetup::kindsLeadingTo(const std::function<bool(const BodyPlan&)>& hasTrait) const
{
    std::vector<std::vector<std::size_t>> firedBy(bodies.size());
    std::vector<std::size_t> open;
    for (std::size_t kind = 0; kind < bodies.size(); ++kind) {
        if (hasTrait(bodies[kind]))
            open.push_back(kind);
        for (const std::size_t emitter : bodies[kind].starts)
            firedBy[emitters[emitter].body].push_back(kind);
        for (const std::size_t successor : bodies[kind].successors)
            firedBy[successor].push_back(kind);
    }
    std::vector<bool> leads(bodies.size());
    while (!open.empty()) {
        const std::size_t kind = open.back();
        open.pop_back();
        if (!leads[kind])
            open.insert(open.end(), firedBy[kind].begin(), firedBy[kind].end());
        leads[kind] = true;
    }
    return leads;
}

void RunSetup::setPlayerShapes(std::vector<Shape> shapes)
{
    playerShapes = std::move(shapes);
    const Shape& farthest = *std::ranges::max_element(playerShapes, {}, &Shape::reach);
    playerHull = Hull(playerShapes.size() == 1 ? farthest : Shape::circle({}, farthest.reach()));
}

} // namespace graze

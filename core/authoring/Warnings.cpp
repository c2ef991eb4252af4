#include "core/authoring/Warnings.h"

#include "core/authoring/Nudging.h"
#include "core/authoring/Ships.h"
#include "core/authoring/StageWarnings.h"
#include "core/authoring/Uses.h"
#include "core/format/Text.h"
#include "core/profile/Campaign.h"
#include "core/profile/Constants.h"
#include "core/profile/Interactions.h"
#include "core/profile/Stage.h"
#include "core/profile/TextLimits.h"
#include "core/profile/Typical.h"

#include <map>

namespace graze {
namespace {

/// The least and the most that a value can be; none for a formula.
std::optional<Range> spanOf(const Value& value)
{
    if (const double* number = std::get_if<double>(&value))
        return Range{*number, *number};
    const Range* range = std::get_if<Range>(&value);
    return range ? std::optional(*range) : std::nullopt;
}

std::optional<Bounds> spanOf(const Value& x, const Value& y)
{
    const std::optional<Range> across = spanOf(x);
    const std::optional<Range> down = spanOf(y);
    return across && down ? std::optional(Bounds{{across->min, down->min}, {across->max, down->max}}) : std::nullopt;
}

/// A box around every point at which a body can start, relative to the emitter.
std::optional<Bounds> spanOf(const Origin& origin)
{
    if (origin.shape == Origin::Form::Point)
        return spanOf(origin.x, origin.y);
    if (const std::optional<Range> radius = spanOf(origin.radius); radius && origin.shape == Origin::Form::Circle)
        return Bounds{}.grown(radius->max);
    const std::optional<Bounds> from = spanOf(origin.from.x, origin.from.y);
    const std::optional<Bounds> to = spanOf(origin.to.x, origin.to.y);
    return origin.shape == Origin::Form::Line && from && to ? std::optional(from->united(*to)) : std::nullopt;
}

/// The origin's `span`, if the emitter's bodies come near each side of it.
std::optional<Bounds> surelyReached(const Emitter& emitter, const Bounds& span)
{
    constexpr double enoughForEachSide = 8;
    const std::optional<Range> count = spanOf(emitter.count);
    const bool isSpread = emitter.origin.place == Origin::Placing::Random || (count && count->min >= enoughForEachSide);
    return isSpread && emitter.origin.shape != Origin::Form::Point ? std::optional(span) : std::nullopt;
}

bool isBelow(const Value& value, double limit)
{
    const std::optional<Range> span = spanOf(value);
    return span && !reaches(span->max, limit);
}

std::optional<Message> silenceOf(const Script& script)
{
    if (script.program().tops.empty())
        return Message{
            translate("Check", "this BulletML has no action whose label begins with \"top\", so nothing runs")};
    if (!script.program().fires)
        return Message{translate("Check", "this BulletML never fires: no top action reaches a <fire>")};
    return std::nullopt;
}

/// Whether any action of the body, or of its phases, has one of those effects.
template <class... Effects>
bool doesAnyOf(const Body& body)
{
    const auto isOne = [](const Action& action) { return (std::holds_alternative<Effects>(action.effect) || ...); };
    return std::ranges::any_of(body.actions, isOne) || std::ranges::any_of(body.phases, [&](const Phase& phase) {
               return std::ranges::any_of(phase.actions, isOne);
           });
}

/// Whether its file spells the field out.
bool states(const Emitter& emitter, std::string_view key)
{
    const auto row = static_cast<std::size_t>(&fieldOf(Part::Emitter, key) - fieldsOf(Part::Emitter).data());
    return (emitter.stated.rows >> row & 1U) != 0;
}

class Advisor {
public:
    explicit Advisor(const Profile& profile) : m_profile(profile)
    {
        for (const Body& body : profile.bodies)
            m_bodies[body.name] = &body;
        for (const Emitter& emitter : profile.emitters)
            m_emitters[emitter.name] = &emitter;
        NameSets roots;
        for (const Reference& reference : referencesIn(profile)) {
            const Part from = reference.from.part;
            if (from == Part::Clip || isPlayer(from) || (from == Part::Trigger && reference.target() == Part::Emitter))
                roots.of(reference.target()).insert(reference.name);
            note(reference);
        }
        m_running = withDependencies(profile, roots);
        m_hasShots = std::ranges::any_of(profile.bodies, [&](const Body& body) {
            return rulesOf(body.role).strikes && m_running.bodies.contains(body.name);
        });
    }

    Problems advise()
    {
        for (const Place place : playersIn(m_profile))
            checkPlayer(place, partAt<Player>(m_profile, place));
        for (std::size_t i = 0; i < m_profile.bodies.size(); ++i)
            checkBody({Part::Body, i}, m_profile.bodies[i]);
        for (std::size_t i = 0; i < m_profile.emitters.size(); ++i)
            checkEmitter({Part::Emitter, i}, m_profile.emitters[i]);
        for (std::size_t i = 0; i < m_profile.timeline.size(); ++i)
            checkClip({Part::Clip, i}, m_profile.timeline[i]);
        for (std::size_t i = 0; i < m_profile.triggers.size(); ++i)
            checkTrigger({Part::Trigger, i}, m_profile.triggers[i]);
        for (std::size_t i = 0; i < m_profile.paths.size(); ++i) {
            if (!m_usedPaths.contains(m_profile.paths[i].name))
                warnOfUnused({Part::Path, i}, translate("Check", "nothing follows this path, or starts on it"));
        }
        for (const Place place : placesIn(m_profile))
            checkTexts(place);
        return std::move(m_warnings);
    }

private:
    void note(const Reference& reference)
    {
        const Place from = reference.from;
        if (reference.target() == Part::Path)
            m_usedPaths.insert(reference.name);
        if (reference.target() == Part::Clip)
            m_awaited.insert(reference.name);
        if (reference.target() == Part::Body && from.part != Part::Trigger)
            m_made.insert(reference.name);
        if (reference.target() == Part::Body && from.part == Part::Action) // It keeps the children that it had.
            m_parents.insert(reference.name);
        if (reference.target() != Part::Emitter)
            return;
        if (const Body& child = bodyOf(reference.name); !isAttached(child) && !doesAnyOf<Action::Become>(child))
            return;
        if (from.part == Part::Body || from.part == Part::Phase || from.part == Part::Action)
            m_parents.insert(m_profile.bodies[from.index].name);
        if (from.part == Part::Trigger && m_profile.triggers[from.index].body)
            m_parents.insert(*m_profile.triggers[from.index].body);
    }

    /// What a ship has from the player is reported once, for the player.
    void checkPlayer(Place place, const Player& player)
    {
        const auto warnIf = [&](bool isAmiss, std::string_view key, Text text) {
            if (isAmiss && isOwn(m_profile, place, fieldOf(place.part, key)))
                warn(place, key, text);
        };
        const auto isOutside = [](std::optional<double> at, int side) { return at && (*at < 0 || *at > side); };
        const bool isBeside = isOutside(player.x, m_profile.canvas.width);
        warnIf(isBeside || isOutside(player.y, m_profile.canvas.height), isBeside ? "x" : "y",
               translate("Check", "this is outside the canvas, so the player starts at its border"));
        warnIf(player.weapon && rulesOf(bodyOf(*player.weapon)).hurtsPlayer, "weapon",
               translate("Check", "the weapon's body does not have the role \"shot\", so it hurts the player"));
        warnIf(player.options && rulesOf(bodyOf(*player.options)).hurtsPlayer, "options",
               translate("Check", "the options hurt the player; give their body the role \"decor\" or \"shot\""));
    }

    /// A shared part may be there for another stage.
    void warnOfUnused(Place place, Text text)
    {
        if (statedAt(m_profile, place).includedFrom == 0)
            warn(place, {}, text);
    }

    /// `body` is the one that the formulas of that part read.
    void checkChildren(Place place, const std::string& body)
    {
        if (m_parents.contains(body))
            return;
        for (const Field& field : fieldsOf(place.part)) {
            FieldValue value =
                takesFormula(field) && field.belongsAt(m_profile, place) ? field.get(m_profile, place) : FieldValue{};
            if (std::ranges::any_of(formulasIn(value),
                                    [](const Formula* formula) { return formula->reads(RunValue::Children); }))
                warn(place, field.key,
                     translate("Check",
                               "\"children\" is always 0 here, since \"%1\" fires no body that is attached to it"),
                     {body});
        }
    }

    void checkTrigger(Place place, const Trigger& trigger)
    {
        if (!trigger.body)
            return;
        checkChildren(place, *trigger.body);
        const RoleRules role = rulesOf(m_bodies.at(*trigger.body)->role);
        if (doesAnyOf<Action::Become>(*m_bodies.at(*trigger.body))) // Its later forms count too.
            return;
        if (trigger.on && isOfEnemy(*trigger.on) && !role.isTarget)
            warn(place, "body", translate("Check", "this trigger never runs: that only happens to an enemy"));
        if (trigger.on == Trigger::Event::Collect && !role.isCollected)
            warn(place, "body", translate("Check", "this trigger never runs: only an item can be collected"));
    }

    void checkAttachment(Place place, const Emitter& emitter)
    {
        const Body& body = *m_bodies.at(emitter.body);
        const bool keepsPlace = body.attach == Body::Attach::Position || body.attach == Body::Attach::Rotation;
        if (emitter.formation && !keepsPlace)
            warn(place, "formation",
                 translate("Check",
                           "this has no effect unless the body is attached to its parent's position or rotation"));
        const bool isSteered =
            doesAnyOf<Action::Speed, Action::Follow, Action::MoveTo, Action::Detach, Action::Become, Action::Home>(
                body);
        if (keepsPlace && !emitter.formation && !isSteered && emitter.speed == Emitter().speed &&
            !states(emitter, "speed"))
            warn(place, "speed",
                 translate("Check", "the attached body drifts away from its parent at this speed; make it 0 to keep "
                                    "the body in place"));
    }

    void checkTexts(Place place)
    {
        const auto check = [&](std::string_view key, const std::string& text, std::size_t most = limits::shownText) {
            if (cutShort(text, most) != text)
                warn(place, key, translate("Check", "players see only the first %1 characters of this text"),
                     {std::to_string(most)});
        };
        if (place.part == Part::Game) {
            check("name", m_profile.name);
            check("description", m_profile.description, limits::shownDescription);
        } else if (place.part == Part::Title) {
            check("title", partAt<Title>(m_profile, place).title);
        } else if (place.part == Part::Level || place.part == Part::Ship) {
            check("name", nameAt(m_profile, place));
        } else if (place.part == Part::Phase) {
            check("name", partAt<Phase>(m_profile, place).name.value_or(""));
        } else if (place.part == Part::Clip) {
            check("announce", partAt<Clip>(m_profile, place).announce.value_or(""));
        } else if (place.part == Part::Line) {
            check("speaker", partAt<DialogueLine>(m_profile, place).speaker);
            check("text", partAt<DialogueLine>(m_profile, place).text, limits::shownDescription);
        }
    }

    const Body& bodyOf(const std::string& emitter) const { return *m_bodies.at(m_emitters.at(emitter)->body); }

    void warn(Place place, std::string_view key, Text text, std::vector<Message::Argument> arguments = {})
    {
        if (m_warnings.size() == limits::problemsReported)
            return;
        m_warnings.push_back(problemAt(m_profile, place, key, {text, std::move(arguments)}));
        m_warnings.back().severity = Problem::Severity::Warning;
    }

    void checkBody(Place place, const Body& body)
    {
        if (!m_made.contains(body.name))
            warnOfUnused(place, translate("Check", "no emitter fires this body"));
        if (body.life && body.warmup > 0 && body.warmup >= *body.life)
            warn(place, "warmup", translate("Check", "the warm-up lasts the body's whole life, so it never hurts"));
        if (body.attach == Body::Attach::Ground &&
            std::ranges::all_of(m_profile.timeline, [](const Clip& clip) { return clip.scroll.value_or(0) == 0; }))
            warn(place, "attach", translate("Check", "the ground never moves, since no clip sets a scroll"));
        const bool endsByItself = !body.phases.empty() && body.phases.back().until;
        if (body.onDeath && (!rulesOf(body.role).isTarget || (!m_hasShots && !endsByItself)))
            warn(place, "onDeath",
                 translate("Check", "this never fires: it needs the role \"enemy\" and a shot to bring it down"));
        for (const Place inner : placesInBody(m_profile, place.index)) {
            checkChildren(inner, body.name);
            if (inner.part == Part::Phase && !partAt<Phase>(m_profile, inner).timeout &&
                !partAt<Phase>(m_profile, inner).until && (!rulesOf(body.role).isTarget || !m_hasShots))
                warn(inner, "hp",
                     translate("Check", "this phase never ends: it needs a timeout, or the role \"enemy\" and a shot"));
            if (inner.part == Part::Action &&
                std::holds_alternative<Action::Follow>(partAt<Action>(m_profile, inner).effect) &&
                partAt<Action>(m_profile, inner).over == Value(0.0))
                warn(inner, "over", translate("Check", "with no time, the body crosses the whole path in one step"));
            if (inner.part == Part::Action)
                checkRepeat(inner, partAt<Action>(m_profile, inner));
        }
        for (std::size_t i = 0; body.life && i < body.actions.size(); ++i) {
            if (const std::optional<Range> at = spanOf(body.actions[i].at); at && at->min >= *body.life)
                warn({Part::Action, place.index, i}, "at",
                     translate("Check", "the body's life ends before this action starts"));
        }
    }

    void checkRepeat(Place place, const Action& action)
    {
        const std::optional<Range> every = action.every ? spanOf(*action.every) : std::nullopt;
        const std::optional<Range> over = spanOf(action.over);
        const bool startsSlowly = action.ease == Action::Ease::In || action.ease == Action::Ease::InOut;
        if (every && over && every->max < over->min / 2 && startsSlowly && durationOf(action) == Duration::Eased)
            warn(place, "over",
                 translate("Check", "the change starts again before it is half done, so it lags far behind; make this "
                                    "0 to follow at once"));
    }

    void checkEmitter(Place place, const Emitter& emitter)
    {
        if (!m_running.emitters.contains(emitter.name))
            warnOfUnused(place, translate("Check", "nothing runs this emitter; give it a clip, a body or the player"));
        if (emitter.bulletml)
            return checkScript(place, emitter);
        checkAttachment(place, emitter);
        const std::optional<Range> gap = emitter.gapWidth ? spanOf(*emitter.gapWidth) : std::nullopt;
        if (isBelow(emitter.keepAlive.value_or(emitter.count), 1))
            warn(place, emitter.keepAlive ? "keepAlive" : "count",
                 translate("Check", "this is under 1, so nothing is fired"));
        else if (!emitter.keepAlive && isBelow(emitter.stack, 1))
            warn(place, "stack", translate("Check", "this is under 1, so nothing is fired"));
        else if (!emitter.keepAlive && emitter.volleys && isBelow(*emitter.volleys, 1))
            warn(place, "volleys", translate("Check", "this is under 1, so nothing is fired"));
        else if (!emitter.keepAlive && gap && emitter.gapIndex.value_or(0.0) == Value(0.0) &&
                 isBelow(emitter.count, roundedDown(gap->min) + 1))
            warn(place, "gap.width", translate("Check", "the gap leaves out every body"));
        if (!emitter.keepAlive && !(emitter.volleys && isBelow(*emitter.volleys, 2)))
            checkInterval(place, emitter);
    }

    /// For a formula, that of the first volley; for a random one, the mean.
    void checkInterval(Place place, const Emitter& emitter)
    {
        constexpr int samples = 64;
        const int rate = m_profile.rules.stepRate;
        const Variables first = withTypicalVolley(emitter, {.rank = m_profile.rank});
        double asked = 0;
        double real = 0;
        const int taken = std::holds_alternative<double>(emitter.interval) ? 1 : samples;
        for (int k = 0; k < taken; ++k) {
            const double seconds = evaluate(emitter.interval, first, {.fixed = (k + 0.5) / taken});
            if (!(std::abs(seconds) <= limits::magnitude))
                return;
            asked += seconds / taken;
            real += static_cast<double>(std::max<std::int64_t>(1, stepsIn(seconds, rate))) / rate / taken;
        }
        if (reaches(asked / 10, std::abs(real - asked)))
            return;
        const double grain = real < 0.01 ? 0.0001 : 0.001;
        warn(place, "interval",
             translate("Check", "%1 s runs as %2 s, since volleys come on whole steps, of which there are %3 a second"),
             {numberText(snapped(asked, grain / 10)), numberText(snapped(real, grain)), std::to_string(rate)});
    }

    void checkScript(Place place, const Emitter& emitter)
    {
        for (const Problem& own : scriptWarnings(*emitter.bulletml)) {
            if (m_warnings.size() == limits::problemsReported)
                return;
            m_warnings.push_back(problemAt(m_profile, place, "bulletml", own.message));
            m_warnings.back().severity = own.severity;
            m_warnings.back().scriptLine = own.scriptLine;
        }
        for (const Field& field : fieldsOf(Part::Emitter)) {
            if (!suits(emitter, field) && field.get(m_profile, place) != defaultOf(Part::Emitter, field))
                warn(place, field.key, translate("Check", "this has no effect beside \"bulletml\""));
        }
    }

    void checkClip(Place place, const Clip& clip)
    {
        const Rules& rules = m_profile.rules;
        if (rules.survive && clip.start >= *rules.survive)
            warn(place, "start", translate("Check", "the game is won before this clip starts"));
        if (clip.after && clip.after == rules.clear)
            warn(place, "after", translate("Check", "the game is won before this clip starts"));
        if (clip.duration && stepsIn(*clip.duration, rules.stepRate) == 0)
            warn(place, "duration", translate("Check", "the clip is shorter than a step, so it never fires"));
        if (!clip.emitter)
            return;
        const Emitter& emitter = *m_emitters.at(*clip.emitter);
        if (clip.name && m_awaited.contains(*clip.name) && !clip.duration && !emitter.bulletml &&
            (!emitter.volleys || emitter.keepAlive))
            warn(place, "duration",
                 translate("Check", "something waits for this clip, but it fires for ever; give it a duration, or its "
                                    "emitter a number of volleys"));
        if (clip.path && emitter.speed == Value(0.0) && !emitter.bulletml &&
            !doesAnyOf<Action::Follow>(bodyOf(*clip.emitter)))
            warn(place, "path",
                 translate("Check",
                           "its bodies have no speed and no Follow action, so they never set out on this path"));
        const std::optional<Bounds> at = spanOf(clip.x, clip.y);
        std::optional<Bounds> origin = spanOf(emitter.origin);
        if (!at || !origin || emitter.bulletml)
            return;
        if (clip.mirror)
            origin = Bounds{{-origin->max.x, origin->min.y}, {-origin->min.x, origin->max.y}};
        const Body& body = bodyOf(*clip.emitter);
        const Bounds extent = body.facing != Body::Facing::Fixed || clip.mirror ? Bounds{}.grown(reachOf(body.hitbox))
                                                                                : boundsOf(body.hitbox);
        const Bounds born{at->min + origin->min + extent.min, at->max + origin->max + extent.max};
        const Bounds allowed = m_profile.canvas.bounds().grown(m_profile.canvas.margin);
        if (!born.meets(allowed)) {
            warn(place, born.max.x < allowed.min.x || born.min.x > allowed.max.x ? "x" : "y",
                 translate("Check", "its bodies are born outside the canvas's margin and go at once"));
        } else if (const std::optional<Bounds> reached = surelyReached(emitter, *origin);
                   reached && (at->max.x + reached->min.x + extent.max.x < allowed.min.x ||
                               at->max.y + reached->min.y + extent.max.y < allowed.min.y ||
                               at->min.x + reached->max.x + extent.min.x > allowed.max.x ||
                               at->min.y + reached->max.y + extent.min.y > allowed.max.y)) {
            warn(place, "emitter",
                 translate("Check", "some of its bodies are born outside the canvas's margin and go at once; widen the "
                                    "margin, or bring the origin in"));
        }
    }

    const Profile& m_profile;
    NameSets m_running;
    std::map<std::string_view, const Body*> m_bodies;
    std::map<std::string_view, const Emitter*> m_emitters;
    std::set<std::string> m_made;    ///< The bodies that are fired, or that others turn into.
    std::set<std::string> m_parents; ///< The bodies that can have children.
    std::set<std::string> m_usedPaths;
    std::set<std::string> m_awaited;
    bool m_hasShots = false;
    Problems m_warnings;
};

} // namespace

Problems scriptWarnings(const Script& script)
{
    Problems warnings;
    if (std::optional<Message> silence = silenceOf(script))
        warnings.push_back({.message = std::move(*silence), .severity = Problem::Severity::Warning});
    for (const Script::Remark& remark : script.program().warnings)
        warnings.push_back(
            {.message = remark.message, .severity = Problem::Severity::Warning, .scriptLine = remark.line});
    return warnings;
}

std::optional<Message> silenceOf(const Profile& profile)
{
    std::optional<Message> silence;
    if (!scriptedEmitter(profile))
        return silence;
    for (const Clip& clip : profile.timeline) {
        const Emitter* emitter = emitterOf(profile, clip);
        silence = emitter && emitter->bulletml ? silenceOf(*emitter->bulletml) : std::nullopt;
        if (!silence)
            break;
    }
    return silence;
}

Problems warningsIn(const Profile& profile)
{
    Problems warnings = Advisor(profile).advise();
    for (std::size_t stage = 0; stage < profile.stages.size(); ++stage) {
        if (!profile.stages[stage].profile)
            continue;
        const Place place{Part::Stage, stage};
        for (Problem warning : warningsOfStage(profile, stage)) {
            warning.path = pathOf(profile, place, warning.path);
            warning.place = place;
            warning.key.clear();
            warnings.push_back(std::move(warning));
        }
    }
    warnings.resize(std::min(warnings.size(), limits::problemsReported));
    return warnings;
}

} // namespace graze

#include "editor/timeline/TimelineCommands.h"

#include "core/authoring/Edits.h"
#include "core/authoring/Gizmo.h"
#include "core/authoring/Nudging.h"
#include "core/authoring/Retiming.h"
#include "core/io/Translate.h"
#include "editor/inspector/ActionMenu.h"
#include "editor/timeline/PlotStrip.h"
#include "editor/timeline/TrackPainter.h"
#include "editor/widgets/Widgets.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace graze {
namespace {

/// A name from the profile as the text of a menu's item.
QString itemText(const QString& name)
{
    return name.simplified().left(60).replace('&', "&&");
}

/// It goes when Enter or leaving it has entered its text, or when Esc has dropped that.
class NameField : public QLineEdit {
public:
    NameField(const QString& name, QWidget& owner, std::function<void(const QString&)> enter)
        : QLineEdit(name, &owner), m_enter(std::move(enter))
    {
    }

protected:
    bool event(QEvent* event) override
    {
        const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
        const int key = isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter) {
            event->accept();
            if (event->type() == QEvent::KeyPress) {
                finish(key != Qt::Key_Escape);
                parentWidget()->setFocus();
            }
            return true;
        }
        if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
            finish(true);
        return QLineEdit::event(event);
    }

private:
    void finish(bool enters)
    {
        if (const auto enter = std::exchange(m_enter, nullptr); enter && enters)
            enter(text().simplified());
        deleteLater();
    }

    std::function<void(const QString&)> m_enter;
};

} // namespace

TimelineCommands::TimelineCommands(Timeline& timeline, Document& document, Preview& preview, QWidget* canvas)
    : QObject(&timeline), addAction(actionMenu(&timeline, [&preview] { return preview.seconds(); })),
      watch(new QMenu(tr("&Watch Values"), &timeline)), all(new QMenu(tr("Time&line"), &timeline)),
      m_timeline(timeline), m_document(document), m_preview(preview),
      m_moveToGroup(new QMenu(tr("Move &to Group"), &timeline))
{
    openActions = makeAction(this, {"openActions", tr("&Open Its Actions"), {}, {Qt::Key_E}}, [this] {
        m_timeline.openActions(*actionOwner());
        m_timeline.setFocus();
    });
    showStage = makeAction(this, {"showStage", tr("&Back to the Stage"), "up", {Qt::Key_Backspace}}, [this] {
        m_timeline.showStage();
        m_timeline.setFocus();
    });
    m_forClips = {
        makeAction(this, {"mute", tr("Mute or Unmute"), {}, {Qt::Key_M}}, [this] { m_timeline.toggleMute(clips()); }),
        makeAction(this, {"solo", tr("Solo or Unsolo"), {}, {Qt::Key_S}}, [this] { m_timeline.toggleSolo(clips()); })};
    makeGroupActions();
    m_foldAnalysis = makeAction(this, {"foldAnalysis", tr("Fold or Unfold the A&nalysis")},
                                [this] { m_timeline.setAnalysisFolded(!m_timeline.isAnalysisFolded()); });
    watch->setIcon(icon("shown"));

    all->addActions({openActions, addAction->menuAction(), showStage});
    all->addSeparator();
    all->addActions(m_forClips + m_forGroups + QList{m_foldAll});
    all->addSeparator();
    all->addActions({watch->menuAction(), m_foldAnalysis});
    for (QAction* action : all->actions()) {
        if (!action->shortcut().isEmpty() && !action->shortcut()[0].keyboardModifiers().testFlag(Qt::ControlModifier))
            confineShortcut(action, {&timeline, canvas});
    }
    timeline.installEventFilter(this);
    connect(m_moveToGroup, &QMenu::aboutToShow, this, &TimelineCommands::listGroups);
    connect(watch, &QMenu::aboutToShow, this, &TimelineCommands::listWatches);
    connect(&timeline, &Timeline::openedChanged, this, &TimelineCommands::refresh);
    connect(&document, &Document::selectionChanged, this, &TimelineCommands::refresh);
    connect(&document, &Document::changed, this, &TimelineCommands::refresh);
    refresh();
}

void TimelineCommands::makeGroupActions()
{
    m_forClips << makeAction(this, {"group", tr("&Group"), {}, {tr("Ctrl+Shift+G")}}, [this] { group(); })
               << m_moveToGroup->menuAction();
    m_forGroups = {makeAction(this, {"ungroup", tr("&Ungroup")}, [this] { setGroup(tr("Ungroup"), std::nullopt); }),
                   makeAction(this, {"renameGroup", tr("&Rename the Group")},
                              [this] { startRenaming(*groupsOf(clips()).begin()); }),
                   makeAction(this, {"foldGroup", tr("&Fold or Unfold the Group"), {}, {Qt::Key_C}},
                              [this] { toggleFolded(groupsOf(clips())); })};
    m_foldAll = makeAction(this, {"foldGroups", tr("Fold or Unfold A&ll Groups"), {}, {Qt::SHIFT | Qt::Key_C}},
                           [this] { toggleFolded(allGroups()); });
}

void TimelineCommands::fillContextMenu(QMenu& menu, double seconds)
{
    if (m_timeline.opened())
        menu.addMenu(actionMenu(&menu, [seconds] { return seconds; }));
    for (QAction* action : QList{openActions, showStage} + m_forClips + m_forGroups + QList{m_foldAll}) {
        if (action->isEnabled())
            menu.addAction(action);
    }
}

// While a whole group is selected, F2 is for its name and not for that of its first clip.
bool TimelineCommands::eventFilter(QObject*, QEvent* event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_F2)
        return false;
    for (const Bar& bar : m_timeline.tracks().bars) {
        if (bar.kind != Bar::Kind::Group || !std::ranges::is_permutation(bar.places, clips()))
            continue;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            startRenaming(*groupsOf(bar.places).begin());
        return true;
    }
    return false;
}

std::set<std::string> TimelineCommands::groupsOf(const std::vector<Place>& clips) const
{
    std::set<std::string> names;
    for (const Place clip : clips) {
        if (const std::optional<std::string>& name = m_document.profile().timeline[clip.index].group)
            names.insert(*name);
    }
    return names;
}

std::set<std::string> TimelineCommands::allGroups() const
{
    return groupsOf(placesOf(m_document.profile(), {Part::Clip}));
}

std::optional<Place> TimelineCommands::actionOwner() const
{
    const Profile& profile = m_document.profile();
    const Place selected = m_document.selection();
    if (selected.part == Part::Phase || selected.part == Part::Body)
        return selected;
    const bool fires = selected.part == Part::Clip || selected.part == Part::Emitter;
    const std::optional<std::size_t> emitter = fires ? emitterFor(profile, selected) : std::nullopt;
    return emitter ? placeNamed(profile, Part::Body, profile.emitters[*emitter].body) : std::nullopt;
}

void TimelineCommands::group()
{
    const std::set<std::string> taken = allGroups();
    const std::string name = firstFreeName(Part::Clip, tr("group").toStdString(),
                                           [&](const std::string& offered) { return taken.contains(offered); });
    m_timeline.setFolded({name}, false);
    setGroup(tr("Group"), name);
    startRenaming(name);
}

void TimelineCommands::setGroup(const QString& label, const std::optional<std::string>& name)
{
    finishTyping();
    m_document.edit(label, [&](Profile& profile) {
        for (const Place clip : clips())
            profile.timeline[clip.index].group = name;
    });
}

void TimelineCommands::startRenaming(const std::string& group)
{
    constexpr int width = 180;
    const TimelineLayout layout = m_timeline.currentLayout();
    const auto bar = std::ranges::find_if(m_timeline.tracks().bars, [&](const Bar& each) {
        return each.kind == Bar::Kind::Group && m_document.profile().timeline[each.place().index].group == group;
    });
    if (bar == m_timeline.tracks().bars.end() || !m_timeline.isVisible())
        return;
    auto* field = new NameField(shown(group), m_timeline,
                                [this, group](const QString& name) { renameGroup(group, name.toStdString()); });
    connect(&m_document, &Document::replaced, field, &QObject::deleteLater);
    field->setAccessibleName(tr("Name of the group"));
    const QPoint corner = boxOf(layout, *bar).topLeft().toPoint();
    const int height = field->sizeHint().height();
    field->setGeometry(
        std::max(TimelineLayout::headerWidth, std::min(corner.x(), m_timeline.viewport()->width() - width)),
        std::max(qRound(layout.tracksTop()), std::min(corner.y(), m_timeline.viewport()->height() - height)), width,
        height);
    field->selectAll();
    field->show();
    field->setFocus();
}

void TimelineCommands::renameGroup(const std::string& group, const std::string& name)
{
    if (name.empty())
        return;
    m_timeline.setFolded({name}, m_timeline.isFolded(group));
    const Document::Refusal refusal = m_document.edit(tr("Rename Group"), [&](Profile& profile) {
        for (Clip& clip : profile.timeline) {
            if (clip.group == group)
                clip.group = name;
        }
    });
    if (refusal)
        showError(&m_timeline, tr("The profile was not changed."), shown(*refusal));
}

void TimelineCommands::toggleFolded(const std::set<std::string>& groups)
{
    m_timeline.setFolded(
        groups, !std::ranges::all_of(groups, [&](const std::string& name) { return m_timeline.isFolded(name); }));
}

QMenu* TimelineCommands::actionMenu(QWidget* parent, const std::function<double()>& seconds)
{
    QMenu* menu = ActionMenu::make(parent, [this, seconds](Behaviour behaviour) {
        finishTyping();
        const Place owner = *m_timeline.opened();
        const double at = snapped(std::max(0.0, seconds() - m_timeline.tracks().extent.min), 0.05);
        m_document.editAndSelectParts(tr("Add Action"), [&](Profile& profile) {
            std::vector<Place> added;
            for (Place next = addBehaviour(profile, owner, behaviour, inUsersLanguage);
                 next.part == Part::Action && exists(profile, next); ++next.action)
                added.push_back(next);
            if (!added.empty())
                moveInTime(profile, added, at - typicalSeconds(profile, partAt<Action>(profile, added.front()).at));
            return added;
        });
        m_timeline.setFocus();
    });
    menu->setTitle(tr("Add A&ction"));
    menu->setIcon(icon("add"));
    return menu;
}

void TimelineCommands::listGroups()
{
    m_moveToGroup->clear();
    for (const std::string& name : allGroups())
        m_moveToGroup->addAction(itemText(shown(name)), this, [this, name] { setGroup(tr("Move to Group"), name); });
}

void TimelineCommands::listWatches()
{
    watch->clear();
    for (const Watch& each : watchesIn(m_document.profile())) {
        QAction* item = watch->addAction(itemText(PlotStrip::titleOf(each)));
        item->setCheckable(true);
        item->setChecked(std::ranges::count(m_preview.watched(), each) > 0);
        connect(item, &QAction::triggered, this, [this, each](bool on) { m_preview.setWatched(each, on); });
    }
}

void TimelineCommands::refresh()
{
    const bool isOpened = m_timeline.opened().has_value();
    const bool hasGroups = !isOpened && !allGroups().empty();
    const std::optional<Place> owner = actionOwner();
    openActions->setEnabled(owner && owner != m_timeline.opened());
    showStage->setEnabled(isOpened);
    addAction->menuAction()->setEnabled(isOpened);
    for (QAction* action : m_forClips)
        action->setEnabled(!clips().empty());
    m_moveToGroup->menuAction()->setEnabled(hasGroups && !clips().empty());
    for (QAction* action : m_forGroups)
        action->setEnabled(!groupsOf(clips()).empty());
    m_foldAll->setEnabled(hasGroups);
}

} // namespace graze

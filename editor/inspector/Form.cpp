#include "editor/inspector/Form.h"

#include "core/authoring/Dialogue.h"
#include "core/authoring/Edits.h"
#include "core/authoring/PartLists.h"
#include "core/authoring/Presets.h"
#include "core/authoring/StageEdits.h"
#include "core/io/Translate.h"
#include "core/profile/Campaign.h"
#include "editor/document/PartNames.h"
#include "editor/document/ProjectActions.h"
#include "editor/inspector/ActionMenu.h"
#include "editor/inspector/ChildMenu.h"
#include "editor/inspector/ConditionEditor.h"
#include "editor/inspector/ConstantSliders.h"
#include "editor/inspector/FieldRow.h"
#include "editor/inspector/FiguresEditor.h"
#include "editor/inspector/FileNote.h"
#include "editor/inspector/PartLinks.h"
#include "editor/inspector/PatternPicker.h"
#include "editor/inspector/PicturePanel.h"
#include "editor/inspector/ShipNote.h"
#include "editor/inspector/SoundPanel.h"
#include "editor/inspector/TriggerPanel.h"
#include "editor/outline/Outline.h"
#include "editor/widgets/LineField.h"
#include "editor/widgets/PartIcon.h"
#include "editor/widgets/Widgets.h"

#include <QCheckBox>
#include <QMenu>
#include <QPushButton>

namespace graze {
namespace {

/// Of a longer list of actions, lines or titles, only the start is shown.
constexpr std::size_t mostCards = 64;

bool opensByDefault(Part part, Section section)
{
    if (part == Part::Screen)
        return true;
    return section != Section::Timing && section != Section::Gap && section != Section::Randomness &&
           section != Section::Lifetime && section != Section::Stack && section != Section::Tail &&
           section != Section::Supplies && section != Section::Order && section != Section::Sound &&
           section != Section::Parent && section != Section::Project;
}

/// A block of the form with a line above it.
QBoxLayout* addBlock(QBoxLayout& lines)
{
    auto* frame = new QFrame;
    frame->setProperty("role", "rule");
    lines.addWidget(frame);
    QBoxLayout* block = column(frame);
    block->setContentsMargins(0, spacing::tight, 0, 0);
    return block;
}

} // namespace

template <class Panel, class... Arguments>
void Form::addPanel(Arguments... arguments)
{
    auto* panel = new Panel(m_document, arguments...);
    m_lines->addWidget(panel);
    connect(this, &Form::refreshed, panel, &Panel::refresh);
}

Form::Form(Document& document, const PartActions& parts, Folding& folding, QWidget* parent)
    : QWidget(parent), m_document(document), m_folding(folding), m_place(document.selection()),
      m_layoutKey(layoutKey()), m_lines(column(this, spacing::tight + 2))
{
    m_lines->setContentsMargins(spacing::normal, spacing::tight, spacing::tight, spacing::normal);
    addHeader();
    if (document.project().files.size() > 1)
        addPanel<FileNote>(m_place);
    if (m_place.part == Part::Emitter && !isScripted() && !isOfSeveral())
        addPanel<PatternPicker>(m_place.index);
    if (m_place.part == Part::Picture && !isOfSeveral())
        addPanel<PicturePanel>(m_place.index);
    if (m_place.part == Part::Sound && !isOfSeveral())
        addPanel<SoundPanel>(m_place.index);
    if (isPlayer(m_place.part) && !isOfSeveral())
        addPanel<ShipNote>(m_place);
    if (!isOfSeveral())
        addStageButtons(parts);
    if (m_place.part == Part::Clip && !isOfSeveral() && !listedPlaces().empty())
        addList(tr("Dialogue"), tr("Add Line"), nullptr);
    for (int section = 0; section < static_cast<int>(Section::Hidden); ++section) {
        addSection(static_cast<Section>(section));
        if ((m_place.part == Part::Body || m_place.part == Part::Phase) &&
            static_cast<Section>(section) == Section::Look && !isOfSeveral())
            addList(tr("Actions"), tr("Add Action"), actionChoices());
    }
    if ((m_place.part == Part::Canvas || m_place.part == Part::Layer) && !isOfSeveral())
        addLayerButtons(parts);
    if (m_place.part == Part::Trigger && !isOfSeveral()) // Below the fields, which then stay put as it grows.
        addPanel<TriggerPanel>(m_place.index);
    if ((m_place.part == Part::Variable || m_place.part == Part::Trigger) && !isOfSeveral())
        addStateButtons();
    if (m_place.part == Part::Screen && !isOfSeveral())
        addGameRows();
    if (m_place.part == Part::Rules)
        addList(tr("Result titles"), tr("Add Title"), titleChoices());
    if (m_place.part == Part::Constant || (m_place.part == Part::Game && !isCampaign(document.profile())))
        addPanel<ConstantSliders>();
    if (!isOfSeveral() && !isScripted())
        addPanel<PartLinks>(m_place, PartLinks::Show::Users);
    if (isScripted()) // Its text takes the room that is left.
        m_lines->setStretchFactor(m_folds.front().frame, 1);
    else
        m_lines->addStretch();
    refresh();
}

bool Form::isScripted() const
{
    const Place place = m_document.selection();
    return place.part == Part::Emitter && partAt<Emitter>(m_document.profile(), place).bulletml;
}

std::vector<Place> Form::listedPlaces() const
{
    std::vector<Place> places;
    const Place owner = m_document.selection();
    for (const Part part : partsIn(owner.part)) {
        const bool hasCards = part == Part::Action || part == Part::Title || part == Part::Line;
        for (std::size_t k = 0; hasCards && k < countOf(m_document.profile(), part, owner); ++k)
            places.push_back(placeIn(owner, part, k));
    }
    return places;
}

std::vector<std::size_t> Form::layoutKey() const
{
    const Profile& profile = m_document.profile();
    std::vector key{static_cast<std::size_t>(m_document.selection().part), m_document.selection().index};
    key.insert(key.end(), {m_document.selection().phase.value_or(0), m_document.editedTogether().size(),
                           isScripted() ? 1U : 0U, m_document.project().files.size()});
    if (m_document.selection().part == Part::Game)
        key.push_back(profile.variables.size());
    if (m_document.selection().part == Part::Trigger)
        key.push_back(profile.triggers[m_document.selection().index].set.size());
    for (const Place place : listedPlaces())
        key.push_back(place.part == Part::Action  ? partAt<Action>(profile, place).effect.index()
                      : place.part == Part::Title ? partAt<Title>(profile, place).earnedAt.index()
                                                  : 0);
    return key;
}

void Form::addHeader()
{
    QBoxLayout* line = row(nullptr, spacing::normal);
    m_lines->addLayout(line);
    auto* picture = new QLabel;
    picture->setPixmap(iconOf(m_place.part).pixmap(QSize(18, 18), devicePixelRatio()));
    line->addWidget(picture);
    QLabel* kind = plainLabel(shown(labelOf(m_place.part)), "title");
    kind->setMinimumSize(68, 24);
    line->addWidget(kind);
    if (isOfSeveral())
        line->addWidget(
            plainLabel(tr("%1 selected: edits go to all").arg(m_document.editedTogether().size()), "muted"));
    if ((m_place.part == Part::Screen || m_place.part == Part::Stage) && !isOfSeveral())
        connect(this, &Form::refreshed, kind,
                [this, kind] { kind->setText(nameOf(m_document.profile(), m_place).simplified().left(32)); });
    if (!isNamed(m_place.part) || !canBeRenamed(m_place.part) || isOfSeveral())
        return line->addStretch();

    QLabel* complaint = plainLabel({}, "error");
    complaint->setWordWrap(true);
    m_lines->addWidget(complaint);
    complaint->hide();
    auto* name = new LineField(tr("Name"), [this, complaint](const QString& text) {
        const Document::Refusal refusal = m_retired ? std::nullopt : renamePart(m_document, m_place, text);
        complaint->setText(refusal ? shown(refusal->message) : QString());
        complaint->setVisible(refusal.has_value());
        return !refusal;
    });
    name->setObjectName("name");
    name->setProperty("role", "title");
    line->addWidget(name);
    line->addSpacing(25); // Ends where the fields below do.
    connect(name, &LineField::reverted, complaint, &QWidget::hide);
    connect(this, &Form::refreshed, name, [this, name] { name->display(nameOf(m_document.profile(), m_place)); });
}

void Form::addStageButtons(const PartActions& parts)
{
    const auto addButton = [](QBoxLayout& line, const char* name, const QIcon& picture, const QString& text) {
        auto* button = new QPushButton(picture, text);
        button->setObjectName(name);
        line.addWidget(button);
        return button;
    };
    if (m_place.part == Part::Path) {
        QBoxLayout* line = row();
        m_lines->addLayout(line);
        connect(addButton(*line, "drawPath", icon("rename"), tr("Draw Anew")), &QPushButton::clicked, &m_document,
                &Document::drawingRequested);
        QPushButton* mirror = addButton(*line, "mirrorWave", parts.mirror->icon(), parts.mirror->iconText());
        connect(mirror, &QPushButton::clicked, parts.mirror, &QAction::trigger);
        connect(parts.mirror, &QAction::enabledChanged, mirror, &QWidget::setEnabled);
        mirror->setEnabled(parts.mirror->isEnabled());
        line->addStretch();
    } else if (m_place.part == Part::Body || m_place.part == Part::Phase) {
        addBodyButtons();
    } else if (m_place.part == Part::Game && isCampaign(m_document.profile())) {
        QBoxLayout* line = row();
        m_lines->addLayout(line);
        connect(addButton(*line, "addStageButton", icon("add"), tr("Add Stage")), &QPushButton::clicked, parts.addStage,
                &QAction::trigger);
        addButton(*line, "addScreenButton", icon("add"), tr("Add Screen"))->setMenu(parts.screens);
        line->addStretch();
    } else if (m_place.part == Part::Stage) {
        QBoxLayout* line = row();
        m_lines->addLayout(line);
        connect(addButton(*line, "editStage", icon("design"), tr("Edit This Stage")), &QPushButton::clicked, this,
                [this] { goToFile(m_document, m_document.project().files.front().stages[m_place.index], this); });
        for (QAction* action : {parts.moveUp, parts.moveDown}) {
            auto* move = new QToolButton;
            move->setDefaultAction(action);
            line->addWidget(move);
        }
        line->addStretch();
    } else if (isPlayer(m_place.part)) {
        QPushButton* add = ChildMenu::makeButton(m_document, m_place);
        m_lines->addWidget(add, 0, Qt::AlignLeft);
        connect(this, &Form::refreshed, add, [this, add] {
            add->setEnabled(!partAt<Player>(m_document.profile(), m_place).options);
            add->setToolTip(
                add->isEnabled()
                    ? QString()
                    : plainTip(tr("The player has options already. Add children to those, or set Options to none.")));
        });
    }
}

void Form::addBodyButtons()
{
    addPanel<PartLinks>(m_place, PartLinks::Show::Phases);
    QBoxLayout* line = row();
    m_lines->addLayout(line);
    auto* phase = new QPushButton(icon("add"), tr("Add Phase"));
    phase->setObjectName("addPhase");
    QPushButton* trigger = TriggerPanel::makeAddButton(m_document, m_place);
    line->addWidget(phase);
    line->addWidget(trigger);
    line->addStretch();
    connect(phase, &QPushButton::clicked, this, [this] {
        m_document.editAndSelect(tr("Add Phase"),
                                 [&](Profile& profile) { return addPhase(profile, m_place.index, inUsersLanguage); });
    });
    connect(this, &Form::refreshed, phase, [=, this] {
        const Body& body = m_document.profile().bodies[m_place.index];
        phase->setVisible(rulesOf(body.role).isTarget || !body.phases.empty());
        trigger->setVisible(m_place.part == Part::Body &&
                            (rulesOf(body.role).isTarget || rulesOf(body.role).isCollected));
    });
}

void Form::addStateButtons()
{
    if (m_place.part == Part::Variable) {
        const auto name = [this] { return nameAt(m_document.profile(), m_place); };
        QCheckBox* tick = makeFigureTick(m_document, name);
        tick->setText(tr("Show it on screen"));
        m_lines->addWidget(tick, 0, Qt::AlignLeft);
        connect(this, &Form::refreshed, tick,
                [=, this] { tick->setChecked(showsFigure(m_document.profile(), name())); });
    }
    addBlock(*m_lines)->addWidget(TriggerPanel::makeAddButton(m_document, m_place), 0, Qt::AlignLeft);
}

void Form::addLayerButtons(const PartActions& parts)
{
    QBoxLayout* line = row();
    m_lines->addLayout(line);
    auto* add = new QPushButton(icon("add"), tr("Add Background Layer"));
    line->addWidget(add);
    connect(add, &QPushButton::clicked, parts.addLayer, &QAction::trigger);
    for (const int by : {-1, 1}) {
        if (m_place.part != Part::Layer)
            break;
        QToolButton* move = iconButton(by < 0 ? "step-back" : "step-forward",
                                       by < 0 ? tr("Move the layer farther back") : tr("Move the layer forward"));
        line->addWidget(move);
        const Place other{Part::Layer, m_place.index + by};
        connect(this, &Form::refreshed, move, [=, this] { move->setEnabled(exists(m_document.profile(), other)); });
        connect(move, &QToolButton::clicked, this, [other, this] {
            m_document.editAndSelect(tr("Move Layer"), [&](Profile& profile) {
                std::swap(profile.canvas.layers[m_place.index], profile.canvas.layers[other.index]);
                return other;
            });
        });
    }
    line->addStretch();
}

// They belong to the game, but this is where one looks for them.
void Form::addGameRows()
{
    QBoxLayout* block = addBlock(*m_lines);
    block->addWidget(plainLabel(tr("The whole game"), "title"));
    for (const std::string_view key : {"name", "font.data", "continues"})
        addRow({Part::Game}, fieldOf(Part::Game, key), *block);
}

FieldRow* Form::addRow(Place place, const Field& field, QBoxLayout& into)
{
    into.addWidget(m_rows.emplace_back(new FieldRow(m_document, place, field)),
                   field.type == FieldType::Script ? 1 : 0);
    return m_rows.back();
}

void Form::addSection(Section section)
{
    const std::span<const Field> fields = fieldsOf(m_place.part);
    if (std::ranges::count(fields, section, &Field::section) == 0)
        return;
    QBoxLayout* block = addBlock(*m_lines);
    Fold fold{block->parentWidget(), nullptr, {}};
    auto* content = new QWidget;
    if (section != Section::Main) {
        block->addWidget(fold.heading = new QToolButton);
        fold.heading->setText(shown(labelOf(section)));
        fold.heading->setProperty("role", "heading");
        fold.heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        fold.heading->setCheckable(true);
    }
    block->addWidget(content);
    QBoxLayout* rows = column(content);
    bool inUse = false;
    for (const Field& field : fields) {
        if (field.section == section && (field.type != FieldType::Script || isScripted())) {
            fold.rows.push_back(addRow(m_place, field, *rows));
            inUse = inUse || (section != Section::Randomness && field.get(m_document.profile(), m_place) !=
                                                                    defaultAt(m_document.profile(), m_place, field));
        }
    }
    m_folds.push_back(fold);
    if (!fold.heading)
        return;

    const std::pair key(m_place.part, section);
    const auto show = [content, heading = fold.heading](bool open) {
        content->setVisible(open);
        heading->setIcon(icon(open ? "expanded" : "collapsed", &Theme::muted));
    };
    fold.heading->setChecked(m_folding.contains(key) ? m_folding[key] : inUse || opensByDefault(m_place.part, section));
    show(fold.heading->isChecked());
    connect(fold.heading, &QToolButton::toggled, this, [this, key, show](bool open) { show(m_folding[key] = open); });
}

void Form::addList(const QString& title, const QString& addText, QMenu* choices)
{
    QBoxLayout* block = addBlock(*m_lines);
    block->addWidget(plainLabel(title, "title"));
    const std::vector<Place> places = listedPlaces();
    for (std::size_t i = 0; i < std::min(places.size(), mostCards); ++i)
        addCard(places[i], i + 1, *block);
    if (places.size() > mostCards)
        block->addWidget(plainLabel(tr("More in the file: %1").arg(places.size() - mostCards), "muted"));
    auto* add = new QPushButton(icon("add"), addText);
    add->setObjectName("addToList");
    add->setMenu(choices);
    QBoxLayout* buttons = row();
    block->addLayout(buttons);
    buttons->addWidget(add);
    if (m_place.part == Part::Clip) {
        connect(add, &QPushButton::clicked, this, [this] {
            Place line;
            m_document.edit(tr("Add Line"), [&](Profile& profile) { line = addLine(profile, m_place.index); });
            m_document.reveal(line, "text");
        });
    } else if (m_place.part != Part::Rules) {
        buttons->addWidget(ChildMenu::makeButton(m_document, m_place));
    }
    buttons->addStretch();
}

void Form::addTimingButtons(Place action, std::size_t number, QBoxLayout& into)
{
    QToolButton* wait = iconButton("pause", tr("Make action %1 wait for a condition").arg(number));
    wait->setPopupMode(QToolButton::InstantPopup);
    wait->setMenu(freshMenu(wait, [this, action](QMenu& menu) {
        addConditions(menu, m_document.profile(), action, [this, action](const Formula& condition) {
            if (!m_document.set(action, fieldOf(Part::Action, "when"), Value(condition)))
                m_document.reveal(action, "when");
        });
    }));
    QToolButton* repeat = iconButton("loop", tr("Repeat action %1").arg(number));
    repeat->setCheckable(true);
    into.addWidget(wait);
    into.addWidget(repeat);
    const Field& every = fieldOf(Part::Action, "every");
    connect(repeat, &QToolButton::clicked, this, [this, action, &every](bool on) {
        m_document.set(action, every, on ? every.suggest(m_document.profile(), action) : FieldValue{});
    });
    connect(this, &Form::refreshed, repeat, [=, this] {
        repeat->setChecked(partAt<Action>(m_document.profile(), action).every.has_value());
        wait->setVisible(!partAt<Action>(m_document.profile(), action).when);
    });
}

void Form::addOrderButtons(Place line, std::size_t number, QBoxLayout& into)
{
    for (const bool isUp : {true, false}) {
        QToolButton* move =
            iconButton(isUp ? "up" : "down", (isUp ? tr("Move line %1 up") : tr("Move line %1 down")).arg(number));
        move->setEnabled(isUp ? number > 1 : number < listedPlaces().size());
        into.addWidget(move);
        connect(move, &QToolButton::clicked, this, [=, this] {
            m_document.editAndSelect(tr("Move Line"), [&](Profile& profile) {
                return reorder(profile, std::array{line}, isUp ? number - 2 : number + 1).front();
            });
        });
    }
}

void Form::addCard(Place place, std::size_t number, QBoxLayout& into)
{
    auto* card = new QFrame;
    card->setProperty("role", "card");
    into.addWidget(card);
    QBoxLayout* lines = column(card);
    lines->setContentsMargins(spacing::normal, spacing::tight, 2, spacing::tight + 2);
    QBoxLayout* head = row();
    lines->addLayout(head);
    QLabel* title = plainLabel({}, "title");
    head->addWidget(title, 1);
    if (place.part == Part::Action)
        addTimingButtons(place, number, *head);
    if (place.part == Part::Line) {
        title->setText(tr("Line %1").arg(number));
        addOrderButtons(place, number, *head);
    }
    QToolButton* remove = iconButton("remove", tr("Remove %1 %2").arg(shown(labelOf(place.part))).arg(number));
    head->addWidget(remove);
    connect(remove, &QToolButton::clicked, this, [this, place] {
        m_document.editAndSelectParts(tr("Remove"), [&](Profile& profile) {
            const Place next = graze::remove(profile, place);
            return next == m_place ? std::vector<Place>() : std::vector{next};
        });
    });
    for (const Field& field : fieldsOf(place.part)) {
        const bool chosen = field.access.exclusive && isShown(m_document.profile(), place, field);
        if (chosen) {
            connect(this, &Form::refreshed, title, [=, this, &field] {
                const bool stops = place.part == Part::Action && partAt<Action>(m_document.profile(), place).effect ==
                                                                     Action::Effect(Action::Speed{0.0});
                title->setText(QString("%1. %2").arg(number).arg(stops ? tr("Stop") : shown(field.label)));
            });
        }
        if (chosen ? field.type != FieldType::Marker : !field.access.exclusive)
            addRow(place, field, *lines);
    }
}

QMenu* Form::actionChoices()
{
    QMenu* menu = ActionMenu::make(this, [this](Behaviour behaviour) {
        m_document.editAndSelect(tr("Add Action"), [&](Profile& profile) {
            return addBehaviour(profile, m_place, behaviour, inUsersLanguage);
        });
    });
    ActionMenu::addChanges(*menu, m_document, m_place);
    return menu;
}

QMenu* Form::titleChoices()
{
    auto* menu = new QMenu(this);
    for (const Field& field : fieldsOf(Part::Title)) {
        if (!field.access.exclusive)
            continue;
        menu->addAction(shown(field.label), this, [this, &field] {
            m_document.editAndSelect(tr("Add Title"), [&](Profile& profile) {
                profile.rules.titles.emplace_back().title = tr("Well done").toStdString();
                const Place place{Part::Title, profile.rules.titles.size() - 1};
                setField(profile, place, field, 10.0);
                return place;
            });
        });
    }
    return menu;
}

void Form::refresh()
{
    for (FieldRow* row : m_rows)
        row->refresh();
    for (const Fold& fold : m_folds)
        fold.frame->setVisible(!std::ranges::all_of(fold.rows, &QWidget::isHidden));
    Q_EMIT refreshed();
}

void Form::retire()
{
    m_retired = true;
    for (FieldRow* row : m_rows)
        row->binding().retire();
}

QWidget* Form::uncover(Place place, const std::string& key)
{
    const auto found = std::ranges::find_if(m_rows, [&](FieldRow* row) {
        const std::string_view rowKey = row->binding().field.key;
        const bool named = key.empty() ? place != m_place : key == rowKey || key.starts_with(std::string(rowKey) + '.');
        return row->binding().place == place && named;
    });
    if (found == m_rows.end())
        return nullptr;
    for (const Fold& fold : m_folds) {
        if (fold.heading && fold.frame->isAncestorOf(*found))
            fold.heading->setChecked(true);
    }
    (*found)->show(); // Even a field that has no effect at present can be the subject of a problem.
    return key.empty() ? (*found)->parentWidget() : *found;
}

} // namespace graze

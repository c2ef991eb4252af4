#include "app/lab/ShapePanel.h"

#include "core/authoring/Nudging.h"
#include "core/io/Translate.h"
#include "editor/inspector/HitboxFields.h"
#include "editor/widgets/LineField.h"
#include "editor/widgets/Widgets.h"

#include <QCheckBox>
#include <QMenu>
#include <QPushButton>

namespace graze {
namespace {

void addShape(Scene& scene, Hitbox::Type type)
{
    // Where there is most room.
    LabShape added{sampleHitbox(type, 6 * scene.gridSize())};
    std::optional<double> most;
    for (int spot = 0; spot < 15; ++spot) {
        const int row = spot / 5;
        const Vec2 size = scene.view.size();
        const Vec2 position =
            snapped(scene.view.min + Vec2{size.x * (spot % 5 + 1) / 6, size.y * (row + 1) / 4}, scene.gridSize());
        double room = size.x;
        for (const LabShape& other : scene.shapes)
            room = std::min(room, separation(other.shape(), added.shapeAt(position)).distance);
        if (room > most) {
            most = room;
            added.position = position;
        }
    }
    scene.b = scene.shapes.size();
    scene.shapes.push_back(added);
}

void removeShape(Scene& scene, std::size_t index)
{
    const std::size_t kept = index == scene.a ? scene.b : scene.a;
    scene.shapes.erase(scene.shapes.begin() + static_cast<std::ptrdiff_t>(index));
    scene.a = kept > index ? kept - 1 : kept;
    scene.b = scene.shapes.size() - (scene.a == scene.shapes.size() - 1 ? 2 : 1);
}

} // namespace

ShapePanel::ShapePanel(LabDocument& document)
    : m_document(document), m_lines(column(this)), m_complaint(plainLabel({}, "error"))
{
    m_lines->setContentsMargins(spacing::normal, spacing::normal, spacing::normal, spacing::normal);
    addChooser();
    m_complaint->setWordWrap(true);
    m_lines->addWidget(m_complaint);
    follow([this] { complain({}); });

    const auto coordinate = [this](const QString& name, double Vec2::*axis) {
        return Number{
            name, [this, axis](const Scene&) { return m_document.selected().position.*axis; },
            [this, axis](Scene& scene, double value) { scene.shapes[m_document.selection()].position.*axis = value; }};
    };
    addNumbers(tr("Centre"), {coordinate(tr("Centre x"), &Vec2::x), coordinate(tr("Centre y"), &Vec2::y)});
    addNumbers(
        tr("Angle"),
        {{tr("Angle"), [this](const Scene&) { return m_document.selected().angle; },
          [this](Scene& scene, double angle) { turnTo(scene.shapes[m_document.selection()], angle); }, Unit::Degrees}});
    const auto reshape = [this](const Hitbox& hitbox) {
        if (const std::optional<HitboxFault> fault = faultOf(hitbox))
            return complain(shown(fault->message));
        m_document.editSelected(tr("Reshape"), [&](LabShape& shape) {
            shape.hitbox = hitbox;
            shape.angle = hitbox.type() == Hitbox::Type::Box ? 0 : shape.angle;
        });
        return true;
    };
    m_lines->addWidget(new HitboxFields({tr("Hitbox"), document, [this] { return m_document.selected().hitbox; },
                                         reshape, [this](const QString& why) { return complain(why); },
                                         [this](const std::function<void()>& show) { follow(show); }},
                                        HitboxFields::Detail::Everything));
    addSceneSettings();
    m_lines->addStretch();
}

void ShapePanel::follow(const std::function<void()>& show)
{
    connect(&m_document, &LabDocument::refreshed, this, show);
    show();
}

bool ShapePanel::complain(const QString& why)
{
    m_complaint->setText(why);
    m_complaint->setVisible(!why.isEmpty());
    return false;
}

void ShapePanel::addChooser()
{
    auto* which = new Combo(tr("Selected shape"));
    auto* add = new QPushButton(icon("add"), tr("Add"));
    auto* swap = new QPushButton(tr("Swap A and B"));
    QToolButton* remove = iconButton("remove", tr("Remove the selected shape"));
    add->setObjectName("addShape");
    add->setMenu(new QMenu(add));
    for (std::size_t type = 0; type < convexTypes().size(); ++type) {
        add->menu()->addAction(shown(hitboxTypes()[type].label), this, [this, type] {
            m_document.edit(tr("Add Shape"), [&](Scene& scene) { addShape(scene, static_cast<Hitbox::Type>(type)); });
            m_document.select(m_document.scene().b);
        });
    }
    QBoxLayout* line = row();
    m_lines->addLayout(line);
    line->addWidget(which, 1);
    for (QWidget* button : std::initializer_list<QWidget*>{add, swap, remove})
        line->addWidget(button);

    connect(which, &QComboBox::activated, this, [this](int index) { m_document.select(index); });
    connect(swap, &QPushButton::clicked, this,
            [this] { m_document.edit(tr("Swap A and B"), [](Scene& scene) { std::swap(scene.a, scene.b); }); });
    connect(remove, &QToolButton::clicked, this, [this] {
        m_document.edit(tr("Remove Shape"), [&](Scene& scene) { removeShape(scene, m_document.selection()); });
    });
    follow([=, this] {
        const Scene& scene = m_document.scene();
        which->clear();
        for (std::size_t i = 0; i < scene.shapes.size(); ++i) {
            const QString type = shown(hitboxTypes()[scene.shapes[i].hitbox.form.index()].label);
            which->addItem(i == scene.a ? tr("A: %1").arg(type) : i == scene.b ? tr("B: %1").arg(type) : type);
        }
        which->setCurrentIndex(static_cast<int>(m_document.selection()));
        add->setEnabled(scene.shapes.size() < Scene::mostShapes);
        remove->setEnabled(scene.shapes.size() > 2);
    });
}

void ShapePanel::addNumbers(const QString& label, const std::vector<Number>& numbers)
{
    QBoxLayout* line = row();
    m_lines->addLayout(line);
    QLabel* name = plainLabel(label);
    name->setMinimumWidth(HitboxFields::labelWidth);
    line->addWidget(name);
    for (const Number& number : numbers) {
        const auto set = [=, this](double value) {
            if (const std::optional<Message> fault = faultOf(value, anyNumber))
                return complain(shown(*fault));
            m_document.edit(tr("Change %1").arg(number.name), [&](Scene& scene) { number.set(scene, value); });
            return true;
        };
        auto* edit = new LineField(
            number.name, asNumber(number.unit, set, [this](const QString& why) { return complain(why); }), number.unit);
        line->addWidget(edit);
        connect(edit, &LineField::stepped, this,
                [=, this](int steps) { set(tidy(number.get(m_document.scene()) + steps)); });
        follow([=, this] { edit->display(numberString(number.get(m_document.scene()))); });
    }
}

void ShapePanel::addSceneSettings()
{
    m_lines->addSpacing(spacing::normal);
    m_lines->addWidget(plainLabel(tr("Scene"), "title"));
    const auto step = [](const QString& name, double Vec2::*axis) {
        return Number{name, [axis](const Scene& scene) { return scene.move.*axis; },
                      [axis](Scene& scene, double value) {
                          Vec2 move = scene.move;
                          move.*axis = value;
                          scene.setMove(move);
                          scene.layers.insert(LabLayer::Sweep);
                      }};
    };
    addNumbers(tr("B's step"), {step(tr("Step x"), &Vec2::x), step(tr("Step y"), &Vec2::y)});
    addNumbers(tr("Margin"), {{tr("Hit margin"), [](const Scene& scene) { return scene.hitMargin; },
                               [](Scene& scene, double margin) { scene.hitMargin = margin; }}});

    auto* swept = new QCheckBox(tr("Test B's whole path, not only where it lands"));
    auto* topic = new Combo(tr("Topic"));
    auto* fit = new QPushButton(icon("fit"), tr("Fit the View"));
    for (const Word& word : topicWords())
        topic->addItem(shown(word.label));
    QBoxLayout* line = row();
    m_lines->addWidget(swept);
    m_lines->addLayout(line);
    line->addWidget(topic, 1);
    line->addWidget(fit);
    connect(swept, &QCheckBox::clicked, this,
            [this](bool on) { m_document.edit(tr("Change the Sweep"), [&](Scene& scene) { scene.swept = on; }); });
    connect(topic, &QComboBox::activated, this, [this](int index) {
        m_document.edit(tr("Change the Topic"), [&](Scene& scene) {
            scene.topic = static_cast<Topic>(index);
            scene.flaw.reset();
            if (scene.topic == Topic::Response && scene.move == Vec2{})
                scene.setMove(Vec2{6, 8} * scene.gridSize());
        });
    });
    connect(fit, &QPushButton::clicked, this,
            [this] { m_document.edit(tr("Fit the View"), [](Scene& scene) { scene.view = fittingView(scene); }); });
    follow([=, this] {
        swept->setChecked(m_document.scene().swept);
        topic->setCurrentIndex(static_cast<int>(m_document.scene().topic));
    });
}

} // namespace graze

// `makeEditor`: a widget for each type of field.
#include "editor/inspector/Binding.h"

#include "core/authoring/Conditions.h"
#include "core/authoring/Nudging.h"
#include "core/draw/Painting.h"
#include "core/io/Translate.h"
#include "editor/document/PictureActions.h"
#include "editor/inspector/AssignmentsEditor.h"
#include "editor/inspector/ConditionEditor.h"
#include "editor/inspector/FiguresEditor.h"
#include "editor/inspector/FileEditors.h"
#include "editor/inspector/HitboxForm.h"
#include "editor/inspector/LookEditors.h"
#include "editor/inspector/ParagraphsEditor.h"
#include "editor/inspector/PointsEditor.h"
#include "editor/inspector/ReferenceEditor.h"
#include "editor/inspector/ScriptEditor.h"
#include "editor/inspector/SoundChooser.h"
#include "editor/inspector/TriggerPanel.h"
#include "editor/inspector/ValueEditor.h"
#include "editor/widgets/LineField.h"
#include "editor/widgets/ScrubLabel.h"
#include "editor/widgets/Widgets.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QColorDialog>
#include <QCoreApplication>
#include <QGridLayout>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QWheelEvent>

namespace graze {
namespace {

template <class T>
std::optional<T> heldBy(const Binding& binding)
{
    const FieldValue value = binding.value();
    const T* held = std::get_if<T>(&value);
    return held ? std::optional(*held) : std::nullopt;
}

auto complaintOf(Binding& binding)
{
    return [&binding](const QString& why) { return binding.complain(why); };
}

/// The widgets side by side; the first takes the focus.
QWidget* together(std::initializer_list<QWidget*> widgets, QBoxLayout::Direction direction = QBoxLayout::LeftToRight)
{
    auto* group = new QWidget;
    QBoxLayout* layout = box(direction, group);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    group->setFocusProxy(*widgets.begin());
    return group;
}

class Editors {
    Q_DECLARE_TR_FUNCTIONS(Editors)

public:
    static QWidget* flag(Binding& binding)
    {
        auto* check = new QCheckBox;
        check->setAccessibleName(binding.label());
        QObject::connect(check, &QCheckBox::clicked, &binding, [&binding](bool on) { binding.set(on); });
        binding.follow(check, [&binding, check] { check->setChecked(heldBy<bool>(binding).value_or(false)); });
        return check;
    }

    static QWidget* number(Binding& binding)
    {
        LineField* edit = line(binding, asNumber(
                                            binding.field.unit, [&binding](double typed) { return binding.set(typed); },
                                            complaintOf(binding)));
        QObject::connect(edit, &LineField::stepped, &binding,
                         [&binding](int steps) { binding.nudge(binding.effective(), steps); });
        binding.follow(edit, [&binding, edit] {
            const std::optional<double> number = heldBy<double>(binding);
            edit->display(number ? numberString(*number) : QString());
        });
        return edit;
    }

    static QWidget* fraction(Binding& binding)
    {
        constexpr int notches = 100;
        QWidget* edit = number(binding);
        edit->setFixedWidth(binding.field.isOptional() ? 76 : 56);
        auto* slider = new Slider;
        slider->setAccessibleName(binding.label());
        slider->setRange(0, notches);
        QObject::connect(slider, &QSlider::sliderPressed, &binding, [&binding] { binding.document.beginGesture(); });
        QObject::connect(slider, &QSlider::sliderReleased, &binding.document, &Document::endGesture);
        QObject::connect(slider, &QSlider::valueChanged, &binding,
                         [&binding](int at) { binding.set(1.0 * at / notches); });
        binding.follow(slider, [&binding, slider] {
            const QSignalBlocker quiet(slider);
            slider->setValue(qRound(std::get<double>(binding.effective()) * notches));
        });
        return together({edit, slider});
    }

    static QWidget* text(Binding& binding)
    {
        LineField* edit = line(binding, [&binding](const QString& typed) { return binding.set(typed.toStdString()); });
        binding.follow(edit, [&binding, edit] { edit->display(shown(heldBy<std::string>(binding).value_or(""))); });
        return edit;
    }

    static QWidget* word(Binding& binding)
    {
        auto* combo = new Combo(binding.label());
        for (const Word& word : binding.field.words)
            combo->addItem(shown(word.label));
        QObject::connect(combo, &QComboBox::activated, &binding, [&binding](int index) { binding.set(Choice{index}); });
        binding.follow(combo,
                       [&binding, combo] { combo->setCurrentIndex(std::get<Choice>(binding.effective()).index); });
        return combo;
    }

    static QWidget* words(Binding& binding)
    {
        auto* group = new QWidget;
        auto* grid = new QGridLayout(group);
        grid->setContentsMargins({});
        grid->setSpacing(0);
        for (int index = 0; index < std::ssize(binding.field.words); ++index) {
            auto* check = new QCheckBox(shown(binding.field.words[index].label));
            grid->addWidget(check, index / 2, index % 2);
            const auto refresh = [&binding, check, index] {
                check->setChecked(std::ranges::count(*heldBy<std::vector<Choice>>(binding), Choice{index}) > 0);
            };
            QObject::connect(check, &QCheckBox::clicked, &binding, [&binding, index, refresh](bool on) {
                std::vector<Choice> chosen = *heldBy<std::vector<Choice>>(binding);
                std::erase(chosen, Choice{index});
                if (on)
                    chosen.insert(std::ranges::find_if(chosen, [&](Choice other) { return other.index > index; }),
                                  {index});
                binding.set(chosen);
                refresh();
            });
            binding.follow(check, refresh);
        }
        group->setFocusProxy(grid->itemAt(0)->widget());
        return group;
    }

    static QWidget* color(Binding& binding)
    {
        LineField* edit = line(binding, [&binding](const QString& text) {
            const std::optional<Color> typed = colorTyped(text);
            return typed ? binding.set(*typed) : binding.complain(tr("type a colour such as #f87171 or teal"));
        });
        QToolButton* swatch = iconButton("body", tr("Choose %1").arg(binding.label()));
        auto* menu = new QMenu(swatch);
        const std::initializer_list<std::pair<QString, QRgb>> favourites{
            {tr("Pink"), 0xf472b6},   {tr("Red"), 0xf87171},   {tr("Orange"), 0xfb923c},
            {tr("Amber"), 0xfbbf24},  {tr("Green"), 0x34d399}, {tr("Blue"), 0x38bdf8},
            {tr("Violet"), 0xa78bfa}, {tr("White"), 0xf8fafc}, {tr("Night"), 0x0b1220}};
        for (const auto& favourite : favourites)
            menu->addAction(swatchOf(favourite.second), favourite.first, &binding,
                            [&binding, favourite] { binding.set(colorFrom(favourite.second)); });
        menu->addAction(tr("Other…"), &binding, [&binding, swatch] {
            const QColor picked = QColorDialog::getColor(toQt(std::get<Color>(binding.effective())), swatch->window(),
                                                         binding.label(), QColorDialog::ShowAlphaChannel);
            if (picked.isValid())
                binding.set(colorFrom(picked));
        });
        swatch->setMenu(menu);
        swatch->setPopupMode(QToolButton::InstantPopup);
        binding.follow(edit, [&binding, edit, swatch] {
            const std::optional<Color> held = heldBy<Color>(binding);
            edit->display(held ? shown(colorText(*held)) : QString());
            swatch->setIcon(swatchOf(toQt(std::get<Color>(binding.effective()))));
        });
        return together({edit, swatch});
    }

    static QWidget* colors(Binding& binding)
    {
        LineField* edit = line(binding, [&binding](const QString& text) {
            std::vector<Color> colors;
            for (const QString& word : QString(text).replace(',', ' ').simplified().split(' ')) {
                const std::optional<Color> typed = colorTyped(word);
                if (!typed)
                    return binding.complain(tr("type colours such as red, gold, #38bdf8"));
                colors.push_back(*typed);
            }
            return binding.set(colors);
        });
        binding.follow(edit, [&binding, edit] {
            QStringList texts;
            for (const Color color : heldBy<std::vector<Color>>(binding).value_or(std::vector<Color>()))
                texts << shown(colorText(color));
            edit->display(texts.join(", "));
        });
        return edit;
    }

    static QWidget* value(Binding& binding)
    {
        return new ValueEditor(binding, binding.label(), ValueEditor::slotOf(binding),
                               binding.field.type == FieldType::Heading ? tr("player") : shown(binding.field.leftOut));
    }

    static QWidget* valuePair(Binding& binding)
    {
        const auto half = [&binding](const QString& axis, Value ValuePair::*member) {
            const auto set = [&binding, member](const std::optional<Value>& value) {
                ValuePair pair = *heldBy<ValuePair>(binding);
                pair.*member = *value;
                return binding.set(pair);
            };
            const auto get = [&binding, member] { return (*heldBy<ValuePair>(binding)).*member; };
            auto* editor = new ValueEditor(binding, binding.label() + ' ' + axis, {get, set});
            auto* label = new ScrubLabel(axis);
            label->setPixelsPerStep(1);
            const auto start = std::make_shared<Value>();
            QObject::connect(label, &ScrubLabel::scrubStarted, &binding, [&binding, get, start] {
                *start = get();
                binding.document.beginGesture();
            });
            QObject::connect(label, &ScrubLabel::scrubbed, &binding,
                             [set, start](int steps) { set(shifted(*start, steps)); });
            QObject::connect(label, &ScrubLabel::scrubFinished, &binding.document, &BaseDocument::endGesture);
            QWidget* group = together({label, editor});
            group->setFocusProxy(editor);
            return group;
        };
        return together({half(tr("x"), &ValuePair::x), half(tr("y"), &ValuePair::y)}, QBoxLayout::TopToBottom);
    }

    static QWidget* image(Binding& binding)
    {
        auto* button = new QPushButton(icon("picture"), tr("Replace…"));
        QObject::connect(button, &QPushButton::clicked, &binding,
                         [&binding, button] { askForPicture(binding.document, binding.place, button); });
        return button;
    }

private:
    /// Emptying the line leaves an optional field out.
    static LineField* line(Binding& binding, const LineField::Enter& enter)
    {
        auto* edit = new LineField(
            binding.label(),
            [&binding, enter](const QString& text) {
                return binding.field.isOptional() && text.trimmed().isEmpty() ? binding.set({}) : enter(text);
            },
            binding.field.unit);
        edit->setPlaceholderText(shown(binding.field.leftOut));
        return edit;
    }

    /// Names such as "teal" are welcome here, though the file gets the digits.
    static std::optional<Color> colorTyped(const QString& text)
    {
        const std::optional<Color> digits = parseColor('#' + text.trimmed().remove('#').toStdString());
        const QColor named = QColor::fromString(text.trimmed());
        return digits || !named.isValid() ? digits : colorFrom(named);
    }

    static Color colorFrom(const QColor& color)
    {
        const auto byte = [](int channel) { return static_cast<std::uint8_t>(channel); };
        return {byte(color.red()), byte(color.green()), byte(color.blue()), byte(color.alpha())};
    }

    static QIcon swatchOf(const QColor& color)
    {
        QPixmap picture(32, 32);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(currentTheme().muted, 2));
        painter.setBrush(color);
        painter.drawRoundedRect(picture.rect().adjusted(1, 1, -1, -1), 6, 6);
        painter.end();
        return picture;
    }
};

} // namespace

QWidget* makeEditor(Binding& binding)
{
    switch (binding.field.type) {
    case FieldType::Flag:
        return Editors::flag(binding);
    case FieldType::Number:
    case FieldType::Whole:
        return binding.field.unit == Unit::Fraction ? Editors::fraction(binding) : Editors::number(binding);
    case FieldType::Text:
    case FieldType::Salt:
        return Editors::text(binding);
    case FieldType::Paragraphs:
        return new ParagraphsEditor(binding);
    case FieldType::TagName:
        return makeTagEditor(binding);
    case FieldType::BodyName:
    case FieldType::EmitterName:
    case FieldType::PathName:
    case FieldType::ClipName:
    case FieldType::PictureName:
        return new ReferenceEditor(binding);
    case FieldType::SoundName:
        return new SoundChooser(binding);
    case FieldType::Points:
        return new PointsEditor(binding);
    case FieldType::Word:
        if (binding.place.part == Part::Trigger)
            return TriggerPanel::makeEventEditor(binding);
        return binding.field.key == "look.style" ? makeStyleEditor(binding) : Editors::word(binding);
    case FieldType::Words:
        return Editors::words(binding);
    case FieldType::Color:
        return Editors::color(binding);
    case FieldType::Colors:
        return Editors::colors(binding);
    case FieldType::Varying:
    case FieldType::Heading:
        return isCondition(binding.field) ? new ConditionEditor(binding) : Editors::value(binding);
    case FieldType::VaryingPair:
        return Editors::valuePair(binding);
    case FieldType::Hitbox:
        return new HitboxForm(binding);
    case FieldType::Image:
        return Editors::image(binding);
    case FieldType::Size:
        return makeSizeEditor(binding);
    case FieldType::Script:
        return new ScriptEditor(binding);
    case FieldType::Atlas:
        return makeAtlasSummary(binding);
    case FieldType::Figures:
        return makeFiguresEditor(binding);
    case FieldType::Assignments:
        return new AssignmentsEditor(binding);
    case FieldType::File:
        return makeFileEditor(binding);
    case FieldType::Files:
        return makeIncludesEditor(binding);
    case FieldType::Font:
        return makeFontEditor(binding);
    case FieldType::Audio:
    case FieldType::Marker:
        break;
    }
    return plainLabel(shown(binding.field.help), "muted");
}

} // namespace graze

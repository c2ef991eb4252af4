#include "editor/inspector/LookEditors.h"

#include "core/authoring/Nudging.h"
#include "core/io/Translate.h"
#include "editor/widgets/LineField.h"
#include "editor/widgets/PartIcon.h"
#include "editor/widgets/Widgets.h"

#include <QCoreApplication>

namespace graze {
namespace {

struct LookEditors {
    Q_DECLARE_TR_FUNCTIONS(LookEditors)
};

Vec2 shownSizeOf(const Binding& binding)
{
    Appearance upright = appearanceOf(binding.document.profile(), binding.place);
    upright.angle = 0;
    return snapped(fromQt(Figure(upright).rect()).size(), 0.1);
}

QIcon sampleOf(LookStyle style)
{
    static std::map<LookStyle, QImage> drawn;
    if (!drawn.contains(style)) {
        const Hitbox shape = style == LookStyle::Beam ? Hitbox{Hitbox::Capsule{{Vec2{-6, 6}, Vec2{6, -6}}, 2.5}}
                                                      : Hitbox{Hitbox::Circle{6}};
        drawn[style] = iconOf(Appearance{shape, {rgb(0x38bdf8)}, style}).pixmap(48).toImage();
    }
    QIcon sample(QPixmap::fromImage(drawn[style]));
    sample.addPixmap(sample.pixmap(48), QIcon::Selected);
    return sample;
}

} // namespace

QWidget* makeStyleEditor(Binding& binding)
{
    auto* combo = new Combo(binding.label());
    combo->setIconSize({18, 18});
    combo->setMaxVisibleItems(static_cast<int>(binding.field.words.size()));
    for (const Word& word : binding.field.words)
        combo->addItem(sampleOf(static_cast<LookStyle>(combo->count())), shown(word.label));
    QObject::connect(combo, &QComboBox::activated, &binding, [&binding](int index) { binding.set(Choice{index}); });
    binding.follow(combo, [&binding, combo] { combo->setCurrentIndex(std::get<Choice>(binding.effective()).index); });
    return combo;
}

QWidget* makeTagEditor(Binding& binding)
{
    auto* combo = new Combo(binding.label());
    QObject::connect(combo, &QComboBox::activated, &binding, [&binding, combo](int index) {
        binding.set(index == 0 ? FieldValue{} : combo->itemText(index).toStdString());
    });
    binding.follow(combo, [&binding, combo] {
        const Look& look = lookAt(binding.document.profile(), binding.place);
        const Picture* picture = pictureOf(binding.document.profile(), look);
        QStringList items{shown(binding.field.leftOut)};
        for (const Atlas::Tag& tag :
             picture && picture->atlas ? std::span(picture->atlas->tags) : std::span<const Atlas::Tag>())
            items << shown(tag.name);
        if (look.tag && (!picture || !tagOf(*picture, look)))
            items << shown(*look.tag);
        combo->clear();
        combo->addItems(items);
        combo->setCurrentIndex(look.tag ? static_cast<int>(items.lastIndexOf(shown(*look.tag))) : 0);
    });
    return combo;
}

QWidget* makeSizeEditor(Binding& binding)
{
    auto* both = new QWidget;
    QBoxLayout* line = row(both);
    for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
        const auto set = [&binding, axis](double length) {
            const bool isOwn = binding.value() == FieldValue{};
            Vec2 size = isOwn ? shownSizeOf(binding) : std::get<Vec2>(binding.value());
            if (isOwn && size.*axis > 0)
                size = snapped(size * (length / size.*axis), 0.1);
            size.*axis = length;
            return binding.set(size);
        };
        auto* edit = new LineField(
            axis == &Vec2::x ? LookEditors::tr("Width of the look") : LookEditors::tr("Height of the look"),
            asNumber(Unit::Pixels, set, [&binding](const QString& why) { return binding.complain(why); }),
            Unit::Pixels);
        line->addWidget(edit);
        binding.follow(edit, [&binding, edit, axis] {
            const bool isOwn = binding.value() == FieldValue{};
            edit->setPlaceholderText(isOwn && isShown(binding.document.profile(), binding.place, binding.field)
                                         ? numberString(shownSizeOf(binding).*axis)
                                         : QString());
            edit->display(isOwn ? QString() : numberString(std::get<Vec2>(binding.value()).*axis));
        });
    }
    both->setFocusProxy(line->itemAt(0)->widget());
    return both;
}

QWidget* makeAtlasSummary(Binding& binding)
{
    auto* label = new CutLabel;
    label->setMinimumHeight(24);
    binding.follow(label, [&binding, label] {
        const std::optional<Atlas>& atlas = partAt<Picture>(binding.document.profile(), binding.place).atlas;
        QStringList tags;
        for (const Atlas::Tag& tag : atlas ? std::span(atlas->tags) : std::span<const Atlas::Tag>())
            tags << shown(tag.name);
        label->setText(tags.isEmpty() ? LookEditors::tr("No tags") : LookEditors::tr("Tags: %1").arg(tags.join(", ")));
    });
    return label;
}

} // namespace graze

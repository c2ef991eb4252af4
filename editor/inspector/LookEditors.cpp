#include "editor/inspector/LookEditors.h"

#include "core/io/Translate.h"
#include "editor/widgets/PartIcon.h"
#include "editor/widgets/Widgets.h"

#include <QCoreApplication>

namespace graze {
namespace {

struct LookEditors {
    Q_DECLARE_TR_FUNCTIONS(LookEditors)
};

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

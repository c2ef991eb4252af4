#include "editor/inspector/FiguresEditor.h"

#include "core/io/Translate.h"

#include <QCheckBox>
#include <QGridLayout>

namespace graze {

bool showsFigure(const Profile& profile, const std::string& name)
{
    return std::ranges::count(profile.hudItems, lowerCase(name), lowerCase) > 0;
}

QCheckBox* makeFigureTick(Document& document, const std::function<std::string()>& name)
{
    auto* tick = new QCheckBox;
    QObject::connect(tick, &QCheckBox::clicked, tick, [&document, name](bool on) {
        const Field& field = fieldOf(Part::Game, "hud.show");
        const auto position = [&](const std::string& figure) { // Variables come last.
            return std::ranges::find(field.words, figure, &Word::key);
        };
        std::vector<std::string> figures = document.profile().hudItems;
        std::erase_if(figures, [&](const std::string& figure) { return lowerCase(figure) == lowerCase(name()); });
        if (on)
            figures.insert(std::ranges::find_if(
                               figures, [&](const std::string& other) { return position(other) > position(name()); }),
                           name());
        document.set({Part::Game}, field, figures);
    });
    return tick;
}

QWidget* makeFiguresEditor(Binding& binding)
{
    auto* group = new QWidget;
    auto* grid = new QGridLayout(group);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    const std::span<const Word> words = binding.field.words;
    for (std::size_t index = 0; index < words.size() + binding.document.profile().variables.size(); ++index) {
        const auto name = [&binding, words, index] {
            return index < words.size() ? std::string(words[index].key)
                                        : binding.document.profile().variables[index - words.size()].name;
        };
        QCheckBox* tick = makeFigureTick(binding.document, name);
        tick->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(tick, static_cast<int>(index / 2), static_cast<int>(index % 2));
        binding.follow(tick, [&binding, words, index, name, tick] {
            tick->setText(index < words.size() ? shown(words[index].label) : shown(name()));
            tick->setChecked(showsFigure(binding.document.profile(), name()));
        });
    }
    group->setFocusProxy(grid->itemAt(0)->widget());
    return group;
}

} // namespace graze

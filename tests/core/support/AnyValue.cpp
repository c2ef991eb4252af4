#include "tests/core/support/AnyValue.h"

#include "core/format/BulletMl.h"
#include "core/io/BuiltIn.h"

namespace graze::test {

FieldValue anyValue(Chance& chance, const Field& field)
{
    const auto number = [&] { return chance.between(field.allowed.min, field.allowed.max); };
    const auto byte = [&] { return static_cast<std::uint8_t>(chance.below(256)); };
    const auto choice = [&] { return Choice{static_cast<int>(chance.below(field.words.size()))}; };
    const auto value = [&] {
        const double sampled = number();
        return std::array<Value, 3>{sampled, Range{sampled, field.allowed.max},
                                    *Formula::parse(" 5 ")}[chance.below(3)];
    };
    switch (field.type) {
    case FieldType::Flag:
        return chance.below(2) == 0;
    case FieldType::Marker:
        return true;
    case FieldType::Number:
        return number();
    case FieldType::Whole:
        return std::floor(number());
    case FieldType::File:
        return std::string("art/弾 1.png");
    case FieldType::Files:
        return std::vector<std::string>{"shared.json", "more/enemies.json"};
    case FieldType::Font:
        return FontData{{std::make_shared<const std::string>("data:font/ttf;base64,AAAA")}};
    case FieldType::Text:
    case FieldType::Paragraphs:
        return std::string("\"弾\" \\ \n\t%1 <&");
    case FieldType::Salt:
        return std::string(std::array{"007", "-3", "1.5", "", "99999999999999999999"}[chance.below(5)]);
    case FieldType::BodyName:
        return std::string("ball");
    case FieldType::EmitterName:
        return std::string("balls");
    case FieldType::PathName:
        return std::string("route");
    case FieldType::ClipName:
        return std::string("opening");
    case FieldType::PictureName:
        return std::string("sheet");
    case FieldType::SoundName:
        return std::string("beep");
    case FieldType::TagName:
        return std::string("idle");
    case FieldType::Audio:
        return Audio{{std::make_shared<const std::string>("data:audio/wav;base64,AAAA")}};
    case FieldType::Atlas:
        return Atlas{8,
                     9,
                     {{1, 2, 3, 4, 5, 0, 0.25}, {}},
                     {{"idle", 0, 1, static_cast<Atlas::Tag::Direction>(chance.below(4)), 2, 6, 9}}};
    case FieldType::Points:
        return std::vector{chance.point(1e9), chance.point(1e-300), chance.point(100)};
    case FieldType::Word:
        return choice();
    case FieldType::Words:
        return std::vector{choice()};
    case FieldType::Figures:
        return std::vector{std::string(field.words[choice().index].key)};
    case FieldType::Assignments:
        return std::vector{VariableAssignment{"rank", value()}};
    case FieldType::Color:
        return Color{byte(), byte(), byte(), byte()};
    case FieldType::Colors:
        return std::vector(1 + chance.below(3), Color{byte(), byte(), byte(), byte()});
    case FieldType::Varying:
    case FieldType::Heading:
        return value();
    case FieldType::VaryingPair:
        return ValuePair{value(), value()};
    case FieldType::Hitbox:
        return Hitbox{Hitbox::Capsule{{chance.point(1e-300), chance.point(1e9)}, 0.1 + 0.2}, chance.point(1)};
    case FieldType::Image:
        return Image{{std::make_shared<const std::string>("data:image/png;base64,AAAA")}};
    case FieldType::Script:
        return starterScript();
    case FieldType::Size:
        break;
    }
    return Vec2{number(), number()};
}

} // namespace graze::test

// For the field tables alone: makes a row's getter and setter from pointers to members.
#pragma once

#include "core/profile/Fields.h"

namespace graze::table {

/// The hitbox and the look, which the player and every body have.
template <class Owner>
void addAppearance(std::vector<Field>& fields);

/// An optional sound's name.
Field soundRow(std::string_view key, Field::Access access, Text label, Text help, Field::Condition matters = nullptr);

template <class T>
struct Convert {
    static constexpr bool isWhole = std::is_integral_v<T> && !std::is_same_v<T, bool>;

    static FieldValue toField(const T& member)
    {
        if constexpr (std::is_enum_v<T>)
            return Choice{static_cast<int>(member)};
        else if constexpr (isWhole)
            return static_cast<double>(member);
        else
            return FieldValue(std::in_place_type<T>, member);
    }

    static T fromField(const FieldValue& value)
    {
        if constexpr (std::is_enum_v<T>)
            return static_cast<T>(std::get<Choice>(value).index);
        else if constexpr (isWhole)
            return static_cast<T>(std::get<double>(value));
        else
            return std::get<T>(value);
    }
};

template <class T>
struct Convert<std::optional<T>> {
    static FieldValue toField(const std::optional<T>& member)
    {
        return member ? Convert<T>::toField(*member) : FieldValue{};
    }

    static std::optional<T> fromField(const FieldValue& value)
    {
        return std::holds_alternative<std::monostate>(value) ? std::nullopt
                                                             : std::optional(Convert<T>::fromField(value));
    }
};

template <class Enum>
requires std::is_enum_v<Enum>
struct Convert<std::vector<Enum>> {
    static FieldValue toField(const std::vector<Enum>& member)
    {
        std::vector<Choice> choices(member.size());
        std::ranges::transform(member, choices.begin(), [](Enum item) { return Choice{static_cast<int>(item)}; });
        return choices;
    }

    static std::vector<Enum> fromField(const FieldValue& value)
    {
        std::vector<Enum> member;
        for (const Choice choice : std::get<std::vector<Choice>>(value))
            member.push_back(static_cast<Enum>(choice.index));
        return member;
    }
};

template <>
struct Convert<std::vector<Color>> {
    static FieldValue toField(const std::vector<Color>& member) { return member.empty() ? FieldValue{} : member; }

    static std::vector<Color> fromField(const FieldValue& value)
    {
        const auto* colors = std::get_if<std::vector<Color>>(&value);
        return colors ? *colors : std::vector<Color>();
    }
};

template <>
struct Convert<Bearing> {
    static FieldValue toField(const Bearing& member)
    {
        return std::visit([](const auto& heading) { return FieldValue(heading); }, member);
    }

    static Bearing fromField(const FieldValue& value)
    {
        const Value* angle = std::get_if<Value>(&value);
        return angle ? Bearing(*angle) : Bearing(TowardPlayer{});
    }
};

template <class Owner, class Member>
Owner classOf(Member Owner::*);

/// The member reached from a part through `First` and then each of `Rest`.
template <auto First, auto... Rest>
constexpr Field::Access member()
{
    using Owner = decltype(classOf(First));
    using Type = std::remove_cvref_t<decltype(((std::declval<Owner>().*First).*....*Rest))>;
    return {[](const Profile& profile, Place place) {
                return Convert<Type>::toField(((partAt<Owner>(profile, place).*First).*....*Rest));
            },
            [](Profile& profile, Place place, const FieldValue& value) {
                ((partAt<Owner>(profile, place).*First).*....*Rest) = Convert<Type>::fromField(value);
            }};
}

/// The `value` of one alternative of a part's variant.
template <auto Variant, class Alternative>
constexpr Field::Access alternative()
{
    using Owner = decltype(classOf(Variant));
    using Type = decltype(Alternative::value);
    return {[](const Profile& profile, Place place) {
                const auto* held = std::get_if<Alternative>(&(partAt<Owner>(profile, place).*Variant));
                return held ? Convert<Type>::toField(held->value) : FieldValue{};
            },
            [](Profile& profile, Place place, const FieldValue& value) {
                const bool given = !std::holds_alternative<std::monostate>(value);
                partAt<Owner>(profile, place).*Variant =
                    given ? Alternative{Convert<Type>::fromField(value)} : Alternative{};
            },
            true};
}

/// The data of a picture, a sound or a font. It reads as left out while the part names a file instead.
template <auto Data, auto File>
constexpr Field::Access dataUnlessFile()
{
    using Owner = decltype(classOf(Data));
    return {[](const Profile& profile, Place place) {
                return partAt<Owner>(profile, place).*File ? FieldValue{} : member<Data>().get(profile, place);
            },
            [](Profile& profile, Place place, const FieldValue& value) {
                auto& data = partAt<Owner>(profile, place).*Data;
                if (std::holds_alternative<std::monostate>(value))
                    data = {};
                else
                    member<Data>().set(profile, place, value);
            }};
}

template <int Number>
FieldValue suggestNumber(const Profile&, Place)
{
    return static_cast<double>(Number);
}

template <int Number>
FieldValue suggestValue(const Profile&, Place)
{
    return Value(static_cast<double>(Number));
}

/// A condition to start from.
inline FieldValue suggestedFormula(std::string_view text)
{
    return Value(*Formula::parse(text));
}

} // namespace graze::table

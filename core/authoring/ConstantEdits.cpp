#include "core/authoring/ConstantEdits.h"

#include <set>

namespace graze {
namespace {

/// The text with each whole word `from`, in any letter case, replaced.
std::string withWordReplaced(std::string_view text, const std::string& from, std::string_view to)
{
    constexpr std::string_view wordLetters = "abcdefghijklmnopqrstuvwxyz0123456789_.";
    const std::string lower = lowerCase(text);
    std::string replaced;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t length =
            std::max<std::size_t>(1, std::min(lower.find_first_not_of(wordLetters, at), text.size()) - at);
        replaced += lower.compare(at, length, from) == 0 ? to : text.substr(at, length);
        at += length;
    }
    return replaced;
}

} // namespace

std::string freeConstantName(const Profile& profile, std::string_view wanted)
{
    const ConstantValues taken = constantValuesOf(profile);
    std::string name(wanted);
    for (int number = 2; taken.contains(lowerCase(name)); ++number)
        name = std::string(wanted) + std::to_string(number);
    return name;
}

Place addConstant(Profile& profile, std::string_view name)
{
    profile.constants.push_back({freeConstantName(profile, name), 1.0});
    return {Part::Constant, profile.constants.size() - 1};
}

void renameConstant(Profile& profile, std::size_t constant, const std::string& name)
{
    const std::string old = lowerCase(profile.constants[constant].name);
    profile.constants[constant].name = name;
    const FormulaNames names = formulaNamesOf(profile);
    changeFormulas(profile, [&](const Formula& formula) {
        return Formula::parse(withWordReplaced(formula.text(), old, name), Formula::Dialect::Native, names)
            .value_or(formula);
    });
}

std::vector<Place> usersOfConstant(const Profile& profile, std::size_t constant)
{
    const std::string name = lowerCase(profile.constants[constant].name);
    std::vector<Place> users;
    for (const Place place : placesIn(profile)) {
        const bool uses = std::ranges::any_of(fieldsOf(place.part), [&](const Field& field) {
            FieldValue value = field.get(profile, place);
            return std::ranges::any_of(formulasIn(value),
                                       [&](const Formula* formula) { return formula->constants().contains(name); });
        });
        if (uses)
            users.push_back(place);
    }
    return users;
}

void setConstantAt(Profile& profile, std::size_t constant, double rank, double value)
{
    Constant& own = profile.constants[constant];
    const ConstantValues values = constantValuesOf(profile, rank);
    const double shift = std::round((value - values.at(lowerCase(own.name))) * 1e9) / 1e9;
    const Formula* formula = std::get_if<Formula>(&own.value);
    if (formula && shift == 0)
        return;
    std::optional<Formula> shifted;
    if (formula) {
        // A comparison binds more loosely than the sum.
        const bool compares = formula->text().find_first_of("<>=") != std::string::npos;
        const std::string text = (compares ? '(' + formula->text() + ')' : formula->text()) +
                                 (shift < 0 ? " - " : " + ") + numberText(std::abs(shift));
        if (const auto parsed = Formula::parse(text, Formula::Dialect::Native, {values}))
            shifted = *parsed;
    }
    own.value = shifted ? Value(*shifted) : Value(value);
    bindConstants(profile, constantValuesOf(profile));
}

void dropUnusedConstants(Profile& profile)
{
    for (bool dropped = true; dropped;) {
        std::set<std::string> used;
        changeFormulas(profile, [&](const Formula& formula) {
            for (const auto& constant : formula.constants())
                used.insert(constant.first);
            return formula;
        });
        dropped =
            std::erase_if(profile.constants, [&](const Constant& c) { return !used.contains(lowerCase(c.name)); }) > 0;
    }
}

void mergeConstants(Profile& profile, Profile& other)
{
    for (std::size_t i = 0; i < other.constants.size(); ++i) {
        if (std::ranges::count(profile.constants, other.constants[i]) > 0)
            continue;
        std::string name = freeConstantName(profile, other.constants[i].name);
        while (name != other.constants[i].name && name != freeConstantName(other, name))
            name = freeConstantName(profile, freeConstantName(other, name));
        renameConstant(other, i, name);
        profile.constants.push_back(other.constants[i]);
    }
}

} // namespace graze

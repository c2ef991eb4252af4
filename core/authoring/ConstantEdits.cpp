#include "core/authoring/ConstantEdits.h"

#include "core/authoring/Edits.h"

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

Place addConstant(Profile& profile, std::string_view name)
{
    profile.constants.push_back({freeName(profile, Part::Constant, name), 1.0});
    return {Part::Constant, profile.constants.size() - 1};
}

Place addVariable(Profile& profile, std::string_view name)
{
    profile.variables.push_back({freeName(profile, Part::Variable, name)});
    return {Part::Variable, profile.variables.size() - 1};
}

bool namesANumber(const Profile& profile, std::string_view name)
{
    return placeNamed(profile, Part::Constant, name) || placeNamed(profile, Part::Variable, name);
}

std::set<std::string> runValuesReadBy(const Profile& profile)
{
    const std::vector<Formula::FunctionName> names = Formula::runValueNames();
    std::set<std::string> read;
    for (const Place place : placesIn(profile)) {
        for (const Field& field : fieldsOf(place.part)) {
            FieldValue value = takesFormula(field) ? field.get(profile, place) : FieldValue{};
            for (const Formula* formula : formulasIn(value)) {
                for (std::size_t k = 0; formula->readsState() && k < names.size(); ++k) {
                    if (formula->reads(static_cast<RunValue>(k)))
                        read.insert(lowerCase(names[k].name));
                }
            }
        }
    }
    return read;
}

Formula withNameReplaced(const Formula& formula, std::string_view from, const std::string& to)
{
    const std::string old = lowerCase(from);
    const auto rekey = [&](auto& named) {
        auto entry = named.extract(old);
        if (entry.empty())
            return false;
        named[lowerCase(to)] = entry.mapped();
        return true;
    };
    FormulaNames names = formula.names();
    if (!rekey(names.constants) && !rekey(names.variables))
        return formula;
    return Formula::parse(withWordReplaced(formula.text(), old, to), Formula::Dialect::Native, names).value_or(formula);
}

void bindNames(Profile& profile)
{
    bindConstants(profile, constantValuesOf(profile));
}

std::vector<Place> usersOfConstant(const Profile& profile, std::size_t constant)
{
    const std::string name = lowerCase(profile.constants[constant].name);
    std::vector<Place> users = placesIn(profile);
    std::erase_if(users, [&](Place place) {
        return std::ranges::none_of(usesAt(profile, place),
                                    [&](const Use& use) { return use.part == Part::Constant && use.name == name; });
    });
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
    bindNames(profile);
}

} // namespace graze

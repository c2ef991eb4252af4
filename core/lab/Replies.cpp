#include "core/lab/Replies.h"

#include "core/format/Text.h"

namespace graze {

std::string ScriptQuestion::lines() const
{
    std::string all = jsonLine({{"code", scene.script}, {"room", scriptLimits::printed}, {"trials", trials}});
    for (const TestPair& pair : pairs)
        all += pairLine(pair);
    return all;
}

tl::expected<Replies, ScriptError> ScriptQuestion::read(std::string_view reply, std::string_view printed,
                                                        Translator translator) const
{
    const Json json = parseJson(reply).value_or(Json());
    const auto member = [&](const char* key) { return json.is_object() ? json.value(key, Json()) : Json(); };
    const auto faultAt = [&](const char* key) {
        return member(key).is_object() ? std::optional(scriptErrorOf(member(key), scene, translator)) : std::nullopt;
    };
    Replies replies{{}, shownOutput(printed), faultAt("loading"), faultAt("calling"), faultAt("doubt")};
    const Json answers = member("answers");
    for (const char letter : answers.is_string() ? answers.get<std::string>() : "")
        replies.answers.push_back(letter == '0' || letter == '1' || letter == 'n' ? static_cast<Answer>(letter)
                                                                                  : Answer::Fault);
    if (replies.answers.size() == pairs.size() * std::max<std::size_t>(trials.size(), 1))
        return replies;
    ScriptError error = answers.is_string() && replies.answers.empty()
                            ? replies.loading.value_or(lackOfHit(scene, translator))
                            : ScriptError{translator(translate("StudentTest", "It ended before it had answered."))};
    error.output = replies.output;
    error.isInTheCode = true;
    return tl::unexpected(error);
}

std::string shownOutput(std::string_view printed)
{
    return cutShort(printed, 2 * scriptLimits::printed);
}

} // namespace graze

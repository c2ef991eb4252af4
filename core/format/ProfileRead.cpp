// `readProfile`: walks the file's parts and fills each from its table, gathering problems instead of stopping.
#include "core/format/ProfileJson.h"

#include "core/format/FieldJson.h"
#include "core/profile/Check.h"
#include "core/profile/Constants.h"

namespace graze {
namespace {

using KeyList = std::vector<std::string_view>;

/// The first part of every key that starts with `prefix`, once each.
KeyList keysUnder(Part part, std::string_view prefix)
{
    KeyList keys;
    for (const Field& field : fieldsOf(part)) {
        if (!field.key.starts_with(prefix))
            continue;
        const std::string_view rest = field.key.substr(prefix.size());
        if (const std::string_view head = rest.substr(0, rest.find('.')); std::ranges::find(keys, head) == keys.end())
            keys.push_back(head);
    }
    return keys;
}

/// What a campaign and the stages that are written in it have in common while they are read.
struct ProfileReading {
    std::string path;                     ///< Of the outermost profile in its file.
    const FormulaNames* others = nullptr; ///< If this is set, the parts are not checked against each other.
    std::map<std::string, FieldValue> media{};
};

Result<Profile> readProfileAt(const Json& json, std::string path, ProfileReading& whole);

class Reader {
public:
    Reader(const Node& root, ProfileReading& whole)
        : m_root(root), m_whole(whole), m_names(whole.others ? *whole.others : FormulaNames())
    {
    }

    Profile profile;
    Problems problems;

    void readAll()
    {
        const Node& root = m_root;
        // A newer file may have keys that this version does not know; then only its version is worth a word.
        if (!attempt([&] { root.checkVersion(profileVersion); }) && (!root.json().is_object() || root.find("version")))
            return;
        readPart(root, {Part::Game}, {"format", "version", packedKey});
        within(root, "format", [&](const Node& format) {
            constexpr std::array words{Word{campaignFormat, {}}};
            format.word(words);
            if (const Node stages = root.require("stages"); stages.json().empty())
                stages.fail({translate("Read", "a campaign needs at least one stage")});
        });

        // A field that could not be read holds its default, which may look like a second fault.
        const Problems unread = problems;
        for (Problem& problem : m_whole.others ? Problems() : errorsIn(profile)) {
            problem.path = childPath(root.path(), problem.path);
            const bool follows = std::ranges::any_of(unread, [&](const Problem& first) {
                return problem.path == first.path || problem.path.starts_with(first.path + '.');
            });
            if (!follows)
                problems.push_back(std::move(problem));
        }
        problems.resize(std::min(problems.size(), limits::problemsReported));
    }

private:
    /// Adds the fault that `read` meets, if any, to the problems. What stands inside a faulty value is not read.
    template <class Read>
    bool attempt(Read read)
    {
        if (m_root.hasFailed() || problems.size() >= limits::problemsReported)
            return false;
        read();
        Node::FirstFault fault = m_root.takeFault();
        if (fault)
            problems.push_back(std::move(*fault));
        return !fault;
    }

    template <class Read>
    void within(const Node& parent, std::string_view key, Read read)
    {
        if (const std::optional<Node> node = parent.find(key))
            attempt([&] { read(*node); });
    }

    /// Reads a part's fields, and then the parts inside it. Constants and variables come first, since formulas need
    /// their names.
    void readPart(const Node& node, Place place, KeyList structure = {})
    {
        for (const Part part : partsIn(place.part, {Part::Constant, Part::Level, Part::Path}))
            structure.push_back(infoOf(part).key);
        readFields(node, place, std::move(structure));
        for (const Part part :
             partsIn(place.part, {Part::Constant, Part::Variable, Part::Canvas, Part::Rules, Part::Player}))
            within(node, infoOf(part).key, [&](const Node& inner) { readParts(inner, place, part); });
    }

    /// Reads all the parts of one kind in `parent`.
    void readParts(const Node& node, Place parent, Part part)
    {
        const auto append = [&] {
            const Place place = placeIn(parent, part, countOf(profile, part, parent));
            visitList(profile, place, [](auto& list) { list.emplace_back(); });
            if (part == Part::Ship) {
                partAt<Player>(profile, place) = profile.player;
                statedAt(profile, place) = {};
            }
            return place;
        };
        if (isNamedNumber(part)) {
            readNamedNumbers(node, part);
        } else if (part == Part::Stage) {
            for (const Node& item : node.items(limits::stages))
                readStage(item);
        } else if (!infoOf(part).isList()) {
            readPart(node, {part});
        } else if (infoOf(part).naming != Naming::AsKey) {
            for (const Node& item : node.items()) {
                const Place place = append();
                attempt([&] { readPart(item, place); });
            }
        } else if (std::optional<Message> fault = lengthFault(node.json().size())) {
            node.fail(std::move(*fault));
        } else {
            for (const auto& member : node.members()) {
                const Place place = append();
                nameAt(profile, place) = member.first;
                attempt([&] { readPart(member.second, place); });
            }
        }
    }

    void readStage(const Node& node)
    {
        CampaignStage& stage = profile.stages.emplace_back();
        if (node.json().is_string()) {
            stage.file = node.text();
        } else if (Result<Profile> read = readProfileAt(node.json(), node.path(), m_whole)) {
            stage.profile = std::make_shared<const Profile>(std::move(*read));
        } else {
            std::ranges::move(read.error(), std::back_inserter(problems));
        }
    }

    /// Every name is known from the start, so that the use of a later one is called that and not a misspelling.
    void readNamedNumbers(const Node& node, Part part)
    {
        if (std::optional<Message> fault = lengthFault(node.json().size(), infoOf(part).limit))
            return node.fail(std::move(*fault));
        for (const auto& member : node.members()) {
            const std::string name(member.first);
            if (part == Part::Variable) {
                profile.variables.push_back({name});
                continue;
            }
            profile.constants.push_back({name});
            if (!Formula::constantNameFault(name))
                m_names.constants.emplace(lowerCase(name), 0);
        }
        for (const auto& [name, declared] : variableNamesOf(profile))
            m_names.variables[name] = declared;
        Place place{part};
        for (const auto& member : node.members()) {
            attempt([&] { readInto(member.second, place, fieldsOf(part).front()); });
            ++place.index;
        }
    }

    /// `structure` lists the keys of the part that are not fields.
    void readFields(const Node& node, Place place, KeyList structure)
    {
        const KeyList heads = keysUnder(place.part, "");
        structure.insert(structure.end(), heads.begin(), heads.end());
        const std::size_t before = problems.size();
        checkKeys(node, structure);
        const bool keysAreKnown = problems.size() == before;
        for (const std::string_view head : heads) {
            if (!findField(place.part, head))
                within(node, head,
                       [&](const Node& group) { checkKeys(group, keysUnder(place.part, std::string(head) + '.')); });
        }

        KeyList exclusive;
        std::size_t chosen = 0;
        for (const Field& field : fieldsOf(place.part)) {
            const std::optional<Node> value = lookUp(node, field, place.part == Part::Ship);
            if (value && value->json().is_null() && field.isOptional()) {
                field.access.set(profile, place, {});
                markStated(profile, place, field);
            } else if (value) {
                attempt([&] { readInto(*value, place, field); });
            } else if (field.required && field.type != FieldType::Words) {
                attempt([&] { node.require(field.key); });
            }
            if (field.access.exclusive) {
                exclusive.push_back(field.key);
                chosen += value ? 1 : 0;
            }
        }
        if (place.part == Part::Picture || place.part == Part::Sound)
            checkDataOrFile(node, place.part == Part::Picture && keysAreKnown);
        else if (place.part == Part::Game && keysAreKnown)
            within(node, "font", [](const Node& font) { checkDataOrFile(font, true); });
        if (!exclusive.empty() && (chosen > 1 || (chosen == 0 && keysAreKnown)))
            node.fail({translate("Read", "needs exactly one of: %1"), {listed(exclusive)}});
    }

    static void checkDataOrFile(const Node& node, bool needsOne)
    {
        if (node.find("data") ? node.find("file").has_value() : needsOne && !node.find("file"))
            node.fail({translate("Read", "needs exactly one of: %1"), {listed({"data", "file"})}});
    }

    void checkKeys(const Node& node, const KeyList& known)
    {
        const Problems unknown = node.unknownKeys(known);
        problems.insert(problems.end(), unknown.begin(), unknown.end());
    }

    /// Null stands for "none" only where a field can be none. Elsewhere it is a wrong value, such as the one that
    /// JavaScript writes for NaN, and must not pass for the default. A part that `inherits` is told of either.
    static std::optional<Node> lookUp(const Node& part, const Field& field, bool inherits)
    {
        const auto in = [&](const Node& parent, std::string_view key) {
            return (field.isOptional() && !inherits) || field.access.exclusive ? parent.find(key) : parent.member(key);
        };
        const std::size_t dot = field.key.find('.');
        if (dot == std::string_view::npos)
            return in(part, field.key);
        const std::optional<Node> head = part.find(field.key.substr(0, dot));
        return head && head->json().is_object() ? in(*head, field.key.substr(dot + 1)) : std::nullopt;
    }

    void readInto(const Node& node, Place place, const Field& field)
    {
        if (!field.belongsAt(profile, place))
            node.fail({translate("Read", "this key belongs to another \"shape\"; remove it or change the shape")});
        const FieldValue value = holdsMedia(field) ? readMedia(node, field) : readField(node, field, m_names);
        if (node.hasFailed())
            return;
        field.access.set(profile, place, value);
        markStated(profile, place, field);
    }

    FieldValue readMedia(const Node& node, const Field& field)
    {
        const auto keyOf = [&](const std::string& path) { return std::to_string(static_cast<int>(field.type)) + path; };
        if (const std::string& text = node.text(); text.starts_with('#')) {
            if (const auto found = m_whole.media.find(keyOf(childPath(m_whole.path, text.substr(1))));
                found != m_whole.media.end())
                return found->second;
        }
        return m_whole.media[keyOf(node.path())] = readField(node, field, m_names);
    }

    const Node& m_root;
    ProfileReading& m_whole;
    FormulaNames m_names;
};

Result<Profile> readProfileAt(const Json& json, std::string path, ProfileReading& whole)
{
    Node::FirstFault fault;
    const Node root(json, fault, std::move(path));
    Reader reader(root, whole);
    reader.readAll();
    if (!reader.problems.empty())
        return tl::unexpected(std::move(reader.problems));
    if (!whole.others)
        bindConstants(reader.profile, constantValuesOf(reader.profile));
    return std::move(reader.profile);
}

} // namespace

Result<Profile> readProfile(const Json& json, std::string path)
{
    ProfileReading whole{path};
    return readProfileAt(json, std::move(path), whole);
}

Result<Profile> readProfileParts(const Json& json, const FormulaNames& others)
{
    ProfileReading whole{{}, &others};
    return readProfileAt(json, {}, whole);
}

} // namespace graze

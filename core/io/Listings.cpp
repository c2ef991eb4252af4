#include "core/io/Listings.h"

#include "core/io/Files.h"
#include "core/io/Translate.h"

#include <QRegularExpression>

// In the files, "== name function: other other" starts a piece, names the function that an example calls, and lists
// the pieces that it needs. " @tag" ends a line that can decide. ≤ is the comparison that depends on whether touching
// hits, and «this|that» is this with a margin and that without. MARGIN is its value.
namespace graze {
namespace {

class Spelling {
public:
    explicit Spelling(Language language) : m_language(language) {}

    QString operator()(double number) const { return shown(numberText(number + 0.0)); }

    QString operator()(Vec2 point) const
    {
        return pick("{%1, %2}", "[%1, %2]", "(%1, %2)").arg((*this)(point.x), (*this)(point.y));
    }

    QString operator()(const LabShape& shape) const { return record("Shape", fieldsOf(shape)); }

    QString operator()(const Argument::Moving& moving) const
    {
        return record("Shape", fieldsOf(moving.shape) << Member("move", (*this)(moving.move)));
    }

    QString operator()(const Argument::Mask& mask) const
    {
        QStringList rows;
        for (const std::uint32_t row : mask.rows)
            rows << "0b" + QString::number(row, 2);
        return record("Mask", {{"x", QString::number(mask.x)}, {"y", QString::number(mask.y)}, {"rows", list(rows)}});
    }

    template <class Item>
    QString operator()(const std::vector<Item>& items) const
    {
        QStringList each;
        for (const Item& item : items)
            each << (*this)(item);
        return list(each);
    }

    QString call(const QString& function, const std::vector<Argument>& arguments) const
    {
        QStringList each;
        for (const Argument& argument : arguments)
            each << std::visit(*this, argument.value);
        const QString indent = pick("    ", "  ", "    ");
        return pick("  std::cout << %1(\n%2) << '\\n';", "console.log(%1(\n%2));", "print(%1(\n%2))")
            .arg(function, wrapped(each, indent));
    }

private:
    using Member = std::pair<QString, QString>;

    QString pick(const char* cpp, const char* javaScript, const char* python) const
    {
        return std::array{cpp, javaScript, python}[static_cast<std::size_t>(m_language)];
    }

    QString list(const QStringList& items) const { return pick("{%1}", "[%1]", "[%1]").arg(items.join(", ")); }

    QString record(const QString& type, const QList<Member>& members) const
    {
        QStringList each;
        for (const auto& [name, value] : members)
            each << pick(".%1 = %2", "%1: %2", "%1=%2").arg(name, value);
        return (m_language == Language::JavaScript ? QString() : type) +
               pick("{%1}", "{%1}", "(%1)").arg(each.join(", "));
    }

    /// As `graze-cli collide` reads shapes.
    QList<Member> fieldsOf(const LabShape& shape) const
    {
        const Hitbox& hitbox = shape.hitbox;
        QList<Member> members{{"type", '"' + shown(std::string(hitboxTypes()[hitbox.form.index()].key)) + '"'}};
        if (const Vec2 corner = boundsOf(shape.shape().core()).min; hitbox.points().empty())
            members << Member("x", (*this)(corner.x)) << Member("y", (*this)(corner.y));
        if (const auto* box = std::get_if<Hitbox::Box>(&hitbox.form))
            members << Member("w", (*this)(box->w)) << Member("h", (*this)(box->h));
        if (const double* radius = hitbox.radius())
            members << Member("r", (*this)(*radius));
        std::vector<Vec2> points;
        for (const Vec2 local : hitbox.points())
            points.push_back(rotated(local + hitbox.offset, sinCos(shape.angle)) + shape.position);
        return points.empty() ? members : members << Member("points", (*this)(points));
    }

    /// An argument to a line, and a long one broken after its commas.
    static QString wrapped(const QStringList& arguments, const QString& indent)
    {
        constexpr qsizetype width = 48;
        QStringList lines;
        for (const QString& argument : arguments) {
            const bool follows =
                !lines.isEmpty() && lines.back().size() + argument.size() < width && !argument.contains(',');
            if (!follows)
                lines << indent.chopped(1);
            for (const QString& word : argument.split(", ")) {
                if (lines.back().size() + word.size() >= width && lines.back().size() > indent.size())
                    lines << indent + ' ';
                lines.back() += ' ' + word + ',';
            }
        }
        return lines.join('\n').chopped(1);
    }

    Language m_language;
};

class Library {
public:
    explicit Library(Language language)
    {
        constexpr std::array files{":/code/cpp.txt", ":/code/javascript.txt", ":/code/python.txt"};
        const QString text = '\n' + QString::fromUtf8(readFile(files[static_cast<std::size_t>(language)]).value());
        for (const QString& piece : text.split("\n== ").mid(1)) {
            const QString head = piece.section('\n', 0, 0);
            const QStringList names = head.section(':', 0, 0).split(' ');
            m_pieces[names.front()] = {names.back(), head.section(':', 1).split(' ', Qt::SkipEmptyParts),
                                       piece.section('\n', 1).trimmed()};
        }
    }

    const QString& functionOf(const QString& name) const { return m_pieces.at(name).function; }

    /// The piece's text last, after that of all that it needs.
    void gather(const QString& name, QStringList& texts) const
    {
        const Piece& piece = m_pieces.at(name);
        for (const QString& needed : piece.needs)
            gather(needed, texts);
        if (!texts.contains(piece.text))
            texts << piece.text;
    }

private:
    struct Piece {
        QString function;
        QStringList needs;
        QString text;
    };

    std::map<QString, Piece> m_pieces;
};

} // namespace

Listing listingOf(const Scene& scene, const Explanation& explanation, Language language)
{
    return listingOf(scene, explanation, language, {&explanation.arguments, 1});
}

Listing listingOf(const Scene& scene, const Explanation& explanation, Language language,
                  std::span<const std::vector<Argument>> examples)
{
    static const std::array libraries{Library(Language::Cpp), Library(Language::JavaScript), Library(Language::Python)};
    const Library& library = libraries[static_cast<std::size_t>(language)];
    const QString code = shown(std::string(explanation.code));
    const Spelling spell(language);
    QStringList pieces;
    library.gather(code, pieces);
    if (language != Language::Cpp) { // There a function may come before those that it calls, so the test is first.
        const auto isImport = [](const QString& piece) { return piece.startsWith("from "); };
        std::reverse(std::stable_partition(pieces.begin(), pieces.end(), isImport), pieces.end());
    }
    QStringList calls;
    for (const std::vector<Argument>& arguments : examples)
        calls << spell.call(library.functionOf(code), arguments);
    pieces << (language == Language::Cpp ? "int main() {\n  std::cout << std::boolalpha;\n" + calls.join('\n') + "\n}"
                                         : calls.join('\n'));

    static const QRegularExpression eitherWay("«([^»|]*)\\|?([^»]*)»");
    static const QRegularExpression betweenImports("(^from .*\\n)\\n(?=from )", QRegularExpression::MultilineOption);
    QString text = pieces.join("\n\n").replace(betweenImports, "\\1");
    text.replace("≤", scene.touchingHits ? "<=" : "<")
        .replace(eitherWay, scene.hitMargin != 0 && scene.topic == Topic::Pair ? "\\1" : "\\2");
    text.replace("MARGIN", spell(scene.hitMargin));

    Listing listing;
    for (const QString& line : text.split('\n')) {
        if (line.section(" @", 1) == shown(std::string(explanation.decidingLine)))
            listing.decidingLine = listing.lines.size();
        listing.lines << line.section(" @", 0, 0);
    }
    return listing;
}

} // namespace graze

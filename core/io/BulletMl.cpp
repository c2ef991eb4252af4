#include "core/io/BulletMl.h"

#include "core/io/Files.h"
#include "core/io/LooseXml.h"
#include "core/io/TextFile.h"
#include "core/profile/Limits.h"
#include "core/profile/ScriptGrammar.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringConverter>
#include <QXmlStreamReader>

namespace graze {
namespace {

/// As the declaration names it. One that can be read a byte at a time is wrong about UTF-16, as .NET's often are.
QByteArray declaredEncoding(const QString& text, bool isWide)
{
    static const QRegularExpression declaration(R"(<\?xml\s[^>]*encoding\s*=\s*["']?([\w.:-]+))");
    const QByteArray name = declaration.match(text.left(4000)).captured(1).toLatin1();
    const bool namesWide =
        QByteArrayList{"UTF16", "UTF32", "UNICO", "UCS2"}.contains(name.toUpper().replace('-', "").left(5));
    return name.isEmpty() || (namesWide && !isWide) ? "UTF-8" : name;
}

QString headOf(const QByteArray& bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes, '<').value_or(QStringConverter::Utf8))(
        bytes.left(4000));
}

class TreeReader {
public:
    explicit TreeReader(const QString& text)
        : m_reader(tightenedXml(text.mid(text.startsWith(QChar::ByteOrderMark) ? 1 : 0)))
    {
    }

    /// Throws the first `Problem`.
    Element read()
    {
        while (!m_reader.atEnd() && m_reader.readNext() != QXmlStreamReader::StartElement) {
            for (const QXmlStreamEntityDeclaration& entity : m_reader.entityDeclarations()) {
                if (!entity.systemId().isEmpty()) // The reader would drop its uses without a word.
                    failForEntity(entity.name());
            }
        }
        failIfBroken();
        m_namespace = m_reader.namespaceUri().toString();
        Element root = element(1);
        while (!m_reader.atEnd())
            m_reader.readNext();
        failIfBroken();
        return root;
    }

private:
    TextPosition position() const
    {
        return {static_cast<std::size_t>(m_reader.lineNumber()),
                static_cast<std::size_t>(std::max<qint64>(m_reader.columnNumber(), 1))};
    }

    [[noreturn]] void fail(Message message) const
    {
        throw Problem{.message = std::move(message), .position = position()};
    }

    [[noreturn]] void failForEntity(QStringView name) const
    {
        fail({translate("BulletML", "the entity %1 is not defined in this file, and nothing is ever fetched"),
              {inQuotes(name.toString().toStdString())}});
    }

    void failIfBroken() const
    {
        if (m_reader.hasError())
            fail({translate("BulletML", "not well-formed XML: %1"), {m_reader.errorString().toStdString()}});
    }

    Element element(std::size_t depth)
    {
        if (depth > limits::nesting)
            fail({translate("BulletML", "elements are nested deeper than the limit of %1"),
                  {std::to_string(limits::nesting)}});
        if (++m_elements > limits::scriptElements)
            fail({translate("BulletML", "over the limit of %1 elements"), {std::to_string(limits::scriptElements)}});
        const bool foreign = !m_reader.prefix().isEmpty() && m_reader.namespaceUri() != m_namespace;
        Element made{(foreign ? m_reader.qualifiedName() : m_reader.name()).toString().toStdString(), position()};
        for (const QXmlStreamAttribute& attribute : m_reader.attributes()) {
            if (attribute.prefix().isEmpty())
                made.attributes.emplace_back(attribute.name().toString().toStdString(),
                                             attribute.value().toString().toStdString());
        }
        while (m_reader.readNext() != QXmlStreamReader::EndElement) {
            if (m_reader.hasError()) {
                fail({translate("BulletML", "not well-formed XML inside the <%1> of line %2: %3"),
                      {made.name.substr(0, 60), std::to_string(made.position.line),
                       m_reader.errorString().toStdString()}});
            }
            if (m_reader.isStartElement())
                made.children.push_back(element(depth + 1));
            else if (m_reader.isCharacters() && !m_reader.isWhitespace())
                made.text += m_reader.text().toString().toStdString();
            else if (m_reader.isEntityReference())
                failForEntity(m_reader.name());
        }
        return made;
    }

    QXmlStreamReader m_reader;
    QString m_namespace;
    std::size_t m_elements = 0;
};

} // namespace

bool looksLikeXml(const QByteArray& bytes)
{
    return headOf(bytes).trimmed().startsWith('<');
}

bool isBulletMlName(const QString& path)
{
    return QStringList{"xml", "bml", "bulletml"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QString textOf(const std::string& utf8)
{
    return QStringDecoder(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom)(utf8);
}

Result<Script> parseScript(const QString& text)
{
    // The reader limits what one reference expands to, at 4,096 characters, but not how many there are.
    if (const qsizetype declared = text.indexOf("<!ENTITY");
        declared >= 0 && text.count('&') > qsizetype{limits::entityUses}) {
        return failure({.message = {translate("BulletML", "entities are used over the limit of %1 times"),
                                    {std::to_string(limits::entityUses)}},
                        .position = TextPosition{static_cast<std::size_t>(text.left(declared).count('\n') + 1)}});
    }
    try {
        return compileScript(text.toStdString(), TreeReader(text).read());
    } catch (const Problem& problem) {
        return failure(problem);
    }
}

Result<Script> readScript(const QByteArray& bytes)
{
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes, '<');
    const QByteArray encoding =
        marked ? QByteArray(QStringConverter::nameForEncoding(*marked)) : declaredEncoding(headOf(bytes), false);
    QStringDecoder decoder(encoding.constData(), QStringConverter::Flag::ConvertInitialBom);
    if (!decoder.isValid())
        return failure({.message = {translate("BulletML", "unknown encoding %1"), {inQuotes(encoding.toStdString())}},
                        .position = TextPosition{}});
    const QString text = decoder(bytes);
    if (decoder.hasError()) {
        return failure(
            {.message = {translate("BulletML", "this is not valid %1; the first line must name the file's encoding, as "
                                               "in <?xml version=\"1.0\" encoding=\"Shift_JIS\"?>"),
                         {encoding.toStdString()}},
             .position = TextPosition{lineOfBadBytes(bytes, QStringDecoder(encoding.constData()))}});
    }
    return parseScript(text);
}

Result<QByteArray> scriptBytes(const Script& script)
{
    const QString text = textOf(script.text());
    const QByteArray declared = declaredEncoding(text, text.startsWith(QChar::ByteOrderMark));
    // A byte-order mark overrules a declaration that is not of Unicode, as it does in reading.
    const bool overruled = text.startsWith(QChar::ByteOrderMark) && !declared.toUpper().startsWith("UTF");
    QStringEncoder encoder(overruled ? "UTF-8" : declared.constData());
    const QByteArray bytes = encoder.isValid() ? encoder(text) : QByteArray();
    if (!encoder.isValid() || encoder.hasError()) {
        return failure(
            {{translate("BulletML",
                        "the text cannot be written as %1, which its first line declares; declare UTF-8 instead"),
              {inQuotes(declared.toStdString())}}});
    }
    return bytes;
}

Problem asFieldProblem(Problem problem, std::string path)
{
    problem.scriptLine = std::exchange(problem.position, std::nullopt)->line;
    problem.path = std::move(path);
    return problem;
}

Profile profileAround(Script script)
{
    Profile profile;
    profile.bodies.emplace_back().name = "bullet";
    Emitter& emitter = profile.emitters.emplace_back();
    emitter.name = "bulletml";
    emitter.body = "bullet";
    emitter.bulletml = std::move(script);
    Clip& clip = profile.timeline.emplace_back();
    clip.emitter = emitter.name;
    clip.x = 240.0;
    clip.y = 160.0;
    return profile;
}

Script starterScript()
{
    return readFile(":/bulletml/starter.xml").and_then(readScript).value();
}

} // namespace graze

#include "core/io/ProjectFolder.h"

#include <QDir>
#include <QRegularExpression>

namespace graze {
namespace {

tl::unexpected<Message> leadsOutside(std::string_view written)
{
    return tl::unexpected(Message{translate("Project", "the path %1 leads outside the folder of the file that was "
                                                       "opened; move that file into the folder, or open the campaign"),
                                  {inQuotes(written)}});
}

/// The path with every link in it resolved, as far as it exists. It is empty if a link leads nowhere.
QString resolvedPath(const QString& path)
{
    QString rest;
    for (QFileInfo file(path); !file.isRoot(); file.setFile(file.path())) {
        if (file.exists())
            return QDir::cleanPath(file.canonicalFilePath() + rest);
        if (file.isSymLink() || file.path() == file.filePath())
            return {};
        rest.prepend('/' + file.fileName());
    }
    return path;
}

std::optional<QString> pathFromFolder(const QString& folder, const QString& path)
{
    const QString prefix = folder.endsWith('/') ? folder : folder + '/';
    if (folder.isEmpty() || !(path + '/').startsWith(prefix))
        return std::nullopt;
    return path.mid(prefix.size());
}

} // namespace

QString projectFolderOf(const QString& file)
{
    return resolvedPath(QFileInfo(file).absolutePath());
}

tl::expected<QString, Message> pathInProject(const QString& folder, const QString& from, std::string_view written)
{
    constexpr std::size_t longestPath = 1000;
    if (written.empty() || written.size() > longestPath || written.find('\0') != std::string_view::npos)
        return tl::unexpected(Message{translate("Project", "%1 is not the path of a file"), {inQuotes(written)}});
    if (folder.isEmpty())
        return tl::unexpected(Message{translate("Project", "save the profile first, since %1 is found from its folder"),
                                      {inQuotes(written)}});
    const QString typed = QString::fromUtf8(QByteArrayView(written)).replace('\\', '/');
    static const QRegularExpression absolute("^(/|[A-Za-z]*:)");
    if (typed.contains(absolute))
        return tl::unexpected(Message{translate("Project", "the path %1 is absolute, and could lead outside the "
                                                           "project's folder; write it from the file that has it"),
                                      {inQuotes(written)}});
    const QString plain = QDir::cleanPath(QFileInfo("./" + from).path() + '/' + typed);
    if (plain == ".." || plain.startsWith("../"))
        return leadsOutside(written);
    const QFileInfo file(resolvedPath(QDir::cleanPath(folder + '/' + plain)));
    const std::optional<QString> inside = pathFromFolder(folder, file.filePath());
    if (!inside)
        return leadsOutside(written);
    if (file.exists() && !file.isFile())
        return tl::unexpected(Message{translate("Project", "%1 is not an ordinary file"), {inQuotes(written)}});
    return *inside;
}

std::string writtenPath(const QString& from, const QString& to)
{
    QStringList up = from.split('/');
    QStringList down = to.split('/');
    while (up.size() > 1 && down.size() > 1 && up.front() == down.front()) {
        up.removeFirst();
        down.removeFirst();
    }
    return (QString("../").repeated(up.size() - 1) + down.join('/')).toStdString();
}

tl::expected<std::string, Message> writtenPathOfPicked(const QString& folder, const QString& from,
                                                       const QString& picked)
{
    if (const std::optional<QString> inside =
            pathFromFolder(folder, resolvedPath(QFileInfo(picked).absoluteFilePath())))
        return writtenPath(from, *inside);
    return tl::unexpected(Message{translate("Project", "%1 is outside the project's folder; copy it there first"),
                                  {inQuotes(QFileInfo(picked).fileName().toStdString())}});
}

QString portableName(std::string_view name)
{
    constexpr qsizetype longest = 40;
    static const QRegularExpression others(R"([^\p{L}\p{N}_]+)");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)?$)");
    QString stem = QString::fromUtf8(QByteArrayView(name)).left(longest).toLower();
    stem = stem.replace(others, " ").trimmed().replace(' ', '-');
    return stem.contains(device) ? stem + "file" : stem;
}

} // namespace graze

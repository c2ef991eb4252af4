#include "core/io/Files.h"

#include "core/base/Limits.h"
#include "core/format/Playable.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace graze {

Result<QByteArray> readFile(const QString& path, qint64 mostBytes)
{
    QFile file(path);
    const bool opened = file.open(QIODevice::ReadOnly);
    const bool mayBePacked = opened && mostBytes == limits::fileBytes && isPacked(viewOf(file.peek(1024)));
    if (mayBePacked)
        mostBytes = limits::packedBytes;
    if (std::optional<Problem> tooLong = opened ? lengthProblem(file.size(), mostBytes) : std::nullopt)
        return failure(std::move(*tooLong));
    // A pipe or a device has no size.
    QByteArray bytes = opened ? file.read(file.size() > 0 ? file.size() : mostBytes + 1) : QByteArray();
    if (!opened || file.error() != QFile::NoError)
        return failure({{translate("File", "cannot be read: %1"), {file.errorString().toStdString()}}});
    if (std::optional<Problem> tooLong =
            mayBePacked ? contentLengthProblem(viewOf(bytes)) : lengthProblem(bytes.size(), mostBytes))
        return failure(std::move(*tooLong));
    return bytes;
}

Result<void> writeFile(const QString& path, const QByteArray& bytes)
{
    const auto fail = [](const QString& why) {
        return failure({{translate("File", "cannot be written: %1"), {why.toStdString()}}});
    };
    // Saving would put a file in place of a pipe or a device.
    if (std::error_code absent; std::filesystem::is_other(QFileInfo(path).filesystemFilePath(), absent))
        return failure({{translate("File", "cannot be written: it is not an ordinary file")}});
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return fail(file.errorString());
    // Qt 6.4's commit() overlooks an error in its own last flush, and it names no cause for a write that ends early.
    if (file.write(bytes) != bytes.size() || !file.flush())
        return fail(qt_error_string());
    if (!file.commit())
        return fail(file.errorString());
    return {};
}

} // namespace graze

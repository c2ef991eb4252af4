// Zip archives, read and written in memory. Nothing is ever unpacked onto the disk.
#pragma once

#include "core/profile/Problem.h"

#include <QByteArray>

struct zip;

namespace graze {

struct ZipMember {
    std::string name;
    QByteArray bytes;
    bool isExecutable = false;
    bool isCompressed = false; ///< As a PNG or an MP3 is, so that it is stored as it is.
};

Result<QByteArray> zipped(std::span<const ZipMember> members);

class ZipReader {
public:
    struct Entry {
        std::string name;     ///< With slashes. That of a folder ends in one.
        std::size_t size = 0; ///< As the archive states it. No more than this is ever unpacked.
        bool isLink = false;
    };

    /// The bytes must outlast the reader.
    static Result<ZipReader> open(std::string_view bytes);

    std::size_t count() const;
    Entry entry(std::size_t index) const;
    Result<QByteArray> read(std::size_t index) const;

private:
    explicit ZipReader(zip* archive);

    std::shared_ptr<zip> m_archive;
};

} // namespace graze

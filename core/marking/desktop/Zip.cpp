#include "core/marking/desktop/Zip.h"

#include <QScopeGuard>

#include <zip.h>

namespace graze {
namespace {

constexpr zip_uint32_t unixFile = 0100000;
constexpr zip_uint32_t unixLink = 0120000;
constexpr zip_uint32_t unixType = 0170000;

tl::unexpected<Problems> zipFailure(Text text, zip_error_t* error)
{
    return failure({{text, {zip_error_strerror(error)}}});
}

} // namespace

Result<QByteArray> zipped(std::span<const ZipMember> members)
{
    constexpr Text unwritten = translate("Marking", "the zip cannot be made (%1)");
    const std::shared_ptr<zip_source_t> buffer(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_source_keep(buffer.get()); // Closing the archive frees it once.
    zip_t* archive = zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr);
    auto discard = qScopeGuard([&] { zip_discard(archive); });
    for (const ZipMember& member : members) {
        zip_source_t* source = zip_source_buffer(archive, member.bytes.constData(), member.bytes.size(), 0);
        const zip_int64_t index = zip_file_add(archive, member.name.c_str(), source, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(source);
            return zipFailure(unwritten, zip_get_error(archive));
        }
        if (member.isCompressed)
            zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
        zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX,
                                         (unixFile | (member.isExecutable ? 0755U : 0644U)) << 16U);
    }
    if (zip_close(archive) != 0)
        return zipFailure(unwritten, zip_get_error(archive));
    discard.dismiss();
    if (zip_source_open(buffer.get()) != 0) // An archive with no members is only the record that ends it.
        return QByteArray("PK\5\6").leftJustified(22, '\0');
    zip_source_seek(buffer.get(), 0, SEEK_END);
    QByteArray bytes(zip_source_tell(buffer.get()), '\0');
    zip_source_seek(buffer.get(), 0, SEEK_SET);
    zip_source_read(buffer.get(), bytes.data(), bytes.size());
    zip_source_close(buffer.get());
    return bytes;
}

ZipReader::ZipReader(zip* archive) : m_archive(archive, zip_discard) {}

Result<ZipReader> ZipReader::open(std::string_view bytes)
{
    zip_error_t error;
    zip_error_init(&error);
    const auto finish = qScopeGuard([&] { zip_error_fini(&error); });
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    if (zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, &error))
        return ZipReader(archive);
    zip_source_free(source);
    return zipFailure(translate("Marking", "it is damaged, or is not a zip (%1)"), &error);
}

std::size_t ZipReader::count() const
{
    return static_cast<std::size_t>(zip_get_num_entries(m_archive.get(), 0));
}

ZipReader::Entry ZipReader::entry(std::size_t index) const
{
    zip_stat_t facts;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    if (zip_stat_index(m_archive.get(), index, ZIP_FL_ENC_GUESS, &facts) != 0)
        return {};
    zip_file_get_external_attributes(m_archive.get(), index, 0, &system, &attributes);
    Entry found{facts.name, facts.size, system == ZIP_OPSYS_UNIX && ((attributes >> 16U) & unixType) == unixLink};
    std::ranges::replace(found.name, '\\', '/');
    return found;
}

Result<QByteArray> ZipReader::read(std::size_t index) const
{
    constexpr Text unread = translate("Marking", "it cannot be unpacked (%1)");
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_archive.get(), index, 0),
                                                                 zip_fclose);
    if (!file)
        return zipFailure(unread, zip_get_error(m_archive.get()));
    const auto size = static_cast<qsizetype>(entry(index).size);
    QByteArray bytes(size + 1, '\0');
    // Its checksum is compared only by a read that finds the end.
    if (zip_fread(file.get(), bytes.data(), size) != size || zip_fread(file.get(), bytes.data() + size, 1) != 0)
        return zipFailure(unread, zip_file_get_error(file.get()));
    return bytes.chopped(1);
}

} // namespace graze

#include "engine/keys/spool.h"

#include "engine/model/error.h"
#include "engine/platform/files.h"

namespace rl::keys {
namespace {

Error cannotSpool(std::error_code reason) {
    return Error(Code::Io, "Cannot use a temporary file in %1: %2. TMPDIR chooses another folder.",
                 platform::temporaryFolder(), reason.message());
}

} // namespace

Spool::Block Spool::add(const void *bytes, std::size_t size) {
    try {
        if (!m_file.isOpen())
            m_file = platform::openUnnamedFile(platform::temporaryFolder());
        platform::writeAt(m_file, m_size, {static_cast<const char *>(bytes), size});
    } catch (const std::system_error &failure) {
        throw cannotSpool(failure.code());
    }
    const Block block{m_size, size};
    m_size += static_cast<std::int64_t>(size);
    return block;
}

void Spool::read(const Block &block, void *out) const {
    try {
        if (platform::readAt(m_file, block.offset, {static_cast<char *>(out), block.size}) != block.size)
            throw cannotSpool(std::make_error_code(std::errc::io_error));
    } catch (const std::system_error &failure) {
        throw cannotSpool(failure.code());
    }
}

} // namespace rl::keys

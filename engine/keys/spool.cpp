#include "engine/keys/spool.h"

#include "engine/model/error.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstring>

namespace rl::keys {
namespace {

std::string temporaryFolder() {
    const char *folder = std::getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

[[noreturn]] void fail(int error) {
    throw Error(Code::Io, "Cannot use a temporary file in %1: %2. TMPDIR chooses another folder.", temporaryFolder(),
                std::strerror(error));
}

} // namespace

Spool::~Spool() {
    if (m_descriptor >= 0)
        close(m_descriptor);
}

Spool::Block Spool::add(const void *bytes, std::size_t size) {
    if (m_descriptor < 0) {
        std::string path = temporaryFolder() + "/regionlens-XXXXXX";
        m_descriptor = mkostemp(path.data(), O_CLOEXEC);
        if (m_descriptor < 0)
            fail(errno);
        unlink(path.c_str());
    }
    const Block block{m_size, size};
    // A regular file takes less than all only when its disk is full.
    if (const auto written = pwrite(m_descriptor, bytes, size, m_size); written != static_cast<ssize_t>(size))
        fail(written < 0 ? errno : ENOSPC);
    m_size += static_cast<std::int64_t>(size);
    return block;
}

void Spool::read(const Block &block, void *out) const {
    if (const auto got = pread(m_descriptor, out, block.size, block.offset); got != static_cast<ssize_t>(block.size))
        fail(got < 0 ? errno : EIO);
}

} // namespace rl::keys

#pragma once

#include "engine/model/bytes.h"
#include "engine/platform/descriptor.h"

namespace rl::keys {

/// Blocks of bytes that need not stay in memory, in a temporary file that has no name and is made on first use.
/// One thread adds; afterwards any number may read. Both throw Error: Io.
class Spool {
public:
    struct Block {
        std::int64_t offset = 0;
        std::size_t size = 0;
    };

    Block add(const void *bytes, std::size_t size);
    void read(const Block &block, void *out) const;

private:
    platform::Descriptor m_file;
    std::int64_t m_size = 0;
};

} // namespace rl::keys

#pragma once

#include "engine/model/clock.h"
#include "engine/model/connection.h"
#include "engine/model/file_system.h"

namespace rl {

struct EmbeddedOptions {
    std::shared_ptr<FileSystem> fileSystem = FileSystem::system();
    std::shared_ptr<Clock> clock = Clock::system();

    /// These two make the memory budget of a store that keeps none of its own.
    /// The first is for all MemStores together. The largest are flushed before it is reached; at it, writers wait.
    std::size_t memStoreBytes = 64 << 20;
    std::size_t blockCacheBytes = 64 << 20;
    /// For a table that sets no MEMSTORE_FLUSHSIZE, and no MAX_FILESIZE.
    std::uint64_t flushBytes = 48 << 20;
    std::uint64_t splitBytes = 1 << 30;
    /// A server's log starts a new segment at the first size. At the second, the regions that hold on to the oldest
    /// segment are flushed.
    std::uint64_t logSegmentBytes = 32 << 20;
    std::uint64_t logBytes = 256 << 20;
    /// Writes are refused when the disk has less than this free, which leaves flushes the room to finish.
    std::uint64_t diskReserveBytes = 256 << 20;
    /// Region servers in this process, each with a log of its own.
    int servers = 3;
    /// False leaves compactions and splits to explicit calls, and flushes too while memory lasts.
    bool automatic = true;
};

/// Opens the store in that folder, making it if it is absent, and replays its logs. The last owner of the connection
/// closes it. Throws Error: Locked, naming the process that holds it; NewerFormat; Damaged; Io.
std::shared_ptr<Connection> openEmbedded(const std::string &directory, const EmbeddedOptions &options = {});

} // namespace rl

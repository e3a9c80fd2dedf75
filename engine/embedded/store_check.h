#pragma once

#include "engine/model/call.h"
#include "engine/model/error.h"
#include "engine/model/file_system.h"

#include <functional>

namespace rl {

struct StoreCheck {
    std::size_t tables = 0;
    std::size_t regions = 0;
    std::size_t snapshots = 0;
    std::size_t files = 0;
    std::uint64_t cells = 0; ///< In the files that are sound.
    std::size_t logs = 0;
    std::uint64_t unflushedRecords = 0; ///< That the next start will replay.
    std::size_t leftovers = 0;          ///< Files of an interrupted flush or compaction, which the next start deletes.
    std::vector<Text> problems;         ///< None in a sound store.
};

/// Reads all of a store that is not open: the catalogue, every block of every store file, and the logs. It replays and
/// deletes nothing. Damage goes into the result. Throws Error: Locked, NewerFormat, Stopped; NotFound for no store.
StoreCheck checkStore(const std::string &directory, const Call &call = {},
                      const std::function<void(std::size_t done, std::size_t files)> &progress = {},
                      const std::shared_ptr<FileSystem> &fileSystem = FileSystem::system());

} // namespace rl

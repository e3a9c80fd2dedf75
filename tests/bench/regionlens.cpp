#include "engine/embedded/embedded.h"
#include "tests/bench/sample_table.h"

namespace rl::bench {

std::unique_ptr<Contestant> openContestant(const Setup &setup) {
    EmbeddedOptions options{.blockCacheBytes = setup.cacheBytes, .logBytes = logBytes};
    options.memStoreBytes = std::min(options.memStoreBytes, setup.writeBufferBytes);
    const auto store = openEmbedded(setup.folder, options);
    std::vector<Bytes> splits;
    for (std::uint64_t region = 1; region < setup.regions; ++region) {
        Bytes border;
        appendBigEndian(border, static_cast<std::uint32_t>((region << 32) / setup.regions));
        splits.push_back(toHex(border));
    }
    const TableName table{.name = "cells"};
    store->createTable(TableDescriptor(table, {FamilyDescriptor("f")}), splits, {});
    return std::make_unique<SampleTable>(store, table, setup.synced ? Durability::FsyncWal : Durability::SyncWal,
                                         false);
}

} // namespace rl::bench

#pragma once

#include "engine/model/cell.h"
#include "engine/model/file_system.h"

#include <functional>
#include <span>

/// The bytes of a write-ahead log segment, as docs/file-formats.md lays them out.
namespace rl::logformat {

inline constexpr std::string_view suffix = ".log";

/// Edits to one or more rows of one region, which are replayed together or not at all.
struct Record {
    std::int64_t region = 0;
    std::uint64_t sequence = 0;
    std::span<const CellView> cells;
};

Bytes segmentHeader();

/// The record with all of its header but what place() adds.
Bytes encode(const Record &record);
/// A record without edits. All it says is how much of its segment is on disk.
Bytes seal();
/// Ties encoded bytes to their position, and notes that the segment was synced up to `durable` when they were written.
void place(Bytes &encoded, std::uint64_t segment, std::uint64_t offset, std::uint64_t durable);

/// Gives the segment's records in order, up to the torn tail that a crash may leave.
/// Throws Error: Damaged for a bad record that is known to have been synced; NewerFormat.
void readSegment(const File &file, std::uint64_t segment, const std::function<void(const Record &)> &take);

} // namespace rl::logformat

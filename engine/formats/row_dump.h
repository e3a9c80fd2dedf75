#pragma once

#include "engine/model/cell.h"
#include "engine/model/descriptors.h"

// The form of JSON Lines that keeps every byte, version and timestamp. docs/file-formats.md describes it.
namespace rl {

inline constexpr int dumpVersion = 1;

/// What the first line says.
struct DumpHeader {
    TableDescriptor table;
    std::vector<Bytes> splits;
    bool operator==(const DumpHeader &) const = default;
};

/// One line, with its line end.
void appendDumpHeader(std::string &out, const DumpHeader &header);
/// One line; for a large row several with the same key, so that each stays below maxRecordBytes.
void appendDumpRow(std::string &out, const Row &row);

/// Nothing when the line is not the header of this form, such as a line of ordinary JSON Lines.
/// Throws Error: NewerFormat; InvalidArgument for a header that is broken.
std::optional<DumpHeader> readDumpHeader(std::string_view line);
/// Whether readDumpRow() takes it. It recognises an extract that has lost its header.
bool isDumpRow(std::string_view line);
/// Puts with their timestamps; at least one. Throws Error: InvalidArgument, saying what is wrong with the line.
Row readDumpRow(std::string_view line);

} // namespace rl

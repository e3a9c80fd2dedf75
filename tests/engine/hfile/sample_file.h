#pragma once

#include "engine/hfile/reader.h"
#include "engine/hfile/writer.h"

#include <QTemporaryDir>

#include <map>
#include <random>

namespace rl::test {

struct CellKey {
    Bytes row;
    Bytes qualifier;
    Timestamp timestamp = 1;
    CellType type = CellType::Put;

    CellView view(BytesView value = {}) const { return {row, "f", qualifier, timestamp, type, value}; }
    bool operator<(const CellKey &other) const { return compareInFamily(view(), other.view()) < 0; }
    bool operator==(const CellKey &) const = default;
};
using Cells = std::map<CellKey, Bytes>;

/// Keys that often share a prefix, a row or a column, with the bytes at which comparisons go wrong.
CellKey randomKey(std::mt19937 &random);
Cells randomCells(std::mt19937 &random, std::size_t count);

/// "row0000042".
Bytes numberedRow(int number);
/// The rows 0, step, 2 * step and so on, with one cell each.
Cells numberedCells(int rows, std::size_t valueBytes = 100, int step = 1);

/// Everything that a new cursor gives.
Cells readCells(const HFileReader &reader, CachePolicy policy = {});

/// What a SampleFile gives its cell of that number, if its options let it. The tags recur, and overflow a dictionary.
Bytes tagsOfCell(std::size_t number);
inline std::uint64_t sequenceOfCell(std::size_t number) {
    return number * number;
}

inline constexpr const char *codecNames[] = {"NONE", "GZ", "SNAPPY", "LZ4", "ZSTD"};
inline constexpr const char *encodingNames[] = {"NONE", "PREFIX", "DIFF", "FAST_DIFF", "ROW_INDEX_V1"};
inline constexpr const char *bloomNames[] = {"NONE", "ROW", "ROWCOL", "ROWPREFIX_FIXED_LENGTH"};

/// A store file in a temporary folder.
class SampleFile {
public:
    SampleFile() = default;
    explicit SampleFile(const Cells &cells, const HFileOptions &options = {});

    std::string path() const { return m_folder.filePath("sample").toStdString(); }
    File &file() const { return *m_file; }
    Bytes content() const;
    void setContent(BytesView bytes) const;
    std::shared_ptr<HFileReader> open(std::shared_ptr<BlockCache> cache = nullptr) const;

private:
    QTemporaryDir m_folder;
    std::shared_ptr<File> m_file = FileSystem::system()->open(path(), OpenMode::Replace);
};

} // namespace rl::test

#pragma once

#include "engine/formats/csv_layout.h"

namespace rl {

struct CsvOptions {
    std::string encoding = "UTF-8";
    std::optional<Separator> separator; ///< By default the comma, semicolon, tab or bar that makes a table of the file.
    bool quotes = true;
    std::optional<std::int64_t> skipLines; ///< Lines at the top that are not read at all.
    bool operator==(const CsvOptions &) const = default;
};

/// A CSV or TSV file, read once from start to end in bounded memory. It may be a pipe. Under a header that starts
/// with ":key", as an export's does, an empty field is null unless it is quoted, and spaces are a key like any other.
class CsvFile {
public:
    static constexpr std::size_t headRecords = 1000;
    static constexpr std::size_t headBytes = 1 << 20;

    /// Reads the head. `fieldCount`, when the caller knows it, helps to find the separator.
    /// Throws Error: what LineReader and CsvReader throw; InvalidArgument when two separators fit equally well.
    CsvFile(const std::string &path, const CsvOptions &options, std::optional<std::size_t> fieldCount,
            const Call &call);
    /// The same for a file that is open, in the options' encoding.
    CsvFile(std::unique_ptr<LineReader> lines, const CsvOptions &options, std::optional<std::size_t> fieldCount,
            const Call &call);

    Separator separator() const { return m_separator; }
    /// The first records that are not blank, up to headRecords or headBytes.
    CsvHead head() const { return m_head; }
    bool headIsWholeFile() const { return m_headIsWhole; }
    std::size_t bytesOfHead() const { return m_bytesOfHead; }

    /// Gives each record that is not blank, those of the head too. False at the end.
    bool next(SourceRecord &record, const Call &call);
    /// Says which of the records that next() has passed over held spaces, if any did.
    std::optional<Text> skippedSpaces() const;
    const LineReader &lines() const { return *m_lines; }
    /// Cuts other lines of this file as next() does.
    std::unique_ptr<CsvReader> readerOf(LineReader &lines) const;

private:
    bool isSkipped(const SourceRecord &record) const;
    void readHead(Separator separator, const Call &call);
    Separator findSeparator(std::optional<std::size_t> fieldCount, const Call &call);

    std::unique_ptr<LineReader> m_lines;
    bool m_quotes;
    bool m_nulls = false;
    Separator m_separator;
    std::vector<SourceRecord> m_head;
    std::size_t m_bytesOfHead = 0;
    bool m_headIsWhole = false;
    std::int64_t m_linesOfSpaces = 0;
    std::int64_t m_firstLineOfSpaces = 0;
    std::unique_ptr<CsvReader> m_reader;
};

} // namespace rl

#include "engine/formats/csv_file.h"

#include <algorithm>

namespace rl {
namespace {

/// How well a separator makes a table of the head. Greater is better, field by field.
struct Fit {
    bool splitsMostLines = false;
    bool givesExpectedCount = false;
    /// Negated. A character that only values contain leaves the header whole, so its table starts later.
    std::int64_t firstLine = 0;
    std::size_t evenRecords = 0;
    std::size_t fields = 0;
    auto operator<=>(const Fit &) const = default;
};

bool isSplit(const SourceRecord &record) {
    return record.fields.size() > 1 && !record.fault;
}

Fit fitOf(CsvHead head, std::optional<std::size_t> fieldCount) {
    auto start =
        std::ranges::adjacent_find(head, [](const auto &a, const auto &b) { return isSplit(a) && isSplit(b); });
    if (start == head.end()) {
        const auto last = std::find_if(head.rbegin(), head.rend(), isSplit);
        if (last == head.rend())
            return {.firstLine = INT64_MIN};
        start = last.base() - 1;
    }
    const CsvHead table(start, head.end());
    const std::size_t fields = usualFieldCount(table);
    const std::size_t split = std::ranges::count_if(table, isSplit);
    const auto isEven = [&](const SourceRecord &record) { return isSplit(record) && record.fields.size() == fields; };
    return {.splitsMostLines = 2 * split >= table.size() && (split > 1 || head.size() < 5),
            .givesExpectedCount = fields == fieldCount,
            .firstLine = -table[0].line,
            .evenRecords = static_cast<std::size_t>(std::ranges::count_if(table, isEven)),
            .fields = fields};
}

/// A space follows each separator of the header, and of most records.
bool isSpaced(CsvHead head) {
    const auto spaced = [](const SourceRecord &record) {
        return isSplit(record) && record.fields[1].starts_with(' ') &&
               std::all_of(record.fields.begin() + 1, record.fields.end(),
                           [](const std::string &field) { return field.empty() || field[0] == ' '; });
    };
    const CsvHead table = head.subspan(countTitles(head));
    return !table.empty() && spaced(table[0]) && 2 * std::ranges::count_if(table, spaced) > std::ssize(table);
}

} // namespace

CsvFile::CsvFile(const std::string &path, const CsvOptions &options, std::optional<std::size_t> fieldCount,
                 const Call &call)
    : CsvFile(std::make_unique<LineReader>(path, options.encoding), options, fieldCount, call) {}

CsvFile::CsvFile(std::unique_ptr<LineReader> lines, const CsvOptions &options, std::optional<std::size_t> fieldCount,
                 const Call &call)
    : m_lines(std::move(lines)), m_quotes(options.quotes) {
    m_lines->skipTo(options.skipLines.value_or(0), call);
    m_lines->mark();
    m_separator = options.separator ? *options.separator : findSeparator(fieldCount, call);
    readHead(m_separator, call);
    // Only a header shows that the spaces are layout rather than data.
    if (!options.separator && !fieldCount && isSpaced(m_head)) {
        m_separator.spaced = true;
        readHead(m_separator, call);
    }
    m_nulls = !m_head.empty() && !m_head[0].fault && m_head[0].fields[0] == ":key";
    if (m_nulls)
        readHead(m_separator, call);
    m_bytesOfHead = m_lines->bytesSinceMark();
    m_lines->rewind();
    m_lines->unmark();
    m_reader = readerOf(*m_lines);
}

std::unique_ptr<CsvReader> CsvFile::readerOf(LineReader &lines) const {
    return std::make_unique<CsvReader>(lines, m_separator, m_quotes, m_nulls);
}

bool CsvFile::next(SourceRecord &record, const Call &call) {
    while (m_reader->next(record, call)) {
        if (!isSkipped(record))
            return true;
        if (!std::ranges::all_of(record.fields, &std::string::empty) && ++m_linesOfSpaces == 1)
            m_firstLineOfSpaces = record.line;
    }
    return false;
}

std::optional<Text> CsvFile::skippedSpaces() const {
    if (m_linesOfSpaces == 0)
        return std::nullopt;
    return Text("Lines of nothing but spaces were skipped: %1, the first being line %2.", m_linesOfSpaces,
                m_firstLineOfSpaces);
}

bool CsvFile::isSkipped(const SourceRecord &record) const {
    return record.isBlank() && !(m_nulls && record.fields.size() > 1 && !record.fields[0].empty());
}

void CsvFile::readHead(Separator separator, const Call &call) {
    m_lines->rewind();
    m_head.clear();
    m_headIsWhole = false;
    CsvReader reader(*m_lines, separator, m_quotes, m_nulls);
    // A few records are needed even when they are large; endless blank lines are not.
    while (m_head.size() < headRecords &&
           m_lines->bytesSinceMark() < (m_head.size() < 4 ? maxRecordBytes : headBytes)) {
        SourceRecord record;
        m_headIsWhole = !reader.next(record, call);
        if (m_headIsWhole)
            break;
        if (!isSkipped(record))
            m_head.push_back(std::move(record));
    }
}

Separator CsvFile::findSeparator(std::optional<std::size_t> fieldCount, const Call &call) {
    Separator best;
    std::optional<Separator> rival;
    std::optional<Fit> bestFit;
    for (const char character : {',', ';', '\t', '|'}) {
        try {
            readHead({character}, call);
        } catch (const Error &error) {
            if (error.code() != Code::InvalidArgument) // Under the wrong separator, sound quotes look broken.
                throw;
        }
        const Fit fit = fitOf(m_head, fieldCount);
        // Tabs are rare within values, and bars are common within row keys.
        const bool tie = fit == bestFit && fit.splitsMostLines;
        if (!bestFit || fit > *bestFit || (tie && character == '\t')) {
            best = {character};
            bestFit = fit;
            rival.reset();
        } else if (tie && character != '|') {
            rival = {character};
        }
    }
    if (rival) {
        throw Error(Code::InvalidArgument,
                    "In %1, both '%2' and '%3' could be the separator. Choose one (--separator).", m_lines->path(),
                    best.spelling(), rival->spelling());
    }
    return best;
}

} // namespace rl

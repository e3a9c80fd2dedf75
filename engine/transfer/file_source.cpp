#include "engine/transfer/file_source.h"

#include "engine/formats/json_lines.h"
#include "engine/keys/spellings.h"
#include "engine/model/strings.h"

#include <cmath>

namespace rl {
namespace {

/// A larger file is sampled at spots, if it can be entered in the middle.
constexpr std::int64_t wholeSampleBytes = 4 << 20;
constexpr std::int64_t spots = 1024;
constexpr int recordsOfSpot = 20;

std::optional<double> shareOf(const InputFile &file) {
    if (file.size() == 0)
        return std::nullopt;
    return std::min(1.0, static_cast<double>(file.position()) / static_cast<double>(file.size()));
}

bool isJson(LineReader &lines, const ImportOptions &options, const Call &call) {
    if (options.format)
        return options.format == FileFormat::JsonLines;
    std::string name = lowerAscii(options.path);
    name.resize(name.size() - (name.ends_with(".gz") ? 3 : 0));
    if (name.ends_with(".jsonl") || name.ends_with(".ndjson"))
        return true;
    if (options.csv.separator)
        return false;
    lines.mark();
    std::string_view line = lines.next(call);
    while (!line.empty() && line.find_first_not_of(" \t\r\n") == std::string_view::npos &&
           lines.bytesSinceMark() < ImportPreview::maxBytes)
        line = lines.next(call);
    const bool json = startsJson(line);
    lines.rewind();
    lines.unmark();
    return json;
}

} // namespace

std::unique_ptr<RecordSource> openSource(const ImportOptions &options, const Call &call) {
    if (options.origin)
        return options.origin->open(call);
    auto lines = std::make_unique<LineReader>(options.path, options.csv.encoding);
    lines->skipTo(options.csv.skipLines.value_or(0), call);
    const auto open = isJson(*lines, options, call) ? openJsonSource : openCsvSource;
    return open(std::move(lines), options, call);
}

std::optional<double> FileSource::share() const {
    return shareOf(m_lines.file());
}

void FileSource::estimate(std::size_t bytes) {
    const std::int64_t size = m_lines.textBytes();
    m_preview.isPacked = m_lines.file().isPacked();
    if (size > 0)
        m_preview.estimatedBytes = m_preview.isPacked ? size : m_lines.file().size();
    if (m_preview.isWhole) {
        m_preview.estimatedRecords = std::ssize(m_preview.records);
    } else if (size > 0 && !m_preview.records.empty()) {
        const double count =
            static_cast<double>(size) / static_cast<double>(bytes) * static_cast<double>(m_preview.records.size());
        // Two digits are all that the top of a file can promise.
        const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(count)) - 1));
        m_preview.estimatedRecords = std::llround(std::round(count / unit) * unit);
    }
}

bool FileSource::sample(const Visitor &visit, const Call &call) {
    if (!m_lines.file().canReopen() || m_preview.records.empty())
        return false;
    LineReader lines(m_lines.path(), m_lines.encoding());
    if (m_lines.canJump() && m_lines.file().size() > wholeSampleBytes) {
        sampleSpots(lines, visit, call);
        return true;
    }
    try {
        lines.skipTo(m_preview.records[0].line - 1, call);
        const Reader read = readerOf(lines, call);
        for (SourceRecord record; read(record);)
            visit(record, shareOf(lines.file()).value_or(0));
    } catch (const Error &) {
        call.check(); // The import itself reports a fault in the file, when it comes to it.
    }
    return true;
}

void FileSource::sampleSpots(LineReader &lines, const Visitor &visit, const Call &call) const {
    const std::int64_t size = m_lines.file().size();
    SourceRecord record;
    std::int64_t serial = 0;
    for (std::int64_t spot = 0; spot < spots; ++spot) {
        const std::int64_t offset = size / spots * spot + size / spots / 2;
        if (offset < lines.file().position() - LineReader::bytesAfterJump)
            continue;
        try {
            // This may be within a quoted field. What follows then hardly has the right number of fields.
            lines.jump(offset, call);
            const Reader read = readerOf(lines, call);
            for (int count = 0; count < recordsOfSpot && read(record); ++count) {
                record.line = ++serial;
                visit(record, static_cast<double>(spot) / spots);
            }
        } catch (const Error &) {
            call.check();
        }
    }
}

} // namespace rl

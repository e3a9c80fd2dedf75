#include "engine/formats/json_lines.h"
#include "engine/formats/row_dump.h"
#include "engine/model/utf8.h"
#include "engine/transfer/file_source.h"

#include <algorithm>

namespace rl {
namespace {

/// The next line that is not blank, as a record of one field.
bool readLine(LineReader &lines, SourceRecord &record, const Call &call) {
    for (std::string_view line; !(line = lines.next(call)).empty();) {
        line.remove_prefix(line.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
        line = line.substr(0, line.find_last_not_of(" \t\r\n") + 1);
        if (line.empty())
            continue;
        record.line = record.lastLine = lines.line();
        record.fields.resize(1);
        record.assign(0, line);
        return true;
    }
    return false;
}

/// Exports that were joined end to end each bring their header.
bool readRowLine(LineReader &lines, SourceRecord &record, const Call &call) {
    while (readLine(lines, record, call)) {
        if (!record.fields[0].starts_with(R"({"regionlens")") || !readDumpHeader(record.fields[0]))
            return true;
    }
    return false;
}

class JsonSource final : public FileSource {
public:
    JsonSource(std::unique_ptr<LineReader> lines, const ImportOptions &options, const Call &call)
        : FileSource(*lines), m_text(std::move(lines)), m_objects(*m_text) {
        m_text->mark();
        recognise(call);
        m_text->mark();
        // A few records are needed even when they are large.
        while (!m_preview.isWhole && m_preview.records.size() < ImportPreview::maxRecords &&
               (m_preview.records.size() < 4 || (m_text->bytesSinceMark() < ImportPreview::maxBytes &&
                                                 m_preview.records.size() * names().size() < mostFieldsShown))) {
            SourceRecord record;
            m_preview.isWhole = !next(record, call);
            if (!m_preview.isWhole)
                m_preview.records.push_back(std::move(record));
        }
        estimate(m_text->bytesSinceMark());
        m_text->rewind();
        m_text->unmark();
        if (m_preview.records.empty() && !m_preview.schema)
            throw Error(Code::InvalidArgument, "%1 is empty: it holds no records.", options.path);
        if (!isExport())
            describeObjects(options);
    }

    bool next(SourceRecord &record, const Call &call) override {
        return isExport() ? readRowLine(*m_text, record, call) : m_objects.next(record, call);
    }
    const std::vector<std::string> &names() const override { return isExport() ? m_preview.names : m_objects.names(); }

private:
    static constexpr std::size_t mostFieldsShown = 1'000'000;

    bool isExport() const { return m_preview.format == ImportPreview::Format::Rows; }

    void recognise(const Call &call) {
        SourceRecord first;
        const bool found = readLine(*m_text, first, call);
        if (auto header = found ? readDumpHeader(first.fields[0]) : std::nullopt) {
            m_preview.schema = std::move(header->table);
            m_preview.splits = std::move(header->splits);
        } else {
            m_text->rewind();
        }
        const bool rows = m_preview.schema || (found && isDumpRow(first.fields[0]));
        m_preview.format = rows ? ImportPreview::Format::Rows : ImportPreview::Format::JsonLines;
        m_preview.names.resize(rows ? 1 : 0);
    }

    void describeObjects(const ImportOptions &options) {
        m_preview.names = m_objects.names();
        m_preview.types = m_objects.types();
        const SourceRecord &first = m_preview.records[0];
        const auto isSound = [](const SourceRecord &record) { return !record.fault; };
        // The inner lines of a document that is spread over many can be whole objects.
        if (first.fault && 2 * std::ranges::count_if(m_preview.records, isSound) < std::ssize(m_preview.records)) {
            throw Error(Code::InvalidArgument,
                        "%1, line %2: %3 JSON Lines has one whole object on each line. To convert a JSON array, run "
                        "jq -c '.[]' on it.",
                        options.path, first.line, *first.fault);
        }
        for (SourceRecord &record : m_preview.records) {
            record.fields.resize(m_preview.names.size());
            record.kinds.resize(m_preview.names.size(), FieldKind::Null);
        }
    }

    Reader readerOf(LineReader &lines, const Call &call) const override {
        if (isExport())
            return [&](SourceRecord &record) { return readRowLine(lines, record, call); };
        return [&call, reader = std::make_shared<JsonLinesReader>(lines, m_preview.names)](SourceRecord &record) {
            return reader->next(record, call);
        };
    }

    std::unique_ptr<LineReader> m_text;
    JsonLinesReader m_objects;
};

} // namespace

std::unique_ptr<RecordSource> openJsonSource(std::unique_ptr<LineReader> lines, const ImportOptions &options,
                                             const Call &call) {
    return std::make_unique<JsonSource>(std::move(lines), options, call);
}

} // namespace rl

#include "engine/model/utf8.h"
#include "engine/transfer/file_source.h"

#include <algorithm>

namespace rl {
namespace {

using Role = ColumnTarget::Role;

/// The record is a header that says what the list of columns says. A key such as "r1" marks it as data.
bool repeatsNames(const SourceRecord &record, const Mapping &columns) {
    if (record.fields.size() < columns.size())
        return false;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const ColumnTarget &target = columns[column];
        const std::string &field = record.fields[column];
        if (target.role == Role::Key && (field.size() == 1 || field.find_first_of("0123456789") != std::string::npos))
            return false;
        if (target.role == Role::Field && !sameName(field, target.fieldName))
            return false;
        if (target.role == Role::Cell && !sameName(field, target.family + ':' + target.qualifier) &&
            (field.empty() || !sameName(field, target.qualifier)))
            return false;
    }
    return true;
}

/// Up to the last field that holds anything.
std::size_t filledWidth(const SourceRecord &record) {
    std::size_t width = record.fields.size();
    while (width > 0 && trimmed(record.fields[width - 1]).empty())
        --width;
    return width;
}

std::vector<std::string> namesOf(const ImportPreview &preview) {
    std::vector<std::string> names;
    std::size_t width = preview.header ? filledWidth(*preview.header) : 0;
    for (const SourceRecord &record : preview.records)
        width = std::max(width, filledWidth(record));
    names.resize(std::min(width, preview.header ? preview.header->fields.size() : preview.widestRecord));
    for (std::size_t column = 0; preview.header && column < names.size(); ++column)
        names[column] = trimmed(preview.header->fields[column]);
    return names;
}

ImportPreview previewOf(const CsvFile &file, const ImportOptions &options) {
    CsvHead head = file.head();
    if (head.empty())
        throw Error(Code::InvalidArgument, "%1 is empty: it holds no records.", options.path);
    ImportPreview preview{.isWhole = file.headIsWholeFile(), .separator = file.separator()};

    const std::size_t titles = options.csv.skipLines ? 0 : countTitles(head);
    const SourceRecord &top = head[titles];
    if (options.header.value_or(!options.columns || repeatsNames(top, *options.columns))) {
        if (top.fault)
            throw Error(Code::InvalidArgument, "%1, line %2: %3", options.path, top.line, *top.fault);
        const auto figure = std::ranges::find_if(top.fields, isFigure);
        const bool doubtful = !options.header && !options.columns && figure != top.fields.end();
        if (doubtful && top.fields[0].find_first_of("0123456789") != std::string::npos) {
            throw Error(Code::InvalidArgument,
                        "%1, line %2: This looks like data, not like a header. Name the columns (--columns), or say "
                        "that it is one (--header).",
                        options.path, top.line);
        }
        if (doubtful) {
            preview.notes.emplace_back("Line %1 is taken as the header, which makes %2 the name of a column. If it is "
                                       "data, name the columns (--columns).",
                                       top.line, displayBytes(*figure));
        }
        if (titles > 0)
            preview.notes.emplace_back("The header is line %1. What stands above it is skipped as a title.", top.line);
        else if (options.columns && !options.header)
            preview.notes.emplace_back("Line %1 repeats the names of the columns, and is skipped (--no-header).",
                                       top.line);
        preview.header = top;
        head = head.subspan(titles + 1);
    } else if (!options.header && startsWithNames(head.subspan(titles))) {
        preview.notes.emplace_back("Line %1 is read as data. If it is a header, say so (--header).", top.line);
    }

    preview.records.assign(head.begin(), head.end());
    preview.widestRecord = std::max(usualFieldCount(head), preview.header ? top.fields.size() : 0);
    preview.names = namesOf(preview);
    return preview;
}

/// Files that were joined end to end each bring their header, and their byte order mark.
bool repeatsHeader(const SourceRecord &record, const ImportPreview &preview) {
    const auto bare = [](std::string_view field) {
        return field.substr(field.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    };
    return preview.header && std::ranges::equal(record.fields, preview.header->fields, {}, bare);
}

std::optional<std::size_t> fieldCountOf(const ImportOptions &options) {
    return options.columns ? std::optional(options.columns->size()) : std::nullopt;
}

class CsvSource final : public FileSource {
public:
    CsvSource(std::unique_ptr<LineReader> lines, const ImportOptions &options, const Call &call)
        : FileSource(*lines), m_file(std::move(lines), options.csv, fieldCountOf(options), call) {
        m_preview = previewOf(m_file, options);
        estimate(m_file.bytesOfHead());
    }

    bool next(SourceRecord &record, const Call &call) override {
        while (m_file.next(record, call)) {
            if (!m_preview.header || (record.line > m_preview.header->line && !repeatsHeader(record, m_preview)))
                return true;
        }
        return false;
    }
    std::optional<Text> skipped() const override { return m_file.skippedSpaces(); }

private:
    Reader readerOf(LineReader &lines, const Call &call) const override {
        return [&call, reader = std::shared_ptr(m_file.readerOf(lines))](SourceRecord &record) {
            return reader->next(record, call);
        };
    }

    CsvFile m_file;
};

} // namespace

std::unique_ptr<RecordSource> openCsvSource(std::unique_ptr<LineReader> lines, const ImportOptions &options,
                                            const Call &call) {
    return std::make_unique<CsvSource>(std::move(lines), options, call);
}

} // namespace rl

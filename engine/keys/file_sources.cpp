// Records from a CSV file, and from a file of keys.
#include "engine/formats/csv_file.h"
#include "engine/keys/csv_spellings.h"
#include "engine/keys/spellings.h"
#include "engine/keys/stored_records.h"
#include "engine/model/utf8.h"

#include <QFileInfo>
#include <QString>

#include <algorithm>

namespace rl::keys {
namespace {

constexpr std::uint64_t progressEvery = 4096;

CsvOptions optionsOf(const Source &source) {
    CsvOptions options{.encoding = source.encoding};
    if (!source.separator.empty())
        options.separator = Separator::parse(source.separator);
    return options;
}

const std::string &columnName(const Field &field) {
    return field.column.empty() ? field.name : field.column;
}

std::string_view cellOf(const SourceRecord &record, std::size_t column) {
    return column < record.fields.size() ? trimmed(record.fields[column]) : std::string_view();
}

/// The columns of that name: spelt exactly if there are any, else nearly.
std::vector<std::size_t> columnsNamed(const SourceRecord &header, const std::string &name) {
    std::vector<std::size_t> exact;
    std::vector<std::size_t> near;
    for (std::size_t column = 0; column < header.fields.size(); ++column) {
        if (cellOf(header, column) == name)
            exact.push_back(column);
        else if (simplifiedName(header.fields[column]) == simplifiedName(name))
            near.push_back(column);
    }
    return exact.empty() ? near : exact;
}

CsvHead headOf(const CsvFile &file, const std::string &path) {
    if (file.head().empty())
        throw Error(Code::InvalidArgument, "%1 holds no records.", path);
    return file.head();
}

struct Reading {
    std::size_t field;
    std::size_t column;
    DateOrder dates;
    bool rounded = false; ///< A note has said that a spreadsheet rounded its values.
};

/// The first record that names all the fields, else the one that looks like a header.
const SourceRecord &findHeader(CsvHead head, const Design &design) {
    const auto namesAll = [&](const SourceRecord &record) {
        return std::ranges::all_of(design.fields, [&](const Field &field) {
            return field.generator || !columnsNamed(record, columnName(field)).empty();
        });
    };
    const CsvHead top = head.first(std::min<std::size_t>(head.size(), 50));
    const auto header = std::ranges::find_if(top, namesAll);
    return header == top.end() ? head[countTitles(head)] : *header;
}

std::vector<Reading> findColumns(const SourceRecord &header, const Design &design, const std::string &path) {
    std::vector<Reading> readings;
    for (std::size_t index = 0; index < design.fields.size(); ++index) {
        const Field &field = design.fields[index];
        if (field.generator)
            continue;
        const std::vector<std::size_t> columns = columnsNamed(header, columnName(field));
        if (columns.size() > 1) {
            throw Error(Code::InvalidArgument, "%1, line %2: The header has more than one column '%3'.", path,
                        header.line, columnName(field));
        }
        if (columns.empty()) {
            std::string names;
            for (std::size_t column = 0; column < std::min<std::size_t>(header.fields.size(), 30); ++column)
                names += (names.empty() ? "" : ", ") + excerpt(cellOf(header, column));
            throw Error(Code::InvalidArgument, "%1, line %2: The header has no column '%3'. Its columns are: %4.", path,
                        header.line, columnName(field), names);
        }
        readings.push_back({index, columns[0], field.dates});
    }
    return readings;
}

/// Looks for a date that tells whether days or months come first: in the head, and if need be in all of a real file.
DateOrder findDateOrder(const CsvFile &file, const Source &source, std::size_t column, const Call &call) {
    bool matters = false;
    const auto orderIn = [&](const SourceRecord &record) {
        const auto order = dateOrderOf(cellOf(record, column));
        matters = matters || order;
        return order.value_or(DateOrder::Unknown);
    };
    for (const SourceRecord &record : file.head()) {
        if (const DateOrder order = orderIn(record); order != DateOrder::Unknown)
            return order;
    }
    if (!matters || file.headIsWholeFile() || !QFileInfo(QString::fromStdString(file.lines().path())).isFile())
        return DateOrder::Unknown;
    CsvFile again(file.lines().path(), optionsOf(source), std::nullopt, call);
    for (SourceRecord record; again.next(record, call);) {
        if (const DateOrder order = orderIn(record); order != DateOrder::Unknown)
            return order;
    }
    return DateOrder::Unknown;
}

void readValue(const SourceRecord &line, const Reading &reading, const Design &design, Value &value) {
    const Field &field = design.fields[reading.field];
    const std::string_view text = cellOf(line, reading.column);
    if (reading.column >= line.fields.size() || (text.empty() && isNumeric(field.type)))
        throw Error(Code::InvalidArgument, "The value is missing.");
    if (field.type == FieldType::Time)
        value.number = readTime(text, design.utcOffset, reading.dates).first;
    else
        value = parseValue(text, field.type, design.utcOffset);
}

std::string_view nextKeyLine(LineReader &lines, const Call &call) {
    try {
        return lines.next(call);
    } catch (const Error &error) {
        if (error.code() != Code::Damaged)
            throw;
        // A file of keys has no choice of encoding.
        throw Error(
            Code::Damaged,
            "%1, line %2: This is not a key in UTF-8 text. Save the keys in the UTF-8 encoding, one a line, and "
            "write other bytes as \\xNN.",
            lines.path(), lines.line() + 1);
    }
}

void report(const Progress &progress, const LineReader &lines, const Records &records, const Call &call) {
    if (records.size % progressEvery != 0)
        return;
    call.check();
    if (progress)
        progress(lines.file().position(), std::max(lines.file().size(), lines.file().position()));
}

} // namespace

void readCsv(const Design &design, const std::string &path, StoredRecords &records, const Call &call,
             const Progress &progress) {
    CsvFile file(path, optionsOf(design.source), std::nullopt, call);
    const SourceRecord header = findHeader(headOf(file, path), design);
    if (header.line > file.head()[0].line)
        records.notes.emplace_back("The header is on line %1; what stands above it is skipped.", header.line);
    std::vector<Reading> readings = findColumns(header, design, path);
    for (Reading &reading : readings) {
        if (design.fields[reading.field].type == FieldType::Time && reading.dates == DateOrder::Unknown)
            reading.dates = findDateOrder(file, design.source, reading.column, call);
    }

    Record record(design.fields.size());
    for (SourceRecord line; file.next(line, call);) {
        // Files that were joined repeat their header.
        if (line.line <= header.line || line.fields == header.fields)
            continue;
        if (line.fault)
            throw Error(Code::InvalidArgument, "%1, line %2: %3", path, line.line, *line.fault);
        for (std::size_t column = header.fields.size(); column < line.fields.size(); ++column) {
            if (!cellOf(line, column).empty()) {
                throw Error(Code::InvalidArgument,
                            "%1, line %2: It has %3 fields, and the header %4. A value that holds the separator needs "
                            "quotes.",
                            path, line.line, line.fields.size(), header.fields.size());
            }
        }
        for (Reading &reading : readings) {
            if (!reading.rounded && isRoundedNumber(cellOf(line, reading.column))) {
                reading.rounded = true;
                records.notes.emplace_back("Line %1, column '%2': '%3' looks like a long number that a spreadsheet has "
                                           "rounded. Save that column as text.",
                                           line.line, cellOf(header, reading.column), cellOf(line, reading.column));
            }
            try {
                readValue(line, reading, design, record[reading.field]);
            } catch (const Error &error) {
                throw Error(Code::InvalidArgument, "%1, line %2, column '%3': %4", path, line.line,
                            cellOf(header, reading.column), error);
            }
        }
        records.add(record);
        report(progress, file.lines(), records, call);
    }
}

std::vector<Field> fieldsOfCsv(const Source &source, const std::string &path, const Call &call) {
    const CsvFile file(path, optionsOf(source), std::nullopt, call);
    const CsvHead head = headOf(file, path).subspan(countTitles(file.head()));
    if (std::ranges::any_of(head[0].fields, isFigure)) {
        throw Error(Code::InvalidArgument,
                    "%1, line %2: This looks like data. The file needs a header that names its columns.", path,
                    head[0].line);
    }
    std::vector<Field> fields;
    for (std::size_t column = 0; column < head[0].fields.size() && fields.size() < maxParts; ++column) {
        const std::string name(cellOf(head[0], column));
        if (name.empty() || columnsNamed(head[0], name).size() > 1)
            continue;
        std::vector<std::string> values;
        for (const SourceRecord &record : head.subspan(1))
            values.emplace_back(cellOf(record, column));
        fields.push_back({.name = name, .type = typeSuggestedBy(name, values)});
    }
    return fields;
}

void readKeys(const Design &design, const std::string &path, StoredRecords &records, const Call &call,
              const Progress &progress) {
    if (std::ranges::count_if(design.fields, [](const Field &field) { return !field.generator; }) != 1)
        throw Error(Code::InvalidArgument, "A file of keys fills one field. Give each other field a generator.");
    const auto field = std::ranges::find_if(design.fields, [](const Field &each) { return !each.generator; });
    Record record(design.fields.size());
    Value &value = record[field - design.fields.begin()];

    LineReader lines(path, "UTF-8");
    bool padded = false;
    for (std::string_view line = nextKeyLine(lines, call); !line.empty(); line = nextKeyLine(lines, call)) {
        line = line.substr(0, line.find_last_not_of("\r\n") + 1);
        if (trimmed(line).empty())
            continue;
        if (!padded && !isNumeric(field->type) && trimmed(line).size() != line.size()) {
            padded = true;
            records.notes.emplace_back(
                "A space or tab at the start or end of a line is part of its key (first on line %1).", lines.line());
        }
        try {
            value = parseValue(line, isNumeric(field->type) ? field->type : FieldType::Binary, design.utcOffset);
            if (value.text.size() > maxRowKeyBytes)
                validateRowKey(value.text);
        } catch (const Error &error) {
            throw Error(Code::InvalidArgument, "%1, line %2: %3", path, lines.line(), error);
        }
        records.add(record);
        report(progress, lines, records, call);
    }
}

} // namespace rl::keys

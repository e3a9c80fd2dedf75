#include "engine/transfer/export_formats.h"

#include "engine/formats/csv_reader.h"
#include "engine/formats/csv_writer.h"
#include "engine/hfile/bulk_files.h"
#include "engine/model/clock.h"
#include "engine/transfer/schema_fit.h"

#include <QString>

namespace rl {
namespace {

/// The header is written once all columns are known, in HBase's order. So a row's fields can be written as they come.
class TableWriter final : public RowWriter {
public:
    TableWriter(const ExportOptions &options, Output output)
        : m_options(options), m_output(std::move(output)),
          m_csv(options.format == ExportFormat::Tsv ? '\t' : ',', options.spreadsheet) {
        for (const Column &column : options.choice.columns) {
            if (column.qualifier)
                addColumn(column.family, *column.qualifier);
        }
    }

    bool needsSurvey() const override { return true; }

    void survey(const Row &row) override {
        for (const Cell &cell : row.cells)
            addColumn(cell.family, cell.qualifier);
    }

    void add(const Row &row) override {
        if (row.key != m_key) {
            endRecord();
            ++m_records;
            m_key = row.key;
            m_next = m_columns.begin();
            addField(row.key);
        }
        for (const Cell &cell : row.cells) {
            const Name name(cell.family, cell.qualifier);
            for (; m_next != m_columns.end() && Name(m_next->first) < name; ++m_next)
                m_csv.addField(m_text, std::nullopt);
            if (m_next != m_columns.end() && Name(m_next->first) == name)
                addValue(cell.value, (m_next++)->second);
        }
        m_output(m_text);
        m_text.clear();
    }

    std::vector<Text> finish() override {
        endRecord();
        m_output(m_text);
        constexpr std::int64_t excelRows = 1 << 20;
        std::vector<Text> notes;
        if (m_binary > 0) {
            notes.emplace_back(
                "Keys, names and values that are not text, and were written in \\xNN form: %1. An import "
                "takes that for text. JSON Lines keeps every byte.",
                m_binary);
        }
        if (m_misfits > 0)
            notes.emplace_back("Values that do not fit their column's type, and were written as they are: %1.",
                               m_misfits);
        if (m_options.spreadsheet && m_records >= excelRows)
            notes.emplace_back("Excel opens only the first 1,048,576 lines.");
        if (m_overlong > 0)
            notes.emplace_back("Values longer than the 32,767 characters that a cell of Excel holds: %1.", m_overlong);
        return notes;
    }

private:
    using Name = std::pair<BytesView, BytesView>;
    struct Order {
        using is_transparent = void; // NOLINT(readability-identifier-naming)
        bool operator()(const Name &a, const Name &b) const { return a < b; }
    };
    using Columns = std::map<std::pair<Bytes, Bytes>, ValueType, Order>;

    void addColumn(const Bytes &family, const Bytes &qualifier) {
        if (m_columns.contains(Name(family, qualifier)))
            return;
        m_nameBytes += family.size() + qualifier.size();
        if (m_columns.size() + 1 >= maxFields || m_nameBytes > maxRecordBytes / 8) {
            throw Error(Code::InvalidArgument,
                        "The rows have more columns than CSV and TSV can hold: the limit is 16,383, with 4 MB of "
                        "names. Choose some of them, or export as JSON Lines.");
        }
        const auto type = m_options.types.find({family, qualifier});
        m_columns.emplace(std::pair(family, qualifier), type == m_options.types.end() ? ValueType::Text : type->second);
    }

    void addField(BytesView text) {
        constexpr std::int64_t excelCharacters = 32767;
        m_binary += m_csv.addField(m_text, text) ? 0 : 1;
        if (m_options.spreadsheet && std::ssize(text) > excelCharacters)
            m_overlong += QString::fromUtf8(text).size() > excelCharacters ? 1 : 0;
    }

    void addValue(const Bytes &value, ValueType type) {
        if (type == ValueType::Text || type == ValueType::Json)
            return addField(value);
        try {
            addField(decodeValue(value, type));
        } catch (const Error &) {
            ++m_misfits;
            addField(value);
        }
    }

    /// Before the first record, that is the header.
    void endRecord() {
        if (m_records == 0) {
            m_text = m_csv.start();
            addField(":key");
            for (const auto &[name, type] : m_columns)
                addField(name.first + ':' + name.second);
        } else {
            for (; m_next != m_columns.end(); ++m_next)
                m_csv.addField(m_text, std::nullopt);
        }
        m_csv.endRecord(m_text);
    }

    const ExportOptions &m_options;
    Output m_output;
    CsvWriter m_csv;
    Columns m_columns;
    Columns::const_iterator m_next;
    std::size_t m_nameBytes = 0;
    Bytes m_key;
    std::string m_text;
    std::int64_t m_records = 0;
    std::int64_t m_binary = 0;
    std::int64_t m_misfits = 0;
    std::int64_t m_overlong = 0;
};

class DumpWriter final : public RowWriter {
public:
    DumpWriter(const DumpHeader &source, Output output) : m_output(std::move(output)) {
        appendDumpHeader(m_text, source);
    }

    /// A huge row is cut by its own size, not where its batches ended, so that equal tables give equal files.
    void add(const Row &row) override {
        constexpr std::size_t partBytes = 1 << 20;
        if (row.key != m_part.key) {
            flush();
            m_part.key = row.key;
        }
        for (const Cell &cell : row.cells) {
            m_part.cells.push_back(cell);
            m_bytes += Scan::cellOverhead + cell.qualifier.size() + cell.value.size();
            if (m_bytes >= partBytes)
                flush();
        }
    }
    std::vector<Text> finish() override {
        flush();
        return {};
    }

private:
    void flush() {
        appendDumpRow(m_text, m_part);
        m_output(m_text);
        m_text.clear();
        m_part.cells.clear();
        m_bytes = 0;
    }

    Output m_output;
    std::string m_text;
    Row m_part;
    std::size_t m_bytes = 0;
};

class ScriptWriter final : public RowWriter {
public:
    ScriptWriter(const ExportOptions &options, const DumpHeader &source, Output output)
        : m_table(options.table), m_output(std::move(output)) {
        if (!options.createsTable)
            return;
        FittedSchema schema = fitSchema(source.table, m_table, nullptr);
        m_notes = std::move(schema.notes);
        if (m_table.space != "default") // It may exist already.
            m_start = shellText(command::CreateNamespace{{m_table.space}}) + " rescue nil\n";
        m_start += shellText(command::CreateTable{schema.table, {ListedSplits{source.splits}}}) + '\n';
    }

    void add(const Row &row) override {
        m_output(std::exchange(m_start, {}));
        for (const Cell &cell : row.cells)
            m_output(
                shellText(command::Put{m_table, row.key, cell.family, cell.qualifier, cell.value, cell.timestamp}) +
                '\n');
    }
    std::vector<Text> finish() override {
        m_output(m_start);
        return m_notes;
    }

private:
    TableName m_table;
    Output m_output;
    std::string m_start;
    std::vector<Text> m_notes;
};

class FolderWriter final : public RowWriter {
public:
    FolderWriter(const ExportOptions &options, const DumpHeader &source)
        : m_folder(options.output),
          m_cutter(m_folder, optionsOfFamilies(writableSchema(source.table, m_notes), options.framedZstd),
                   source.splits, Clock::system()->now()) {}

    void add(const Row &row) override {
        for (const Cell &cell : row.cells)
            m_cutter.append(cell.view(row.key));
    }
    std::vector<Text> finish() override {
        m_cutter.finish();
        m_folder.commit();
        return m_notes;
    }

private:
    std::vector<Text> m_notes;
    BulkFolder m_folder;
    HFileCutter m_cutter;
};

} // namespace

TableDescriptor writableSchema(TableDescriptor table, std::vector<Text> &notes) {
    for (FamilyDescriptor &family : table.families) {
        for (const auto &[keyword, standIn] : {std::pair("COMPRESSION", "GZ"), std::pair("DATA_BLOCK_ENCODING", "NONE"),
                                               std::pair("BLOOMFILTER", "ROW")}) {
            const std::string value = QByteArray::fromStdString(family.get(keyword)).toUpper().toStdString();
            if (!whyNotWritable(keyword, value))
                continue;
            family.set(keyword, standIn);
            notes.emplace_back("The files of family %1 have %2 %3, as RegionLens cannot write %4.",
                               displayBytes(family.name), keyword, standIn, displayBytes(value));
        }
    }
    return table;
}

std::unique_ptr<RowWriter> makeRowWriter(const ExportOptions &options, const DumpHeader &source,
                                         RowWriter::Output output) {
    if (options.isTabular())
        return std::make_unique<TableWriter>(options, std::move(output));
    if (options.format == ExportFormat::JsonLines)
        return std::make_unique<DumpWriter>(source, std::move(output));
    if (options.format == ExportFormat::Shell)
        return std::make_unique<ScriptWriter>(options, source, std::move(output));
    return std::make_unique<FolderWriter>(options, source);
}

} // namespace rl

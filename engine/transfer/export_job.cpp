// Rows are read in parallel into one RowFile, in key order, and then spelt from there. So a header can name all
// columns, and an export that ends early can go on after its last whole row.
#include "engine/transfer/export_job.h"

#include "engine/formats/output_file.h"
#include "engine/model/strings.h"
#include "engine/platform/files.h"
#include "engine/transfer/command_line.h"
#include "engine/transfer/export_formats.h"
#include "engine/transfer/ordered_rows.h"
#include "engine/transfer/schema_fit.h"

#include <QCryptographicHash>
#include <QDir>

#include <algorithm>

namespace rl {
namespace {

/// The first line of an unfinished export is this, its version, and a digest of what it reads.
constexpr std::string_view unfinishedMark = "RegionLens unfinished export ";
constexpr int unfinishedVersion = 1;

bool hasEnding(const std::string &path, std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [name = QString::fromStdString(path)](std::string_view ending) {
        return name.endsWith(QString::fromUtf8(ending), Qt::CaseInsensitive);
    });
}

RowChoice choiceOf(const ExportOptions &options) {
    RowChoice choice = options.choice;
    if (options.isTabular())
        choice.versions = 1;
    return choice;
}

DumpHeader describe(Connection &connection, const ExportOptions &options, const Call &call) {
    return {connection.describeTable(options.table, call),
            splitsWithin(connection.regions(options.table, call), options.choice.keys)};
}

RowFile openUnfinished(const ExportOptions &options, const Call &call) {
    const std::string path = options.unfinishedPath();
    const std::string reads =
        commandLine(options.where, jobArguments({options.table.toString()}, choiceOf(options), {}));
    const std::string firstLine = std::string(unfinishedMark) + std::to_string(unfinishedVersion) + ' ' +
                                  QCryptographicHash::hash(reads, QCryptographicHash::Md5).toHex().toStdString() + '\n';
    std::unique_ptr<File> file = FileSystem::system()->open(path, OpenMode::Update);
    if (!file->tryLock())
        throw Error(Code::Locked, "Another export is writing %1.", options.output);
    std::string found(firstLine.size(), '\0');
    found.resize(file->read(0, found.data(), found.size()));
    if (!found.empty() && !found.starts_with(unfinishedMark))
        throw Error(Code::AlreadyExists, "The export needs the name %1 for a while, and another file has it.", path);
    if (!found.empty() && std::atoi(found.c_str() + unfinishedMark.size()) > unfinishedVersion)
        throw Error(Code::NewerFormat, "%1 was written by a later release of RegionLens.", path);
    if (options.resume && !found.empty() && found != firstLine) {
        throw Error(Code::InvalidArgument,
                    "%1 holds other rows than these. Resume with the same table and choices, or start afresh.", path);
    }
    // Such a filter or sample counts from the start.
    if (!options.resume || !options.choice.rows().divisible || options.choice.rowsPerRegion > 0)
        file->truncate(0);
    file->write(0, firstLine);
    RowFile rows(std::move(file), firstLine.size());
    rows.cutAfterWholeRows(call);
    return rows;
}

class Export {
public:
    Export(Connection &connection, const ExportOptions &options, const Call &call,
           const std::function<void(const ExportProgress &)> &observe)
        : m_connection(connection), m_options(options), m_call(call), m_observe(observe),
          m_toStream(isStream(options.output)) {
        m_call.origin = Origin::Browsing;
    }

    ExportReport run() {
        try {
            work();
        } catch (...) {
            m_report = {.error = Error::current()};
            const Code code = m_report.error->code();
            // After these, going on would end in the same way.
            if (m_hasUnfinished && code != Code::InvalidArgument && code != Code::Damaged)
                m_report.keptRows = m_rowsRead;
        }
        if (m_hasUnfinished && m_report.keptRows == 0)
            QFile::remove(QString::fromStdString(m_options.unfinishedPath()));
        return m_report;
    }

private:
    void work() {
        checkOutputName(m_options.output);
        const bool toFolder = m_options.format == ExportFormat::HFiles;
        if (toFolder && m_toStream)
            throw Error(Code::InvalidArgument, "HFiles need a folder (--output).");
        const DumpHeader source = describe(m_connection, m_options, m_call);
        m_choice = choiceOf(m_options).ofData(source.table);
        m_call.persistent = true;
        std::optional<OutputFile> file;
        if (!toFolder)
            file.emplace(m_options.output);
        m_writer = makeRowWriter(m_options, source, [&file](std::string_view text) { file->write(text); });

        const RowFile::Reader write = std::bind_front(&Export::write, this);
        if (m_toStream && !m_writer->needsSurvey()) {
            read(write);
        } else {
            gather();
            m_rows->read(write, m_call, [this](std::uint64_t done, std::uint64_t total) {
                m_progress.written = static_cast<double>(done) / static_cast<double>(total);
                if (m_observe)
                    m_observe(m_progress);
            });
        }
        m_call.check();
        m_report.notes = m_writer->finish();
        if (file)
            file->commit();
    }

    void gather() {
        const auto survey = [this](const RowBatch &batch) {
            for (const Row &row : batch.rows)
                m_writer->survey(row);
            m_rowsRead += batch.goesOn ? 0 : std::ssize(batch.rows);
            if (!batch.rows.empty())
                m_from = keyAfter(batch.rows.back().key);
        };
        if (m_toStream) {
            m_rows = RowFile::temporary();
        } else {
            m_rows = openUnfinished(m_options, m_call);
            m_rows->read(survey, m_call);
            m_hasUnfinished = true;
        }
        read([&](const RowBatch &batch) {
            m_rows->append(batch);
            survey(batch);
        });
    }

    void read(const RowFile::Reader &reader) {
        const QString beside = m_toStream ? "" : QFileInfo(QString::fromStdString(m_options.unfinishedPath())).path();
        OrderedRows ordered(reader, 2 * static_cast<std::size_t>(m_options.limits.regionsAtOnce), beside.toStdString());
        const auto observe = [this, before = m_rowsRead](const WalkProgress &progress) {
            m_progress.reading = progress;
            m_progress.reading.rows += before;
            if (m_observe)
                m_observe(m_progress);
        };
        RowWalk(m_options.table, m_choice.rows(m_from))
            .read(m_connection, m_options.limits, m_call, observe, std::bind_front(&OrderedRows::take, &ordered));
    }

    void write(const RowBatch &batch) {
        for (const Row &row : batch.rows) {
            m_writer->add(row);
            m_report.rows += !batch.goesOn && (!row.cells.empty() || m_options.isTabular()) ? 1 : 0;
            m_report.cells += std::ssize(row.cells);
        }
    }

    Connection &m_connection;
    const ExportOptions &m_options;
    Call m_call;
    const std::function<void(const ExportProgress &)> &m_observe;
    bool m_toStream;
    RowChoice m_choice;
    std::unique_ptr<RowWriter> m_writer;
    std::optional<RowFile> m_rows;
    bool m_hasUnfinished = false;
    std::int64_t m_rowsRead = 0;
    Bytes m_from;
    ExportProgress m_progress;
    ExportReport m_report;
};

} // namespace

std::string_view endingOf(ExportFormat format) {
    constexpr std::array<std::string_view, 5> endings{".csv", ".tsv", ".jsonl", ".rb", ""};
    return endings.at(static_cast<std::size_t>(format));
}

std::optional<ExportFormat> formatOfName(const std::string &path) {
    using enum ExportFormat;
    for (const ExportFormat format : {Csv, Tsv, JsonLines, Shell}) {
        if (hasEnding(path, {endingOf(format)}))
            return format;
    }
    return hasEnding(path, {".ndjson", ".json"}) ? std::optional(JsonLines) : std::nullopt;
}

void checkEnding(const ExportOptions &options) {
    if (isStream(options.output))
        return;
    if (hasEnding(options.output, {".gz", ".zip", ".bz2", ".xz", ".zst"})) {
        throw Error(Code::InvalidArgument, "An export is not compressed, so %1 would be misnamed. Pack it afterwards.",
                    options.output);
    }
    if (hasEnding(options.output, {".xlsx", ".xls"})) {
        throw Error(Code::InvalidArgument,
                    "Excel would not open %1. End the name with .csv, and choose the form for spreadsheets "
                    "(--spreadsheet).",
                    options.output);
    }
}

bool isStream(const std::string &path) {
    const QFileInfo info(QString::fromStdString(path));
    return platform::descriptorNamed(path) || (info.exists() && !info.isFile() && !info.isDir());
}

std::string ExportOptions::unfinishedPath() const {
    return output.substr(0, output.find_last_not_of('/') + 1) + ".unfinished";
}

std::string ExportOptions::commandLine() const {
    std::vector<std::string> words{"export",   table.toString(),
                                   "--format", std::string(exportFormatWords.at(static_cast<std::size_t>(format))),
                                   "--output", output};
    if (isTabular() && spreadsheet)
        words.emplace_back("--spreadsheet");
    if (format == ExportFormat::Shell && !createsTable)
        words.emplace_back("--no-create");
    if (format == ExportFormat::HFiles && framedZstd)
        words.emplace_back("--framed-zstd");
    const std::string list = joined(
        types, ",", [](const auto &typed) { return listedColumn(typed.first) + '=' + typeKeyword(typed.second); });
    if (isTabular() && !list.empty())
        words.insert(words.end(), {"--types", list});
    RowChoice spelt = choice;
    if (isTabular())
        spelt.versions = allVersions;
    return rl::commandLine(where, jobArguments(words, spelt, limits));
}

ExportReport runExport(Connection &connection, const ExportOptions &options, const Call &call,
                       const std::function<void(const ExportProgress &)> &observe) {
    return Export(connection, options, call, observe).run();
}

std::vector<Row> firstRows(Connection &connection, const TableName &table, const RowChoice &choice, std::size_t count,
                           const Call &call) {
    // A preview is not asked for, so it reads little: a selective filter may leave it with few rows, or none.
    constexpr int fewestBatches = 4;
    constexpr WalkLimits smallBatches{.rowsPerSecond = 4000};
    std::stop_source enough;
    const std::stop_callback forward(call.stop, [&] { enough.request_stop(); });
    Call own = call;
    own.stop = enough.get_token();
    std::vector<Row> rows;
    int batches = 0;
    RowSet set = choice.rows();
    if (set.rowsPerRegion == 0 || std::cmp_greater(set.rowsPerRegion, count))
        set.rowsPerRegion = static_cast<std::int64_t>(count);
    const auto giveUp = std::chrono::steady_clock::now() + std::chrono::seconds(3);
    try {
        RowWalk(table, set)
            .read(
                connection, smallBatches, own,
                [&](const WalkProgress &) {
                    if (++batches >= fewestBatches && std::chrono::steady_clock::now() > giveUp)
                        enough.request_stop();
                },
                [&](RowBatch &batch, const Call &now) {
                    now.check();
                    std::ranges::move(batch.rows, std::back_inserter(rows));
                    if (batch.goesOn || rows.size() >= count)
                        enough.request_stop();
                });
    } catch (const Error &error) {
        if (error.code() != Code::Stopped || call.stop.stop_requested())
            throw;
    }
    rows.resize(std::min(rows.size(), count));
    return rows;
}

std::string previewExport(Connection &connection, const ExportOptions &options, const Call &call) {
    constexpr std::size_t previewRows = 50, previewBytes = 256 << 10;
    const DumpHeader source = describe(connection, options, call);
    std::string text;
    if (options.format == ExportFormat::HFiles) {
        std::vector<Text> notes;
        for (const FamilyDescriptor &family : writableSchema(source.table, notes).families) {
            text += displayBytes(family.name) + "/\n";
            for (const char *keyword : {"COMPRESSION", "DATA_BLOCK_ENCODING", "BLOOMFILTER", "BLOCKSIZE"})
                text += std::string("    ") + keyword + " => " + family.get(keyword) + '\n';
        }
        return text;
    }
    const auto writer = makeRowWriter(
        options, source, [&text](std::string_view more) { text += more.substr(0, previewBytes - text.size()); });
    const std::vector<Row> rows =
        firstRows(connection, options.table, choiceOf(options).ofData(source.table), previewRows, call);
    for (const Row &row : rows)
        writer->survey(row);
    for (const Row &row : rows)
        writer->add(row);
    writer->finish();
    return text;
}

} // namespace rl

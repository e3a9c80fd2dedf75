#include "engine/transfer/import_job.h"

#include "engine/commands/describe.h"
#include "engine/transfer/file_source.h"
#include "engine/transfer/import_writer.h"
#include "engine/transfer/schema_fit.h"

namespace rl {
namespace {

using Kind = LineProblem::Kind;

std::string spellRanges(const std::vector<KeyRange> &ranges) {
    std::string list;
    for (const KeyRange &range : ranges)
        list += (list.empty() ? "[" : ", [") + displayBytes(range.start) + ", " + displayBytes(range.end) + ')';
    return list;
}

Text whatWasLoaded(const std::vector<KeyRange> &loaded, const std::vector<KeyRange> &unknown) {
    if (unknown.empty())
        return Text("The rows with keys in %1 were loaded, and no others.", spellRanges(loaded));
    if (loaded.empty())
        return Text("The rows with keys in %1 may have been loaded, and no others.", spellRanges(unknown));
    return Text("The rows with keys in %1 were loaded, those in %2 may have been, and no others.", spellRanges(loaded),
                spellRanges(unknown));
}

} // namespace

Text ImportReport::whatWasWritten() const {
    if (!loadedRanges.empty() || !unknownRanges.empty())
        return whatWasLoaded(loadedRanges, unknownRanges);
    if (written == 0 && unknown == 0)
        return Text("No record was written.");
    if (failed + unknown > 0) {
        return countsRows ? Text("Rows %1 to %2 of the source were written, except those listed. No later one was.",
                                 firstLine, lastLine)
                          : Text("The records of lines %1 to %2 were written, except those listed. No later one was.",
                                 firstLine, lastLine);
    }
    if (countsRows)
        return Text("Rows %1 to %2 of the source were written, unless rejected. No later one was.", firstLine,
                    lastLine);
    if (rejected > 0)
        return Text("The records of lines %1 to %2 were written, unless rejected. No later one was.", firstLine,
                    lastLine);
    return Text("All records of lines %1 to %2 were written. No later one was.", firstLine, lastLine);
}

void ImportRun::note(const LineProblem &problem) const {
    ++(problem.kind == Kind::Rejected ? report.rejected
       : problem.kind == Kind::Failed ? report.failed
                                      : report.unknown);
    if (problem.kind != Kind::Rejected || report.problems.size() < ImportReport::maxRejectionsKept)
        report.problems.push_back(problem);
    if (observer.problem)
        observer.problem(problem);
}

void ImportRun::tell(ImportProgress::Step step, std::optional<double> share) const {
    if (observer.progress)
        observer.progress(report, {step, share});
}

ImportJob::ImportJob(ImportOptions options, const Call &call)
    : m_options(std::move(options)), m_source(openSource(m_options, call)) {
    if (m_options.fromLine > 1 && !preview().keepsOrder) {
        throw Error(Code::InvalidArgument, "These rows come in no fixed order, so going on from one of them could miss "
                                           "others. Import all of them again, or use a query with ORDER BY.");
    }
}

ImportReport ImportJob::run(Connection &connection, const Call &call, const ImportObserver &observer) {
    const ImportPreview &top = preview();
    const std::optional<TableDescriptor> existing = describeIfPresent(connection, m_options.table, call);
    const TableDescriptor *found = existing ? &*existing : nullptr;
    RecordMapper mapper = planImport(top, m_options, found);
    ImportReport report{.firstLine = std::max(m_options.fromLine, top.header ? top.header->lastLine + 1 : 1),
                        .countsRows = top.format == ImportPreview::Format::Query,
                        .resumeLine = m_options.fromLine};
    const ImportRun run{connection, m_options, *m_source, call, observer, report};
    if (!m_advice) {
        m_advice = adviseOnKeys(connection, top, m_source.get(), m_options, mapper, found, call,
                                [&](double share) { run.tell(ImportProgress::Step::CheckingKeys, share); });
    }
    report.hotspots = m_advice->hotspots;
    if (observer.planned)
        observer.planned(*m_advice, !existing, doubtsAbout(top, m_options, mapper, found));

    const bool leavesFiles = m_options.bulk && !m_options.bulk->output.empty();
    const TableDescriptor table =
        existing ? *existing : makeTable(leavesFiles ? nullptr : &connection, mapper, call, report);
    if (mapper.readsRows)
        mapper.families = familyNames(table);

    std::unique_ptr<ImportWriter> writer;
    attempt(report, [&] {
        writer = m_options.bulk ? makeBulkWriter(run, table, m_advice->splits.keys()) : makeBatchWriter(run);
        feed(*writer, mapper, table, call);
    });
    if (writer)
        writer->finish();
    if (std::optional<Text> skipped = m_source->skipped())
        report.warnings.push_back(std::move(*skipped));
    if (!top.keepsOrder)
        report.resumeLine = 0;
    report.changedTable = !leavesFiles && (report.createdTable || report.written + report.unknown > 0);
    if (report.changedTable)
        report.types = mapper.types();
    if (report.error && !report.changedTable && (!writer || report.error->code() == Code::PhoenixTable))
        throw Error(*report.error);
    return report;
}

/// Without a connection, it only says what the table would be.
TableDescriptor ImportJob::makeTable(Connection *connection, const RecordMapper &mapper, const Call &call,
                                     ImportReport &report) const {
    FittedSchema schema{TableDescriptor(m_options.table)};
    if (preview().schema) {
        schema = fitSchema(*preview().schema, m_options.table, connection);
    } else {
        for (const Bytes &name : mapper.readsRows ? m_advice->families : familiesOf(mapper.mapping)) {
            const FamilyDescriptor family(name);
            schema.table.families.push_back(mapper.readsRows ? family.with("VERSIONS", std::to_string(allVersions))
                                                             : family);
        }
    }
    if (connection) {
        std::vector<Command> done;
        if (preview().schema)
            createFitted(*connection, schema, m_advice->splits, done, call);
        else
            connection->createTable(schema.table, m_advice->splits.keys(), call);
        report.createdTable = schema.table;
        report.createdSplits = m_advice->splits;
    }
    report.warnings = std::move(schema.notes);
    return schema.table;
}

void ImportJob::feed(ImportWriter &writer, RecordMapper &mapper, const TableDescriptor &table, const Call &call) {
    MappedRow row;
    Bytes lastKey;
    for (SourceRecord record; m_source->next(record, call);) {
        if (record.line < m_options.fromLine)
            continue;
        if (mapper.grows && record.fields.size() > mapper.mapping.size())
            extendMapping(mapper, m_source->names(), m_options, table);
        if (auto reason = mapper.convert(record, row)) {
            writer.reject(record, std::move(*reason));
            continue;
        }
        writer.add(record, row, mapper.readsRows && row.key == lastKey);
        if (mapper.readsRows)
            lastKey = row.key;
    }
}

} // namespace rl

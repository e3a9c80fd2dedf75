#include "app/cli/import_output.h"

#include "app/cli/words.h"
#include "engine/model/strings.h"

namespace rl::cli {
namespace {

Text describe(const ImportReport &soFar, ImportProgress::Step step) {
    switch (step) {
    case ImportProgress::Step::CheckingKeys:
        return Text("Sampling the keys");
    case ImportProgress::Step::Sorting:
        return Text("%1 records read", soFar.records);
    case ImportProgress::Step::WritingFiles:
        return Text("Writing HFiles");
    case ImportProgress::Step::Loading:
        return Text("Loading HFiles");
    case ImportProgress::Step::Writing:
        break;
    }
    return Text("%1 records written", soFar.written);
}

void printCreated(const TableDescriptor &table, const SplitPlan &splits) {
    summarise(creationText(table));
    if (const std::size_t regions = splits.keys().size() + 1; regions > 1)
        summarise(Text("Regions: %1", regions));
}

} // namespace

Text creationText(const TableDescriptor &table) {
    const auto name = [](const FamilyDescriptor &family) { return displayBytes(family.name); };
    return Text("Created table %1 (%2)", table.name.toString(), joined(table.families, ", ", name));
}

void ImportOutput::printPreview(const ImportPreview &preview) {
    m_countsRows = preview.format == ImportPreview::Format::Query;
    for (const Text &note : preview.notes)
        tell(note);
}

void ImportOutput::printEstimate(const ImportPreview &preview, const std::string &cluster) const {
    if (preview.isWhole)
        return;
    Text amount = preview.estimatedRecords ? Text("about %1 records", *preview.estimatedRecords)
                                           : Text("an unknown number of records");
    if (preview.estimatedBytes)
        amount = Text("%1, %2 MB,", amount, (*preview.estimatedBytes >> 20) + 1);
    const Text job("Importing %1 into %2 on %3", amount, m_options.table.toString(), cluster);
    tell(m_options.rate > 0 ? Text("%1, at most %2 records a second (--rate)", job, m_options.rate) : job);
}

ImportObserver ImportOutput::observer() {
    const auto show = [this](const ImportReport &soFar, const ImportProgress &now) {
        m_progress.show(describe(soFar, now.step), static_cast<int>(100 * now.share.value_or(0)), now.share ? 100 : 0);
    };
    return {.progress = show,
            .problem = std::bind_front(&ImportOutput::printProblem, this),
            .planned = std::bind_front(&ImportOutput::printPlan, this)};
}

void ImportOutput::printPlan(const KeyAdvice &advice, bool isNewTable, const std::vector<Text> &doubts) {
    m_progress.clear();
    for (const Text &doubt : doubts)
        tell(doubt);
    if (isNewTable && (advice.basis == KeyAdvice::Basis::Keys || advice.basis == KeyAdvice::Basis::Unseen))
        tell(advice.describeSplits());
    if (!isNewTable && m_options.regions > 0)
        tell(Text("The table exists, and keeps its regions (--regions)."));
    for (const Finding &finding : advice.hotspots) {
        const Text both("%1 %2", finding.message, finding.fix);
        tell(finding.severity == Severity::Info
                 ? both
                 : Text("Warning: these keys would make a hotspot (%1). %2", nameOf(finding.kind), both));
    }
    if (m_options.bulk && !advice.hotspots.empty() && advice.hotspots[0].severity != Severity::Info)
        tell(KeyAdvice::meaningForBulk());
}

void ImportOutput::printProblem(const LineProblem &problem) {
    m_progress.clear();
    const Text outcome = problem.kind == LineProblem::Kind::Rejected ? Text("Rejected. %1", problem.reason)
                         : problem.kind == LineProblem::Kind::Failed ? Text("Not written. %1", problem.reason)
                                                                     : Text("Perhaps written. %1", problem.reason);
    tell(m_countsRows ? Text("%1, row %2: %3", m_options.path, problem.line, outcome)
                      : Text("%1, line %2: %3", m_options.path, problem.line, outcome));
}

void ImportOutput::printReport(const ImportReport &report) {
    m_progress.clear();
    for (const Text &warning : report.warnings)
        tell(warning);
    if (report.createdTable)
        printCreated(*report.createdTable, report.createdSplits);
    const auto figure = [](const Text &label, std::optional<std::int64_t> count) {
        summarise(count ? Text("%1: %2", label, *count) : Text("%1: unknown", label));
    };
    figure(Text("Records read"), report.records);
    figure(Text("Records written"), report.written);
    figure(Text("Rows"), report.rows);
    figure(Text("Cells"), report.cells);
    figure(Text("Repeated keys"), report.repeatedKeys());
    figure(Text("Rejected lines"), report.rejected);
    if (report.failed > 0)
        figure(Text("Not written"), report.failed);
    if (report.unknown > 0)
        figure(Text("Perhaps written"), report.unknown);
    if (m_options.bulk && !report.error)
        figure(Text("HFiles"), report.files);
    if (m_options.bulk && !report.error && !m_options.bulk->output.empty())
        summarise(Text("They are in %1, and have not been loaded.", m_options.bulk->output));
    if (report.error)
        summarise(Text("The import ended early. %1", report.whatWasWritten()));
    if (report.error && report.written > 0 && report.resumeLine > 0)
        summarise(Text("To go on, run it again with --from-line %1", report.resumeLine));
    std::cout.flush(); // Closing the store can take a while, and a second Ctrl-C must not lose the report.
}

} // namespace rl::cli

#pragma once

#include "app/cli/progress_line.h"
#include "engine/transfer/import_job.h"

namespace rl::cli {

/// "Created table t (f, g)".
Text creationText(const TableDescriptor &table);

/// What an import prints: its report on standard output, and all else on standard error.
class ImportOutput {
public:
    /// The options must outlive it.
    explicit ImportOutput(const ImportOptions &options) : m_options(options) {}

    void printPreview(const ImportPreview &preview);
    void printEstimate(const ImportPreview &preview, const std::string &cluster) const;
    /// It points to this object.
    ImportObserver observer();
    void printReport(const ImportReport &report);

private:
    void printPlan(const KeyAdvice &advice, bool isNewTable, const std::vector<Text> &doubts);
    void printProblem(const LineProblem &problem);

    const ImportOptions &m_options;
    bool m_countsRows = false;
    ProgressLine m_progress;
};

} // namespace rl::cli

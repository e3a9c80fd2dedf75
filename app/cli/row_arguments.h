#pragma once

#include "app/cli/subcommand.h"
#include "engine/transfer/row_choice.h"

namespace rl::cli {

/// The flags that choose a job's rows and set its limits, as they were typed.
class RowArguments {
public:
    enum Extra { Queries = 1, Cells = 2 };
    /// Adds them to the list. Queries: filters, keys and fields. Cells: versions and samples.
    void declare(std::vector<Argument> &arguments, int extras);

    /// Each throws UsageError. The first also reads the table's attached design, if it must.
    RowChoice choice(const Profile &profile, const TableName &table) const;
    WalkLimits limits(bool onCluster) const;

private:
    KeyRange keys() const;

    std::optional<std::string> m_start, m_stop, m_prefix, m_columns, m_filterColumns, m_filter, m_since, m_before;
    std::optional<std::string> m_versions, m_sample, m_rowsPerRegion, m_rate, m_regions;
    std::vector<std::string> m_keys, m_fields;
};

/// The entries of a list with commas, trimmed.
std::vector<std::string> listEntries(const std::string &list);

/// On standard error, before a job on a cluster: "Exporting t on prod: 12 regions, up to about 340 MB, ...".
void announce(const Text &job, const WalkEstimate &estimate, const WalkLimits &limits);
/// "1200 rows, 3 of 8 regions done"
Text progressWords(const WalkProgress &progress);
/// A key as a shell word.
std::string keyArgument(const Bytes &key);

} // namespace rl::cli

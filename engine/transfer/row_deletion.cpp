#include "engine/transfer/row_walk.h"

#include <algorithm>

namespace rl {

void RowDeletion::count(Connection &connection, const WalkLimits &limits, const Call &call,
                        const RowWalk::Observer &observe) {
    m_counting.run(connection, limits, call, observe, [this](std::span<const Bytes> keys) {
        const std::lock_guard lock(m_mutex);
        if (m_hashes.size() + keys.size() > maxRows) {
            throw Error(Code::InvalidArgument, "More than 10,000,000 rows match, the most that are deleted at once. "
                                               "Narrow the query, or truncate the table.");
        }
        std::ranges::transform(keys, std::back_inserter(m_hashes), std::hash<Bytes>());
    });
    std::ranges::sort(m_hashes);
    m_deleted.resize(m_hashes.size());
}

std::optional<std::size_t> RowDeletion::find(const Bytes &key) const {
    const std::size_t hash = std::hash<Bytes>()(key);
    const auto found = std::ranges::lower_bound(m_hashes, hash);
    if (found == m_hashes.end() || *found != hash)
        return std::nullopt;
    return static_cast<std::size_t>(found - m_hashes.begin());
}

void RowDeletion::removeBatch(Connection &connection, std::span<const Bytes> keys, const Call &call,
                              const RowWalk::Visitor &tell) {
    std::vector<Mutation> deletes;
    for (const Bytes &key : keys) {
        if (find(key))
            deletes.emplace_back(key).deleteRow();
    }
    if (deletes.empty())
        return;
    // A batch is never stopped halfway, which would leave its outcome unknown.
    call.check();
    const std::vector<WriteResult> results = connection.batch(m_table, deletes, {.deadline = call.deadline});
    const std::lock_guard lock(m_mutex);
    std::vector<Bytes> gone;
    for (std::size_t at = 0; at < results.size(); ++at) {
        auto deleted = m_deleted[*find(deletes[at].row)];
        if (results[at].error || deleted)
            continue;
        deleted = true;
        ++m_report.deleted;
        gone.push_back(deletes[at].row);
    }
    if (tell)
        tell(gone);
    for (const WriteResult &result : results) {
        if (result.error)
            throw Error(*result.error);
    }
}

void RowDeletion::remove(Connection &connection, const WalkLimits &limits, const Call &call,
                         const RowWalk::Observer &observe, const RowWalk::Visitor &deleted) {
    const auto observeDeleted = [&](WalkProgress progress) {
        const std::lock_guard lock(m_mutex);
        progress.rows = m_report.deleted;
        if (observe)
            observe(progress);
    };
    m_deleting.run(connection, limits, call, observeDeleted, [&](std::span<const Bytes> keys) {
        constexpr std::size_t batchRows = 500;
        for (std::size_t at = 0; at < keys.size(); at += batchRows)
            removeBatch(connection, keys.subspan(at, std::min(batchRows, keys.size() - at)), call, deleted);
    });
    m_checking.run(connection, limits, call, {}, [this](std::span<const Bytes> keys) {
        const std::lock_guard lock(m_mutex);
        for (const Bytes &key : keys)
            ++(find(key) ? m_report.survived : m_report.spared);
    });
}

} // namespace rl

#include "engine/transfer/copy_job.h"

#include "engine/keys/design_file.h"
#include "engine/settings/table_settings.h"
#include "engine/transfer/rekey.h"

#include <algorithm>

namespace rl {
namespace {

/// What a huge row has of these columns, after a cell that has the time of its newest.
Row outlineOf(Connection &connection, const TableName &table, const RowChoice &choice, const Bytes &key,
              const std::vector<Column> &columns, const Call &call) {
    Scan scan = Scan::ofRow(key);
    scan.columns = choice.columns;
    scan.timeRange = choice.time;
    scan.cacheBlocks = false;
    Row outline{key, {{.timestamp = 0}}};
    const auto scanner = connection.scan(table, scan, call);
    for (ScanBatch batch; !batch.done;) {
        batch = scanner->nextBatch(call);
        for (const Row &part : batch.rows) {
            for (const Cell &cell : part.cells) {
                outline.cells[0].timestamp = std::max(outline.cells[0].timestamp, cell.timestamp);
                if (std::ranges::count(columns, Column{cell.family, cell.qualifier}) > 0)
                    outline.cells.push_back(cell);
            }
        }
    }
    return outline;
}

/// After a failure the batch is sent again: writing a cell twice with its timestamp does no harm.
void writeAll(Connection &target, const TableName &table, const std::vector<Mutation> &puts, const Call &call) {
    if (puts.empty())
        return;
    Call writing = call;
    writing.origin = Origin::Application;
    for (const WriteResult &result : target.batch(table, puts, writing)) {
        if (result.error)
            throw Error(*result.error);
    }
}

} // namespace

/// One reading of the source or of the target.
struct CopyJob::Pass {
    /// A huge row whose parts are on their way. It counts only once it is whole, as a stop has it read again.
    struct OpenRow {
        RegionSums sums;
        std::optional<Bytes> newKey; ///< Nothing when it is left out.
        std::vector<RowLeftOut> leftOut;
    };

    Stage stage;
    RowWalk walk;
    RegionSums sums;
    bool done = false;
    std::map<std::size_t, OpenRow> open; ///< By task.
};

std::int64_t CopyReport::regionsThatDiffer() const {
    return std::ranges::count(regions, false, &RegionCheck::matches);
}

CopyJob::CopyJob(CopyOptions options, Mode mode) : m_options(std::move(options)), m_mode(mode) {}

CopyJob::~CopyJob() = default;

CopyReport CopyJob::run(Connection &source, Connection &target, const Call &call, const Observer &observer) {
    m_report.error.reset();
    m_report.commands.clear();
    try {
        if (!m_plan)
            prepare(source, target, call, observer);
        if (observer.begun)
            observer.begun();
        for (const auto &[stage, pass] : m_passes) {
            walk(*pass, stage == Stage::ReadingTarget ? target : source, stage == Stage::Copying ? &target : nullptr,
                 call, observer);
        }
        if (m_passes.contains(Stage::ReadingTarget))
            compare(std::next(m_passes.rbegin())->second->sums, m_passes[Stage::ReadingTarget]->sums);
    } catch (...) {
        m_report.error = Error::current();
    }
    m_report.resumeKey = m_mode == Mode::Copy ? std::optional(m_options.fromKey) : std::nullopt;
    if (m_passes.contains(Stage::Copying)) {
        const Pass &copying = *m_passes[Stage::Copying];
        m_report.copied = copying.sums.total();
        m_report.resumeKey =
            copying.done ? std::nullopt : std::optional(std::max(m_options.fromKey, copying.walk.frontier().key));
    }
    return m_report;
}

void CopyJob::prepare(Connection &source, Connection &target, const Call &call, const Observer &observer) {
    CopyPlan plan = planCopy(source, target, m_options, call);
    const bool copies = m_mode == Mode::Copy;
    const bool resumed = !m_options.fromKey.empty();
    if (plan.createsTable && (!copies || resumed))
        throw Error(Code::NotFound, "The target has no table %1.", m_options.target.table.toString());
    if (copies && plan.targetHasRows && !m_options.merges && !resumed) {
        throw Error(Code::AlreadyExists,
                    "The target %1 holds rows already. Choose another table, or add the rows to those (--merge).",
                    m_options.target.table.toString());
    }
    if (observer.planned)
        observer.planned(plan);
    if (plan.rekeyer)
        m_claims = std::make_unique<KeyClaims>();
    if (plan.createsTable) {
        createFitted(target, plan.schema, plan.splits, m_report.commands, call);
        m_report.notes = plan.schema.notes;
        try {
            carrySettings();
        } catch (const Error &error) {
            m_report.notes.emplace_back("The column types and the design were not carried over. %1", error);
        }
    }
    m_plan = std::move(plan);

    const auto addPass = [this](Stage stage, const TableName &table, const RowSet &rows) {
        m_passes[stage] = std::make_unique<Pass>(Pass{stage, RowWalk(table, rows), RegionSums(m_plan->borders)});
    };
    if (copies)
        addPass(Stage::Copying, m_options.source.table, m_plan->choice.rows(m_options.fromKey));
    // A copy in one go has summed the source as it read it, which spares a second reading and ignores later writes.
    if (!copies || (resumed && m_options.verifies))
        addPass(Stage::ReadingSource, m_options.source.table, m_plan->choice.rows());
    if (!copies || m_options.verifies)
        addPass(Stage::ReadingTarget, m_options.target.table, m_plan->targetChoice().rows());
}

void CopyJob::carrySettings() const {
    const TableEnd &from = m_options.source;
    const TableEnd &to = m_options.target;
    if (from.settingsPath.empty() || to.settingsPath.empty())
        return;
    if (const ColumnTypes types = readColumnTypes(from.settingsPath, from.table); !types.empty())
        saveColumnTypes(to.settingsPath, to.table, types);
    const std::string design = m_options.design ? keys::designText(m_options.design->design())
                                                : readAttachedDesign(from.settingsPath, from.table);
    if (design != readAttachedDesign(to.settingsPath, to.table))
        saveAttachedDesign(to.settingsPath, to.table, design);
}

void CopyJob::walk(Pass &pass, Connection &from, Connection *to, const Call &call, const Observer &observer) {
    if (pass.done)
        return;
    const Rekeyer *rekeyer = pass.stage == Stage::ReadingTarget ? nullptr : m_plan->rekeyer.get();
    // A second reading of the source meets the same rows again.
    const bool reports = pass.stage == Stage::ReadingSource || !m_passes.contains(Stage::ReadingSource);
    std::mutex mutex;

    const auto rekey = [&](Row &row, bool isPart, Pass::OpenRow &state, const Call &now) {
        const std::optional<Row> outline = isPart
                                               ? std::optional(outlineOf(from, m_options.source.table, m_plan->choice,
                                                                         row.key, rekeyer->columnsRead(), now))
                                               : std::nullopt;
        state.newKey.reset();
        Row rewritten;
        try {
            rewritten = rekeyer->rewrite(outline ? *outline : row);
        } catch (const Error &error) {
            return state.leftOut.push_back({row.key, error.text()});
        }
        if (const Bytes owner = m_claims->claim(rewritten.key, row.key); owner != row.key) {
            return state.leftOut.push_back({row.key, Text("Its new key %1 is also that of the row %2.",
                                                          displayBytes(rewritten.key), displayBytes(owner))});
        }
        state.newKey = std::move(rewritten.key);
        std::ranges::move(rewritten.cells, std::back_inserter(row.cells));
    };

    const auto take = [&](RowBatch &batch, const Call &now) {
        std::unique_lock lock(mutex);
        const auto earlier = pass.open.extract(batch.task);
        lock.unlock();
        Pass::OpenRow state = earlier ? std::move(earlier.mapped()) : Pass::OpenRow{RegionSums(m_plan->borders)};
        std::vector<Mutation> puts;
        for (Row &row : batch.rows) {
            if (!rekeyer)
                state.newKey = std::move(row.key);
            else if (!earlier || &row != batch.rows.data())
                rekey(row, batch.goesOn, state, now);
            if (!state.newKey)
                continue;
            state.sums.add(*state.newKey, row.cells, !batch.goesOn);
            if (to)
                puts.emplace_back(*state.newKey).cells = std::move(row.cells);
        }
        if (to)
            writeAll(*to, m_options.target.table, puts, now);
        lock.lock();
        if (batch.goesOn) {
            pass.open.emplace(batch.task, std::move(state));
            return;
        }
        pass.sums += state.sums;
        for (const RowLeftOut &each : reports ? std::span(state.leftOut) : std::span<RowLeftOut>()) {
            if (std::cmp_less(m_report.leftOut++, CopyReport::mostListed))
                m_report.listed.push_back(each);
            if (observer.leftOut)
                observer.leftOut(each);
        }
    };

    Call reading = call;
    reading.origin = Origin::Browsing;
    reading.persistent = true;
    pass.open.clear();
    const auto observe = [&](const WalkProgress &progress) {
        const std::lock_guard lock(mutex);
        if (observer.progress)
            observer.progress(pass.stage, progress);
    };
    pass.walk.read(from, m_options.limits, reading, observe, take);
    pass.done = true;
}

void CopyJob::compare(const RegionSums &expected, const RegionSums &found) {
    const std::vector<Bytes> &borders = m_plan->borders;
    const KeyRange all = m_plan->targetChoice().keys;
    m_report.regions.clear();
    for (std::size_t index = 0; index <= borders.size(); ++index) {
        const KeyRange range{index == 0 ? all.start : borders[index - 1],
                             index == borders.size() ? all.end : borders[index]};
        m_report.regions.push_back({range, expected.of(index), found.of(index)});
    }
    if (m_report.regionsThatDiffer() > 0 && m_mode == Mode::Copy && m_plan->targetHasRows && m_options.merges) {
        m_report.notes.emplace_back("The target held rows before. What it has beyond the copy counts as a difference, "
                                    "and its delete markers hide copied cells that are older.");
    }
}

} // namespace rl

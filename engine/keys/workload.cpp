#include "engine/keys/workload.h"
#include "engine/commands/describe.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <deque>
#include <mutex>
#include <random>
#include <thread>

namespace rl {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;
using std::chrono::steady_clock;

/// Its value is the table's own name.
constexpr const char *scratchMarker = "regionlens.scratch";
constexpr std::string_view keyTag = "#load-";
constexpr std::size_t keyDigits = 6;
constexpr std::uint64_t keySpaceRows = 1'000'000;
constexpr std::size_t valueBytes = 64;
constexpr double hotRowShare = 0.8;

constexpr std::uint64_t batchesPerSecond = 25;
constexpr std::uint64_t largestBatch = 2000;
/// A get waits for its answer, so a cluster needs several at a time.
constexpr std::uint64_t clusterReaders = 8;
/// Lateness beyond this is forgiven.
constexpr auto largestDebt = 200ms;
constexpr auto reportPeriod = 250ms;
constexpr std::size_t reportsInRate = 8;

/// Only the embedded engine can rehearse a crash. Whatever else there is counts as a cluster.
bool isEmbedded(const Connection &connection) {
    return !connection.whyNot(Capability::CrashServer);
}

/// A key that stays within the range when keyTag and anything else is added; none if the range has no room.
std::optional<Bytes> stemIn(const KeyRange &range) {
    Bytes stem = range.start;
    if (range.end.starts_with(stem) && !range.end.empty()) {
        const std::size_t at = range.end.find_first_not_of('\0', stem.size());
        if (at == Bytes::npos)
            return std::nullopt;
        stem = range.end.substr(0, at + 1);
        stem.back() = static_cast<char>(static_cast<unsigned char>(stem.back()) - 1);
    }
    return stem.size() + keyTag.size() + keyDigits <= maxRowKeyBytes ? std::optional(stem) : std::nullopt;
}

/// Numbers rows in key order.
class KeySpace {
public:
    explicit KeySpace(std::vector<Bytes> borders) {
        borders = sortedSplits(std::move(borders));
        borders.emplace_back();
        Bytes start;
        for (Bytes &end : borders) {
            if (std::optional<Bytes> stem = stemIn({start, end}))
                m_stems.push_back(std::move(*stem));
            start = std::move(end);
        }
        if (m_stems.empty())
            throw Error(Code::InvalidArgument, "The table's regions leave no room for generated keys.");
    }

    Bytes key(std::uint64_t row) const {
        const std::string number = std::to_string(row);
        Bytes key = m_stems[row * m_stems.size() / keySpaceRows];
        return key.append(keyTag).append(keyDigits - number.size(), '0').append(number);
    }
    /// In the middle of a range.
    std::uint64_t hotRow() const { return (m_stems.size() / 2 * 2 + 1) * keySpaceRows / (2 * m_stems.size()); }
    /// At the start of a range, so that the popular rows share it.
    std::uint64_t mostPopularRow() const { return m_stems.size() / 3 * keySpaceRows / m_stems.size() + 1; }

private:
    std::vector<Bytes> m_stems;
};

void validate(const Workload &workload) {
    if (workload.rate == 0 || workload.rate > maxWorkloadRate)
        throw Error(Code::InvalidArgument, "The rate must be from 1 to %1 rows a second.", maxWorkloadRate);
    if (workload.readPercent > 100)
        throw Error(Code::InvalidArgument, "Reads cannot be more than 100 percent of the load.");
    if (workload.duration < 0ms || workload.sweep <= 0ms)
        throw Error(Code::InvalidArgument, "A time must be above zero.");
}

void requireOwnTable(const Connection &connection, const TableDescriptor &table, bool allowedIfEmbedded) {
    if (isScratchTable(table))
        return;
    if (!isEmbedded(connection))
        throw Error(Code::Denied,
                    "On a cluster the load generator drives only its own scratch tables, and %1 is not one. Let it "
                    "make a scratch table with the same splits.",
                    table.name.toString());
    if (!allowedIfEmbedded)
        throw Error(Code::Denied, "%1 is not a scratch table. Allow rows to be added to it, or use a scratch table.",
                    table.name.toString());
}

/// The threads of one run: one that writes, and some that read.
class Run {
public:
    Run(Connection &connection, const Workload &workload, Bytes family, KeySpace keys, const Call &call)
        : m_connection(connection), m_workload(workload), m_family(std::move(family)),
          m_keys(std::move(keys)), m_call{.stop = m_stop.get_token(), .deadline = call.deadline} {}
    ~Run() { m_stop.request_stop(); }
    Run(const Run &) = delete;
    Run &operator=(const Run &) = delete;

    void start() {
        const double readRate = static_cast<double>(m_workload.rate * m_workload.readPercent) / 100;
        if (m_workload.readPercent < 100)
            startLane(static_cast<double>(m_workload.rate) - readRate, 0, &Run::write);
        const std::uint64_t readers =
            isEmbedded(m_connection) ? 1 : std::min(clusterReaders, static_cast<std::uint64_t>(readRate) / 10 + 1);
        const auto lanes = static_cast<double>(readers);
        for (std::uint64_t reader = 0; readRate > 0 && reader < readers; ++reader)
            startLane(readRate / lanes, static_cast<double>(reader) / lanes, &Run::read);
    }
    /// Throws the first failure of any thread.
    void check() {
        if (const std::scoped_lock lock(m_mutex); m_failure)
            throw Error(*m_failure);
    }
    WorkloadProgress progress() const {
        return {m_reads, m_writes, std::chrono::duration_cast<milliseconds>(steady_clock::now() - m_started)};
    }
    void finish() {
        m_over = true;
        m_pauses.request_stop();
        m_lanes.clear();
    }
    void abort() {
        m_over = true;
        m_stop.request_stop();
        m_lanes.clear();
    }

private:
    using Send = void (Run::*)(const std::vector<Bytes> &);

    /// `phase`, from 0 to 1, keeps lanes from sending at the same moment.
    void startLane(double rate, double phase, Send send) {
        m_lanes.emplace_back([this, rate, phase, send, seed = m_lanes.size()] {
            try {
                drive(rate, phase, send, seed);
            } catch (const std::exception &) {
                if (const std::scoped_lock lock(m_mutex); !m_failure && !m_over)
                    m_failure = Error::current();
            }
        });
    }

    void drive(double rate, double phase, Send send, std::uint64_t seed) {
        const auto batch =
            std::clamp<std::uint64_t>(static_cast<std::uint64_t>(rate) / batchesPerSecond, 1, largestBatch);
        const std::chrono::duration<double> period(static_cast<double>(batch) / rate);
        const auto ticks = [](auto time) { return std::chrono::duration_cast<steady_clock::duration>(time); };
        const std::stop_callback wake(m_call.stop, [this] { m_pauses.request_stop(); });
        const Call pausing{.stop = m_pauses.get_token()};
        std::mt19937_64 random(seed);
        std::vector<Bytes> rows(batch);
        for (auto due = m_started + ticks(period * phase);;
             due = std::max(due + ticks(period), steady_clock::now() - largestDebt)) {
            pausing.pause(std::chrono::ceil<milliseconds>(due - steady_clock::now()));
            pausing.check();
            for (std::uint64_t index = 0; index < batch; ++index)
                rows[index] = m_keys.key(pick(random, due - m_started + period * index / batch));
            (this->*send)(rows);
        }
    }

    std::uint64_t pick(std::mt19937_64 &random, std::chrono::duration<double> time) const {
        constexpr auto rows = static_cast<double>(keySpaceRows);
        const double draw = std::uniform_real_distribution()(random);
        switch (m_workload.pattern) {
        case KeyPattern::Sequential:
            return static_cast<std::uint64_t>(time / m_workload.sweep * rows) % keySpaceRows;
        case KeyPattern::Zipf:
            // Ranks that are even on a log scale have odds that fall as 1/n.
            return (m_keys.mostPopularRow() + static_cast<std::uint64_t>(std::pow(rows, draw)) - 1) % keySpaceRows;
        case KeyPattern::HotRow:
            return draw < hotRowShare ? m_keys.hotRow() : random() % keySpaceRows;
        case KeyPattern::Uniform:
            break;
        }
        return random() % keySpaceRows;
    }

    void write(const std::vector<Bytes> &rows) {
        std::vector<Mutation> mutations;
        for (const Bytes &row : rows) {
            mutations.emplace_back(row).put(m_family, Bytes(workloadQualifier), Bytes(valueBytes, 'x'));
            mutations.back().durability = Durability::SyncWal;
        }
        for (const WriteResult &result : m_connection.batch(m_workload.table, mutations, m_call)) {
            // A split or a move, which is what the user is here to try, may lose a reply.
            if (result.outcome() == Outcome::Failed)
                throw Error(*result.error);
            m_writes += result.outcome() == Outcome::Applied ? 1 : 0;
        }
    }

    void read(const std::vector<Bytes> &rows) {
        for (auto row = rows.begin(); row != rows.end() && !m_over; ++row) {
            m_connection.get(m_workload.table, Get(*row), m_call);
            ++m_reads;
        }
    }

    Connection &m_connection;
    const Workload &m_workload;
    const Bytes m_family;
    const KeySpace m_keys;
    const steady_clock::time_point m_started = steady_clock::now();
    std::stop_source m_stop;   ///< Ends requests, and pauses too.
    std::stop_source m_pauses; ///< Lets requests that are under way finish, so that they are counted.
    const Call m_call;
    std::atomic<bool> m_over = false;
    std::atomic<std::uint64_t> m_reads = 0;
    std::atomic<std::uint64_t> m_writes = 0;
    std::mutex m_mutex;
    std::optional<Error> m_failure;
    std::vector<std::jthread> m_lanes;
};

} // namespace

WorkloadProgress runWorkload(Connection &connection, const Workload &workload, const Call &call,
                             const std::function<void(const WorkloadProgress &)> &progress) {
    validate(workload);
    const TableDescriptor table = connection.describeTable(workload.table, call);
    requireOwnTable(connection, table, workload.addToUsersTable || workload.readPercent == 100);
    KeySpace keys(workload.borders ? *workload.borders : regionBorders(connection, table.name, call));

    Run run(connection, workload, table.families.front().name, std::move(keys), call);
    run.start();
    std::deque<WorkloadProgress> reports(1);
    for (bool over = false; !over;) {
        const bool timed = workload.duration > 0ms;
        const milliseconds left = workload.duration - run.progress().elapsed;
        over = timed && left <= reportPeriod;
        try {
            call.pause(over ? left : reportPeriod);
            if (over)
                run.finish();
            run.check();
        } catch (const Error &) {
            run.abort();
            if (progress)
                progress(run.progress());
            throw;
        }
        WorkloadProgress now = run.progress();
        const WorkloadProgress &then = reports.front();
        now.rate = static_cast<double>(now.reads + now.writes - then.reads - then.writes) /
                   std::chrono::duration<double>(std::max(now.elapsed - then.elapsed, 1ms)).count();
        reports.push_back(now);
        if (reports.size() > reportsInRate)
            reports.pop_front();
        if (progress)
            progress(now);
    }
    return reports.back();
}

Bytes hotRowOf(const std::vector<Bytes> &borders) {
    const KeySpace keys(borders);
    return keys.key(keys.hotRow());
}

bool isScratchTable(const TableDescriptor &table) {
    // HBase gives a table's configuration back among its attributes.
    return std::ranges::any_of(std::array{&table.configuration, &table.attributes}, [&](const Properties *properties) {
        const auto marker = properties->find(scratchMarker);
        return marker != properties->end() && marker->second == table.name.toString();
    });
}

command::CreateTable scratchTable(TableDescriptor table, std::vector<Bytes> splits) {
    table.configuration[scratchMarker] = table.name.toString();
    return {std::move(table), {ListedSplits{std::move(splits)}}};
}

command::CreateTable scratchTableLike(Connection &connection, const TableName &model, const Call &call) {
    std::vector<FamilyDescriptor> families = connection.describeTable(model, call).families;
    for (FamilyDescriptor &family : families)
        family.attributes.erase("REPLICATION_SCOPE");
    const std::vector<TableSummary> existing = connection.tables(call);
    TableName name{model.space, model.name + "_scratch"};
    for (int number = 2; std::ranges::find(existing, name, &TableSummary::name) != existing.end(); ++number)
        name.name = model.name + "_scratch_" + std::to_string(number);
    return scratchTable(TableDescriptor(name, std::move(families)), regionBorders(connection, model, call));
}

std::uint64_t removeWorkloadRows(Connection &connection, const TableName &table, const Call &call) {
    const TableDescriptor descriptor = connection.describeTable(table, call);
    requireOwnTable(connection, descriptor, true);
    Scan scan;
    for (const FamilyDescriptor &family : descriptor.families)
        scan.columns.push_back({family.name, Bytes(workloadQualifier)});
    Call reading = call;
    reading.origin = Origin::Browsing;
    const std::unique_ptr<Scanner> scanner = connection.scan(table, scan, reading);
    std::uint64_t removed = 0;
    for (bool done = false; !done;) {
        const ScanBatch batch = scanner->nextBatch(reading);
        done = batch.done;
        std::vector<Mutation> deletes;
        for (const Row &row : batch.rows) {
            if (row.key.find(keyTag) == Bytes::npos)
                continue;
            Mutation &mutation = deletes.emplace_back(row.key);
            for (const Cell &cell : row.cells)
                mutation.deleteColumn(cell.family, cell.qualifier);
        }
        for (const WriteResult &result : connection.batch(table, deletes, call)) {
            if (result.error)
                throw Error(*result.error);
        }
        removed += deletes.size();
    }
    return removed;
}

} // namespace rl

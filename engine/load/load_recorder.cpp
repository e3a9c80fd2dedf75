#include "engine/load/load_recorder.h"

#include "engine/load/own_read_log.h"
#include "engine/model/file_system.h"

#include <algorithm>
#include <set>

namespace rl {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;
using std::chrono::steady_clock;

/// In intervals.
constexpr int longestGap = 10;
/// The recorder rests at least this many times as long as a sample took, so a slow cluster is asked less often.
constexpr int restFactor = 3;
/// The second reading, which gives the first rates, comes no later than this.
constexpr milliseconds firstInterval = 2s;
constexpr Timestamp recentSpan = 60'000;
constexpr std::uint64_t memoryHistoryBytes = 64 << 20;

/// Servers read their counters early in the call, and one that hangs holds up only its end. A longer call has waited
/// for the master instead, and read them late.
Timestamp timeOfReading(Timestamp began, Timestamp ended) {
    return ended - began <= 4000 ? std::min(ended, began + 1000) : ended;
}

/// Adds those of `more` whose time `samples` does not cover. Both are in the order of time.
void fillGaps(std::vector<LoadColumn> &samples, std::vector<LoadColumn> more) {
    std::erase_if(more, [&](const LoadColumn &other) {
        const Timestamp middle = other.begin + (other.end - other.begin) / 2;
        const auto next = std::ranges::upper_bound(samples, middle, {}, &LoadColumn::end);
        return next != samples.end() && next->begin <= middle;
    });
    std::ranges::move(more, std::back_inserter(samples));
    if (!more.empty())
        std::ranges::stable_sort(samples, {}, &LoadColumn::begin);
}

} // namespace

struct LoadRecorder::State {
    State(std::shared_ptr<Connection> source, std::string file, RecorderOptions given)
        : connection(std::move(source)), path(std::move(file)), options(std::move(given)),
          counters(options.interval.count() * longestGap) {
        // An engine that sees the keys also sees whose requests they are, and does not count ours.
        if (connection->whyNot(Capability::KeySamples))
            ownReads.emplace(connection, path);
    }

    /// These need sampleMutex.
    std::shared_ptr<LoadSample> takeReading(const Call &call, bool closing);
    bool writeToFile(const TableSamples &samples);
    void store(const TableSamples &samples);
    void announce(std::shared_ptr<const LoadSample> reading);

    /// Gives the time that it worked or waited for the connection.
    milliseconds sample(Call call, bool closing = false);
    void run(const std::stop_token &stop);

    /// Null when the file cannot be used. Needs readMutex.
    LoadHistory *fileToRead();

    const std::shared_ptr<Connection> connection;
    const std::string path;
    const RecorderOptions options;
    std::optional<OwnReadLog> ownReads;

    std::mutex sampleMutex;
    CounterReader counters;
    std::optional<Timestamp> lastReading;
    bool hasSampled = false;
    milliseconds waited{}; ///< For other processes' own reads, in this sample.
    std::unique_ptr<File> writerLock;
    std::optional<LoadHistory> writer;

    /// Reading has a connection of its own, so that a long read holds up no sample.
    std::mutex readMutex;
    std::optional<LoadHistory> reader;
    std::atomic<bool> fileUnusable = false;

    /// The samples that did not go into the file.
    std::mutex memoryMutex;
    std::optional<LoadHistory> memory;

    std::mutex statusMutex;
    Status status;
    std::shared_ptr<const LoadSample> latest;
    std::vector<std::shared_ptr<const TableSamples>> recent;

    std::jthread thread;
};

std::shared_ptr<LoadSample> LoadRecorder::State::takeReading(const Call &call, bool closing) {
    const std::vector<TableName> &tables = options.tables;
    auto reading = std::make_shared<LoadSample>();
    const Timestamp began = options.clock->now();
    reading->loads = connection->regionLoads(tables.size() == 1 ? std::optional(tables[0]) : std::nullopt, call);
    reading->time = timeOfReading(began, options.clock->now());
    if (tables.size() > 1)
        std::erase_if(reading->loads,
                      [&](const RegionLoad &load) { return std::ranges::count(tables, load.region.table) == 0; });

    std::vector<KeySample> keys;
    if (ownReads) {
        // What the counters have just shown of our browsing is told a moment later.
        waited = lastReading ? OwnReadLog::delay : 0ms;
        call.pause(waited);
        counters.discount(ownReads->take());
    } else {
        keys = connection->takeKeySamples(call);
    }
    // Nothing reaches a store outside our time with it. A few rows in a few milliseconds are no burst.
    if (const Timestamp interval = options.interval.count(); closing && lastReading && hasSampled)
        reading->time = std::max(reading->time, *lastReading + interval);
    else if (closing && lastReading)
        counters.backdate(reading->time - interval);
    reading->tables = counters.read(reading->loads, reading->time, keys);
    hasSampled = hasSampled || lastReading;
    lastReading = reading->time;
    return reading;
}

bool LoadRecorder::State::writeToFile(const TableSamples &samples) {
    if (fileUnusable)
        return false;
    std::optional<Error> failure;
    try {
        if (!writerLock)
            writerLock = FileSystem::system()->open(path + "-lock", OpenMode::Update);
        if (!writer && writerLock->tryLock())
            writer.emplace(path);
        if (writer)
            writer->append(samples);
    } catch (const Error &error) {
        failure = error;
        if (error.code() == Code::Damaged || error.code() == Code::NewerFormat) {
            fileUnusable = true;
            writer.reset();
            writerLock.reset();
        }
    }
    const std::scoped_lock lock(statusMutex);
    status.fileError = failure;
    status.standingBy = !writer && !failure;
    return writer && !failure;
}

void LoadRecorder::State::store(const TableSamples &samples) {
    if (writeToFile(samples) || samples.empty())
        return;
    const std::scoped_lock lock(memoryMutex);
    if (!memory)
        memory.emplace(std::string(), memoryHistoryBytes);
    memory->append(samples);
}

void LoadRecorder::State::announce(std::shared_ptr<const LoadSample> reading) {
    std::set<std::string_view> servers;
    for (const RegionLoad &load : reading->loads)
        servers.insert(load.region.server);
    // A copy, so that the last minute does not hold on to the raw figures.
    auto samples = reading->tables.empty() ? nullptr : std::make_shared<const TableSamples>(reading->tables);
    const std::scoped_lock lock(statusMutex);
    if (samples)
        recent.push_back(std::move(samples));
    std::erase_if(recent, [&](const auto &old) {
        const Timestamp age = reading->time - old->begin()->second.end;
        return age < 0 || age >= recentSpan;
    });
    status.lastAttempt = reading->time;
    status.regions = reading->loads.size();
    status.servers = servers.size();
    status.sampleError.reset();
    // The old one is freed once the lock is released.
    latest.swap(reading);
}

milliseconds LoadRecorder::State::sample(Call call, bool closing) {
    call.origin = Origin::Browsing;
    const std::scoped_lock sampling(sampleMutex);
    const auto started = steady_clock::now();
    waited = 0ms;
    try {
        const std::shared_ptr<const LoadSample> reading = takeReading(call, closing);
        store(reading->tables);
        announce(reading);
    } catch (const std::exception &) {
        // A reading that we stopped ourselves says nothing of the connection.
        if (!call.stop.stop_requested()) {
            counters.forget();
            lastReading.reset();
            const std::scoped_lock lock(statusMutex);
            status.lastAttempt = options.clock->now();
            status.regions = status.servers = 0;
            status.sampleError = Error::current();
        }
    }
    return std::chrono::duration_cast<milliseconds>(steady_clock::now() - started) - waited;
}

void LoadRecorder::State::run(const std::stop_token &stop) {
    const Call call{.stop = stop};
    const milliseconds interval = options.interval;
    try {
        sample(call);
        call.pause(std::min(interval, firstInterval));
        for (;;) {
            const milliseconds least = std::clamp(sample(call) * restFactor, interval / 4, interval * (longestGap / 2));
            // Samples end on multiples of the interval, as the columns of a map do.
            milliseconds rest = interval - milliseconds(options.clock->now()) % interval;
            while (rest < least)
                rest += interval;
            call.pause(rest);
        }
    } catch (const Error &) {
        // pause() throws when the recorder is being stopped.
    }
}

LoadHistory *LoadRecorder::State::fileToRead() {
    if (fileUnusable)
        return nullptr;
    try {
        if (!reader)
            reader.emplace(path);
        return &*reader;
    } catch (const Error &) {
        return nullptr; // Writing meets the same cause, and puts it in the status.
    }
}

LoadRecorder::LoadRecorder(std::shared_ptr<Connection> connection, std::string historyPath, RecorderOptions options)
    : m_state(std::make_unique<State>(std::move(connection), std::move(historyPath), std::move(options))) {
    if (m_state->options.automatic)
        m_state->thread = std::jthread([state = m_state.get()](const std::stop_token &stop) { state->run(stop); });
}

LoadRecorder::~LoadRecorder() = default;

LoadRecorder::Status LoadRecorder::status() const {
    const std::scoped_lock lock(m_state->statusMutex);
    return m_state->status;
}

milliseconds LoadRecorder::interval() const {
    return m_state->options.interval;
}

std::shared_ptr<const LoadSample> LoadRecorder::latest() const {
    const std::scoped_lock lock(m_state->statusMutex);
    return m_state->latest;
}

std::vector<std::shared_ptr<const TableSamples>> LoadRecorder::recent() const {
    const std::scoped_lock lock(m_state->statusMutex);
    return m_state->recent;
}

void LoadRecorder::sample(const Call &call) {
    m_state->sample(call);
}

void LoadRecorder::finish() {
    m_state->thread = {};
    if (!m_state->ownReads)
        m_state->sample({}, true);
}

LoadMatrix LoadRecorder::read(const TableName &table, const TimeAxis &axis, const Call &call,
                              const LoadExtras &extras) {
    std::vector<LoadColumn> samples;
    if (const std::scoped_lock lock(m_state->readMutex); LoadHistory *file = m_state->fileToRead())
        samples = file->samples(table, axis, call, extras);
    if (const std::scoped_lock lock(m_state->memoryMutex); m_state->memory)
        fillGaps(samples, m_state->memory->samples(table, axis, call, extras));
    return {axis, std::move(samples)};
}

TableMatrices LoadRecorder::readAll(const TimeAxis &axis, const Call &call, const LoadExtras &extras) {
    TableMatrices matrices;
    for (const TableName &table : tables()) {
        if (LoadMatrix matrix = read(table, axis, call, extras); matrix.rows() > 0)
            matrices.emplace(table, std::move(matrix));
    }
    return matrices;
}

std::vector<TableName> LoadRecorder::tables() {
    std::set<TableName> names;
    if (const std::scoped_lock lock(m_state->readMutex); LoadHistory *file = m_state->fileToRead())
        std::ranges::move(file->tables(), std::inserter(names, names.end()));
    if (const std::scoped_lock lock(m_state->memoryMutex); m_state->memory)
        std::ranges::move(m_state->memory->tables(), std::inserter(names, names.end()));
    return {names.begin(), names.end()};
}

} // namespace rl

#include "engine/load/load_recorder.h"

#include "engine/load/load_history.h"
#include "engine/model/file_system.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <thread>

namespace rl {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

/// In intervals.
constexpr int longestGap = 10;
/// The recorder rests at least this many times as long as a sample took, so a slow cluster is asked less often.
constexpr int restFactor = 3;

} // namespace

struct LoadRecorder::State {
    State(std::shared_ptr<Connection> source, std::string file, RecorderOptions given)
        : connection(std::move(source)), path(std::move(file)), options(std::move(given)),
          counters(options.interval.count() * longestGap) {}

    /// These need historyMutex.
    LoadHistory &openHistory();
    void keepInMemory(const Error &reason);
    bool mayWrite();
    void store(const TableSamples &samples);

    void sample(Call call);
    void run(const std::stop_token &stop);

    const std::shared_ptr<Connection> connection;
    const std::string path;
    const RecorderOptions options;

    std::mutex sampleMutex;
    CounterReader counters;

    std::mutex historyMutex;
    std::optional<LoadHistory> history;
    std::unique_ptr<File> writerLock;
    bool isWriter = false;

    std::mutex statusMutex;
    Status status;
    std::shared_ptr<const LoadSample> latest;
    std::vector<std::shared_ptr<const TableSamples>> recent;

    std::jthread thread;
};

LoadHistory &LoadRecorder::State::openHistory() {
    if (!history) {
        try {
            writerLock = FileSystem::system()->open(path + "-lock", OpenMode::Update);
            history.emplace(path);
        } catch (const Error &error) {
            keepInMemory(error);
        }
    }
    return *history;
}

void LoadRecorder::State::keepInMemory(const Error &reason) {
    history.emplace(std::string());
    writerLock.reset();
    isWriter = true;
    const std::scoped_lock lock(statusMutex);
    status.fileError = reason;
}

bool LoadRecorder::State::mayWrite() {
    openHistory();
    isWriter = isWriter || writerLock->tryLock();
    return isWriter;
}

void LoadRecorder::State::store(const TableSamples &samples) {
    if (!mayWrite())
        return;
    try {
        history->append(samples);
    } catch (const Error &error) {
        if (error.code() != Code::Damaged)
            throw;
        keepInMemory(error);
        history->append(samples);
    }
}

void LoadRecorder::State::sample(Call call) {
    call.origin = Origin::Browsing;
    const std::scoped_lock sampling(sampleMutex);
    std::optional<Error> failure;
    std::vector<RegionLoad> loads;
    Timestamp now = 0;
    try {
        loads = connection->regionLoads(std::nullopt, call);
        now = options.clock->now();
        const TableSamples samples = counters.read(loads, now);
        {
            const std::scoped_lock lock(statusMutex);
            latest = std::make_shared<const LoadSample>(LoadSample{now, loads, samples});
            if (!samples.empty())
                recent.push_back(std::make_shared<const TableSamples>(samples));
            std::erase_if(recent, [&](const auto &old) { return old->begin()->second.end <= now - 60'000; });
        }
        const std::scoped_lock lock(historyMutex);
        store(samples);
    } catch (const std::exception &) {
        failure = Error::current();
        now = options.clock->now();
        counters.forget();
    }

    std::set<std::string_view> servers;
    for (const RegionLoad &load : loads)
        servers.insert(load.region.server);
    const std::scoped_lock lock(statusMutex);
    status.lastAttempt = now;
    status.regions = loads.size();
    status.servers = servers.size();
    status.sampleError = std::move(failure);
}

void LoadRecorder::State::run(const std::stop_token &stop) {
    const Call call{.stop = stop};
    const milliseconds interval = options.interval;
    try {
        for (;;) {
            const auto started = steady_clock::now();
            sample(call);
            const auto took = std::chrono::duration_cast<milliseconds>(steady_clock::now() - started);
            // Samples end on multiples of the interval, as the columns of a map do.
            milliseconds rest = interval - milliseconds(options.clock->now()) % interval;
            while (rest < std::clamp(took * restFactor, interval / 4, interval * (longestGap / 2)))
                rest += interval;
            call.pause(rest);
        }
    } catch (const Error &) {
        // pause() throws when the recorder is being destroyed.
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

void LoadRecorder::sample(const Call &call) {
    m_state->sample(call);
}

LoadMatrix LoadRecorder::read(const TableName &table, const TimeAxis &axis, const Call &call,
                              const LoadExtras &extras) {
    const std::scoped_lock lock(m_state->historyMutex);
    return m_state->openHistory().read(table, axis, call, extras);
}

TableMatrices LoadRecorder::readAll(const TimeAxis &axis, const Call &call, const LoadExtras &extras) {
    const std::scoped_lock lock(m_state->historyMutex);
    return m_state->openHistory().readAll(axis, call, extras);
}

std::vector<TableName> LoadRecorder::tables() {
    const std::scoped_lock lock(m_state->historyMutex);
    return m_state->openHistory().tables();
}

std::shared_ptr<const LoadSample> LoadRecorder::latest() const {
    const std::scoped_lock lock(m_state->statusMutex);
    return m_state->latest;
}

std::vector<std::shared_ptr<const TableSamples>> LoadRecorder::recent() const {
    const std::scoped_lock lock(m_state->statusMutex);
    return m_state->recent;
}

} // namespace rl

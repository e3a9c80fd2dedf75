// bench-recording FOLDER PART ROUNDS: prints lines of "CONTESTANT FIGURE VALUE". See docs/benchmarks.md.
#include "engine/embedded/embedded.h"
#include "engine/load/load_recorder.h"
#include "tests/bench/sample_table.h"

#include <ctime>
#include <filesystem>
#include <iostream>
#include <random>

namespace rl::bench {
namespace {

constexpr Timestamp start = 1'800'000'000'000;
constexpr Timestamp minute = 60'000;
constexpr Timestamp hour = 60 * minute;
const TableName table{.name = "cells"};

/// Of this thread alone: a flush in the background would be charged to whichever store has its turn.
template <typename Work>
double cpuMilliseconds(const Work &work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double began = now();
    work();
    return now() - began;
}

void report(std::string_view contestant, std::string_view figure, double value) {
    std::cout << contestant << ' ' << figure << ' ' << std::fixed << value << '\n';
}

void require(bool holds, const char *what) {
    if (!holds)
        throw std::runtime_error(what);
}

/// Counters of regions that are all busy, each at a level of its own and with noise: what compresses worst.
class BusyRegions {
public:
    BusyRegions(std::size_t tables, std::size_t regions) {
        for (std::size_t number = 0; number < tables * regions; ++number) {
            const std::size_t index = number % regions;
            const auto key = [&](std::size_t at) {
                return at % regions == 0 ? Bytes() : std::to_string(10'000'000 + at);
            };
            const TableName name = tables == 1 ? table : TableName{.name = "t" + std::to_string(number / regions)};
            m_loads.push_back({.region = {name,
                                          {key(index), key(index + 1)},
                                          1,
                                          (std::to_string(m_random()) + std::to_string(m_random())).substr(0, 32)},
                               .storeFileBytes = (m_random() % 10'000) << 20,
                               .storeFiles = 3});
            m_levels.push_back(std::exp(std::uniform_real_distribution(0.0, 8.0)(m_random)));
            move(number);
        }
        m_reader.read(m_loads, m_now);
    }

    void move(std::size_t region) {
        m_loads[region % m_loads.size()].region.server =
            "server-" + std::to_string(m_random() % 40) + ".example.com,16020,1800000000000";
    }
    void advance(Timestamp time) {
        for (std::size_t region = 0; region < m_loads.size(); ++region) {
            RegionLoad &load = m_loads[region];
            const auto rows = [&] {
                const double noise = 0.5 + static_cast<double>(m_random() % 4096) / 4096;
                return static_cast<std::uint64_t>(m_levels[region] * noise * static_cast<double>(time) / 1000);
            };
            load.reads += rows();
            load.writes += rows();
            load.filteredReads += rows();
            load.memStoreBytes = (m_random() % 128) << 20;
            if (m_random() % 50 == 0) {
                load.storeFileBytes += 32 << 20;
                load.storeFiles = load.storeFiles % 6 + 1;
            }
        }
        m_now += time;
    }
    TableSamples read() { return m_reader.read(m_loads, m_now); }
    Timestamp now() const { return m_now; }

private:
    std::mt19937_64 m_random;
    std::vector<RegionLoad> m_loads;
    std::vector<double> m_levels;
    CounterReader m_reader{hour};
    Timestamp m_now = start;
};

/// The largest of each cell's reads and writes in every band of 16 regions, as a map of 625 rows needs them.
float maxReduce(const LoadMatrix &matrix, std::vector<float> &bands) {
    constexpr std::size_t band = 16;
    bands.assign(matrix.columns().size() * matrix.rows() / band, 0);
    float *out = bands.data();
    for (const LoadColumn &column : matrix.columns()) {
        const float *reads = column.reads.mean.data();
        const float *writes = column.writes.mean.data();
        for (std::size_t first = 0; first < column.regions(); first += band, ++out) {
            float most = 0;
            for (std::size_t region = first; region < first + band; ++region)
                most = std::max(most, reads[region] + writes[region]);
            *out = most;
        }
    }
    return *std::ranges::max_element(bands);
}

void opening(const std::string &path, int rounds) {
    constexpr std::size_t regions = 10'000;
    constexpr std::size_t columns = 1440;
    {
        BusyRegions cluster(1, regions);
        LoadHistory history(path, 4 * defaultHistoryBytes);
        for (std::size_t half = 0; half < 2 * columns; ++half) {
            if (half % 120 == 60)
                cluster.move(half);
            cluster.advance(minute / 2);
            history.append(cluster.read());
        }
    }
    const TimeAxis axis{start, minute, columns};
    std::vector<float> bands;
    for (int round = 0; round < rounds; ++round) {
        for (const auto &[figure, extras] :
             {std::pair("all", LoadExtras()), {"open", LoadExtras::only(Metric::Reads)}}) {
            LoadMatrix matrix;
            report("history", figure,
                   cpuMilliseconds([&] { matrix = LoadHistory(path).read(table, axis, {}, extras); }));
            require(matrix.rows() == regions && std::ranges::all_of(matrix.columns(),
                                                                    [](const LoadColumn &column) {
                                                                        return column.recorded == minute &&
                                                                               !column.writes.peak.empty();
                                                                    }),
                    "The matrix is not whole");
            report("pass", figure, cpuMilliseconds([&] { require(maxReduce(matrix, bands) > 0, "No load"); }));
        }
    }
}

/// Each age is sampled twice in a step of the layer that keeps it, which gives that layer the same figures as sampling
/// every five seconds would, in a fiftieth of the time.
void fiveWeeks(const std::string &path) {
    constexpr std::array<std::pair<Timestamp, Timestamp>, 4> agesAndIntervals{
        {{8 * 24 * hour, hour / 2}, {25 * hour, 5 * minute}, {3 * hour, minute / 2}, {0, 5000}}};
    constexpr std::size_t hours = 35UL * 24;
    const Timestamp end = start + hours * hour;
    {
        BusyRegions cluster(1, 1000);
        LoadHistory history(path);
        for (const auto &[age, interval] : agesAndIntervals) {
            while (cluster.now() < end - age) {
                if (cluster.now() % hour == 0)
                    cluster.move(static_cast<std::size_t>(cluster.now() / hour));
                cluster.advance(interval);
                history.append(cluster.read());
            }
        }
        const LoadMatrix all = history.read(table, {start, hour, hours});
        require(std::ranges::all_of(all.columns(), [](const LoadColumn &column) { return column.recorded == hour; }),
                "The cap has cut the five weeks short");
    }
    report("history", "disk", static_cast<double>(std::filesystem::file_size(path)) / (1 << 20));
    report("cap", "disk", defaultHistoryBytes >> 20);
}

void largeCluster(const std::string &path, std::size_t tables, const char *figure) {
    constexpr int samples = 60;
    BusyRegions cluster(tables, 20'000 / tables);
    LoadHistory history(path);
    double spent = 0;
    for (int sample = 0; sample < samples; ++sample) {
        cluster.move(static_cast<std::size_t>(sample) * 331);
        cluster.advance(clusterSampleInterval.count());
        spent += cpuMilliseconds([&] { history.append(cluster.read()); });
    }
    report("history", figure, spent / samples);
    report("interval", figure, static_cast<double>(clusterSampleInterval.count()));
}

/// Two stores do the same work in turns. One is never asked for keys, which leaves its samplers off.
void sampler(const std::string &folder, int rounds) {
    constexpr std::uint64_t rows = 100'000;
    constexpr std::uint64_t slice = 100;
    for (int round = 0; round < rounds; ++round) {
        std::array<std::optional<SampleTable>, 2> stores;
        std::optional<LoadRecorder> recorder;
        for (std::size_t side = 0; side < stores.size(); ++side) {
            const std::string path = folder + '/' + std::to_string(round) + '-' + std::to_string(side);
            const auto store = openEmbedded(path);
            store->createTable(TableDescriptor(table, {FamilyDescriptor("f")}), {}, {});
            stores[side].emplace(store, table, Durability::SyncWal, false);
            if (side == 1)
                recorder.emplace(store, path + "/load.db",
                                 RecorderOptions{.interval = std::chrono::hours(1), .automatic = false});
        }
        // The recorder samples once for each second that its store has worked, as it would on a core of its own.
        const auto measure = [&](const char *figure, std::uint64_t turns, const auto &work) {
            std::array<double, 2> spent{};
            recorder->sample();
            for (std::uint64_t turn = 0; turn < turns; ++turn) {
                for (const std::size_t side : {turn % 2, 1 - turn % 2})
                    spent[side] += cpuMilliseconds([&] { work(*stores[side], turn); });
            }
            spent[1] += cpuMilliseconds([&] { recorder->sample(); }) * spent[1] / 1000;
            require(recorder->latest()->tables.at(table).keys != nullptr, "No keys were sampled");
            report("without", figure, rows * 1000 / spent[0]);
            report("with", figure, rows * 1000 / spent[1]);
        };
        Tally tally;
        measure("put", rows / slice, [](SampleTable &store, std::uint64_t turn) {
            std::vector<SampleRow> batch;
            for (std::uint64_t row = 0; row < slice; ++row)
                batch.emplace_back(turn * slice + row);
            store.put(batch);
        });
        for (std::optional<SampleTable> &store : stores)
            store->settle();
        measure("get", rows / slice, [&](SampleTable &store, std::uint64_t turn) {
            for (std::uint64_t row = 0; row < slice; ++row)
                store.get(SampleRow(turn * slice + row).key(), tally);
        });
    }
}

} // namespace
} // namespace rl::bench

int main(int argc, char **argv) {
    using namespace rl::bench;
    try {
        require(argc == 4, "Usage: bench-recording FOLDER history|sampler ROUNDS");
        const std::string folder = argv[1];
        const int rounds = std::stoi(argv[3]);
        if (argv[2] == std::string_view("sampler")) {
            sampler(folder, rounds);
            return 0;
        }
        opening(folder + "/day.db", rounds);
        fiveWeeks(folder + "/weeks.db");
        largeCluster(folder + "/few.db", 2, "few");
        largeCluster(folder + "/many.db", 1000, "many");
        return 0;
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

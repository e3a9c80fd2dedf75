#include "tests/bench/contestant.h"

#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <iostream>

namespace rl::bench {
namespace {

void report(std::string_view name, std::uint64_t rows, const std::function<void()> &work) {
    const Pace pace = measure(rows, work);
    std::cout << name << "_rate " << pace.rowsPerSecond << '\n'
              << name << "_cpu " << pace.cpuMicrosecondsPerRow << '\n';
}

void getRows(Contestant &store, std::uint64_t rows) {
    const std::uint64_t gets = (rows + 3) / 4;
    const auto pick = [rows](std::uint64_t index) { return scramble(~index) % rows; };
    Tally found;
    report("get", gets, [&] {
        for (std::uint64_t index = 0; index < gets; ++index)
            store.get({SampleRow::keyOf(pick(index)).data(), keyBytes}, found);
    });
    Tally expected;
    for (std::uint64_t index = 0; index < gets; ++index)
        expected.add(SampleRow(pick(index)));
    if (!found.hasSameCellsAs(expected))
        throw std::runtime_error("The gets gave other cells than were written.");
}

void scanRows(Contestant &store, std::uint64_t rows) {
    std::array<Tally, 3> passes;
    report("scan", rows * passes.size(), [&] {
        for (Tally &found : passes)
            store.scan(found);
    });
    for (const Tally &found : passes)
        found.requireScanOf(rows);
}

/// One of YCSB's core workloads. What is not a read is a write: of a row that exists, or with scans of a new one.
struct Mix {
    std::string_view name;
    unsigned readPercent;
    bool scans;
    std::uint64_t rowsPerOperation; ///< The table's rows for each operation that is run.
};

/// Zipfian with YCSB's exponent of 0.99, from the inverse of the continuous law.
std::uint64_t zipfRank(std::uint64_t random, std::uint64_t count) {
    const double share = static_cast<double>(random >> 11) * 0x1p-53;
    const double rank = std::pow(1 + share * (std::pow(static_cast<double>(count) + 1, 0.01) - 1), 100);
    return std::min(count, static_cast<std::uint64_t>(rank)) - 1;
}

void runMix(Contestant &store, const Mix &mix, std::uint64_t loaded, std::uint64_t &rows) {
    using Clock = std::chrono::steady_clock;
    std::vector<float> microseconds(std::max<std::uint64_t>(100, loaded / mix.rowsPerOperation));
    std::uint64_t random = static_cast<std::uint64_t>(mix.name[0]) << 40;
    report(mix.name, microseconds.size(), [&] {
        for (float &time : microseconds) {
            const bool reads = scramble(++random) % 100 < mix.readPercent;
            // Popular rows are scattered over the keys, and over the time of loading.
            const SampleRow row(!reads && mix.scans ? rows++ : scramble(zipfRank(scramble(++random), loaded)) % loaded);
            const std::size_t length = mix.scans ? 1 + scramble(++random) % 100 : 1;
            Tally found, expected;
            const Clock::time_point start = Clock::now();
            if (!reads)
                store.put({&row, 1});
            else if (mix.scans)
                store.scanFrom(row.key(), length, found);
            else
                store.get(row.key(), found);
            time = std::chrono::duration<float, std::micro>(Clock::now() - start).count();
            expected.add(row);
            const bool whole = found.cells() == length * qualifiers.size() || row.key().starts_with("ff");
            if (reads && !(mix.scans ? whole && found.outOfOrder() == 0 : found.hasSameCellsAs(expected)))
                throw std::runtime_error("A read gave other cells than were written.");
        }
    });
    const auto slow = microseconds.begin() + std::ssize(microseconds) * 99 / 100;
    std::ranges::nth_element(microseconds, slow);
    std::cout << mix.name << "_p99 " << *slow << '\n';
}

void run(const Setup &setup, std::uint64_t rows, bool mixes) {
    const auto store = openContestant(setup);
    report("put", rows, [&] {
        store->putRows(0, rows);
        store->settle();
    });
    if (mixes) {
        const std::uint64_t loaded = rows;
        // In the order that YCSB advises.
        for (const Mix &mix : {Mix{"A", 50, false, 4}, {"B", 95, false, 4}, {"C", 100, false, 4}, {"E", 95, true, 40}})
            runMix(*store, mix, loaded, rows);
    } else {
        getRows(*store, rows);
        scanRows(*store, rows);
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << "memory " << static_cast<double>(usage.ru_maxrss) / 1024 << '\n';
}

} // namespace
} // namespace rl::bench

int main(int count, char **values) {
    const std::vector<std::string> arguments(values, values + count);
    const std::string kind = count == 4 ? arguments[3] : "";
    rl::bench::Setup setup{.synced = kind == "synced"};
    if (kind == "budget") {
        setup.cacheBytes = setup.writeBufferBytes = 32 << 20;
    } else if (kind == "regions") {
        setup.regions = 1000;
    } else if (kind != "synced" && kind != "unsynced" && kind != "mixes") {
        std::cerr << "Usage: " << arguments[0] << " EMPTY_FOLDER ROWS synced|unsynced|mixes|budget|regions\n";
        return 2;
    }
    try {
        std::cout << std::fixed;
        setup.folder = arguments[1];
        rl::bench::run(setup, std::stoull(arguments[2]), kind == "mixes");
    } catch (const std::exception &failure) {
        std::cerr << arguments[0] << ": " << failure.what() << '\n';
        return 1;
    }
}

// The key lab's simulator beside a loop that is written by hand for one design. Prints lines of "FIGURE VALUE".
#include "engine/keys/simulator.h"
#include "engine/keys/design_file.h"

#include <sys/resource.h>

#include <algorithm>
#include <cstring>
#include <ctime>
#include <iostream>

using namespace rl;
using namespace rl::keys;

namespace {

double cpuMilliseconds() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void putDigits(char *text, unsigned number, int digits) {
    for (; digits > 0; number /= 10)
        text[--digits] = static_cast<char>('0' + number % 10);
}

/// The key of the calls sample, in a buffer, with no allocation and no library call for the date.
std::vector<std::uint64_t> countByHand(const Records &records, const std::vector<Bytes> &splits) {
    using namespace std::chrono;
    std::vector<std::uint64_t> counts(splits.size() + 1);
    const auto reader = records.reader();
    char key[] = "000_0000-00-00 00-00-00_00000000000";
    for (std::uint64_t index = 0; index < records.size; ++index) {
        const Record &record = reader->at(index);
        const std::int64_t seconds = record[0].number / 1000;
        const year_month_day date{sys_days(days(seconds / 86400))};
        const auto rest = static_cast<unsigned>(seconds % 86400);
        putDigits(key + 4, static_cast<int>(date.year()), 4);
        putDigits(key + 9, static_cast<unsigned>(date.month()), 2);
        putDigits(key + 12, static_cast<unsigned>(date.day()), 2);
        putDigits(key + 15, rest / 3600, 2);
        putDigits(key + 18, rest / 60 % 60, 2);
        putDigits(key + 21, rest % 60, 2);
        std::memcpy(key + 24, record[1].text.data(), 11);
        std::uint32_t hash = 0;
        for (const int at : {24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 4, 5, 6, 7, 9, 10})
            hash = 31 * hash + key[at];
        putDigits(key, std::abs(static_cast<std::int32_t>(hash) % 300) + 1, 3);
        ++counts[std::upper_bound(splits.begin(), splits.end(), BytesView(key, sizeof key - 1)) - splits.begin()];
    }
    return counts;
}

/// What the split editor asks for at each move of the mouse.
double slowestDrag(const KeyHistogram &histogram, std::vector<Bytes> splits) {
    double slowest = 0;
    for (int step = 0; step < 200; ++step) {
        const double start = cpuMilliseconds();
        splits[149] = histogram.keyAt(0.498 + step * 0.00002, 0.00001);
        if (histogram.shares(splits).size() + histogram.bars(0.4, 0.6, 600).size() != 901)
            throw Error(Code::Internal, "The histogram is incomplete.");
        slowest = std::max(slowest, cpuMilliseconds() - start);
    }
    return slowest;
}

} // namespace

int main(int argc, char **argv) try {
    if (argc != 3)
        throw Error(Code::InvalidArgument, "Usage: bench-simulator simulator|hand RECORDS");
    Design design = sampleDesign("calls");
    design.source.records = std::stoll(argv[2]);
    const auto records = openRecords(design, {}, {});
    const std::vector<Bytes> splits = design.splits.keys();

    const double start = cpuMilliseconds();
    const bool byHand = argv[1] == std::string_view("hand");
    const Prediction prediction = byHand ? Prediction() : simulate(design, *records, {});
    const double middle = cpuMilliseconds();
    const std::vector<std::uint64_t> counts = countByHand(*records, splits);
    std::cout << "time " << (byHand ? cpuMilliseconds() - middle : middle - start) << '\n';
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << "memory " << static_cast<double>(usage.ru_maxrss) / 1024 << '\n';
    if (byHand)
        return counts.back() == 0 ? 0 : 1;
    if (!std::ranges::equal(counts, prediction.regions, {}, {}, &PredictedRegion::writes))
        throw Error(Code::Internal, "The simulator and the loop disagree.");
    std::cout << "drag " << slowestDrag(*prediction.histogram, splits) << '\n';
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}

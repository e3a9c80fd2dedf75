// Pans and zooms a heatmap of 10,000 regions by 1,440 samples, and prints lines of "CONTESTANT FIGURE VALUE".
#include "views/common/heatmap_widget.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QWindow>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <random>

using namespace rl;

namespace {

constexpr std::size_t regions = 10'000;
constexpr std::size_t samples = 1'440;
constexpr Timestamp step = 60'000;

/// Forty servers, noise, and a hotspot that climbs. Each hour a region moves, and each minute one compacts.
std::shared_ptr<const LoadMatrix> makeMatrix(std::vector<Evidence> &evidence) {
    const auto keyOf = [](std::size_t region) { return "user#" + std::to_string(1'000'000 + region * 37); };
    RegionLayout layout;
    for (std::size_t region = 0; region < regions; ++region)
        layout.push_back({{region == 0 ? "" : keyOf(region), region + 1 == regions ? "" : keyOf(region + 1)},
                          std::to_string(region),
                          "rs" + std::to_string(region % 40) + ",16020,1"});
    const TimeAxis axis{1'800'000'000'000, step, samples};
    std::minstd_rand random(1);
    std::vector<LoadColumn> columns;
    std::shared_ptr<const RegionLayout> shared;
    for (std::size_t index = 0; index < samples; ++index) {
        if (index % 60 == 0) {
            layout[random() % regions].server = layout[0].server;
            shared = std::make_shared<const RegionLayout>(layout);
        }
        LoadColumn &column =
            columns.emplace_back(LoadColumn{axis.beginOf(index), axis.beginOf(index + 1), step, shared});
        for (std::size_t region = 0; region < regions; ++region) {
            column.reads.mean.push_back(static_cast<float>(random() % 20));
            column.writes.mean.push_back(static_cast<float>(random() % 60));
        }
        const std::size_t hot = index / 10 * 61;
        column.writes.mean[hot] = 20'000;
        column.compacted = {static_cast<std::uint32_t>(random() % regions)};
        if (index % 10 == 0)
            evidence.push_back({layout[hot].range, column.begin, column.begin + 10 * step});
    }
    return std::make_shared<const LoadMatrix>(axis, std::move(columns));
}

struct Times {
    std::vector<double> wall;
    std::vector<double> cpu;

    void add(const std::function<void()> &work) {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t before = std::clock();
        work();
        cpu.push_back(1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
        wall.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }

    void print(const char *contestant, const char *figure) {
        std::ranges::sort(wall);
        std::ranges::sort(cpu);
        std::printf("%s %s_p50 %f\n", contestant, figure, wall[wall.size() / 2]);
        std::printf("%s %s_p99 %f\n", contestant, figure, wall[wall.size() * 99 / 100]);
        std::printf("%s %s_cpu_p99 %f\n", contestant, figure, cpu[cpu.size() * 99 / 100]);
        std::printf("%s %s_cpu_p50 %f\n", contestant, figure, cpu[cpu.size() / 2]);
    }
};

/// The highest write rate of each region, in a loop that the compiler can vectorise.
float maxReduce(const LoadMatrix &matrix) {
    static std::array<float, regions> highest;
    highest.fill(0);
    for (const LoadColumn &column : matrix.columns()) {
        const float *__restrict rates = column.writes.mean.data();
        for (std::size_t region = 0; region < regions; ++region)
            highest[region] = highest[region] > rates[region] ? highest[region] : rates[region];
    }
    return *std::ranges::max_element(highest);
}

void measure(HeatmapWidget &map, Times &zooms, Times &pans) {
    const auto send = [&](QEvent &&event) {
        QCoreApplication::sendEvent(&map, &event);
        map.repaint();
    };
    const auto mouse = [&](QEvent::Type type, QPointF at) {
        send(QMouseEvent(type, at, at, Qt::MiddleButton, Qt::MiddleButton, {}));
    };
    std::minstd_rand random(2);
    // Most steps are near the whole map, where a frame has the most cells to look at.
    for (const int depth : {1, 1, 1, 2, 2, 3, 5, 8, 14, 24}) {
        const QPointF at(200.0 + static_cast<double>(random() % 1000), 100.0 + static_cast<double>(random() % 700));
        const auto turn = [&](int angle) {
            for (int notch = 0; notch < depth; ++notch)
                zooms.add([&] { send(QWheelEvent(at, at, {}, {0, angle}, {}, {}, Qt::NoScrollPhase, false)); });
        };
        turn(120);
        mouse(QEvent::MouseButtonPress, at);
        for (int move = 1; move <= 15; ++move)
            pans.add([&] { mouse(QEvent::MouseMove, at + QPointF(9, 7) * move); });
        mouse(QEvent::MouseButtonRelease, at);
        turn(-120);
        QCoreApplication::processEvents();
    }
}

} // namespace

int main(int argc, char **argv) {
    const QApplication application(argc, argv);
    Theme::instance().apply(Theme::Mode::Light);
    Finding finding{.severity = Severity::Critical, .title = Text("Writes climb through the keys")};
    const std::shared_ptr<const LoadMatrix> matrix = makeMatrix(finding.evidence);

    Times passes;
    float highest = 0;
    for (int round = 0; round < 21; ++round)
        passes.add([&] { highest = maxReduce(*matrix); });

    HeatmapWidget map;
    map.resize(1400, 900);
    map.show();
    while (!map.windowHandle()->isExposed())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    Times zooms;
    Times pans;
    Times preparations;
    for (const bool byServer : {false, true}) {
        preparations.add([&] {
            map.setGrid(std::make_shared<const HeatGrid>(std::vector<HeatTable>{{{.name = "users"}, matrix, {finding}}},
                                                         HeatOptions{.metric = Metric::Writes, .byServer = byServer}));
        });
        map.repaint();
        measure(map, zooms, pans);
    }
    zooms.print("map", "zoom");
    pans.print("map", "pan");
    preparations.print("map", "prepare");
    passes.print("pass", "pass");
    return map.grid()->highest() == highest ? 0 : 1;
}

// Drags a boundary in the real split editor, and prints lines of "WHO FIGURE VALUE". See docs/benchmarks.md.
#include "engine/keys/design_file.h"
#include "engine/keys/simulator.h"
#include "views/common/split_editor.h"
#include "views/common/split_histogram.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QWindow>

#include <ctime>
#include <iostream>

namespace rl::bench {
namespace {

constexpr int steps = 1000;

double threadMilliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// Of one move of the mouse, until the histogram, the summary and the list have been painted.
void timeDrag(const char *name, const std::shared_ptr<const keys::Design> &design,
              const std::shared_ptr<const keys::KeyHistogram> &sample, const SplitPlan &plan) {
    SplitEditor editor;
    editor.resize(1000, 600);
    editor.show();
    editor.setPlan(plan);
    editor.setSample(design, sample);
    while (editor.isPending() || !editor.windowHandle()->isExposed())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    auto *histogram = editor.findChild<SplitHistogram *>();
    histogram->zoom(1e-9);
    const auto send = [histogram](QEvent::Type type, double x) {
        QMouseEvent event(type, QPointF(x, 40), histogram->mapToGlobal(QPointF(x, 40)), Qt::LeftButton, Qt::LeftButton,
                          {});
        QCoreApplication::sendEvent(histogram, &event);
        QCoreApplication::processEvents();
    };
    int moves = 0;
    QObject::connect(histogram, &SplitHistogram::moved, [&] { ++moves; });
    send(QEvent::MouseButtonPress, histogram->xOf(histogram->splits().positions()[1]));
    std::vector<double> wall, cpu;
    for (int step = 0; step < steps; ++step) {
        const int before = moves;
        QElapsedTimer timer;
        timer.start();
        const double used = threadMilliseconds();
        send(QEvent::MouseMove, 20 + step * 7 % (histogram->width() - 40));
        if (moves > before) {
            cpu.push_back(threadMilliseconds() - used);
            wall.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }
    if (moves < steps / 2)
        qFatal("The boundary moved only %d times.", moves);
    std::ranges::sort(wall);
    std::ranges::sort(cpu);
    for (const auto &[figure, value] : {std::pair("p99", wall[wall.size() * 99 / 100]),
                                        {"p50", wall[wall.size() / 2]},
                                        {"cpu_p99", cpu[cpu.size() * 99 / 100]}})
        std::cout << "step " << name << '_' << figure << ' ' << value << "\nframe " << name << '_' << figure << ' '
                  << 1000.0 / 60 << std::endl;
}

} // namespace
} // namespace rl::bench

int main(int count, char **arguments) {
    using namespace rl;
    const QApplication application(count, arguments);
    Theme::instance().apply(Theme::Mode::Light);
    const auto design = std::make_shared<const keys::Design>(keys::sampleDesign("calls"));
    const auto sample = keys::simulate(*design, *keys::openRecords(*design, {}, {}), {}).histogram;
    bench::timeDrag("calls", design, sample, design->splits);
    bench::timeDrag("most", design, sample, {AlgorithmSplits{SplitAlgorithm::DecimalString, maxRegions}});
    Workers::waitUntilClosed();
}

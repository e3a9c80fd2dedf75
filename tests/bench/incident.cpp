// The Cluster tab's pages on a mock cluster of 40 servers and 20,000 regions, 150 ms away. See docs/benchmarks.md.
#include "engine/load/load_recorder.h"
#include "tests/hbase/support/mock_cluster.h"
#include "views/cluster/cluster_feed.h"
#include "views/cluster/overview_page.h"
#include "views/cluster/server_map.h"
#include "views/cluster/servers_page.h"
#include "views/common/workspace.h"
#include "views/navigator/navigator.h"

#include <QApplication>
#include <QBoxLayout>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QMouseEvent>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTableView>

#include <iostream>

namespace rl::bench {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds roundTrip = 150ms;
constexpr int fewRoundTrips = 10;
constexpr std::size_t hotRegion = 7003;
constexpr double frame = 1000.0 / 60;

double threadMilliseconds() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

void runUntil(const std::function<bool()> &condition) {
    QElapsedTimer timer;
    for (timer.start(); !condition(); std::this_thread::sleep_for(1ms)) {
        QCoreApplication::processEvents();
        if (timer.hasExpired(120000))
            qFatal("The window never showed what was waited for.");
    }
}

void sendMouse(QWidget *target, QEvent::Type type, QPoint at) {
    QMouseEvent event(type, at, target->mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      Qt::LeftButton, {});
    QCoreApplication::sendEvent(target, &event);
}

/// The navigator and the pages, as the window has them.
class Session {
public:
    explicit Session(const test::MockCluster &cluster)
        : m_workspace(new Workspace({.name = "Bench", .backEnd = cluster.options(ClusterOptions().timeout)})),
          m_window(new QWidget), m_pages(new QStackedWidget) {
        auto *navigator = new Navigator;
        navigator->setFixedWidth(224);
        navigator->addWorkspace(m_workspace.get(), 0);
        auto *layout = new QHBoxLayout(m_window.get());
        layout->setContentsMargins({});
        layout->addWidget(navigator);
        layout->addWidget(m_pages);
        m_window->resize(1280, 720);
        m_window->show();
    }
    ~Session() {
        m_window.reset();
        m_workspace.reset();
        Workers::waitUntilClosed();
    }

    /// From the click that connects, until the overview lists the hot region first.
    void connect(const char *who, const test::MockCluster &cluster) {
        QElapsedTimer timer;
        timer.start();
        m_workspace->open();
        runUntil([&] { return m_workspace->state() == Workspace::State::Open; });
        m_feed = new ClusterFeed(m_workspace.get(), m_window.get());
        const auto *grid = show(new OverviewPage(m_feed))->findChild<QTableView *>("regionGrid");
        runUntil([&] {
            return m_feed->state()->ratesKnown && m_feed->state()->facts.health &&
                   grid->model()->index(0, 1).data() == cluster.region(hotRegion).range.start.c_str();
        });
        m_window->repaint();
        std::cout << who << " ranking " << timer.elapsed() << '\n';
    }

    void useEachPage() {
        measure("overview", scrolling(m_pages->currentWidget()));

        auto *map = show(new ServersPage(m_feed))->findChild<ServerMap *>();
        measure("tiles", [map](int step) {
            constexpr int stepsOfADrag = 60;
            const int phase = step % (2 * stepsOfADrag);
            const QRect card = map->serverRect(map->state().servers.at(0).name);
            if (phase >= stepsOfADrag) {
                map->verticalScrollBar()->setValue((2 * stepsOfADrag - 1 - phase) * 3);
            } else if (phase == 0) {
                sendMouse(map->viewport(), QEvent::MouseButtonPress, card.center() + QPoint(0, 30));
            } else {
                // Outside, a drop moves nothing.
                const bool last = phase == stepsOfADrag - 1;
                sendMouse(map->viewport(), last ? QEvent::MouseButtonRelease : QEvent::MouseMove,
                          last ? QPoint(-1, -1) : card.center() + QPoint(10, 7) * phase);
            }
        });

        const QWidget *list = show(new AllRegionsPage(m_feed));
        constexpr int writesColumn = 5;
        list->findChild<QTableView *>()->horizontalHeader()->setSortIndicator(writesColumn, Qt::DescendingOrder);
        measure("list", scrolling(list));
    }

private:
    QWidget *show(QWidget *page) {
        m_pages->setCurrentIndex(m_pages->addWidget(page));
        QCoreApplication::processEvents();
        return page;
    }

    static std::function<void(int)> scrolling(const QWidget *page) {
        QScrollBar *bar = page->findChild<QTableView *>("regionGrid")->verticalScrollBar();
        return [bar](int) { bar->triggerAction(QScrollBar::SliderPageStepAdd); };
    }

    /// Each frame is one step of the user's, and all else that the GUI thread has to do, while two samples arrive.
    static void measure(const char *who, const std::function<void(int)> &step) {
        std::vector<double> wall, cpu;
        auto due = std::chrono::steady_clock::now();
        const auto end = due + 2 * clusterSampleInterval + 1s;
        for (int index = 0; due < end; ++index) {
            due = std::max(due + 16667us, std::chrono::steady_clock::now());
            std::this_thread::sleep_until(due);
            QElapsedTimer timer;
            timer.start();
            const double started = threadMilliseconds();
            step(index);
            // The second pass paints what the first has changed.
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
            wall.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            cpu.push_back(threadMilliseconds() - started);
        }
        const std::size_t frames = wall.size();
        std::ranges::sort(wall);
        std::ranges::sort(cpu);
        for (const auto &[name, value] : std::map<std::string, double>{{"p50", wall[frames / 2]},
                                                                       {"p99", wall[frames * 99 / 100]},
                                                                       {"longest", wall.back()},
                                                                       {"cpu_p50", cpu[frames / 2]},
                                                                       {"cpu_p99", cpu[frames * 99 / 100]},
                                                                       {"cpu_longest", cpu.back()}})
            std::cout << "page " << who << '_' << name << ' ' << value << "\nframe " << who << '_' << name << ' '
                      << frame << '\n';
    }

    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<QWidget> m_window;
    QStackedWidget *m_pages;
    ClusterFeed *m_feed = nullptr;
};

void run() {
    Theme::instance().apply(Theme::Mode::Light);
    for (const bool oneHung : {false, true}) {
        test::MockCluster cluster({.servers = 40, .tables = 20, .regionsPerTable = 1000, .roundTrip = roundTrip});
        cluster.setWrites(hotRegion, 60000);
        cluster.set(0, {.hung = oneHung});
        Session session(cluster);
        session.connect(oneHung ? "hung" : "well", cluster);
        if (!oneHung)
            session.useEachPage();
    }
    std::cout << "allowed ranking " << (2 * clusterSampleInterval + fewRoundTrips * roundTrip).count() << '\n';
}

} // namespace
} // namespace rl::bench

int main(int count, char **arguments) {
    const QApplication application(count, arguments);
    rl::bench::run();
}

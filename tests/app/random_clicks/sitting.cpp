#include "tests/app/random_clicks/sitting.h"

#include "app/main_window.h"
#include "tests/app/random_clicks/clicker.h"
#include "views/common/format.h"
#include "views/common/workspace.h"

#include <QDeadlineTimer>
#include <QPlainTextEdit>
#include <QThread>
#include <QTimer>

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <iostream>

namespace rl::test {
namespace {

using namespace std::chrono_literals;

/// SIGALRM ends a window that has stood still for this long. A starved machine must not reach it.
constexpr unsigned hangSeconds = 180;

std::atomic<int> faults = 0;

void fault(const QString &what) {
    ++faults;
    std::cout << "FAULT: " + what.toStdString() + '\n' << std::flush;
}

void onMessage(QtMsgType type, const QMessageLogContext &, const QString &message) {
    // These two are the offscreen platform's and Qt Test's remarks on themselves.
    if (type != QtDebugMsg && type != QtInfoMsg && !message.startsWith("This plugin does not support") &&
        !message.contains("occurs outside"))
        fault("Qt warns: " + message);
}

/// One start of the window.
class Sitting : public QObject {
public:
    Sitting(std::uint64_t seed, int &step, int steps) : m_window(Launch()), m_seed(seed), m_step(step), m_steps(steps) {
        connect(m_window.findChild<TabArea *>(), &TabArea::removing, this, [this](const TabArea::Tab &tab) {
            if (!m_asked && !tab.view->unsavedWork().isEmpty())
                fault(tab.title + " closed without asking about " + tab.view->unsavedWork());
        });
        m_window.show();
        m_window.resize(1280, 720);
        tickSoon();
    }
    ~Sitting() override { m_window.findChild<TabArea *>()->disconnect(this); }

private:
    void tickSoon() {
        QTimer::singleShot(2ms, this, [this] { tick(); });
    }

    void tick() {
        tickSoon();
        // A step turns the event loop itself. Only one that waits in a loop of its own needs the next to go on.
        const int level = thread()->loopLevel();
        if (level == m_steppingAt)
            return;
        alarm(hangSeconds);
        if (!m_window.isVisible() || m_step >= m_steps)
            return QCoreApplication::exit();
        if (!m_pause.hasExpired() || (isReading() && !m_patience.hasExpired()))
            return;
        lookForInternalErrors();
        const std::uint64_t seed = m_seed * 1'000'003 + ++m_step;
        Dice dice(~seed);
        // A demo or a load would otherwise take the processor for the rest of the sitting.
        if (dice.chance(3))
            stopJobs();
        m_asked = qobject_cast<ConfirmDialog *>(QApplication::activeModalWidget()) != nullptr;
        std::cout << m_seed << '.' << m_step << ' ';
        const int outer = std::exchange(m_steppingAt, level);
        Clicker(&m_window, seed).step();
        m_steppingAt = outer;
        // Most steps wait for what was being read, which makes a replay alike. The rest are there to overtake it.
        m_patience.setRemainingTime(dice.chance(85) ? 1s : 0s);
        m_pause.setRemainingTime(dice.chance(10) ? 320ms : 0ms);
    }

    bool isReading() const {
        return std::ranges::any_of(m_window.workspaces(), [](Workspace *workspace) {
            return !workspace->workers().isIdle() && workspace->workers().jobs().isEmpty();
        });
    }

    void stopJobs() const {
        for (Workspace *workspace : m_window.workspaces()) {
            for (Job *job : workspace->workers().jobs())
                job->stop();
        }
    }

    void lookForInternalErrors() {
        const QString words = toQString(Text("Internal error: %1", ""));
        QStringList texts;
        for (const QLabel *label : m_window.findChildren<QLabel *>())
            texts << label->text();
        for (const QPlainTextEdit *area : m_window.findChildren<QPlainTextEdit *>())
            texts << area->toPlainText().right(2000);
        for (const QString &text : texts.filter(words)) {
            if (const QString line = text.mid(text.indexOf(words)).section('\n', 0, 0); !m_seen.contains(line)) {
                m_seen << line;
                fault(line);
            }
        }
    }

    MainWindow m_window;
    std::uint64_t m_seed;
    int &m_step;
    int m_steps;
    int m_steppingAt = 0;
    bool m_asked = false;
    QDeadlineTimer m_pause{0};
    QDeadlineTimer m_patience{30s};
    QStringList m_seen;
};

} // namespace

bool sitAtTheWindow(std::uint64_t seed, int steps) {
    qInstallMessageHandler(onMessage);
    std::signal(SIGALRM, [](int) {
        std::cout << "FAULT: the window hangs\n" << std::flush;
        std::abort();
    });
    for (int step = 0; step < steps;) {
        std::cout << "The window starts.\n";
        {
            const Sitting sitting(seed, step, steps);
            QApplication::exec();
        }
        alarm(hangSeconds);
        Workers::waitUntilClosed();
    }
    alarm(0);
    return faults == 0;
}

} // namespace rl::test

#include "app/window_keeper.h"

#include "app/main_window.h"
#include "views/common/jobs.h"

#include <QTimer>

namespace rl {

WindowKeeper::WindowKeeper(Launch launch) : m_launch(std::move(launch)) {
    open(WindowSettings::load().language);
    // A later window has the tabs that these have opened.
    m_launch.demo = false;
    m_launch.table.reset();
    m_launch.file.clear();
}

WindowKeeper::~WindowKeeper() = default;

void WindowKeeper::open(Language language) {
    setLanguage(language);
    m_window = std::make_unique<MainWindow>(m_launch);
    m_window->show();
    connect(m_window.get(), &MainWindow::languageAgreed, this, [this](Language chosen) {
        // Not from within the window's own menu.
        QTimer::singleShot(0, this, [this, chosen] {
            if (std::exchange(m_window, nullptr))
                openOnceClosed(chosen, QDeadlineTimer(longestClosing));
        });
    });
}

void WindowKeeper::openOnceClosed(Language language, QDeadlineTimer deadline) {
    if (Workers::allClosed() || deadline.hasExpired())
        return open(language);
    QTimer::singleShot(10, this, [this, language, deadline] { openOnceClosed(language, deadline); });
}

} // namespace rl

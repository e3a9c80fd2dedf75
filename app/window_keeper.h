#pragma once

#include "app/launch.h"

#include <QDeadlineTimer>
#include <QObject>

namespace rl {

class MainWindow;
enum class Language;

/// A store survives being cut off, so nothing waits longer than this for work that ignores Stop.
inline constexpr std::chrono::seconds longestClosing{20};

/// Shows the main window in the language of its settings, and replaces it when the user chooses another.
class WindowKeeper : public QObject {
    Q_OBJECT
public:
    explicit WindowKeeper(Launch launch);
    ~WindowKeeper() override;

    /// Null between two windows, while the connections of the first close.
    MainWindow *window() const { return m_window.get(); }

private:
    void open(Language language);
    void openOnceClosed(Language language, QDeadlineTimer deadline);

    Launch m_launch;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace rl

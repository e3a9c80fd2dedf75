#pragma once

#include "engine/model/error.h"
#include "engine/platform/terminal.h"

#include <chrono>
#include <iostream>
#include <utility>

namespace rl::cli {

/// Progress on standard error: on a terminal one line that rewrites itself, elsewhere a line now and then.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine &) = delete;
    ProgressLine &operator=(const ProgressLine &) = delete;
    ~ProgressLine() { clear(); }

    /// With a total, the share follows the words.
    void show(const Text &words, std::uint64_t done = 0, std::uint64_t total = 0) {
        const auto now = std::chrono::steady_clock::now();
        if (now - m_last < std::chrono::milliseconds(m_terminal ? 200 : 5000))
            return;
        m_last = now;
        clear();
        const Text line = total > 0 ? Text("%1, %2%", words, 100 * done / total) : words;
        std::cerr << line.translated() + (m_terminal ? "" : "\n");
        m_shown = m_terminal;
    }
    void clear() {
        if (std::exchange(m_shown, false))
            std::cerr << "\r\033[K";
    }

private:
    bool m_terminal = platform::isTerminal(platform::standardError);
    bool m_shown = false;
    std::chrono::steady_clock::time_point m_last = std::chrono::steady_clock::now();
};

} // namespace rl::cli

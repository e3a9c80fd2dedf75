#pragma once

#include "tests/app/closing/line.h"
#include "tests/app/window.h"

namespace rl::test {

/// A window on the cluster, as the connection "far", with the table's rows in the front tab.
struct Stage {
    const Home &home;
    const Window &window;
    Line &line;
    TableName table;

    Workspace *far() const { return window.workspace("far"); }
    /// Clicks, and returns once the line holds the request with that marker.
    void clickAndFreeze(QWidget *root, const QString &button, const Bytes &marker) const;
    void freezeDuring(const Bytes &marker, const std::function<void()> &act) const;
};

struct JobKind {
    enum Trait {
        Listed = 1,  ///< The status line shows it, so quitting asks.
        Endless = 2, ///< It goes on until it is stopped.
        Local = 4,   ///< It needs no cluster, and leaves the line working.
        Awaits = 8,  ///< After Stop it waits for the answer that is due, until the timeout.
    };
    const char *name;
    int traits;
    /// By clicks. It returns in the middle of the job.
    void (*start)(const Stage &);
};

/// Every kind of background work that the window does.
const std::vector<JobKind> &jobKinds();

} // namespace rl::test

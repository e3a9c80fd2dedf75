#pragma once

#include "engine/language/language.h"
#include "engine/model/descriptors.h"
#include "views/common/theme.h"

namespace rl {

namespace keys {
struct Design;
}

/// A key lab's design: a file, a draft, or a file with a draft that differs from it.
struct SavedDesign {
    QString path;
    std::shared_ptr<const keys::Design> draft;
    bool unsaved = false;
};

struct SavedTab {
    QString connection;
    QString location;               ///< A profile that now leads elsewhere does not get the tab.
    std::optional<TableName> table; ///< Without one it is the console, or the cluster.
    int page = 0;                   ///< A TableTab::Page or a ClusterTab::Page.
    bool front = false;
    bool cluster = false;
    std::optional<SavedDesign> design; ///< With it, only `front` counts.
    std::optional<QString> sql;        ///< With it, the tab is the SQL tab, and this its text.
};

/// What the window remembers, in window.ini beside profiles.yaml. Both calls block. A file of a later version is
/// neither read nor written.
struct WindowSettings {
    static constexpr int formatVersion = 1;

    Theme::Mode theme = Theme::Mode::System;
    QByteArray geometry;
    int navigatorWidth = 224;
    bool activityShown = false;
    QList<SavedTab> tabs;
    Language language = Language::System;
    std::chrono::steady_clock::time_point taken = std::chrono::steady_clock::now();

    static QString path();
    static WindowSettings load();
    /// Any thread may. Settings that were taken before those last saved are dropped.
    void save() const;
};

} // namespace rl

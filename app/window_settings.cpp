#include "app/window_settings.h"

#include "engine/keys/design_file.h"
#include "engine/profiles/profile.h"

#include <QSettings>

#include <mutex>

namespace rl {
namespace {

/// In the order of Theme::Mode.
QStringList themeNames() {
    return {"system", "light", "dark"};
}

/// In the order of TableTab::Page.
QStringList pageNames() {
    return {"data", "heatmap", "regions", "families", "engine"};
}

/// In the order of ClusterTab::Page.
QStringList clusterPageNames() {
    return {"cluster", "cluster-servers", "cluster-regions", "cluster-heatmap"};
}

/// Throws Error as keys::parseDesign() does.
SavedDesign readDesignTab(const QSettings &file) {
    SavedDesign design{.path = file.value("path").toString(), .unsaved = file.value("unsaved").toBool()};
    if (const QString draft = file.value("draft").toString(); !draft.isEmpty() || design.path.isEmpty())
        design.draft = std::make_shared<const keys::Design>(keys::parseDesign(draft.toStdString()));
    return design;
}

void writeDesignTab(QSettings &file, const SavedDesign &design) {
    file.setValue("page", "design");
    file.setValue("path", design.path);
    file.setValue("unsaved", design.unsaved);
    if (design.draft)
        file.setValue("draft", QString::fromStdString(keys::designText(*design.draft)));
}

QList<SavedTab> readTabs(QSettings &file) {
    constexpr int mostTabs = 500;
    QList<SavedTab> tabs;
    const int count = std::min(file.beginReadArray("tabs"), mostTabs);
    for (int index = 0; index < count; ++index) {
        file.setArrayIndex(index);
        const QString page = file.value("page").toString();
        SavedTab tab{.connection = file.value("connection").toString(),
                     .location = file.value("location").toString(),
                     .page = static_cast<int>(std::max<qsizetype>(0, pageNames().indexOf(page))),
                     .front = file.value("front").toBool()};
        tab.cluster = clusterPageNames().contains(page);
        try {
            if (tab.cluster)
                tab.page = static_cast<int>(clusterPageNames().indexOf(page));
            else if (page == "design")
                tab.design = readDesignTab(file);
            else if (page == "sql")
                tab.sql = file.value("text").toString();
            else if (page != "console")
                tab.table = TableName::parse(file.value("table").toString().toStdString());
            tabs.append(tab);
        } catch (const Error &) {
            continue; // A tab that names no table is not worth a message.
        }
    }
    file.endArray();
    return tabs;
}

void writeTabs(QSettings &file, const QList<SavedTab> &tabs) {
    file.remove("tabs");
    file.beginWriteArray("tabs");
    for (int index = 0; const SavedTab &tab : tabs) {
        file.setArrayIndex(index++);
        file.setValue("connection", tab.connection);
        file.setValue("location", tab.location);
        file.setValue("page", tab.cluster ? clusterPageNames().at(tab.page)
                              : tab.table ? pageNames().at(tab.page)
                              : tab.sql   ? "sql"
                                          : "console");
        file.setValue("front", tab.front);
        if (tab.table)
            file.setValue("table", QString::fromStdString(tab.table->toString()));
        if (tab.sql)
            file.setValue("text", *tab.sql);
        if (tab.design)
            writeDesignTab(file, *tab.design);
    }
    file.endArray();
}

bool isNewer(const QSettings &file) {
    return file.value("version").toInt() > WindowSettings::formatVersion;
}

} // namespace

QString WindowSettings::path() {
    return QString::fromStdString(configDirectory()) + "/window.ini";
}

WindowSettings WindowSettings::load() {
    QSettings file(path(), QSettings::IniFormat);
    WindowSettings settings;
    if (isNewer(file))
        return settings;
    settings.theme =
        static_cast<Theme::Mode>(std::max<qsizetype>(0, themeNames().indexOf(file.value("theme").toString())));
    settings.language = languageNamed(file.value("language").toString().toStdString()).value_or(Language::System);
    settings.geometry = file.value("geometry").toByteArray();
    settings.navigatorWidth = file.value("navigator_width", settings.navigatorWidth).toInt();
    settings.activityShown = file.value("activity_shown").toBool();
    settings.tabs = readTabs(file);
    return settings;
}

void WindowSettings::save() const {
    static std::mutex mutex;
    static std::chrono::steady_clock::time_point latest;
    const std::lock_guard lock(mutex);
    QSettings file(path(), QSettings::IniFormat);
    if (taken < latest || isNewer(file))
        return;
    latest = taken;
    file.setValue("version", formatVersion);
    file.setValue("theme", themeNames().at(static_cast<int>(theme)));
    file.setValue("language", codeOf(language));
    file.setValue("geometry", geometry);
    file.setValue("navigator_width", navigatorWidth);
    file.setValue("activity_shown", activityShown);
    writeTabs(file, tabs);
}

} // namespace rl

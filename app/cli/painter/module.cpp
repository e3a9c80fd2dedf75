#include "app/cli/painter.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace {

std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_IM_MODULE");
    QLoggingCategory::setFilterRules("default.warning=false"); // Such as that of a missing XDG_RUNTIME_DIR.
    QGuiApplication::setDesktopSettingsAware(false);
    // This module has a copy of the engine to itself.
    rl::setTranslator([](const char *pattern) { return QCoreApplication::translate("Text", pattern).toStdString(); });
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

extern "C" const rl::cli::Painter regionlensPainter{makeApplication, rl::writeHeatPng};

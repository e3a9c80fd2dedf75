// The main() of every test program: PROGRAM NAME [Qt Test arguments] runs the class in NAME_test.cpp.
#include "tests/support/test_case.h"

#include <QTemporaryDir>
#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
#include <QCoreApplication>
using Application = QCoreApplication;
#endif

int main(int argc, char **argv) {
    // No test, and no program that a test starts, sees the developer's own settings, display or language.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt Test would attach gdb to a test that aborts, and can then hang.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    const Application application(argc, argv);
    return rl::test::runTests(Application::arguments());
}

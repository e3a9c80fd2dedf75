// random_clicks FIRST_SEED SEEDS STEPS: uses the window at random, each seed in a confined process of its own.
#include "engine/shell/interpreter.h"
#include "tests/app/random_clicks/confinement.h"
#include "tests/app/random_clicks/scene.h"
#include "tests/app/random_clicks/sitting.h"

#include <QApplication>
#include <QDir>
#include <QTemporaryDir>

#include <sys/wait.h>
#include <unistd.h>

#include <fstream>
#include <iostream>

namespace rl::test {
namespace {

bool runSeed(const QString &folder, std::uint64_t seed, int steps, char **argv) {
    if (!QDir().mkpath(folder) || !QDir::setCurrent(folder))
        return false;
    confineTo(folder.toStdString());
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    for (const char *name : {"HOME", "TMPDIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, folder.toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    std::ofstream("screen.json") << R"({"screens": [{"name": "screen", "width": 1920, "height": 1080}]})";
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=screen.json");
    int nameOnly = 1;
    const QApplication application(nameOnly, argv);
    buildScene();
    return sitAtTheWindow(seed, steps);
}

int run(int argc, char **argv) {
    if (argc != 4) {
        std::cerr << "Usage: random_clicks FIRST_SEED SEEDS STEPS\n";
        return 2;
    }
    const std::uint64_t first = std::stoull(argv[1]);
    const int steps = std::stoi(argv[3]);
    int failed = 0;
    for (std::uint64_t seed = first; seed < first + std::stoull(argv[2]); ++seed) {
        QTemporaryDir outer;
        const pid_t child = outer.isValid() ? fork() : -1;
        if (child == 0) {
            outer.setAutoRemove(false);
            return runSeed(outer.filePath("home"), seed, steps, argv) ? 0 : 1;
        }
        int status = -1;
        if (child > 0)
            waitpid(child, &status, 0);
        failed += status == 0 ? 0 : 1;
        if (status == 0)
            std::cout << "Seed " << seed << " passed " << steps << " steps.\n";
        else
            std::cout << "Seed " << seed << " FAILED. Replay: random_clicks " << seed << " 1 " << steps << '\n';
        std::cout.flush();
    }
    return failed == 0 ? 0 : 1;
}

} // namespace
} // namespace rl::test

/// Freed memory is overwritten, so that code which was not compiled for AddressSanitizer stumbles over it too.
extern "C" const char *__asan_default_options() {
    return "max_free_fill_size=4096:handle_abort=1";
}

extern "C" const char *__ubsan_default_options() {
    return "print_stacktrace=1";
}

int main(int argc, char **argv) {
    if (argc == 2 && std::string_view(argv[1]) == rl::shell::interpreterArgument)
        rl::shell::runInterpreter();
    try {
        return rl::test::run(argc, argv);
    } catch (const std::exception &error) {
        std::cerr << "random_clicks: " << error.what() << '\n';
        return 1;
    }
}

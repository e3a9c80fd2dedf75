#include "app/key_labs.h"
#include "app/quit_on_interrupt.h"
#include "app/window_keeper.h"
#include "engine/language/language.h"
#include "engine/shell/interpreter.h"
#include "views/common/format.h"
#include "views/common/jobs.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFile>

#include <iostream>
#include <thread>

namespace rl {
namespace {

enum ExitStatus { Success, Failure, WrongUsage };

Text usage() {
    return Text(
        R"(Usage: regionlens [--profile NAME | --data DIR | --zookeeper HOSTS | --registry HOSTS] [--demo] [--table NAME]
                  [--override-phoenix] [FILE]

A workbench for Apache HBase.

  --profile NAME     Open a profile of profiles.yaml; by default Local, an embedded store
  --data DIR         Open an embedded store in this folder, made if absent
  --zookeeper HOSTS  Open a cluster, writable, by its ZooKeeper quorum: HOST[:PORT],...
  --registry HOSTS   Open a cluster, writable, by its masters (HBase 2.3 or later): HOST[:PORT],...
  --override-phoenix Allow raw changes to the tables that Phoenix maintains on that cluster
  --demo             Write generated phone calls into two tables of that embedded store, and show their heatmaps
  --table NAME       Open this table
  FILE               Open this row key design (.yaml) or HFile
  -h, --help         Print this help
  --version          Print the version
)");
}

/// Throws Error: InvalidArgument for wrong usage; what resolveProfile() throws.
Launch launchFrom(const QCommandLineParser &parser) {
    const auto value = [&](const char *flag) -> std::optional<std::string> {
        if (parser.values(flag).size() > 1)
            throw Error(Code::InvalidArgument, "Give --%1 only once.", flag);
        return parser.isSet(flag) ? std::optional(parser.value(flag).toStdString()) : std::nullopt;
    };
    QStringList files = parser.positionalArguments();
    if (!files.isEmpty() && !isDesignFile(files[0]) && !QFile::exists(files[0]))
        throw Error(Code::InvalidArgument, "There is no file %1.", files[0].toStdString());
    const QString file = files.isEmpty() ? QString() : files.takeFirst();
    if (!files.isEmpty())
        throw Error(Code::InvalidArgument, "Unexpected argument %1.", files[0].toStdString());

    const Where where{.profile = value("profile"),
                      .data = value("data"),
                      .zookeeper = value("zookeeper"),
                      .registry = value("registry"),
                      .overridePhoenix = parser.isSet("override-phoenix")};
    Launch launch{.listed = where.isListed(), .demo = parser.isSet("demo"), .file = file.toStdString()};
    if (const auto table = value("table"))
        launch.table = TableName::parse(*table);
    launch.profile = launch.demo ? resolveProfile(where) : profileToOpen(where);
    if (launch.demo && !std::holds_alternative<EmbeddedStore>(launch.profile.backEnd))
        throw Error(Code::InvalidArgument, "--demo writes only into an embedded store, and %1 is not one.",
                    launch.profile.name);
    if (launch.demo && launch.profile.readOnly)
        throw Error(Code::InvalidArgument, "--demo writes tables, and %1 is read-only.", launch.profile.name);
    return launch;
}

void showWindow(const Launch &launch, char **argv) {
    int nameOnly = 1; // Qt would take options of its own out of the arguments.
    const QApplication application(nameOnly, argv);
    QApplication::setApplicationName("RegionLens");
    QApplication::setApplicationVersion(REGIONLENS_VERSION);
    {
        WindowKeeper keeper(launch);
        const QuitOnInterrupt quitOnInterrupt(&keeper);
        QApplication::exec();
    }
    const auto deadline = std::chrono::steady_clock::now() + longestClosing;
    while (!Workers::allClosed()) {
        if (std::chrono::steady_clock::now() > deadline)
            std::_Exit(Success);
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

/// The arguments are read before any display is opened, so that --help and errors need none.
ExitStatus run(int argc, char **argv) {
    QStringList arguments;
    for (const char *argument : std::span(argv, static_cast<std::size_t>(argc)))
        arguments.append(QString::fromLocal8Bit(argument));
    QCommandLineParser parser;
    for (const char *flag : {"profile", "data", "zookeeper", "registry", "table"})
        parser.addOption({flag, {}, "value"});
    for (const QStringList &names :
         {QStringList{"demo"}, QStringList{"override-phoenix"}, QStringList{"version"}, QStringList{"h", "help"}})
        parser.addOption(QCommandLineOption(names));
    if (!parser.parse(arguments)) {
        // The parser's words are translated only while there is an application.
        int nameOnly = 1;
        const QCoreApplication application(nameOnly, argv);
        setLanguage(currentLanguage());
        parser.parse(arguments);
        throw Error(Code::InvalidArgument, "%1", parser.errorText().toStdString());
    }

    if (parser.isSet("help"))
        std::cout << usage().translated();
    else if (parser.isSet("version"))
        std::cout << "RegionLens " REGIONLENS_VERSION "\n";
    else
        showWindow(launchFrom(parser), argv);
    return Success;
}

} // namespace
} // namespace rl

int main(int argc, char **argv) {
    if (argc == 2 && std::string_view(argv[1]) == rl::shell::interpreterArgument)
        rl::shell::runInterpreter();
    try {
        rl::setLanguage(rl::terminalLanguage());
        return rl::run(argc, argv);
    } catch (...) {
        const rl::Error error = rl::Error::current();
        const bool wrongUsage = error.code() == rl::Code::InvalidArgument;
        std::cerr << "regionlens: " << error.text().translated() << '\n';
        if (wrongUsage)
            std::cerr << rl::Text("For the usage, add --help.").translated() << '\n';
        return wrongUsage ? rl::WrongUsage : rl::Failure;
    }
}

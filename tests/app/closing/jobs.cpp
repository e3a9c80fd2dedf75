#include "tests/app/closing/jobs.h"

#include "engine/transfer/export_job.h"
#include "views/common/cures.h"
#include "views/common/format.h"
#include "views/navigator/command_prompt.h"

#include <QAction>
#include <QDirIterator>
#include <QMenu>
#include <QTableView>

namespace rl::test {
namespace {

void require(const std::function<bool()> &condition, const char *what) {
    if (!waitFor(condition))
        qFatal("waited in vain for %s", what);
}

QWidget *dialogOf(const Stage &on, const char *action) {
    on.window.action(action)->trigger();
    return opened<Dialog>();
}

void awaitJob(Workspace *workspace) {
    require([=] { return !workspace->workers().jobs().isEmpty(); }, "a job");
}

/// A folder with the table's own cells.
QString exportHFiles(const Stage &on) {
    const QString folder = on.home.path("hfiles");
    runExport(*on.far()->connection(),
              {.table = on.table, .format = ExportFormat::HFiles, .output = folder.toStdString()}, {});
    return folder;
}

QWidget *chooseImport(const Stage &on) {
    writeFile(on.home.path("rows.csv"), "id,name\nx1,a\nx2,b\n");
    QWidget *dialog = dialogOf(on, "importFile");
    type(dialog, "file", on.home.path("rows.csv") + '\n');
    return dialog;
}

QWidget *chooseCopy(const Stage &on) {
    QWidget *dialog = dialogOf(on, "copyTable");
    choose(dialog, "targetConnection", "Local");
    return dialog;
}

void runSql(const Stage &on, const QString &statement, const Bytes &marker) {
    on.window.press("Ctrl+E");
    type(on.window.get(), "sqlEditor", statement.arg(toQString(on.table)));
    on.freezeDuring(marker, [&] { on.window.press("Ctrl+Return"); });
}

void runShell(const Stage &on, const QString &line) {
    on.window.press("Ctrl+T");
    type(on.window.get(), "consoleInput", line + '\n');
}

} // namespace

void Stage::freezeDuring(const Bytes &marker, const std::function<void()> &act) const {
    line.freezeAt(marker);
    act();
    if (!waitFor([this] { return line.isFrozen(); }))
        qFatal("no request held %s; banners: %s", marker.c_str(), qPrintable(bannerText(window.get())));
}

void Stage::clickAndFreeze(QWidget *root, const QString &button, const Bytes &marker) const {
    require([&] { return child(root, button)->isEnabled(); }, qPrintable(button));
    window.settle();
    freezeDuring(marker, [&] { click(root, button); });
}

const std::vector<JobKind> &jobKinds() {
    using enum JobKind::Trait;
    static const std::vector<JobKind> kinds{
        {"opening a connection", 0,
         [](const Stage &on) {
             on.window.action("closeConnection")->trigger();
             on.freezeDuring("GetTableNames", [&] { on.far()->open(); });
         }},
        {"listing the tables", 0,
         [](const Stage &on) { on.freezeDuring("ListNamespace", [&] { on.window.press("F5"); }); }},
        {"recording the load", 0,
         [](const Stage &on) { on.freezeDuring("GetRegionLoad", [&] { on.window.press("Ctrl+2"); }); }},
        {"the cluster's overview", 0,
         [](const Stage &on) { on.freezeDuring("GetClusterStatus", [&] { on.window.press("Ctrl+0"); }); }},
        {"reading a page", 0, [](const Stage &on) { on.clickAndFreeze(on.window.get(), "run", "Scan"); }},
        {"a query", 0,
         [](const Stage &on) {
             choose(on.window.get(), "queryMode", "Prefix");
             on.freezeDuring("r002", [&] { type(on.window.get(), "queryKey", "r002\n"); });
         }},
        {"applying edits", Listed,
         [](const Stage &on) {
             auto *grid = child<QTableView>(on.window.get(), "grid");
             doubleClickItem(grid, grid->model()->index(0, 1));
             type(grid, "cellEditor", QString::fromStdString(freshName("edited")) + '\n');
             on.clickAndFreeze(on.window.get(), "apply", "edited");
         }},
        {"a count", Listed,
         [](const Stage &on) {
             click(on.window.get(), "count");
             on.clickAndFreeze(opened<Dialog>(), "start", "Scan");
         }},
        {"a delete by query", Listed | Awaits,
         [](const Stage &on) {
             on.far()->run(command::Put{on.table, "gone", "f", "q", "v"});
             choose(on.window.get(), "queryMode", "Prefix");
             on.window.settle();
             type(on.window.get(), "queryKey", "gone\n");
             on.window.settle();
             click(on.window.get(), "actions");
             clickAction(opened<QMenu>(), "deleteQuery");
             click(opened<Dialog>(), "start");
             const auto *next = child<QPushButton>(on.window.get(), "countNext");
             require([=] { return next->text() == "Delete them…"; }, "the count");
             click(on.window.get(), "countNext");
             auto *question = opened<ConfirmDialog>();
             click(question, "snapshotFirst");
             type(question, "confirmName", toQString(on.table));
             on.clickAndFreeze(question, "confirm", "Multi");
         }},
        {"an import", Listed, [](const Stage &on) { on.clickAndFreeze(chooseImport(on), "import", "Multi"); }},
        {"a bulk load", Listed | Awaits,
         [](const Stage &on) {
             const QString folder = exportHFiles(on);
             QWidget *dialog = dialogOf(on, "loadHFiles");
             type(dialog, "hfileFolder", folder);
             type(dialog, "bulkStaging", on.home.path("config"));
             on.clickAndFreeze(dialog, "load", "BulkLoadHFile");
         }},
        {"an export", Listed,
         [](const Stage &on) {
             QWidget *dialog = dialogOf(on, "exportTable");
             type(dialog, "output", on.home.path("out.csv"));
             on.clickAndFreeze(dialog, "start", "r0010");
         }},
        {"a copy", Listed, [](const Stage &on) { on.clickAndFreeze(chooseCopy(on), "start", "r0010"); }},
        {"a verification", Listed,
         [](const Stage &on) {
             Workspace *local = on.window.workspace();
             local->open();
             require([=] { return local->state() == Workspace::State::Open; }, "Local");
             local->run(command::CreateTable{TableDescriptor(on.table, {FamilyDescriptor("f")})});
             on.window.settle();
             on.clickAndFreeze(chooseCopy(on), "verify", "r0010");
         }},
        {"measuring a setting", 0,
         [](const Stage &on) {
             QWidget *dialog = dialogOf(on, "editFamily");
             on.window.settle();
             choose(dialog, "COMPRESSION", "GZ");
             on.freezeDuring("Scan", [&] {
                 choose(dialog, "tuningPages", "Measure");
                 click(dialog, "measure");
             });
         }},
        {"applying a setting", Listed,
         [](const Stage &on) {
             QWidget *dialog = dialogOf(on, "editFamily");
             on.window.settle();
             type(dialog, "VERSIONS", QString::number(child(dialog, "VERSIONS")->property("text").toInt() + 1));
             on.clickAndFreeze(dialog, "apply", "ModifyTable");
         }},
        {"a flush", Listed,
         [](const Stage &on) { on.freezeDuring("FlushRegion", [&] { on.window.action("flushTable")->trigger(); }); }},
        {"a compaction", Listed,
         [](const Stage &on) { on.clickAndFreeze(dialogOf(on, "majorCompactTable"), "confirm", "CompactRegion"); }},
        {"a cure", Listed,
         [](const Stage &on) {
             const RegionInfo first = on.far()->connection()->regions(on.table, {}).front();
             const std::vector<ServerStatus> servers = on.far()->connection()->status({}).servers;
             const Cure cure{Text("Move"),
                             {},
                             {{CureStep::Kind::Move, {}, servers.at(servers[0].name == first.server ? 1 : 0).name}}};
             QWidget *question = confirmCure(on.far(), on.table, cure, {{first.range, first.encodedName, first.server}},
                                             child(on.window.get(), "browser"), {});
             on.clickAndFreeze(question, "confirm", "MoveRegion");
         }},
        {"a snapshot", Listed,
         [](const Stage &on) {
             click(dialogOf(on, "snapshots"), "takeSnapshot");
             on.clickAndFreeze(opened<CommandPrompt>(), "run", "Snapshot");
         }},
        {"creating a table", Listed,
         [](const Stage &on) {
             QWidget *dialog = dialogOf(on, "createTable");
             type(dialog, "tableName", QString::fromStdString(freshName(on.table.name)));
             type(dialog, "familyName", "f");
             on.clickAndFreeze(dialog, "create", "CreateTable");
         }},
        {"the load generator", Listed | Endless,
         [](const Stage &on) { on.clickAndFreeze(dialogOf(on, "generateLoad"), "startLoad", "Multi"); }},
        {"sampling keys for the lab", Listed,
         [](const Stage &on) { on.freezeDuring("Scan", [&] { on.window.action("tryInKeyLab")->trigger(); }); }},
        // Once the line is back, it waits for an answer about its full scan.
        {"an SQL statement", Listed | Endless, [](const Stage &on) { runSql(on, "SELECT * FROM \"%1\"", "Scan"); }},
        {"a console script", Listed,
         [](const Stage &on) {
             on.freezeDuring("r0010", [&] {
                 runShell(on, QString("20.times { |n| get '%1', 'r%04d' % n }").replace("%1", toQString(on.table)));
             });
         }},
        {"a script that never ends", Listed | Endless | Local,
         [](const Stage &on) {
             runShell(on, "loop { sleep 1 }");
             awaitJob(on.far());
         }},
        {"the demo", Listed | Endless | Local,
         [](const Stage &on) {
             on.window.action("runDemo")->trigger();
             require([&] { return on.window.workspace()->tables().size() == 2; }, "the demo's tables");
             awaitJob(on.window.workspace());
         }},
        {"a simulation", Local, [](const Stage &on) { on.window.press("Ctrl+Shift+N"); }},
        {"a search for designs", Local,
         [](const Stage &on) {
             on.window.press("Ctrl+Shift+N");
             on.window.action("suggestDesignsAction")->trigger();
         }},
        {"checking an HFile", Local,
         [](const Stage &on) {
             const QString file = QDirIterator(exportHFiles(on) + "/f", QDir::Files).next();
             on.window.action("openFile")->trigger();
             pickFile(file);
             click(on.window.get(), "verifyFile");
         }},
    };
    return kinds;
}

} // namespace rl::test

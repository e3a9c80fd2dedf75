// Drives the real navigator and a plain tree, and prints lines of "WHO FIGURE VALUE". See docs/benchmarks.md.
#include "views/navigator/navigator.h"
#include "engine/embedded/embedded.h"
#include "views/common/workspace.h"

#include <QApplication>
#include <QBoxLayout>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTreeView>

#include <iostream>

namespace rl::bench {
namespace {

constexpr int tables = 5000;

/// Until the window has been painted.
void measure(const char *who, const char *figure, QWidget &window, const std::function<void()> &work) {
    QElapsedTimer timer;
    timer.start();
    work();
    QCoreApplication::processEvents();
    window.repaint();
    std::cout << who << ' ' << figure << ' ' << static_cast<double>(timer.nsecsElapsed()) / 1e6 << '\n';
}

void press(QWidget *widget, int key, const QString &text = {}) {
    QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, text);
    QCoreApplication::sendEvent(widget, &event);
}

int tablesIn(const QTreeView &tree) {
    const QAbstractItemModel &model = *tree.model();
    const QModelIndex connection = model.index(0, 0);
    return model.rowCount(model.index(model.rowCount(connection) - 1, 0, connection));
}

void drive(const char *who, QWidget &window, const std::function<void()> &fill) {
    window.resize(240, 800);
    window.show();
    QCoreApplication::processEvents();
    auto *tree = window.findChild<QTreeView *>();
    auto *filter = window.findChild<QLineEdit *>();
    measure(who, "list", window, fill);
    for (int page = 0; page < 50; ++page)
        measure(who, "page", window, [&] { press(tree, Qt::Key_PageDown); });
    if (tablesIn(*tree) != tables || !tree->currentIndex().parent().parent().isValid())
        qFatal("The tables are not listed.");
    measure(who, "narrow", window, [&] { press(filter, Qt::Key_7, "7"); });
    if (tablesIn(*tree) != tables - 5 * 9 * 9 * 9)
        qFatal("The filter kept %d tables.", tablesIn(*tree));
    measure(who, "widen", window, [&] { press(filter, Qt::Key_Backspace); });
}

void drivePlainTree(const Workspace &workspace) {
    QStandardItemModel model;
    QSortFilterProxyModel filtered;
    filtered.setRecursiveFilteringEnabled(true);
    filtered.setFilterCaseSensitivity(Qt::CaseInsensitive);
    filtered.setSourceModel(&model);
    QWidget window;
    auto *filter = new QLineEdit;
    auto *tree = new QTreeView;
    auto *layout = new QVBoxLayout(&window);
    layout->addWidget(filter);
    layout->addWidget(tree);
    tree->setUniformRowHeights(true);
    tree->setModel(&filtered);
    QObject::connect(filter, &QLineEdit::textChanged, &filtered, &QSortFilterProxyModel::setFilterFixedString);
    drive("plain", window, [&] {
        auto *connection = new QStandardItem("Bench");
        auto *space = new QStandardItem("default");
        const QIcon picture = icon("table");
        for (const TableSummary &table : workspace.tables())
            space->appendRow(new QStandardItem(picture, QString::fromStdString(table.name.name)));
        connection->appendRow(space);
        model.appendRow(connection);
        tree->expandAll();
    });
}

void run(const std::string &folder, int rounds) {
    Theme::instance().apply(Theme::Mode::Light);
    const auto store = openEmbedded(folder);
    for (int table = 0; table < tables; ++table)
        store->createTable(TableDescriptor({.name = "table_" + std::to_string(table)}, {FamilyDescriptor("f")}), {},
                           {});
    Workspace workspace({.name = "Bench", .backEnd = EmbeddedStore{folder}});
    workspace.open(store);
    while (workspace.state() == Workspace::State::Opening)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    for (int round = 0; round < rounds; ++round) {
        drivePlainTree(workspace);
        Navigator navigator;
        drive("ours", navigator, [&] {
            navigator.addWorkspace(&workspace, 0);
            navigator.setCurrent({&workspace, "default"});
        });
    }
}

} // namespace
} // namespace rl::bench

int main(int count, char **arguments) {
    const QApplication application(count, arguments);
    if (count != 3) {
        std::cerr << "Usage: bench-navigator FOLDER ROUNDS\n";
        return 2;
    }
    rl::bench::run(arguments[1], std::atoi(arguments[2]));
    rl::Workers::waitUntilClosed();
}

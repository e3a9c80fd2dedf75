#include "tests/app/window.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QMenuBar>
#include <QTreeView>

namespace rl::test {

Home::Home() {
    qputenv("XDG_CONFIG_HOME", path("config").toUtf8());
    qputenv("XDG_DATA_HOME", path("data").toUtf8());
    QDir().mkpath(path("config/regionlens"));
}

Window::Window(Launch launch) {
    launch.interpreter = programPath("regionlens").toStdString();
    m_window = std::make_unique<MainWindow>(launch);
    show(get(), {1280, 720});
    const Workspace *first = workspace(QString::fromStdString(launch.profile.name));
    if (!waitFor([first] { return first->state() != Workspace::State::Opening; }))
        qFatal("the connection neither opened nor failed");
}

Window::~Window() {
    m_window.reset();
    Workers::waitUntilClosed();
}

Workspace *Window::workspace(const QString &name) const {
    for (Workspace *workspace : m_window->workspaces()) {
        if (workspace->name() == name)
            return workspace;
    }
    return nullptr;
}

void Window::settle() const {
    QCoreApplication::processEvents();
    const auto isIdle = [](Workspace *workspace) { return workspace->workers().isIdle(); };
    if (!waitFor([&] { return std::ranges::all_of(m_window->workspaces(), isIdle); }))
        qFatal("a job never ended");
}

TableName Window::createTable(const std::string &name, const std::vector<Bytes> &splits) const {
    TableName table = TableName::parse(name);
    workspace()->run({command::CreateTable{TableDescriptor(table, {FamilyDescriptor("f")}), {ListedSplits{splits}}},
                      command::Put{table, "row", "f", "q", "value"}});
    settle();
    return table;
}

QTreeView *Window::tree() const {
    return child<QTreeView>(get(), "navigatorTree");
}

QModelIndex Window::item(const QString &text) const {
    const QAbstractItemModel *model = tree()->model();
    return model->match(model->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchRecursive).value(0);
}

void Window::clickInTree(const QString &text) const {
    if (waitFor([&] { return item(text).isValid(); }))
        return clickItem(tree(), item(text));
    qFatal("the navigator never listed %s", qPrintable(text));
}

void Window::chooseInContextMenu(const QString &text, const QString &action) const {
    clickAction(contextMenu(tree(), item(text)), action);
}

void Window::chooseInMenu(const QString &menu, const QString &action) const {
    QMenuBar *bar = m_window->menuBar();
    auto *wanted = child<QMenu>(get(), menu);
    auto *outer = qobject_cast<QMenu *>(wanted->parent());
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry((outer ? outer : wanted)->menuAction()).center());
    if (outer)
        QTest::mouseClick(outer, Qt::LeftButton, {}, outer->actionGeometry(wanted->menuAction()).center());
    if (!waitFor([wanted] { return wanted->isVisible(); }))
        qFatal("%s never opened", qPrintable(menu));
    clickAction(wanted, action);
}

QAction *Window::action(const QString &objectName) const {
    return m_window->findChild<QAction *>(objectName);
}

void Window::press(const QString &keys) const {
    show(get());
    QTest::keySequence(get(), QKeySequence(keys));
}

QStringList Window::tabs() const {
    const auto *bar = child<QTabBar>(get(), "tabs");
    QStringList titles;
    for (int index = 0; index < bar->count(); ++index)
        titles << bar->tabText(index);
    return titles;
}

bool Window::says(const QString &words) const {
    if (waitFor([&] { return bannerText(get()).contains(words); }))
        return true;
    qWarning("the banners say: %s", qPrintable(bannerText(get())));
    return false;
}

void pickFile(const QString &path) {
    auto *chooser = opened<QFileDialog>();
    // Typing would open the completer's list, which takes the next key for itself.
    // Only while the name has the focus does it replace a file that is selected in the list.
    show(chooser);
    auto *name = child<QLineEdit>(chooser, "fileNameEdit");
    name->setFocus();
    name->setText(path);
    const auto *buttons = child<QDialogButtonBox>(chooser, "buttonBox");
    click(buttons->button(chooser->acceptMode() == QFileDialog::AcceptSave ? QDialogButtonBox::Save
                                                                           : QDialogButtonBox::Open));
}

} // namespace rl::test

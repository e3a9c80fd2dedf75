#pragma once

#include "tests/support/test_case.h"
#include "views/common/workspace.h"

#include <QTemporaryDir>

class QAbstractItemView;
class QComboBox;
class QMenu;

namespace rl::test {

/// An open Workspace on a real embedded store in a temporary folder, with the light theme.
/// Declare it before the widgets that use it.
class TestWorkspace {
public:
    explicit TestWorkspace(bool readOnly = false);
    /// On a connection that the test opened, such as one with a ManualClock.
    explicit TestWorkspace(std::shared_ptr<Connection> connection, bool readOnly = false);
    ~TestWorkspace();

    Workspace *workspace() const { return m_workspace.get(); }
    Workspace *operator->() const { return workspace(); }
    /// For arranging and checking behind the views' back. It can write also when the workspace cannot.
    Connection &connection() const { return *m_connection; }
    /// Returns once the workspace lists the table.
    TableName createTable(const std::string &name, std::vector<FamilyDescriptor> families = {FamilyDescriptor("f")},
                          const std::vector<Bytes> &splits = {});
    /// Waits until no job runs and all replies have been delivered.
    void settle() const;
    /// A path for a file of the test's own.
    QString path(const QString &name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
    std::shared_ptr<Connection> m_connection;
    std::unique_ptr<Workspace> m_workspace;
};

/// Runs the event loop until the condition holds. False after 30 seconds.
[[nodiscard]] bool waitFor(const std::function<bool()> &condition);

// The helpers below wait for their widget, and end the program with a message when it does not come.

/// Shows a window and makes it the active one. An empty size keeps its own.
void show(QWidget *window, QSize size = {});

QWidget *findWidget(QWidget *root, const QString &objectName, const QMetaObject &type);
/// The widget with that objectName below `root`. A visible one is preferred.
template <typename Widget = QWidget>
Widget *child(QWidget *root, const QString &objectName) {
    return static_cast<Widget *>(findWidget(root, objectName, Widget::staticMetaObject));
}

QWidget *findWindow(const QMetaObject &type);
/// The dialog or menu of that class that is open.
template <typename Window>
Window *opened() {
    return static_cast<Window *>(findWindow(Window::staticMetaObject));
}

/// Clicks a widget once it is visible and enabled.
void click(QWidget *widget);
void click(QWidget *root, const QString &objectName);
/// Replaces the text of a line edit, spin box or text edit, by keys. Any Unicode will do.
void type(QWidget *widget, const QString &text);
void type(QWidget *root, const QString &objectName, const QString &text);
/// Picks the item or tab with that text in a combo box, a QTabBar or a SegmentedControl.
void choose(QWidget *root, const QString &objectName, const QString &text);
void clickItem(QAbstractItemView *view, const QModelIndex &index);
void doubleClickItem(QAbstractItemView *view, const QModelIndex &index);
/// Opens the item's context menu, which must be shown with popup().
QMenu *contextMenu(QAbstractItemView *view, const QModelIndex &index);
/// Clicks the action with that objectName in an open menu.
void clickAction(QMenu *menu, const QString &objectName);
/// Agrees to the open ConfirmDialog, after typing the name if one is given.
void confirm(const QString &name = {});

/// The messages of the visible banners below `root`, one a line.
QString bannerText(QWidget *root);
/// The texts of the visible labels below `root`, one a line.
QString visibleText(QWidget *root);

/// When $REGIONLENS_SCREENSHOTS names a folder, saves NAME-light.png and NAME-dark.png there.
void screenshot(QWidget *widget, const QString &name);

} // namespace rl::test

#define VERIFY_HOLDS(text, part)                                                                                       \
    do {                                                                                                               \
        const QString whole = (text);                                                                                  \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)

#include "tests/views/support/gui.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QMenu>
#include <QRadioButton>
#include <QStyle>

namespace rl::test {
namespace {

void require(const std::function<bool()> &condition, const QString &what) {
    if (waitFor(condition))
        return;
    QString banners;
    for (QWidget *window : QApplication::topLevelWidgets())
        banners += bannerText(window);
    qFatal("waited in vain for %s; banners: %s", qPrintable(what), qPrintable(banners));
}

void requireUsable(QWidget *widget) {
    require([&] { return widget->isVisible() && widget->isEnabled(); }, widget->objectName() + " to be usable");
    // A widget that has just been shown has no geometry until its layout has run.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

Profile profileIn(const QTemporaryDir &folder, bool readOnly) {
    return {.name = "Test", .readOnly = readOnly, .backEnd = EmbeddedStore{folder.filePath("store").toStdString()}};
}

QPoint centreOf(QAbstractItemView *view, const QModelIndex &index) {
    if (!index.isValid())
        qFatal("%s has no such item", qPrintable(view->objectName()));
    requireUsable(view);
    view->scrollTo(index);
    return (view->visualRect(index) & view->viewport()->rect()).center();
}

} // namespace

TestWorkspace::TestWorkspace(bool readOnly) : TestWorkspace(nullptr, readOnly) {}

TestWorkspace::TestWorkspace(std::shared_ptr<Connection> connection, bool readOnly)
    : m_connection(connection ? std::move(connection) : openConnection(profileIn(m_folder, false))),
      m_workspace(std::make_unique<Workspace>(profileIn(m_folder, readOnly))) {
    Theme::instance().apply(Theme::Mode::Light);
    QDir().mkpath(QFileInfo(QString::fromStdString(loadHistoryPath(m_workspace->profile()))).path());
    m_workspace->open(m_connection);
    require([&] { return m_workspace->state() != Workspace::State::Opening; }, "the workspace to open");
    if (m_workspace->error())
        qFatal("%s", m_workspace->error()->what());
}

TestWorkspace::~TestWorkspace() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    m_workspace.reset();
    Workers::waitUntilClosed();
}

TableName TestWorkspace::createTable(const std::string &name, std::vector<FamilyDescriptor> families,
                                     const std::vector<Bytes> &splits) {
    TableName table = TableName::parse(name);
    m_connection->createTable(TableDescriptor(table, std::move(families)), splits, {});
    m_workspace->refresh();
    require([&] { return m_workspace->findTable(table) != nullptr; }, "the new table");
    return table;
}

void TestWorkspace::settle() const {
    QCoreApplication::processEvents();
    require([&] { return m_workspace->workers().isIdle(); }, "all jobs to end");
}

bool waitFor(const std::function<bool()> &condition) {
    return QTest::qWaitFor(condition, 30000);
}

void show(QWidget *window, QSize size) {
    if (!size.isEmpty())
        window->resize(size);
    window->show();
    window->activateWindow();
    require([&] { return window->isActiveWindow(); }, "the window to be active");
}

QWidget *findWidget(QWidget *root, const QString &objectName, const QMetaObject &type) {
    QWidget *found = nullptr;
    const auto look = [&] {
        for (QWidget *widget : root->findChildren<QWidget *>(objectName)) {
            if (type.cast(widget) && (!found || (!found->isVisible() && widget->isVisible())))
                found = widget;
        }
        return found != nullptr;
    };
    require(look, QString("the %1 named %2").arg(type.className(), objectName));
    return found;
}

QWidget *findWindow(const QMetaObject &type) {
    QWidget *found = nullptr;
    const auto look = [&] {
        for (QWidget *window : QApplication::topLevelWidgets()) {
            if (type.cast(window) && window->isVisible())
                found = window;
        }
        return found != nullptr;
    };
    require(look, QString("a %1 to open").arg(type.className()));
    return found;
}

void click(QWidget *widget) {
    requireUsable(widget);
    // Only the box and the text of these take a click.
    const bool boxed = qobject_cast<QCheckBox *>(widget) || qobject_cast<QRadioButton *>(widget);
    QTest::mouseClick(widget, Qt::LeftButton, {}, boxed ? QPoint(grid::gap, widget->height() / 2) : QPoint());
}

void click(QWidget *root, const QString &objectName) {
    click(child(root, objectName));
}

void type(QWidget *widget, const QString &text) {
    requireUsable(widget);
    widget->setFocus();
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(widget, Qt::Key_Backspace);
    for (const char32_t character : text.toUcs4()) {
        if (character == '\n')
            QTest::keyClick(widget, Qt::Key_Return);
        else
            QTest::sendKeyEvent(QTest::Click, widget, Qt::Key_unknown, QString::fromUcs4(&character, 1), {});
    }
}

void type(QWidget *root, const QString &objectName, const QString &text) {
    type(child(root, objectName), text);
}

void choose(QWidget *root, const QString &objectName, const QString &text) {
    QWidget *widget = child(root, objectName);
    requireUsable(widget);
    if (auto *combo = qobject_cast<QComboBox *>(widget)) {
        require([&] { return combo->findText(text) >= 0; }, text + " in " + objectName);
        combo->showPopup();
        combo->view()->setCurrentIndex(combo->model()->index(combo->findText(text), 0));
        QTest::keyClick(combo->view(), Qt::Key_Return);
        return;
    }
    const auto *tabs = qobject_cast<QTabBar *>(widget);
    for (int index = 0; tabs && index < tabs->count(); ++index) {
        if (tabs->tabText(index) == text)
            return QTest::mouseClick(widget, Qt::LeftButton, {}, tabs->tabRect(index).center());
    }
    qFatal("%s has no choice %s", qPrintable(objectName), qPrintable(text));
}

void clickItem(QAbstractItemView *view, const QModelIndex &index) {
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, centreOf(view, index));
}

void doubleClickItem(QAbstractItemView *view, const QModelIndex &index) {
    const QPoint centre = centreOf(view, index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, centre);
    QTest::mouseDClick(view->viewport(), Qt::LeftButton, {}, centre);
    QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, centre);
}

QMenu *contextMenu(QAbstractItemView *view, const QModelIndex &index) {
    const QPoint centre = centreOf(view, index);
    QTest::mouseClick(view->viewport(), Qt::RightButton, {}, centre);
    QContextMenuEvent event(QContextMenuEvent::Mouse, centre, view->viewport()->mapToGlobal(centre));
    QApplication::sendEvent(view->viewport(), &event);
    return opened<QMenu>();
}

void clickAction(QMenu *menu, const QString &objectName) {
    for (QAction *action : menu->actions()) {
        if (action->objectName() == objectName && action->isEnabled() && action->isVisible())
            return QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    }
    for (QAction *action : menu->actions()) {
        if (QMenu *inner = action->menu();
            inner && std::ranges::count(inner->actions(), objectName, &QObject::objectName) > 0) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            require([inner] { return inner->isVisible(); }, inner->title() + " to open");
            return clickAction(inner, objectName);
        }
    }
    qFatal("the menu offers no action %s", qPrintable(objectName));
}

void confirm(const QString &name) {
    auto *dialog = opened<ConfirmDialog>();
    if (!name.isEmpty())
        type(dialog, "confirmName", name);
    click(dialog, "confirm");
}

QString bannerText(QWidget *root) {
    QStringList lines;
    for (const Banner *banner : root->findChildren<Banner *>()) {
        if (banner->isVisibleTo(root))
            lines.append(banner->text());
    }
    return lines.join('\n');
}

QString visibleText(QWidget *root) {
    QStringList lines;
    for (const QLabel *label : root->findChildren<QLabel *>()) {
        if (label->isVisibleTo(root) && !label->text().isEmpty())
            lines.append(label->text());
    }
    return lines.join('\n');
}

void screenshot(QWidget *widget, const QString &name) {
    const QString folder = qEnvironmentVariable("REGIONLENS_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    QDir().mkpath(folder);
    const Theme::Mode before = Theme::instance().mode();
    for (const auto &[mode, suffix] : {std::pair{Theme::Mode::Light, "light"}, {Theme::Mode::Dark, "dark"}}) {
        Theme::instance().apply(mode);
        QTest::qWait(50);
        widget->grab().save(QString("%1/%2-%3.png").arg(folder, name, suffix));
    }
    Theme::instance().apply(before);
}

} // namespace rl::test

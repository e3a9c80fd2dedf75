#include "tests/app/random_clicks/clicker.h"

#include "views/common/dialog.h"

#include <QAbstractSpinBox>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QHeaderView>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSplitter>
#include <QTabBar>
#include <QTest>
#include <QWindow>

#include <cmath>
#include <iostream>

namespace rl::test {
namespace {

/// "ImportDialog/file": its window, and the nearest name.
QString nameOf(const QWidget *widget) {
    const QWidget *known = widget;
    while (known->objectName().isEmpty() || known->objectName().startsWith("qt_")) {
        if (known->isWindow())
            break;
        known = known->parentWidget();
    }
    const QString window = QString(widget->window()->metaObject()->className()).remove("rl::");
    return window + '/' + known->objectName() +
           (known == widget ? "" : '/' + QString(widget->metaObject()->className()));
}

void say(const QString &what, const QString &detail = {}) {
    std::cout << what.toStdString() << ' ' << detail.left(80).replace('\n', "\\n").toStdString() << '\n' << std::flush;
}

bool takesText(const QWidget *widget) {
    const auto *area = qobject_cast<const QPlainTextEdit *>(widget);
    return area ? !area->isReadOnly() : widget->inherits("QLineEdit") || widget->inherits("QAbstractSpinBox");
}

/// How often it is chosen; zero for what takes no input.
double weightOf(const QWidget *widget) {
    if (const auto *button = qobject_cast<const QAbstractButton *>(widget)) {
        const auto *push = qobject_cast<const QPushButton *>(widget);
        const bool leads =
            (push && push->isDefault()) || QStringList{"confirm", "apply"}.contains(button->objectName());
        return button->objectName() == "cancel" || button->inherits("CloseButton") ? 1 : leads ? 5 : 2;
    }
    if (widget->inherits("QScrollBar") || widget->inherits("QSplitterHandle"))
        return 0.3;
    if (widget->inherits("QMenuBar") || widget->inherits("QHeaderView"))
        return 1;
    if (widget->inherits("QAbstractItemView"))
        return widget->objectName() == "navigatorTree" ? 5 : 12;
    if (widget->inherits("QTabBar"))
        return 4;
    if (widget->objectName() == "qt_spinbox_lineedit" || widget->objectName() == "qt_scrollarea_viewport")
        return 0;
    if (takesText(widget))
        return widget->inherits("QPlainTextEdit") || widget->objectName() == "confirmName" ? 8 : 2;
    return widget->focusPolicy() != Qt::NoFocus || widget->hasMouseTracking() ? 3 : 0;
}

/// The control's point in its window, which Qt Test wants inside that.
QPoint inWindow(const QWidget *control, QPoint point) {
    const QPoint mapped = control->mapTo(control->window(), point);
    const QSize size = control->window()->windowHandle()->size();
    return {std::clamp(mapped.x(), 1, std::max(1, size.width() - 1)),
            std::clamp(mapped.y(), 1, std::max(1, size.height() - 1))};
}

void click(const QWidget *control, QPoint point, Qt::MouseButton button = Qt::LeftButton,
           Qt::KeyboardModifiers held = {}) {
    QTest::mouseClick(control->window()->windowHandle(), button, held, inWindow(control, point));
}

void press(const QPointer<QWindow> &window, const QString &keys) {
    const QKeyCombination combination = QKeySequence(keys)[0];
    if (window)
        QTest::keyClick(window, combination.key(), combination.keyboardModifiers());
}

} // namespace

Clicker::Clicker(QMainWindow *window, std::uint64_t seed) : m_window(window), m_seed(seed), m_dice(seed) {}

void Clicker::step() {
    QWidget *window = chooseWindow();
    if (!window->isActiveWindow() && window->windowType() != Qt::Popup) {
        window->activateWindow();
        return say("activate", nameOf(window));
    }
    if (auto *menu = qobject_cast<QMenu *>(window))
        return useMenu(menu);
    if (auto *dialog = qobject_cast<QFileDialog *>(window))
        return useFileDialog(dialog);
    const int roll = m_dice.below(1000);
    if (roll < (window == m_window ? 6 : 15)) {
        say("close", nameOf(window));
        window->close();
    } else if (roll < 22 && window->windowType() != Qt::Popup) {
        const QSize size(300 + m_dice.below(1400), 300 + m_dice.below(700));
        say("resize", nameOf(window) + QString(" %1x%2").arg(size.width()).arg(size.height()));
        window->resize(size);
    } else if (roll < 30 && window->acceptDrops()) {
        dropFile(window);
    } else if (roll < 120 && window == m_window && useAction()) {
        return;
    } else if (QWidget *control = chooseControl(window); control && roll < 860) {
        useControl(control);
    } else {
        pressKeys(window);
    }
}

QWidget *Clicker::chooseWindow() {
    for (QWidget *first : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (first)
            return first;
    }
    QWidgetList windows{m_window};
    for (QDialog *dialog : m_window->findChildren<QDialog *>()) {
        if (dialog->isVisible())
            windows.append(dialog);
    }
    return windows.contains(QApplication::activeWindow()) && m_dice.chance(90) ? QApplication::activeWindow()
                                                                               : m_dice.oneOf(windows);
}

/// Each control draws a lot of its own, so one that appears a moment later in a replay changes no other's.
QWidget *Clicker::chooseControl(QWidget *window) {
    QWidget *best = nullptr;
    double bestLot = 0;
    std::map<QString, std::size_t> namesakes;
    for (QWidget *widget : window->findChildren<QWidget *>()) {
        if (!widget->isVisible() || !widget->isEnabled() || widget->window() != window)
            continue;
        const double weight = weightOf(widget);
        if (weight == 0 || widget->visibleRegion().isEmpty())
            continue;
        const QString name = nameOf(widget);
        constexpr int sides = 1 << 20;
        const double drawn = 1 + Dice(qHash(name, m_seed) + namesakes[name]++).below(sides);
        if (const double lot = std::pow(drawn / sides, 1 / weight); lot > bestLot) {
            best = widget;
            bestLot = lot;
        }
    }
    return best;
}

QPoint Clicker::choosePoint(QWidget *control) {
    const auto within = [this](const QRect &area) {
        const int x = m_dice.below(area.width());
        return area.topLeft() + QPoint(x, m_dice.below(area.height()));
    };
    if (control->inherits("QAbstractButton"))
        return {std::min(grid::gap, control->width() / 2), control->height() / 2};
    if (const auto *tabs = qobject_cast<QTabBar *>(control); tabs && tabs->count() > 0)
        return tabs->tabRect(m_dice.below(tabs->count())).center();
    if (const auto *bar = qobject_cast<QMenuBar *>(control))
        return bar->actionGeometry(m_dice.oneOf(bar->actions())).center();
    const auto *items = qobject_cast<QAbstractItemView *>(control);
    if (!items || control->inherits("QHeaderView"))
        return within(control->rect());
    QPoint point;
    for (int attempt = 0; attempt < 8 && (attempt == 0 || !items->indexAt(point).isValid()); ++attempt)
        point = within(items->viewport()->rect());
    return items->viewport()->mapTo(control, point);
}

/// As the command palette does, and without the many steps that a menu takes.
bool Clicker::useAction() {
    QList<QAction *> actions;
    for (const QWidget *widget : m_window->findChildren<QWidget *>()) {
        if (widget->isVisible() || (widget->inherits("QMenu") && widget->parent() == m_window->menuBar()))
            actions += widget->actions();
    }
    actions.removeIf([](const QAction *action) {
        return !action->isEnabled() || !action->isVisible() || action->isSeparator() || action->menu();
    });
    if (actions.isEmpty())
        return false;
    QAction *action = m_dice.oneOf(actions);
    say("action", action->objectName() + ' ' + action->text());
    action->trigger();
    return true;
}

void Clicker::useMenu(QMenu *menu) {
    QList<QAction *> actions = menu->actions();
    actions.removeIf(
        [](const QAction *action) { return !action->isEnabled() || !action->isVisible() || action->isSeparator(); });
    if (actions.isEmpty() || m_dice.chance(10)) {
        say("escape", nameOf(menu));
        return press(menu->windowHandle(), "Esc");
    }
    QAction *action = m_dice.oneOf(actions);
    say("menu", action->objectName() + ' ' + action->text());
    menu->setActiveAction(action);
    press(menu->windowHandle(), "Return");
}

/// It is Qt's own, so there is nothing to find in wandering through it.
void Clicker::useFileDialog(QFileDialog *dialog) {
    const bool saves = dialog->acceptMode() == QFileDialog::AcceptSave;
    const QString path = somePath(m_dice, saves);
    if (m_dice.chance(20)) {
        say("cancel", dialog->windowTitle());
        return dialog->reject();
    }
    say("pick", QFileInfo(path).fileName() + " in " + dialog->windowTitle());
    dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
    dialog->findChild<QDialogButtonBox *>()->button(saves ? QDialogButtonBox::Save : QDialogButtonBox::Open)->click();
}

void Clicker::useControl(QWidget *control) {
    const QPoint point = choosePoint(control);
    const QString where = nameOf(control) + QString(" %1,%2").arg(point.x()).arg(point.y());
    const QPointer<QWindow> window = control->window()->windowHandle();
    const bool simple = control->inherits("QAbstractButton") || control->inherits("QComboBox") ||
                        control->inherits("QTabBar") || control->window()->windowType() == Qt::Popup;
    const int roll = simple && m_dice.chance(80) ? 99 : m_dice.below(100);
    if ((takesText(control) && roll >= 20) || (control->inherits("QTableView") && roll >= 85)) {
        type(control);
    } else if (roll < 14) {
        say("right-click", where);
        click(control, point, Qt::RightButton);
    } else if (roll < 28) {
        say("double-click", where);
        QTest::mouseDClick(window, Qt::LeftButton, {}, inWindow(control, point));
    } else if (roll < 40) {
        drag(control, point);
    } else if (roll < 47) {
        const Qt::KeyboardModifiers held = m_dice.chance(40) ? Qt::ControlModifier : Qt::NoModifier;
        const QPoint turn(0, 120 * (m_dice.below(11) - 5));
        say("wheel", where);
        const QPoint at = inWindow(control, point);
        QWheelEvent event(at, window->mapToGlobal(at), {}, turn, {}, held, Qt::NoScrollPhase, false);
        QApplication::sendEvent(window, &event);
    } else if (roll < 50) {
        say("middle-click", where);
        click(control, point, Qt::MiddleButton);
    } else if (roll < 54) {
        say("tooltip", where);
        QWidget *under = control->childAt(point) ? control->childAt(point) : control;
        QHelpEvent event(QEvent::ToolTip, under->mapFrom(control, point), control->mapToGlobal(point));
        QApplication::sendEvent(under, &event);
    } else if (roll < 60) {
        say("shift- or ctrl-click", where);
        click(control, point, Qt::LeftButton, m_dice.chance(50) ? Qt::ShiftModifier : Qt::ControlModifier);
    } else {
        say("click", where);
        click(control, point);
    }
}

void Clicker::type(QWidget *field) {
    QString text = somethingToType(m_dice, field);
    const bool replaces = takesText(field) && m_dice.chance(85);
    const QString last = !m_dice.chance(takesText(field) ? 35 : 85) ? ""
                         : field->objectName() == "sqlEditor"       ? "Ctrl+Return"
                                                                    : "Return";
    say("type", nameOf(field) + " '" + text.right(30) + "' " + last);
    const QPointer<QWindow> window = field->window()->windowHandle();
    field->setFocus();
    if (replaces) {
        press(window, "Ctrl+A");
        press(window, "Backspace");
    }
    // The first letters come one by one, and the rest at once as from an input method.
    for (int keys = 0; window && !text.isEmpty(); ++keys) {
        const qsizetype length = text.front() == '\n'                      ? 1
                                 : keys < 2 && !text.front().isSurrogate() ? 1
                                                                           : text.indexOf('\n');
        const QString piece = text.left(length);
        text.remove(0, piece.size());
        if (piece == "\n")
            press(window, "Return");
        else
            QTest::sendKeyEvent(QTest::Click, window, Qt::Key_unknown, piece, {});
    }
    if (!last.isEmpty())
        press(window, last);
}

void Clicker::pressKeys(QWidget *window) {
    static const QStringList keys = QString("Tab Tab Shift+Tab Up Down Down Left Right Home End PgUp PgDown Shift+Down "
                                            "Shift+Right Ctrl+End Ctrl+Home Return Return Esc "
                                            "Space Del Ins Backspace F2 F5 Menu + - Ctrl+A Ctrl+C Ctrl+V Ctrl+X Ctrl+Z "
                                            "Ctrl+Z Ctrl+Y Ctrl+S Ctrl+D Ctrl+F "
                                            "Ctrl+R Ctrl+K Ctrl+W Ctrl+Tab Ctrl+Return Ctrl+Space Ctrl+Left Ctrl+Right "
                                            "Alt+Left Alt+Right Ctrl+0 Ctrl+1 Ctrl+1 Ctrl+2 "
                                            "Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+T Ctrl+E Ctrl+Shift+N")
                                        .split(' ');
    QStringList chosen;
    for (int count = 1 + m_dice.below(3); count > 0; --count)
        chosen << m_dice.oneOf(keys);
    say("keys", chosen.join(' ') + " in " + nameOf(window->focusWidget() ? window->focusWidget() : window));
    const QPointer<QWindow> handle = window->windowHandle();
    for (const QString &each : chosen)
        press(handle, each);
}

void Clicker::drag(QWidget *control, QPoint from) {
    const int dx = m_dice.below(500) - 250;
    const QPoint by(dx, m_dice.below(200) - 100);
    say("drag", nameOf(control) + QString(" %1,%2 by %3,%4").arg(from.x()).arg(from.y()).arg(by.x()).arg(by.y()));
    const QPointer<QWindow> window = control->window()->windowHandle();
    const std::array way{inWindow(control, from), inWindow(control, from + by / 2), inWindow(control, from + by)};
    QTest::mousePress(window, Qt::LeftButton, {}, way[0]);
    for (const QPoint &point : way) {
        if (window)
            QTest::mouseMove(window, point);
    }
    // Qt Test counts the button as held until it is released in some window.
    QTest::mouseRelease(window ? window.data() : m_window->windowHandle(), Qt::LeftButton, {}, way[2]);
}

void Clicker::dropFile(QWidget *window) {
    const QString path = somePath(m_dice, false);
    say("drop", QFileInfo(path).fileName() + " on " + nameOf(window));
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(window->rect().center(), Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(window, &enter);
    QDropEvent drop(window->rect().center(), Qt::CopyAction, &dragged, Qt::LeftButton, {});
    if (enter.isAccepted())
        QApplication::sendEvent(window, &drop);
}

} // namespace rl::test

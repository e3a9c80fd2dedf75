#include "tests/views/support/keyboard.h"

#include <QApplication>

namespace rl::test::keyboard {
namespace {

/// The offscreen platform has no window manager to pass the focus on when a dialog closes.
void activateFront() {
    QWidget *front = QApplication::activeModalWidget();
    if (const QWidget *active = QApplication::activeWindow(); !front && (!active || !active->isVisible())) {
        for (QWidget *window : QApplication::topLevelWidgets())
            front = window->isVisible() && (!front || window->parentWidget()) ? window : front;
    }
    if (front)
        show(front);
}

QWidget *target() {
    QCoreApplication::processEvents();
    if (QWidget *popup = QApplication::activePopupWidget())
        return popup;
    activateFront();
    return QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow();
}

} // namespace

void press(const QString &keys) {
    for (const QString &key : keys.split(", "))
        QTest::keySequence(target(), QKeySequence(key));
}

void write(const QString &text) {
    for (const char32_t character : text.toUcs4()) {
        if (character == '\n')
            press("Return");
        else
            QTest::sendKeyEvent(QTest::Click, target(), Qt::Key_unknown, QString::fromUcs4(&character, 1), {});
    }
}

QWidget *tabTo(const QString &objectName) {
    QStringList passed;
    const auto arrives = [&] {
        const QString name = target()->objectName();
        if (name == objectName)
            return true;
        if (!passed.contains(name))
            passed << name;
        press("Tab");
        return false;
    };
    if (!waitFor(arrives))
        qFatal("Tab never reached %s, only: %s", qPrintable(objectName), qPrintable(passed.join(' ')));
    return target();
}

void push(const QString &objectName) {
    tabTo(objectName);
    press("Space");
}

} // namespace rl::test::keyboard

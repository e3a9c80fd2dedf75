#pragma once

#include "tests/views/support/gui.h"

/// A user without a mouse: every key goes to whatever has the focus. Each ends the program when it cannot go on.
namespace rl::test::keyboard {

/// Such as "Ctrl+K", or "Down, Down, Return".
void press(const QString &keys);
/// Any Unicode will do; '\n' is Return.
void write(const QString &text);
/// Presses Tab until the widget with that objectName has the focus, and waits for one that is still to come.
QWidget *tabTo(const QString &objectName);
/// Tabs to a button, and presses Space.
void push(const QString &objectName);

} // namespace rl::test::keyboard

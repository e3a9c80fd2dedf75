#pragma once

#include "tests/app/random_clicks/scene.h"

#include <QPoint>

class QFileDialog;
class QMainWindow;
class QMenu;
class QWindow;

namespace rl::test {

/// Does one random thing that a user could do, through the events of the window system, and prints it first.
/// A step depends on its seed and on what the window shows, not on the dice of earlier steps.
class Clicker {
public:
    Clicker(QMainWindow *window, std::uint64_t seed);
    /// It may return only after later steps, when it opens a menu or a question with an event loop of its own.
    void step();

private:
    QWidget *chooseWindow();
    QWidget *chooseControl(QWidget *window);
    QPoint choosePoint(QWidget *control);
    bool useAction();
    void useMenu(QMenu *menu);
    void useFileDialog(QFileDialog *dialog);
    void useControl(QWidget *control);
    void type(QWidget *field);
    void pressKeys(QWidget *window);
    void drag(QWidget *control, QPoint from);
    void dropFile(QWidget *window);

    QMainWindow *m_window;
    std::uint64_t m_seed;
    Dice m_dice;
};

} // namespace rl::test

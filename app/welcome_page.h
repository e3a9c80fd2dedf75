#pragma once

#include <QWidget>

class QAction;
class QMenu;

namespace rl {

/// What the window shows while no tab is open: the ways to begin.
class WelcomePage : public QWidget {
    Q_OBJECT
public:
    WelcomePage(QAction *runDemo, QAction *newConnection, QAction *createTable, QAction *importFile, QAction *newDesign,
                QMenu *sampleDesigns);
};

} // namespace rl

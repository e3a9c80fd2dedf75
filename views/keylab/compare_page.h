#pragma once

#include "views/keylab/predictor.h"

#include <QWidget>

class QGridLayout;
class QMenu;
class QPushButton;
class QScrollArea;

namespace rl {
class Banner;
}

namespace rl::keylab {

/// The designs that are open in the window's other labs.
using OpenDesigns = std::function<std::vector<DesignPtr>()>;

/// The lab's design beside others. One with the same records as the lab's follows its data, servers and queries, so
/// that only keys and splits differ.
class ComparePage : public QWidget {
    Q_OBJECT
public:
    ComparePage(Document *document, Predictor *predictor, Workers *workers, Workspaces workspaces, OpenDesigns open);

    /// Searches as soon as the records are there, and lists the best in place of earlier suggestions.
    void suggest();

signals:
    /// The lab's design has taken another's key and splits.
    void adopted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Rival {
        DesignPtr design;
        bool follows = false;
        int rank = 0; ///< Among suggestions, from 1.
        Predictor *predictor = nullptr;
    };
    struct Column;

    Rival &add(DesignPtr design, int rank = 0);
    void remove(const Predictor *rival);
    void use(const Rival &rival);
    void fillMenu(QMenu *menu);
    void chooseFile();
    void search();
    DesignPtr effective(const Rival &rival) const;
    void predictRivals();

    void redraw();
    QWidget *header(const Column &column, int index);
    void addFigures(QGridLayout *grid, const std::vector<Column> &columns);

    Document *m_document;
    Predictor *m_predictor;
    Workers *m_workers;
    Workspaces m_workspaces;
    OpenDesigns m_open;
    QPushButton *m_suggest;
    Banner *m_banner;
    QScrollArea *m_area;
    std::vector<Rival> m_rivals;
    bool m_seen = false;
    bool m_searchWanted = false;
    QTimer m_redrawing;
    Request m_searching;
};

} // namespace rl::keylab

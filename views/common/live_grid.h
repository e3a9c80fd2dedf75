#pragma once

#include "engine/model/bytes.h"
#include "views/common/theme.h"

#include <QTableView>

#include <functional>
#include <optional>

namespace rl {

/// A sortable grid over items that its owner keeps and replaces every few seconds. The selection stays with its item
/// and the scroll position stays put. Only what is on screen is turned into text.
class LiveGrid : public QTableView {
    Q_OBJECT
public:
    struct Cell {
        QString text;
        Tone tone = Tone::Text;
        bool mono = false;
        QString tip;               ///< The text, unless it is set.
        std::optional<double> bar; ///< From 0 to 1, drawn left of the text.
    };
    struct Key {
        double number = 0; ///< One that is not known sorts lowest.
        BytesView bytes;
    };
    struct Column {
        /// Words take the spare width. Figures stand right, and sort largest first.
        enum Kind { Words, Figures };

        QString title;
        Kind kind = Figures;
        int width = 0; ///< At least that of the title.
        QString help;
        std::function<Cell(std::size_t item)> cell;
        std::function<Key(std::size_t item)> key;
    };

    /// `identify` gives what an item is known by from one setItems() to the next.
    explicit LiveGrid(std::function<std::string(std::size_t item)> identify, QWidget *parent = nullptr);

    /// Returns its index.
    int addColumn(Column column);
    void setColumnShown(int column, bool shown);
    /// Call it whenever the owner's items have changed. Their order settles ties.
    void setItems(std::vector<std::size_t> items);
    /// Stands in the middle while there are no items.
    void setPlaceholder(const QString &text);
    QString placeholder() const { return m_placeholder; }

    std::optional<std::size_t> chosen() const;
    /// An empty identity chooses nothing.
    void choose(const std::string &identity);

signals:
    /// Also after each setItems().
    void chosenChanged();

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Model;
    class Painter;
    class Header;

    void arrange();
    void fitColumns();

    std::function<std::string(std::size_t)> m_identify;
    Model *m_model;
    std::vector<std::size_t> m_items;
    std::string m_chosen;
    QString m_placeholder;
    bool m_arranging = false;
};

} // namespace rl

#pragma once

#include "engine/keys/recipe.h"
#include "views/keylab/document.h"

#include <QWidget>

class QPushButton;

namespace rl::keylab {

class PartCard;

/// The key as a row of cards to drag. On a card, Left and Right move the focus, and with Ctrl or Shift the part; Enter
/// edits it, Insert adds one and Delete removes it.
class PartRow : public QWidget {
    Q_OBJECT
public:
    explicit PartRow(Document *document, QWidget *parent = nullptr);

    /// The part that is open for editing; -1 for none.
    int opened() const { return m_opened; }
    void open(int part);
    void focusOn(int part);
    /// Each is one edit. Positions beyond the ends change nothing.
    void movePart(int from, int to);
    void removePart(int part);

signals:
    void openedChanged();
    /// The user wants to type into the part's settings.
    void editWanted();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Drag {
        int from = 0;
        int to = 0;
        QPoint grip; ///< Within the card.
        bool moving = false;
    };

    void showParts();
    /// Places the cards, with a gap where the dragged one would land.
    void arrange();
    std::vector<QRect> places(int from, int to) const;
    void dragTo(const QPoint &point);
    bool handleKey(int part, const QKeyEvent *event);
    void addPart(keys::KeyPart::Kind kind);

    Document *m_document;
    std::vector<PartCard *> m_cards;
    QPushButton *m_add;
    int m_addWidth = 0; ///< With its words.
    int m_opened = -1;
    std::optional<Drag> m_drag;
};

/// Some keys, byte by byte in their parts' colours.
class SampleKeys : public QWidget {
    Q_OBJECT
public:
    explicit SampleKeys(QWidget *parent = nullptr);

    /// The keys are the design's. With none, the place stays empty.
    void setKeys(DesignPtr design, std::vector<keys::BuiltKey> keys);
    const std::vector<keys::BuiltKey> &keys() const { return m_keys; }
    /// Its bytes stand out; -1 for none.
    void setMarkedPart(int part);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    struct Cell {
        QRectF rect;
        QString text;
        std::size_t part = 0;
        std::size_t byte = 0;
    };
    /// As many as fit.
    std::vector<Cell> cells(std::size_t line) const;

    DesignPtr m_design;
    std::vector<keys::BuiltKey> m_keys;
    int m_marked = -1;
};

/// In the order of KeyPart::Kind.
QStringList partKindNames();
/// KeyPart::title(), in the user's language where it is no name of theirs.
QString partTitle(const keys::KeyPart &part);
QString partKindHint(keys::KeyPart::Kind kind);

} // namespace rl::keylab

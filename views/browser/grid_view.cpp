#include "views/browser/grid_view.h"

#include "views/browser/grid_model.h"
#include "views/common/titled_header.h"
#include "views/common/widgets.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace rl::browser {
namespace {

using Face = GridModel::Face;

static_assert(GridModel::SubtitleRole == TitledHeader::SubtitleRole);

constexpr int headerHeight = TitledHeader::fullHeight;
constexpr int badgeHeight = 15;
constexpr int narrowest = 40;

QFont fontOf(const Face &face) {
    QFont font = face.style == Face::Style::Note ? Theme::font(12) : Theme::monoFont();
    font.setItalic(face.style == Face::Style::Note);
    font.setStrikeOut(face.deleted);
    return font;
}

int badgeWidth(const QString &badge) {
    return badge.isEmpty() ? 0 : QFontMetrics(Theme::font(11)).horizontalAdvance(badge) + grid::inset;
}

QColor lineFill(const QTableView &view, int line) {
    return line == view.currentIndex().row() ? Theme::colors().selected : Theme::colors().base;
}

/// More than a salt in front is no text, so a separator in it is just a byte.
bool isBinary(const QString &key) {
    return key.indexOf("\\x", 1) > 0;
}

/// Tints the parts of a key that has separators, so that the eye can follow each down the page.
void drawKey(QPainter &painter, QRectF area, const QString &key) {
    static const QRegularExpression part("[^_|#]+|[_|#]+");
    static const QRegularExpression separator("[_|#]");
    constexpr QRgb light[] = {0x7c4dcc, 0x0b7a85, 0xc2470f}, dark[] = {0xc0a2ff, 0x5cc8d2, 0xffa570};
    const Colors &colors = Theme::colors();
    const QFontMetricsF metrics(painter.font());
    int tint = 0;
    for (const auto &match : part.globalMatch(key)) {
        const QString text = match.captured();
        if (text.contains(separator))
            painter.setPen(colors.dim);
        else
            painter.setPen(text == key ? colors.text : QColor((colors.dark ? dark : light)[tint++ % 3]));
        painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, text);
        area.setLeft(area.left() + metrics.horizontalAdvance(text));
    }
}

/// What does not fit gives way to an ellipsis.
void drawRuns(QPainter &painter, QRectF area, const QList<std::pair<QString, QColor>> &runs) {
    const QFontMetricsF metrics(painter.font());
    QString whole;
    for (const auto &run : runs)
        whole += run.first;
    const QString shown = metrics.elidedText(whole, Qt::ElideRight, area.width());
    for (qsizetype at = 0; const auto &[text, colour] : runs) {
        const QString piece = shown.mid(std::exchange(at, at + text.size()), text.size());
        painter.setPen(colour);
        painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, piece);
        area.setLeft(area.left() + metrics.horizontalAdvance(piece));
    }
}

class Delegate final : public QStyledItemDelegate {
public:
    Delegate(GridModel *model, QTableView *view) : QStyledItemDelegate(view), m_model(model), m_view(view) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override {
        const Colors &colors = Theme::colors();
        const Face face = m_model->face(index);
        const bool isCurrent = index == m_view->currentIndex();
        QColor fill = face.refused  ? blend(colors.base, colors.bad, 0.18)
                      : face.staged ? colors.staged
                                    : lineFill(*m_view, index.row());
        if ((option.state & QStyle::State_Selected) && !isCurrent)
            fill = blend(face.staged ? fill : colors.selected, colors.accent, 0.1);
        painter->save();
        painter->fillRect(option.rect, fill);

        const int alignment = index.data(Qt::TextAlignmentRole).toInt();
        QRect area = option.rect.marginsRemoved(TitledHeader::padding(index.column()));
        if (!face.badge.isEmpty())
            area = drawBadge(*painter, area, face.badge, fill, (alignment & Qt::AlignRight) != 0);
        painter->setFont(face.style == Face::Style::Note || face.deleted ? fontOf(face) : m_font);
        const bool isKey = face.style == Face::Style::Key;
        const QString text =
            surelyFits(face, area.width())
                ? face.text
                : painter->fontMetrics().elidedText(face.text, isKey ? Qt::ElideMiddle : Qt::ElideRight, area.width());
        if (!face.runs.empty() && !face.deleted) {
            drawRuns(*painter, area, face.runs);
        } else if (isKey && !face.deleted && !m_model->recipe() && !isBinary(face.text)) {
            drawKey(*painter, area, text);
        } else {
            painter->setPen((isKey || face.style == Face::Style::Text) && !face.deleted ? colors.text : colors.dim);
            painter->drawText(area, alignment | Qt::TextSingleLine, text);
        }
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0),
                          blend(colors.base, colors.line, 0.45));
        if (isCurrent) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(m_view->hasFocus() ? colors.accent : blend(fill, colors.accent, 0.45));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        }
        painter->restore();
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &index) const override {
        auto *editor = named(new ByteEdit(parent), "cellEditor", GridView::tr("Value"));
        editor->setPlaceholderText(typeHint(m_model->type(m_model->target(index).address)));
        editor->setMinimumHeight(0);
        return editor;
    }
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option, const QModelIndex &) const override {
        QRect area = option.rect;
        area.setWidth(std::max(area.width(), 160));
        area.moveRight(std::min(area.right(), m_view->viewport()->width() - 1));
        editor->setGeometry(area);
    }

private:
    /// Saves laying out most texts twice.
    bool surelyFits(const Face &face, int width) const {
        return face.style != Face::Style::Note && static_cast<double>(face.text.size()) * m_advance <= width &&
               std::ranges::all_of(face.text, [](QChar character) { return character.unicode() < 0x80; });
    }

    /// Returns the room that is left.
    static QRect drawBadge(QPainter &painter, const QRect &area, const QString &text, const QColor &fill, bool left) {
        const int width = badgeWidth(text);
        const QRect pill(left ? area.left() - grid::tiny : area.right() + grid::tiny - width,
                         area.center().y() - badgeHeight / 2, width, badgeHeight);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(blend(fill, Theme::colors().dim, 0.18));
        painter.drawRoundedRect(pill, badgeHeight / 2.0, badgeHeight / 2.0);
        painter.setFont(Theme::font(11));
        painter.setPen(blend(Theme::colors().dim, Theme::colors().text, 0.3));
        painter.drawText(pill, Qt::AlignCenter, text);
        return left ? area.adjusted(width, 0, 0, 0) : area.adjusted(0, 0, -width, 0);
    }

    GridModel *m_model;
    QTableView *m_view;
    QFont m_font = Theme::monoFont();
    double m_advance = QFontMetricsF(m_font).horizontalAdvance('W');
};

/// Covers the left of the grid with its keys while it is scrolled sideways.
class PinnedKeys final : public QWidget {
public:
    explicit PinnedKeys(GridView *view) : QWidget(view), m_view(view) {
        setObjectName("pinnedKeys");
        setAttribute(Qt::WA_OpaquePaintEvent);
        hide();
    }

protected:
    void paintEvent(QPaintEvent *) override {
        QPainter painter(this);
        painter.fillRect(rect(), Theme::colors().base);
        static_cast<TitledHeader *>(m_view->horizontalHeader())
            ->paintSection(&painter, {0, 0, width(), headerHeight}, 0);
        for (int line = m_view->firstVisibleLine(); line <= m_view->lastVisibleLine(); ++line) {
            const QModelIndex key = m_view->model()->index(line, 0);
            QStyleOptionViewItem option;
            option.rect = {0, headerHeight + m_view->rowViewportPosition(line), width(), grid::row};
            option.state.setFlag(QStyle::State_Selected, m_view->selectionModel()->isSelected(key));
            m_view->itemDelegate()->paint(&painter, option, key);
        }
        painter.fillRect(0, headerHeight - 1, width(), 1, Theme::colors().line);
        painter.fillRect(width() - 1, 0, 1, height(), Theme::colors().line);
    }
    void mousePressEvent(QMouseEvent *event) override {
        const QModelIndex key = keyAt(event->position().toPoint());
        if (key.isValid() && (event->button() == Qt::LeftButton || !m_view->selectionModel()->isSelected(key)))
            m_view->select(key);
        m_view->setFocus();
    }
    void mouseDoubleClickEvent(QMouseEvent *event) override {
        if (event->button() == Qt::LeftButton && keyAt(event->position().toPoint()).isValid())
            emit m_view->openRequested();
    }
    void contextMenuEvent(QContextMenuEvent *event) override {
        emit m_view->customContextMenuRequested(m_view->viewport()->mapFromGlobal(event->globalPos()));
    }
    void wheelEvent(QWheelEvent *event) override { QCoreApplication::sendEvent(m_view->viewport(), event); }

private:
    QModelIndex keyAt(QPoint point) const {
        return point.y() < headerHeight ? QModelIndex()
                                        : m_view->model()->index(m_view->rowAt(point.y() - headerHeight), 0);
    }

    GridView *m_view;
};

} // namespace

GridView::GridView(GridModel *model, QWidget *parent)
    : QTableView(parent), m_model(model), m_pinnedKeys(new PinnedKeys(this)) {
    named(this, "grid", tr("Cells"));
    setHorizontalHeader(new TitledHeader(this));
    setModel(model);
    setItemDelegate(new Delegate(model, this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setVerticalScrollMode(ScrollPerItem);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(grid::row);
    verticalHeader()->setDefaultSectionSize(grid::row);
    horizontalHeader()->setMinimumSectionSize(narrowest);
    horizontalHeader()->setDefaultSectionSize(narrowest);

    followLayout();
    disconnect(horizontalHeader(), &QHeaderView::sectionHandleDoubleClicked, this, nullptr);
    connect(horizontalHeader(), &QHeaderView::sectionHandleDoubleClicked, this,
            [this](int section) { setColumnWidth(section, contentWidth(section)); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &GridView::viewportChanged);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, &GridView::placePinnedKeys);
    connect(model, &GridModel::rejected, this, [this] { m_rejected = true; });
    connect(model, &GridModel::typeChanged, this, [this] { fitColumns(true); });
}

void GridView::followLayout() {
    QHeaderView *header = horizontalHeader();
    connect(header, &QHeaderView::sectionResized, this, [this](int section, int, int width) {
        if (const QScopedValueRollback fitting(m_fitting); !std::exchange(m_fitting, true))
            m_model->changeLayout([&](TableLayout &layout) { layout.widths[m_model->sectionId(section)] = width; });
    });
    connect(m_model, &GridModel::sizesChanged, this, [this] {
        if (!m_fitting)
            fitColumns(false);
    });
    // The model keeps the order, so that a copy or a paste goes by what is seen.
    header->setSectionsMovable(true);
    connect(header, &QHeaderView::sectionMoved, this, [this, header](int, int from, int to) {
        const QSignalBlocker quiet(header);
        header->moveSection(to, from);
        QMetaObject::invokeMethod(
            this, [this, from, to] { m_model->moveSection(from, std::max(to, m_model->keySections())); },
            Qt::QueuedConnection);
    });

    const auto place = std::make_shared<std::tuple<Bytes, Bytes, std::optional<Column>, int>>();
    connect(m_model, &GridModel::aboutToRearrange, this, [this, place] {
        commitEdit();
        const QModelIndex current = currentIndex();
        const Bytes top = firstVisibleLine() < m_model->rowCount() ? m_model->keyAt(firstVisibleLine()) : Bytes();
        *place = {top, current.isValid() ? m_model->keyAt(current.row()) : Bytes(), std::nullopt,
                  horizontalScrollBar()->value()};
        if (current.isValid() && m_model->target(current).scope != Target::Scope::Row)
            std::get<2>(*place) = m_model->target(current).address.column;
    });
    connect(m_model, &GridModel::rearranged, this, [this, place] {
        const auto &[top, key, column, left] = *place;
        if (m_model->rowCount() == 0)
            return;
        scrollToLine(m_model->lineAt(top));
        fitColumns(true);
        scrollToLine(m_model->lineAt(top));
        horizontalScrollBar()->setValue(left);
        if (key.empty())
            return;
        int line = m_model->lineAt(key, column);
        if (line == m_model->rowCount() || m_model->keyAt(line) != key)
            line = m_model->lineAt(key);
        select(m_model->index(line, column ? std::max(0, m_model->sectionOf(*column)) : 0));
        if (line > lastVisibleLine())
            scrollTo(currentIndex());
    });
}

int GridView::firstVisibleLine() const {
    return verticalScrollBar()->value();
}

int GridView::lastVisibleLine() const {
    return std::min(firstVisibleLine() + viewport()->height() / grid::row, m_model->rowCount() - 1);
}

void GridView::scrollToLine(int line) {
    updateGeometries();
    verticalScrollBar()->setValue(line);
    viewport()->update();
}

void GridView::select(const QModelIndex &index) {
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    setAutoScroll(true);
}

int GridView::contentWidth(int section, int budget) const {
    const auto header = [&](int role) { return m_model->headerData(section, Qt::Horizontal, role).toString(); };
    int width = std::max(QFontMetrics(Theme::font(12, QFont::DemiBold)).horizontalAdvance(header(Qt::DisplayRole)) + 2,
                         QFontMetrics(Theme::font(11)).horizontalAdvance(header(TitledHeader::SubtitleRole)) + 2);
    // Only the longest text is measured, and fewer lines are looked at the more columns there are.
    const int lines = std::clamp(budget / m_model->columnCount(), 4, 200);
    const int first = std::max(0, std::min(firstVisibleLine(), m_model->rowCount() - lines));
    Face longest;
    int badge = 0;
    for (int line = first; line < std::min(first + lines, m_model->rowCount()); ++line) {
        Face face = m_model->face(m_model->index(line, section));
        badge = std::max(badge, badgeWidth(face.badge));
        if (face.text.toUtf8().size() > longest.text.toUtf8().size())
            longest = std::move(face);
    }
    width = std::max(width, QFontMetrics(fontOf(longest)).horizontalAdvance(longest.text.left(80)) + badge + 2);
    const bool roomy = section == 0 || m_model->columnCount() <= 3 || m_model->isList();
    const int least = m_model->part(section) == GridModel::Part::KeyPart ? narrowest : 88;
    return std::clamp(width + TitledHeader::padding(section).left() + TitledHeader::padding(section).right(), least,
                      roomy ? 380 : 260);
}

void GridView::fitColumns(bool afresh) {
    const QScopedValueRollback fitting(m_fitting, true);
    const auto &draggedWidths = m_model->layout().widths;
    std::map<int, int> widths;
    int spare = viewport()->width();
    for (int section = 0; section < m_model->columnCount(); ++section) {
        const auto dragged = draggedWidths.find(m_model->sectionId(section));
        if (dragged == draggedWidths.end())
            widths[section] =
                afresh ? contentWidth(section) : std::max(contentWidth(section, 400), columnWidth(section));
        else
            setColumnWidth(section, dragged->second);
        spare -= dragged == draggedWidths.end() ? widths[section] : dragged->second;
    }
    // A key whose parts stand beside it gives way to the values.
    if (const auto key = widths.find(0); key != widths.end() && m_model->keySections() > 1 && spare < 0)
        key->second = std::max(key->second + spare, std::min(key->second, 140));
    // Room that is left over lets the columns breathe.
    const int extra = afresh ? std::clamp((spare - grid::section) / m_model->columnCount(), 0, 48) : 0;
    for (const auto &[section, width] : widths)
        setColumnWidth(section, width + extra);
}

int GridView::pinnedWidth() const {
    return columnWidth(0) <= viewport()->width() * 3 / 5 ? columnWidth(0) : 0;
}

void GridView::placePinnedKeys() {
    m_pinnedKeys->setGeometry(0, 0, pinnedWidth(), viewport()->geometry().bottom() + 1);
    m_pinnedKeys->setVisible(pinnedWidth() > 0 && horizontalScrollBar()->value() > 0);
    m_pinnedKeys->raise();
}

void GridView::updateGeometries() {
    QTableView::updateGeometries();
    placePinnedKeys();
}

void GridView::scrollTo(const QModelIndex &index, ScrollHint hint) {
    QTableView::scrollTo(index, hint);
    if (const int covered = pinnedWidth() - columnViewportPosition(index.column()); index.column() > 0 && covered > 0)
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - covered);
}

bool GridView::hasTypedText() const {
    const auto *editor = qobject_cast<QLineEdit *>(indexWidget(currentIndex()));
    return isEditing() && editor && editor->text() != currentIndex().data(Qt::EditRole).toString();
}

bool GridView::commitEdit() {
    if (QWidget *editor = isEditing() ? indexWidget(currentIndex()) : nullptr) {
        commitData(editor);
        if (!m_rejected)
            closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
    return !isEditing();
}

void GridView::keyPressEvent(QKeyEvent *event) {
    const bool home = event->matches(QKeySequence::MoveToStartOfDocument);
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (home || event->matches(QKeySequence::MoveToEndOfDocument)) {
        const Direction edge = home ? Direction::Up : Direction::Down;
        if (m_model->hasMore(edge))
            emit edgeRequested(edge);
        else
            setCurrentIndex(m_model->index(home ? 0 : m_model->rowCount() - 1, std::max(0, currentIndex().column())));
    } else if (event->key() == Qt::Key_Escape && !isEditing()) {
        emit backRequested();
    } else if (!enter && event->key() != Qt::Key_F2) {
        QTableView::keyPressEvent(event);
    } else if (!isEditing() && currentIndex().isValid()) {
        if (currentIndex().flags() & Qt::ItemIsEditable)
            edit(currentIndex());
        else
            emit openRequested();
    }
}

void GridView::mouseDoubleClickEvent(QMouseEvent *event) {
    QTableView::mouseDoubleClickEvent(event);
    if (event->button() == Qt::LeftButton && !isEditing() && indexAt(event->position().toPoint()).isValid())
        emit openRequested();
}

void GridView::resizeEvent(QResizeEvent *event) {
    QTableView::resizeEvent(event);
    emit viewportChanged();
}

/// Lines run on to the right edge, beyond the last column.
void GridView::paintEvent(QPaintEvent *event) {
    QTableView::paintEvent(event);
    m_pinnedKeys->update();
    QPainter painter(viewport());
    const int left = horizontalHeader()->length() - horizontalHeader()->offset();
    for (int line = firstVisibleLine(); line <= lastVisibleLine(); ++line) {
        const QRect rest(left, rowViewportPosition(line), viewport()->width(), grid::row);
        painter.fillRect(rest, lineFill(*this, line));
        painter.fillRect(rest.adjusted(0, grid::row - 1, 0, 0),
                         blend(Theme::colors().base, Theme::colors().line, 0.45));
    }
}

void GridView::currentChanged(const QModelIndex &current, const QModelIndex &previous) {
    // An editor that has lost the focus closes even when its text was rejected.
    if (isEditing() && indexWidget(previous))
        setFocus();
    QTableView::currentChanged(current, previous);
    viewport()->update();
}

void GridView::commitData(QWidget *editor) {
    m_rejected = false;
    QTableView::commitData(editor);
}

/// Text that is no valid value stays in the editor to be put right, unless the user leaves.
void GridView::closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) {
    if (m_rejected && editor->hasFocus() && hint != QAbstractItemDelegate::RevertModelCache)
        return;
    m_rejected = false;
    QTableView::closeEditor(editor, hint);
    emit editingEnded();
}

} // namespace rl::browser

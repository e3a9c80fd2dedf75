#include "views/common/live_grid.h"

#include "views/common/format.h"
#include "views/common/style.h"
#include "views/common/widgets.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include <cmath>
#include <numeric>

namespace rl {
namespace {

constexpr int arrowWidth = 10;

Qt::Alignment alignmentOf(const LiveGrid::Column &column) {
    return (column.kind == LiveGrid::Column::Figures ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
}

int titleWidth(const QHeaderView &header, const LiveGrid::Column &column) {
    return header.fontMetrics().horizontalAdvance(column.title) + grid::gap + arrowWidth + 1;
}

/// Adds `spare` to the widths, in proportion to the weights.
void shareOut(int spare, const std::vector<int> &weights, std::vector<int> &widths) {
    int rest = std::reduce(weights.begin(), weights.end());
    for (std::size_t index = 0; index < widths.size() && rest > 0 && spare > 0; ++index) {
        const auto part = static_cast<int>(std::int64_t{spare} * weights[index] / rest);
        widths[index] += part;
        spare -= part;
        rest -= weights[index];
    }
}

} // namespace

class LiveGrid::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Column &column(int index) const { return m_columns.at(static_cast<std::size_t>(index)); }
    std::size_t item(int row) const { return m_rows.at(static_cast<std::size_t>(row)); }
    Cell cell(const QModelIndex &index) const { return column(index.column()).cell(item(index.row())); }

    void add(Column added) {
        beginInsertColumns({}, columnCount(), columnCount());
        m_columns.push_back(std::move(added));
        m_needed.push_back(0);
        endInsertColumns();
    }

    /// Rows come and go at the end, since a reset would lose the scroll position.
    void setRows(std::vector<std::size_t> rows) {
        const int before = rowCount();
        const int after = static_cast<int>(rows.size());
        if (after > before)
            beginInsertRows({}, before, after - 1);
        else if (after < before)
            beginRemoveRows({}, after, before - 1);
        m_rows = std::move(rows);
        if (after > before)
            endInsertRows();
        else if (after < before)
            endRemoveRows();
        if (after > 0)
            emit dataChanged(index(0, 0), index(after - 1, columnCount() - 1));
    }

    /// The width that a column of words has needed for its first rows. It only grows, so that the grid stays calm.
    int needed(int index) const { return m_needed.at(static_cast<std::size_t>(index)); }
    /// True when a column needs more than before.
    bool measure() {
        constexpr int measuredRows = 30;
        const std::vector<int> before = m_needed;
        const QFontMetrics plain(Theme::font(12));
        const QFontMetrics mono(Theme::monoFont());
        for (std::size_t each = 0; each < m_columns.size(); ++each) {
            for (int row = 0; m_columns[each].kind == Column::Words && row < std::min(rowCount(), measuredRows);
                 ++row) {
                const Cell shown = m_columns[each].cell(item(row));
                m_needed[each] = std::max(m_needed[each], (shown.mono ? mono : plain).horizontalAdvance(shown.text) +
                                                              2 * grid::gap + 2);
            }
        }
        return m_needed != before;
    }

    /// While the owner's items are newer than the rows, no row may be read.
    void setStale(bool stale) { m_stale = stale; }

    int rowCount(const QModelIndex &parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex &parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
            return {};
        if (role == Qt::ToolTipRole && !column(section).help.isEmpty())
            return plainToolTip(column(section).help);
        if (role == Qt::InitialSortOrderRole)
            return column(section).kind == Column::Figures ? Qt::DescendingOrder : Qt::AscendingOrder;
        return role == Qt::DisplayRole ? column(section).title : QVariant();
    }

    QVariant data(const QModelIndex &index, int role) const override {
        if (!index.isValid() || m_stale || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const Cell shown = cell(index);
        return role == Qt::DisplayRole ? shown.text : plainToolTip(shown.tip.isEmpty() ? shown.text : shown.tip);
    }

private:
    std::vector<Column> m_columns;
    std::vector<int> m_needed;
    std::vector<std::size_t> m_rows;
    bool m_stale = false;
};

class LiveGrid::Painter final : public QStyledItemDelegate {
public:
    explicit Painter(Model *model) : QStyledItemDelegate(model), m_model(model) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override {
        constexpr int percentWidth = 42;
        const Colors &colors = Theme::colors();
        const Cell cell = m_model->cell(index);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, colors.selected);
        const QRect room = option.rect.adjusted(grid::gap, 0, -grid::gap, 0);
        if (cell.bar) {
            QRect bar(room.left(), room.center().y() - 3, room.width() - percentWidth, grid::gap);
            drawBox(painter, bar, blend(colors.base, colors.line, 0.6), {}, 2);
            bar.setWidth(std::max(2, qRound(bar.width() * *cell.bar)));
            drawBox(painter, bar,
                    cell.tone == Tone::Text ? blend(colors.line, colors.dim, 0.8) : Theme::color(cell.tone), {}, 2);
        }
        painter->setFont(cell.mono ? Theme::monoFont() : Theme::font(12));
        painter->setPen(Theme::color(cell.tone));
        painter->drawText(room, static_cast<int>(alignmentOf(m_model->column(index.column()))) | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(cell.text, Qt::ElideMiddle, room.width()));
    }

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override { return {0, grid::row}; }

private:
    const Model *m_model;
};

/// The arrow of the sorted column stands in the title's margin, so that narrow columns keep their titles whole.
class LiveGrid::Header final : public QHeaderView {
public:
    explicit Header(const Model *columns) : QHeaderView(Qt::Horizontal), m_columns(columns) {}

protected:
    void paintSection(QPainter *painter, const QRect &rect, int index) const override {
        const Colors &colors = Theme::colors();
        const Column &column = m_columns->column(index);
        const bool sorted = index == sortIndicatorSection();
        painter->fillRect(rect, colors.panel);
        painter->fillRect(QRect(rect.left(), rect.bottom(), rect.width(), 1), colors.line);
        painter->setFont(font());
        painter->setPen(sorted ? colors.text : colors.dim);
        QRect title;
        painter->drawText(rect.adjusted(grid::gap, 0, -grid::gap, 0), static_cast<int>(alignmentOf(column)),
                          column.title, &title);
        if (sorted) {
            const int left = column.kind == Column::Figures ? title.left() - arrowWidth - 1 : title.right() + 2;
            icon(sortIndicatorOrder() == Qt::AscendingOrder ? "chevron-up" : "chevron-down")
                .paint(painter, QRect(left, rect.center().y() - arrowWidth / 2 + 1, arrowWidth, arrowWidth));
        }
    }

private:
    const Model *m_columns;
};

LiveGrid::LiveGrid(std::function<std::string(std::size_t)> identify, QWidget *parent)
    : QTableView(parent), m_identify(std::move(identify)), m_model(new Model(this)) {
    setHorizontalHeader(new Header(m_model));
    setModel(m_model);
    setItemDelegate(new Painter(m_model));
    styleTable(this);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    horizontalHeader()->setMinimumSectionSize(grid::section);
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setSortIndicatorShown(true);
    horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &LiveGrid::arrange);
}

int LiveGrid::addColumn(Column column) {
    column.width = std::max(column.width, titleWidth(*horizontalHeader(), column));
    m_model->add(std::move(column));
    fitColumns();
    return m_model->columnCount() - 1;
}

void LiveGrid::setColumnShown(int column, bool shown) {
    if (isColumnHidden(column) != shown)
        return;
    setColumnHidden(column, !shown);
    fitColumns();
}

/// Short words give up room, which goes first to words that would be cut.
void LiveGrid::fitColumns() {
    std::vector<int> widths, lacking, weights;
    int spare = viewport()->width();
    for (int index = 0; index < m_model->columnCount(); ++index) {
        const Column &column = m_model->column(index);
        const bool words = !isColumnHidden(index) && column.kind == Column::Words;
        const int needed =
            words ? std::max(m_model->needed(index), titleWidth(*horizontalHeader(), column)) : column.width;
        widths.push_back(std::min(column.width, needed));
        lacking.push_back(needed - widths.back());
        weights.push_back(words ? column.width : 0);
        spare -= isColumnHidden(index) ? 0 : widths.back();
    }
    const int wanted = std::clamp(spare, 0, std::reduce(lacking.begin(), lacking.end()));
    shareOut(wanted, lacking, widths);
    shareOut(spare - wanted, weights, widths);
    for (int index = 0; const int width : widths)
        setColumnWidth(index++, width);
}

void LiveGrid::setItems(std::vector<std::size_t> items) {
    m_items = std::move(items);
    arrange();
}

void LiveGrid::arrange() {
    std::vector<std::size_t> rows = m_items;
    if (const int sorted = horizontalHeader()->sortIndicatorSection(); sorted >= 0 && sorted < m_model->columnCount()) {
        std::vector<std::pair<Key, std::size_t>> keyed;
        keyed.reserve(rows.size());
        for (const std::size_t item : rows) {
            Key &key = keyed.emplace_back(m_model->column(sorted).key(item), item).first;
            key.number = std::isnan(key.number) ? -1 : key.number;
        }
        const bool ascending = horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder;
        std::ranges::stable_sort(keyed, [ascending](const auto &first, const auto &second) {
            const Key &a = ascending ? first.first : second.first;
            const Key &b = ascending ? second.first : first.first;
            return a.number == b.number ? a.bytes < b.bytes : a.number < b.number;
        });
        std::ranges::transform(keyed, rows.begin(), [](const auto &each) { return each.second; });
    }
    {
        const QScopedValueRollback arranging(m_arranging, true);
        m_model->setStale(true);
        m_model->setRows(std::move(rows));
        m_model->setStale(false);
    }
    if (m_model->measure())
        fitColumns();
    setAutoScroll(false);
    choose(std::string(m_chosen));
    setAutoScroll(true);
    viewport()->update();
}

void LiveGrid::choose(const std::string &identity) {
    int row = identity.empty() ? m_model->rowCount() : 0;
    while (row < m_model->rowCount() && m_identify(m_model->item(row)) != identity)
        ++row;
    {
        const QScopedValueRollback arranging(m_arranging, true);
        if (row < m_model->rowCount()) {
            selectionModel()->setCurrentIndex(m_model->index(row, std::max(0, currentIndex().column())),
                                              QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        } else {
            selectionModel()->clear();
        }
    }
    m_chosen = identity;
    emit chosenChanged();
}

std::optional<std::size_t> LiveGrid::chosen() const {
    const QItemSelection selection = selectionModel()->selection();
    return selection.isEmpty() ? std::nullopt : std::optional(m_model->item(selection.front().top()));
}

void LiveGrid::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (m_arranging)
        return;
    const std::optional<std::size_t> item = chosen();
    m_chosen = item ? m_identify(*item) : std::string();
    emit chosenChanged();
}

void LiveGrid::setPlaceholder(const QString &text) {
    m_placeholder = text;
    setAccessibleDescription(m_items.empty() ? text : QString());
    viewport()->update();
}

void LiveGrid::resizeEvent(QResizeEvent *event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void LiveGrid::paintEvent(QPaintEvent *event) {
    QTableView::paintEvent(event);
    if (!m_items.empty())
        return;
    const int margin = std::max(grid::section, (viewport()->width() - 520) / 2);
    QPainter painter(viewport());
    painter.setFont(Theme::font());
    painter.setPen(Theme::colors().dim);
    painter.drawText(viewport()->rect().adjusted(margin, 0, -margin, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     m_placeholder);
}

/// Left and Right sort by the column beside the sorted one, and Space turns the order round.
void LiveGrid::keyPressEvent(QKeyEvent *event) {
    QHeaderView *header = horizontalHeader();
    int column = header->sortIndicatorSection();
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        const int count = m_model->columnCount();
        const int step = event->key() == Qt::Key_Right ? 1 : count - 1;
        column = (column + step) % count;
        while (isColumnHidden(column))
            column = (column + step) % count;
        header->setSortIndicator(column, m_model->column(column).kind == Column::Figures ? Qt::DescendingOrder
                                                                                         : Qt::AscendingOrder);
    } else if (event->key() == Qt::Key_Space && chosen()) {
        const bool ascending = header->sortIndicatorOrder() == Qt::AscendingOrder;
        header->setSortIndicator(column, ascending ? Qt::DescendingOrder : Qt::AscendingOrder);
    } else if (event->key() == Qt::Key_Escape && chosen()) {
        choose({});
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace rl

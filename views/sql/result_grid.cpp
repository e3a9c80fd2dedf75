#include "views/sql/result_grid.h"

#include "engine/formats/csv_writer.h"
#include "views/common/format.h"
#include "views/common/titled_header.h"
#include "views/common/widgets.h"

#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QStyledItemDelegate>

namespace rl::sqltab {
namespace {

constexpr int nullRole = Qt::UserRole + 1;
constexpr int measuredRows = 60;

QString textOf(std::string_view bytes, qsizetype longest) {
    if (bytes.size() > static_cast<std::size_t>(longest) * 4)
        return QString::fromUtf8(bytes.substr(0, static_cast<std::size_t>(longest) * 4)).left(longest) + QChar(u'…');
    return isPlainText(bytes) ? QString::fromUtf8(bytes) : formatBytes(bytes);
}

class CellPainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override {
        const Colors &colors = Theme::colors();
        const bool null = index.data(nullRole).toBool();
        painter->save();
        painter->fillRect(option.rect, option.state & QStyle::State_Selected ? colors.selected : colors.base);
        if (option.state & QStyle::State_HasFocus) {
            painter->setPen(colors.accent);
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        QFont font = Theme::monoFont();
        font.setItalic(null);
        painter->setFont(font);
        painter->setPen(null ? colors.dim : colors.text);
        const QRect area = option.rect.marginsRemoved(TitledHeader::padding(index.column()));
        painter->drawText(area, index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, area.width()));
        painter->restore();
    }
};

} // namespace

class ResultGrid::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const ResultRows &rows() const { return m_rows; }

    void begin(std::vector<sql::ResultColumn> columns) {
        beginResetModel();
        m_rows = {std::move(columns)};
        m_starts = {0};
        endResetModel();
    }

    void append(std::shared_ptr<const RowBatch> batch) {
        const int end = rowCount() + static_cast<int>(batch->rows());
        beginInsertRows({}, rowCount(), end - 1);
        m_rows.batches.push_back(std::move(batch));
        m_starts.push_back(end);
        endInsertRows();
    }

    std::optional<std::string_view> text(int row, int column) const {
        const auto batch = static_cast<std::size_t>(std::ranges::upper_bound(m_starts, row) - m_starts.begin() - 1);
        return m_rows.batches[batch]->text(static_cast<std::size_t>(row - m_starts[batch]),
                                           static_cast<std::size_t>(column));
    }

    const sql::ResultColumn &column(int place) const { return m_rows.columns[static_cast<std::size_t>(place)]; }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_starts.back(); }
    int columnCount(const QModelIndex &parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.columns.size());
    }

    QVariant data(const QModelIndex &index, int role) const override {
        if (!index.isValid())
            return {};
        constexpr qsizetype longestLine = 300;
        constexpr qsizetype shortValue = 30;
        const auto value = text(index.row(), index.column());
        switch (role) {
        case Qt::DisplayRole:
            return value ? textOf(*value, longestLine).replace('\n', QChar(u'↵')) : QStringLiteral("null");
        case Qt::ToolTipRole:
            return value && std::ssize(*value) > shortValue ? plainToolTip(textOf(*value, 10 * longestLine))
                                                            : QVariant();
        case Qt::TextAlignmentRole:
            return headerData(index.column(), Qt::Horizontal, role);
        default:
            return role == nullRole ? QVariant(!value) : QVariant();
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
            return {};
        const auto &[name, type] = column(section);
        if (role == Qt::TextAlignmentRole)
            return static_cast<int>(Qt::AlignVCenter | (type && type->isNumber() ? Qt::AlignRight : Qt::AlignLeft));
        if (role == TitledHeader::SubtitleRole && type)
            return QString::fromStdString(type->toString()).toLower();
        return role == Qt::DisplayRole ? QString::fromStdString(name) : QVariant();
    }

private:
    ResultRows m_rows;
    std::vector<int> m_starts{0}; ///< Of each batch, and of the next.
};

ResultGrid::ResultGrid() : m_model(new Model(this)) {
    named(this, "sqlResult", tr("Result"));
    setHorizontalHeader(new TitledHeader(this));
    setModel(m_model);
    setItemDelegate(new CellPainter(this));
    styleTable(this);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setSelectionMode(ContiguousSelection);
}

const ResultRows &ResultGrid::rows() const {
    return m_model->rows();
}

void ResultGrid::begin(std::vector<sql::ResultColumn> columns) {
    m_model->begin(std::move(columns));
    widenColumns();
}

void ResultGrid::append(std::shared_ptr<const RowBatch> batch) {
    const bool measured = m_model->rowCount() >= measuredRows;
    m_model->append(std::move(batch));
    if (!measured)
        widenColumns();
}

void ResultGrid::widenColumns() {
    const int widest = m_model->columnCount() <= 2 ? 640 : 320;
    const QFontMetrics title(Theme::font(12, QFont::DemiBold));
    const QFontMetrics cell(Theme::monoFont());
    for (int column = 0; column < m_model->columnCount(); ++column) {
        int width = 4 * grid::inset;
        for (const int role : {int(Qt::DisplayRole), TitledHeader::SubtitleRole})
            width =
                std::max(width, title.horizontalAdvance(m_model->headerData(column, Qt::Horizontal, role).toString()));
        for (int row = 0; row < std::min(m_model->rowCount(), measuredRows); ++row)
            width = std::max(width, cell.horizontalAdvance(m_model->index(row, column).data().toString().left(100)));
        setColumnWidth(column, std::min(width, widest) + 2 * grid::margin);
    }
}

void ResultGrid::copy(bool withNames) const {
    const QItemSelection selection = selectionModel()->selection();
    if (selection.isEmpty())
        return;
    QRect block;
    for (const QItemSelectionRange &range : selection)
        block |= QRect(range.left(), range.top(), range.width(), range.height());
    std::string text;
    if (block.size() == QSize(1, 1) && !withNames) {
        text = m_model->text(block.top(), block.left()).value_or("");
        return QApplication::clipboard()->setText(isPlainText(text) ? QString::fromStdString(text) : formatBytes(text));
    }
    // A block is mostly pasted into a spreadsheet.
    CsvWriter writer('\t', true);
    for (int row = block.top() - (withNames ? 1 : 0); row <= block.bottom(); ++row) {
        for (int column = block.left(); column <= block.right(); ++column)
            writer.addField(text, row < block.top() ? m_model->column(column).name : m_model->text(row, column));
        writer.endRecord(text);
    }
    QApplication::clipboard()->setText(QString::fromStdString(text));
}

void ResultGrid::keyPressEvent(QKeyEvent *event) {
    if (event->matches(QKeySequence::Copy))
        copy(false);
    else
        QTableView::keyPressEvent(event);
}

void ResultGrid::contextMenuEvent(QContextMenuEvent *event) {
    if (!selectionModel()->hasSelection())
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(icon("copy", Tone::Dim), tr("&Copy"), this, [this] { copy(false); })->setObjectName("sqlCopy");
    menu->addAction(tr("Copy with column &names"), this, [this] { copy(true); })->setObjectName("sqlCopyWithNames");
    menu->popup(event->globalPos());
}

} // namespace rl::sqltab

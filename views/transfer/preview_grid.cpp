#include "views/transfer/preview_grid.h"

#include "engine/keys/recipe.h"
#include "views/common/format.h"
#include "views/common/widgets.h"

#include <QHeaderView>
#include <QPainter>

namespace rl {
namespace {

using Role = ColumnTarget::Role;
using Format = ImportPreview::Format;

constexpr int targetRole = Qt::UserRole;
constexpr int targetToneRole = Qt::UserRole + 1;
constexpr int headerHeight = 42;
constexpr int widestColumn = 260;
constexpr int shownCharacters = 200;

class TwoLineHeader final : public QHeaderView {
public:
    explicit TwoLineHeader(QWidget *parent) : QHeaderView(Qt::Horizontal, parent) { setFixedHeight(headerHeight); }
    QSize sizeHint() const override { return {QHeaderView::sizeHint().width(), headerHeight}; }

protected:
    void paintSection(QPainter *painter, const QRect &rect, int section) const override {
        QStyleOptionHeader option;
        initStyleOption(&option);
        option.rect = rect;
        style()->drawControl(QStyle::CE_HeaderSection, &option, painter, this);
        const auto data = [&](int role) { return model()->headerData(section, Qt::Horizontal, role); };
        const auto drawLine = [&](int top, int role, const QFont &font, Tone tone) {
            const QRect line(rect.left() + grid::gap, top, rect.width() - 2 * grid::gap, 17);
            painter->setFont(font);
            painter->setPen(Theme::color(tone));
            painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                              QFontMetrics(font).elidedText(data(role).toString(), Qt::ElideRight, line.width()));
        };
        drawLine(grid::tiny, Qt::DisplayRole, Theme::font(12, QFont::DemiBold), Tone::Text);
        drawLine(headerHeight / 2, targetRole, Theme::font(11), static_cast<Tone>(data(targetToneRole).toInt()));
    }
};

/// The start of a field, as the browser will show it.
QString shownText(const std::string &field, int characters) {
    const QString text = QString::fromUtf8(field.data(), std::min<qsizetype>(field.size(), 4 * characters));
    const bool splitsPair = text.size() > characters && text[characters].isLowSurrogate();
    return formatBytes(text.left(characters - (splitsPair ? 1 : 0)).toStdString());
}

} // namespace

QString describeTarget(const ColumnTarget &target) {
    const QString cell = formatBytes(target.family) + ':' + formatBytes(target.qualifier);
    if (target.inKey)
        return target.writesCell() ? PreviewGrid::tr("Key, %1").arg(cell) : PreviewGrid::tr("Key");
    if (target.writesCell())
        return cell;
    return target.role == Role::Key         ? PreviewGrid::tr("Row key")
           : target.role == Role::Timestamp ? PreviewGrid::tr("Timestamp")
                                            : PreviewGrid::tr("Left out");
}

QString columnTitle(const ImportPreview &preview, std::size_t column) {
    if (preview.format == Format::Rows)
        return PreviewGrid::tr("Cells");
    const std::string &name = preview.names[column];
    return name.empty() ? PreviewGrid::tr("Column %1").arg(column + 1) : shownText(name, shownCharacters);
}

class PreviewGrid::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setPreview(std::shared_ptr<const ImportPreview> preview) {
        beginResetModel();
        m_preview = std::move(preview);
        m_mapping.assign(m_preview->names.size(), {});
        m_rejections.assign(m_preview->records.size(), {});
        m_keys.assign(m_preview->records.size(), {});
        endResetModel();
    }

    void setMapper(const RecordMapper &mapper) {
        if (const bool builds = mapper.recipe || mapper.readsRows; builds != (m_lead > 1)) {
            builds ? beginInsertColumns({}, 1, 1) : beginRemoveColumns({}, 1, 1);
            m_lead = builds ? 2 : 1;
            builds ? endInsertColumns() : endRemoveColumns();
        }
        m_mapping = mapper.readsRows ? Mapping{{Role::Cell}} : mapper.mapping;
        const auto lacks = [&](std::size_t field) {
            return mapper.recipe->uses(field) && std::ranges::none_of(m_mapping, [&](const ColumnTarget &target) {
                       return target.role == Role::Field && target.field == field;
                   });
        };
        bool complete = mapper.recipe != nullptr;
        for (std::size_t field = 0; complete && field < mapper.recipe->design().fields.size(); ++field)
            complete = !lacks(field);
        MappedRow mapped;
        for (std::size_t row = 0; row < m_rejections.size(); ++row) {
            const SourceRecord &record = m_preview->records[row];
            // The dialog names a field that no column gives.
            m_rejections[row] = mapper.recipe && !complete ? std::nullopt : mapper.convert(record, mapped);
            m_keys[row] = (complete || mapper.readsRows) && !m_rejections[row] ? mapped.key : BytesView();
        }
        emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
        if (!m_rejections.empty())
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }

    const std::vector<std::optional<Text>> &rejections() const { return m_rejections; }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_rejections.size()); }
    int columnCount(const QModelIndex &parent) const override {
        return parent.isValid() ? 0 : int(m_mapping.size()) + m_lead;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Vertical)
            return {};
        if (role == Qt::DisplayRole)
            return section == 0       ? (m_preview && m_preview->format == Format::Query ? PreviewGrid::tr("Row")
                                                                                         : PreviewGrid::tr("Line"))
                   : section < m_lead ? PreviewGrid::tr("Row key")
                                      : columnTitle(*m_preview, section - m_lead);
        if (role == targetRole && section > 0)
            return targetOf(section);
        if (role == targetToneRole)
            return static_cast<int>(roleOf(section) == Role::Key ? Tone::Accent : Tone::Dim);
        return {};
    }

    QVariant data(const QModelIndex &index, int role) const override {
        if (!index.isValid())
            return {};
        const SourceRecord &record = m_preview->records[index.row()];
        const std::optional<Text> &rejection = m_rejections[index.row()];
        const bool isNull = index.column() >= m_lead && record.kind(index.column() - m_lead) == FieldKind::Null;
        const auto text = [&](int characters) {
            if (index.column() < m_lead)
                return index.column() == 0 ? QString::number(record.line)
                                           : formatBytes(m_keys[index.row()]).left(characters);
            const std::size_t column = index.column() - m_lead;
            if (isNull)
                return QString("–");
            if (record.kind(column) == FieldKind::Binary)
                return formatBytes(BytesView(record.fields[column]).substr(0, characters / 4));
            return column < record.fields.size() ? shownText(record.fields[column], characters) : QString();
        };
        switch (role) {
        case Qt::DisplayRole:
            return text(shownCharacters);
        case Qt::ToolTipRole:
            return plainToolTip(rejection ? toQString(*rejection)
                                : isNull  ? PreviewGrid::tr("No value, so no cell")
                                          : text(10 * shownCharacters));
        case Qt::FontRole:
            return Theme::monoFont();
        case Qt::ForegroundRole:
            return Theme::color(rejection                                        ? Tone::Bad
                                : roleOf(index.column()) == Role::Key            ? Tone::Accent
                                : roleOf(index.column()) == Role::Skip || isNull ? Tone::Dim
                                                                                 : Tone::Text);
        default:
            return {};
        }
    }

private:
    QString targetOf(int section) const {
        if (m_preview->format == Format::Rows)
            return PreviewGrid::tr("As exported");
        if (section < m_lead)
            return PreviewGrid::tr("By the design");
        const ColumnTarget &target = m_mapping[section - m_lead];
        return describeTarget(target) + (target.type ? QString(" · ") + typeKeyword(*target.type) : QString());
    }

    Role roleOf(int section) const {
        return section == 0 ? Role::Skip : section < m_lead ? Role::Key : m_mapping[section - m_lead].role;
    }

    std::shared_ptr<const ImportPreview> m_preview;
    Mapping m_mapping;
    std::vector<std::optional<Text>> m_rejections;
    std::vector<Bytes> m_keys;
    int m_lead = 1; ///< Sections before the file's own: the line, and with a design the key.
};

PreviewGrid::PreviewGrid(QWidget *parent) : QTableView(parent), m_model(new Model(this)) {
    setHorizontalHeader(new TwoLineHeader(this));
    styleTable(this);
    horizontalHeader()->setStretchLastSection(true);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setModel(m_model);
}

void PreviewGrid::setPreview(std::shared_ptr<const ImportPreview> preview) {
    m_model->setPreview(std::move(preview));
}

void PreviewGrid::setMapper(const RecordMapper &mapper) {
    m_model->setMapper(mapper);
    fitColumns();
}

const std::vector<std::optional<Text>> &PreviewGrid::rejections() const {
    return m_model->rejections();
}

void PreviewGrid::fitColumns() {
    constexpr int measuredColumns = 60;
    constexpr int measuredRows = 30;
    const QFontMetrics cell(Theme::monoFont());
    const QFontMetrics title(Theme::font(12, QFont::DemiBold));
    for (int column = 0; column < std::min(m_model->columnCount({}), measuredColumns); ++column) {
        int width = 0;
        for (const int role : {int(Qt::DisplayRole), targetRole})
            width =
                std::max(width, title.horizontalAdvance(m_model->headerData(column, Qt::Horizontal, role).toString()));
        for (int row = 0; row < std::min(m_model->rowCount({}), measuredRows); ++row)
            width = std::max(width, cell.horizontalAdvance(m_model->index(row, column).data().toString()));
        setColumnWidth(column,
                       std::min(width + grid::section + grid::tiny, column == 1 ? widestColumn * 5 / 4 : widestColumn));
    }
}

} // namespace rl

#include "views/transfer/hfile_list_model.h"

#include "views/common/format.h"
#include "views/common/theme.h"

#include <QFileInfo>

namespace rl {
namespace {

QVariant alignmentOf(int column) {
    const bool isFigure = column == HFileListModel::Cells || column == HFileListModel::Size;
    return ((isFigure ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

} // namespace

void HFileListModel::show(std::shared_ptr<const HFileFolder> folder, std::optional<std::vector<Bytes>> borders) {
    if (folder == m_folder && borders == m_borders)
        return;
    beginResetModel();
    m_folder = std::move(folder);
    m_borders = std::move(borders);
    endResetModel();
}

int HFileListModel::rowCount(const QModelIndex &parent) const {
    return parent.isValid() || !m_folder ? 0 : static_cast<int>(m_folder->files.size());
}

QVariant HFileListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    const QStringList titles{tr("File"),  tr("Family"), tr("First row"), tr("Last row"),
                             tr("Cells"), tr("Size"),   tr("Regions")};
    return titles.value(section);
}

QVariant HFileListModel::data(const QModelIndex &index, int role) const {
    if (!index.isValid())
        return {};
    const HFileFolder::Entry &file = m_folder->files[static_cast<std::size_t>(index.row())];
    switch (role) {
    case Qt::DisplayRole:
        return textOf(file, index.column());
    case Qt::ToolTipRole:
        return plainToolTip(textOf(file, index.column()));
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::FontRole:
        return index.column() <= LastRow ? QVariant(Theme::monoFont()) : QVariant();
    default:
        return {};
    }
}

QString HFileListModel::textOf(const HFileFolder::Entry &file, int column) const {
    switch (column) {
    case Name:
        return QFileInfo(QString::fromStdString(file.path)).fileName();
    case Family:
        return formatBytes(file.family);
    case FirstRow:
        return formatBytes(file.info.firstRow);
    case LastRow:
        return formatBytes(file.info.lastRow);
    case Cells:
        return formatCount(static_cast<std::int64_t>(file.info.cellCount));
    case Size:
        return formatSize(file.info.fileBytes);
    default:
        if (!m_borders)
            return {};
        const auto regions = static_cast<std::int64_t>(file.regionsSpanned(*m_borders));
        return regions == 1 ? tr("Within one") : tr("Straddles %1").arg(formatCount(regions));
    }
}

} // namespace rl

#pragma once

#include "engine/hfile/inspector.h"

#include <QAbstractTableModel>
#include <QCoreApplication>
#include <QStringList>

namespace rl {

/// One page of one part of an HFile, as text.
struct Listing {
    enum Part { Cells, Blocks, Index, Bloom, Metadata };
    static constexpr std::size_t mostLines = 500;

    struct Line {
        QStringList fields;
        std::optional<std::uint64_t> dataBlock; ///< The offset of the cells that it leads to.
    };

    QStringList titles;
    std::vector<Line> lines;
    std::optional<HFileInspector::Place> next; ///< Where the next page starts, if there is one.
    std::optional<Error> damage;               ///< What ended the page early.

    /// For a worker. Outside the cells and blocks, a place's `cell` counts the lines before it.
    static Listing read(const HFileInspector &file, Part part, HFileInspector::Place from);
    static QString textOf(const HFileInspector::Fact &fact);

    Q_DECLARE_TR_FUNCTIONS(rl::Listing)
};

class ListingModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Listing &listing() const { return m_listing; }
    void setListing(Listing listing);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Listing m_listing;
};

} // namespace rl

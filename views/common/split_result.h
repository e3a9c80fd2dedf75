#pragma once

#include "engine/model/error.h"
#include "engine/model/splits.h"

#include <QAbstractTableModel>

#include <memory>

namespace rl {

class SampledSplits;

/// What the split editor's input comes to. Making one takes time in step with the keys, so a worker does it.
struct SplitResult {
    SplitPlan plan;
    std::vector<Bytes> keys; ///< Sorted, each once.
    std::vector<SplitList::Repeat> repeats;
    std::vector<Text> notes; ///< What is allowed but may be a mistake.
    /// Why no table can be made. Unless the cause is a repeat, there are no keys then.
    std::optional<Error> error;

    /// Throws Error: InvalidArgument.
    static SplitResult of(SplitPlan plan);
    static SplitResult of(SplitList list);

    /// The same with each repeated key used once.
    SplitResult withoutRepeats() const;
    bool hasRegions() const { return !error || !repeats.empty(); }
    /// The numbers of the regions that start at a repeated key, in order.
    std::vector<int> repeatedBoundaries() const;
};

/// One key a line, such that parseSplitList() gives the same keys back, and has no note on them.
QString splitLines(const std::vector<Bytes> &keys);
/// The keys of a list on one line, such as 1000,2000 or SPLITS => ['1000', '2000'].
std::vector<Bytes> splitAtCommas(BytesView line);

/// A row for each region of a result: its number, start key, end key and, with a sample, its share of that.
class SplitRegionModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setResult(std::shared_ptr<const SplitResult> result);
    /// While these have a sample, they are listed in place of the result's keys. Call it again when they change.
    void setSampled(const SampledSplits *sampled);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : 4; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const std::vector<Bytes> &keys() const;

    std::shared_ptr<const SplitResult> m_result;
    const SampledSplits *m_sampled = nullptr;
    int m_rows = 0;
};

} // namespace rl

#include "engine/sql/plain_source.h"

#include "engine/model/utf8.h"
#include "engine/sql/designed_key.h"
#include "engine/sql/kept_rows.h"
#include "engine/sql/plain_values.h"
#include "engine/sql/restriction.h"

#include <algorithm>
#include <utility>

namespace rl::sql {
namespace {

using Access = Step::Access;
using Form = PlainColumn::Form;

class PlainSource final : public Source {
public:
    explicit PlainSource(PlainTable plain);

    std::unique_ptr<Route> route(const Question &question) const override;
    std::vector<Text> warnings() const override;

    const PlainTable table;
    std::optional<DesignedKey> design;
    int keyColumn = -1;
    /// The first row whose value did not fit, by column; and under -1, the first whose key is not the design's.
    mutable std::map<int, Bytes> misfits;
};

class PlainCursor final : public Cursor {
public:
    /// `places` has each column's place among the cells. The sweeps are read one after the other.
    PlainCursor(const PlainSource &source, std::vector<std::size_t> places, std::vector<Sweep> sweeps, Context &context)
        : m_source(source), m_places(std::move(places)), m_sweeps(std::move(sweeps)), m_context(context) {}

    bool next() override {
        m_fields.clear();
        while (!m_rows || !m_rows->next()) {
            if (m_started == m_sweeps.size())
                return false;
            m_rows = std::make_unique<RowStream>(std::move(m_sweeps[m_started++]), m_context);
        }
        return true;
    }
    BytesView key() override { return m_rows->key(); }

    Datum column(int index) override {
        const PlainColumn &column = m_source.table.columns[index];
        const auto &design = m_source.design;
        if (design && column.form == Form::KeyField) {
            if (m_fields.empty())
                readFields(*design);
            const auto &value = m_fields[column.field];
            return value ? design->datumOf(*value, column.field, m_buffer) : Datum();
        }
        const BytesView bytes = column.isRowKey() ? key() : cellOf(index);
        std::optional<Datum> datum;
        if (!design || column.form != Form::Field || bytes.empty())
            datum = readPlain(bytes, column, m_buffer);
        else if (const auto value = design->valueOfCell(bytes, column.field))
            datum = design->datumOf(*value, column.field, m_buffer);
        if (!datum)
            m_source.misfits.try_emplace(index, key());
        return datum.value_or(Datum());
    }

private:
    BytesView cellOf(std::size_t column) const {
        return m_source.table.columns[column].cell ? m_rows->cell(m_places[column]).value_or(BytesView()) : BytesView();
    }

    void readFields(const DesignedKey &design) {
        const std::vector<PlainColumn> &columns = m_source.table.columns;
        m_fields.resize(design.fieldCount());
        for (std::size_t index = 0; index < columns.size(); ++index) {
            if (const BytesView cell = columns[index].form == Form::KeyField ? cellOf(index) : BytesView();
                !cell.empty())
                m_fields[columns[index].field] = design.valueOfCell(cell, columns[index].field);
        }
        if (!design.complete(m_fields, key())) {
            std::ranges::fill(m_fields, std::nullopt);
            m_source.misfits.try_emplace(-1, key());
        }
    }

    const PlainSource &m_source;
    std::vector<std::size_t> m_places;
    std::vector<Sweep> m_sweeps;
    Context &m_context;
    std::size_t m_started = 0;
    std::unique_ptr<RowStream> m_rows;
    DesignedKey::Fields m_fields; ///< Empty until one is asked for.
    std::string m_buffer;
};

/// Sorts each run of rows whose keys show the same second by the time that they really have.
class TieSorter final : public RecordCursor {
public:
    TieSorter(std::unique_ptr<Cursor> rows, const Question &question, int column, keys::Span second, bool descending)
        : m_rows(std::move(rows)), m_used(question.used), m_column(column), m_second(second), m_descending(descending) {
    }

    bool next() override {
        if (!m_run.empty())
            m_run.pop_back();
        if (m_run.empty())
            readRun();
        if (!m_run.empty())
            show(m_run.back().second);
        return !m_run.empty();
    }

private:
    void readRun() {
        if (!std::exchange(m_started, true))
            m_atRow = m_rows->next();
        for (Bytes second; m_atRow; m_atRow = m_rows->next()) {
            const BytesView shown = m_second.of(m_rows->key());
            if (!m_run.empty() && shown != second)
                break;
            second = shown;
            if (Bytes time(m_rows->column(m_column).bytes); !time.empty())
                m_run.emplace_back(std::move(time), recordOf(*m_rows, m_used));
        }
        std::ranges::sort(m_run);
        if (!m_descending)
            std::ranges::reverse(m_run);
    }

    std::unique_ptr<Cursor> m_rows;
    std::vector<bool> m_used;
    int m_column;
    keys::Span m_second;
    bool m_descending;
    bool m_started = false;
    bool m_atRow = false;
    std::vector<std::pair<Bytes, Bytes>> m_run; ///< Times and records, the next one last.
};

class PlainRoute final : public Route {
public:
    PlainRoute(const PlainSource &source, Question question) : m_source(source), m_question(std::move(question)) {
        if (source.design)
            fit = source.design->fit(m_question);
        const int key = source.keyColumn;
        const Form form = key < 0 ? Form::Spelled : source.table.columns[key].form;
        if (form != Form::Spelled && m_question.known[key] > (fit.boundColumns > 0 ? Known::Range : Known::Nothing)) {
            const bool range = m_question.known[key] == Known::Range;
            fit = {.boundColumns = 1, .pointLookup = !range, .endsInRange = range};
        }
        const auto first =
            std::ranges::find_if(m_question.order, [&](Ordering term) { return !m_question.constant[term.column]; });
        if (first == m_question.order.end())
            return;
        if (source.design)
            m_sorted = source.design->sortedPart(m_question);
        fit.ordered = m_sorted || (first->column == key && form == Form::Raw);
        fit.reversed = fit.ordered && first->descending != (m_sorted && m_sorted->descending);
    }

    std::unique_ptr<Cursor> open(const Restrictions &restrictions, Context &context,
                                 Footprint &footprint) const override {
        footprint = find(restrictions);
        Sweep like{.table = m_source.table.table, .reversed = fit.reversed, .presence = m_source.table.presence};
        like.limit = fit.ordered || m_question.order.empty() ? m_question.limit : 0;
        like.wholeTable = footprint.access == Access::FullScan && like.limit == 0;
        std::vector<std::size_t> places = chooseCells(like, restrictions, footprint);

        std::vector<std::vector<Stretch>> lists(1);
        if (m_source.design && m_sorted) {
            like.order = Sweep::Order::Merged;
            lists = m_source.design->cut(footprint.ranges, *m_sorted, restrictions);
        } else {
            for (const KeyRange &range : footprint.ranges)
                lists.front().push_back({range});
        }
        const std::size_t spread = lists.front().empty() ? 0 : lists.front().front().spread;
        std::vector<Sweep> sweeps;
        for (std::vector<Stretch> &list : lists)
            sweeps.emplace_back(like).stretches = std::move(list);
        if (fit.reversed)
            std::ranges::reverse(sweeps);
        auto rows = std::make_unique<PlainCursor>(m_source, std::move(places), std::move(sweeps), context);
        if (!m_sorted || m_sorted->tieBytes == 0)
            return rows;
        return std::make_unique<TieSorter>(std::move(rows), m_question, m_sorted->column,
                                           keys::Span{spread, m_sorted->tieBytes}, fit.reversed);
    }

private:
    Footprint find(const Restrictions &restrictions) const {
        Footprint found{.table = m_source.table.table, .ranges = {KeyRange()}};
        if (m_source.design)
            found.ranges = m_source.design->find(restrictions, found.access);
        const int key = m_source.keyColumn;
        if (const auto ranges = key < 0 ? std::nullopt : bytesOf(restrictions[key], m_source.table.columns[key])) {
            found.ranges = intersectionOf(found.ranges, *ranges);
            found.access = std::min(found.access, restrictions[key].oneOf ? Access::PointLookup : Access::RangeScan);
        }
        if (found.ranges.empty())
            found.access = Access::Nothing;
        return found;
    }

    /// Sets the sweep's cells and tests, and narrows its presence. Gives each column's place among the cells.
    std::vector<std::size_t> chooseCells(Sweep &sweep, const Restrictions &restrictions, Footprint &footprint) const {
        const std::vector<PlainColumn> &columns = m_source.table.columns;
        bool usesFields = false;
        for (std::size_t index = 0; index < columns.size(); ++index)
            usesFields = usesFields || (m_question.used[index] && columns[index].form == Form::KeyField);
        std::vector<std::size_t> places(columns.size());
        bool needsCell = false;
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const PlainColumn &column = columns[index];
            if (!column.cell || !(column.form == Form::KeyField ? usesFields : m_question.used[index]))
                continue;
            places[index] = std::ranges::find(sweep.cells, *column.cell) - sweep.cells.begin();
            if (places[index] == sweep.cells.size())
                sweep.cells.push_back(*column.cell);
            needsCell = needsCell || (m_question.notNull[index] && column.form != Form::KeyField);
            const std::vector<Comparator> comparators = comparatorsOf(restrictions[index], column);
            for (const Comparator &comparator : comparators)
                sweep.tests.push_back({places[index], comparator});
            if (!comparators.empty())
                footprint.filtered.push_back(static_cast<int>(index));
        }
        if (needsCell)
            sweep.presence = sweep.cells;
        return places;
    }

    const PlainSource &m_source;
    Question m_question;
    std::optional<DesignedKey::SortedPart> m_sorted;
};

PlainSource::PlainSource(PlainTable plain) : table(std::move(plain)) {
    name = table.name;
    description.plain = true;
    if (table.recipe)
        design.emplace(table, *table.recipe);
    for (const PlainColumn &column : table.columns) {
        if (column.isRowKey())
            keyColumn = static_cast<int>(columnCount);
        addColumn({.name = column.name,
                   .type = column.type,
                   .family = column.cell ? column.cell->family : Bytes(),
                   .nullable = !column.isRowKey() || column.form != Form::Raw,
                   .hidden = column.hidden});
    }
    for (std::size_t index = 0; index < columnCount; ++index) {
        const auto &cell = table.columns[index].cell;
        if (std::string alias = cell ? displayBytes(cell->name()) : std::string();
            cell && std::ranges::count(description.columns, alias, &phoenix::SourceColumn::name) == 0)
            addAlias(index, std::move(alias));
    }
}

std::unique_ptr<Route> PlainSource::route(const Question &question) const {
    return std::make_unique<PlainRoute>(*this, question);
}

std::vector<Text> PlainSource::warnings() const {
    std::vector<Text> texts = table.warnings;
    for (const auto &[column, key] : misfits) {
        const std::string row = excerpt(key, 200);
        if (column < 0) {
            texts.emplace_back(
                "Some keys of %1 are not what its design makes, such as %2. The key's fields read as NULL there.", name,
                row);
        } else {
            texts.emplace_back("Some values of %1 in %2 are no %3, as in row %4. They read as NULL.",
                               table.columns[column].name, name, table.columns[column].type.toString(), row);
        }
    }
    return texts;
}

} // namespace

std::unique_ptr<Source> plainSource(PlainTable table) {
    return std::make_unique<PlainSource>(std::move(table));
}

} // namespace rl::sql

#include "engine/store/tracer.h"

#include <utility>

namespace rl {
namespace {

Tracer::Cost costOfThisThread() {
    const FilePool::Reads reads = FilePool::readsOfThisThread();
    return {BlockCache::hitsOfThisThread(), reads.count, reads.bytes};
}

} // namespace

class Tracer::Watched final : public CellCursor {
public:
    Watched(Tracer &tracer, std::unique_ptr<CellCursor> cells)
        : m_tracer(tracer), m_source(tracer.sources.back()), m_cells(std::move(cells)) {}

    void seek(const CellView &from) override {
        m_cells->seek(from);
        m_tracer.charge(m_source.cost);
    }
    const CellView *next() override {
        const CellView *cell = m_cells->next();
        m_tracer.charge(m_source.cost);
        m_source.cells += cell && cell->row == m_tracer.m_row;
        return cell;
    }
    std::optional<Bytes> rowBefore(BytesView row) override { return m_cells->rowBefore(row); }

private:
    Tracer &m_tracer;
    Source &m_source;
    std::unique_ptr<CellCursor> m_cells;
};

Tracer::Tracer(Bytes row) : m_row(std::move(row)), m_seen(costOfThisThread()) {
    m_current = this;
}

Tracer::~Tracer() {
    m_current = nullptr;
}

void Tracer::charge(Cost &cost) {
    const Cost before = std::exchange(m_seen, costOfThisThread());
    cost.cacheHits += m_seen.cacheHits - before.cacheHits;
    cost.diskReads += m_seen.diskReads - before.diskReads;
    cost.diskBytes += m_seen.diskBytes - before.diskBytes;
}

Tracer::Source &Tracer::note(Source source) {
    charge(source.cost);
    return sources.emplace_back(std::move(source));
}

std::unique_ptr<CellCursor> Tracer::watch(std::unique_ptr<CellCursor> cells) {
    return std::make_unique<Watched>(*this, std::move(cells));
}

} // namespace rl

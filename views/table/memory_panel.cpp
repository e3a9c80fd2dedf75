#include "views/table/memory_panel.h"

#include "views/common/format.h"
#include "views/common/workspace.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QProgressBar>
#include <QSpinBox>

namespace rl {
namespace {

QString hitRate(std::uint64_t hits, std::uint64_t misses) {
    return hits + misses == 0 ? MemoryPanel::tr("no reads")
                              : formatPercent(static_cast<double>(hits) / static_cast<double>(hits + misses));
}

} // namespace

MemoryPanel::MemoryPanel(Workspace *workspace) : m_workspace(workspace) {
    setObjectName("memoryPanel");
    body()->setSpacing(grid::gap);
    body()->addWidget(heading(tr("Memory of the store")));
    m_memStores = addMeter("memStoreUse", tr("MemStores"));
    m_stalls = addFigure("writeStalls", tr("Writes that waited"));
    body()->addSpacing(grid::gap);
    m_cache = addMeter("cacheUse", tr("Block cache"));
    m_recentRate = addFigure("recentHitRate", tr("Hit rate, just now"));
    m_rate = addFigure("hitRate", tr("Hit rate, since opening"));
    m_inMemory = addFigure("inMemoryUse", tr("IN_MEMORY families"));
    m_evictions = addFigure("evictions", tr("Blocks evicted"));

    m_megabytes = named(new QSpinBox, "budget", tr("Memory budget"));
    m_megabytes->setRange(MemoryBudget::leastBytes >> 20, MemoryBudget::mostBytes >> 20);
    m_megabytes->setSingleStep(16);
    m_megabytes->setSuffix(tr(" MB"));
    m_percent = named(new QSpinBox, "memStoreShare", tr("The MemStores' share"));
    m_percent->setRange(MemoryBudget::leastPercent, MemoryBudget::mostPercent);
    m_percent->setSingleStep(5);
    m_percent->setSuffix(tr("%"));
    m_split = paragraph({}, Tone::Dim);
    m_apply = button("applyBudget", tr("Apply"));
    m_apply->setEnabled(false);
    m_banner = new Banner;
    QFormLayout *form = formLayout();
    form->addRow(tr("In all"), m_megabytes);
    form->addRow(tr("For MemStores"), m_percent);
    body()->addSpacing(grid::inset);
    body()->addWidget(heading(tr("Budget"), 13));
    body()->addLayout(form);
    body()->addWidget(m_split);
    body()->addWidget(m_apply, 0, Qt::AlignLeft);
    body()->addWidget(m_banner);
    body()->addStretch();

    connect(m_megabytes, &QSpinBox::valueChanged, this, &MemoryPanel::showSplit);
    connect(m_percent, &QSpinBox::valueChanged, this, &MemoryPanel::showSplit);
    connect(m_apply, &QPushButton::clicked, this, &MemoryPanel::apply);
}

QLabel *MemoryPanel::addFigure(const QString &objectName, const QString &title) {
    QLabel *figure = named(plainLabel(), objectName, title);
    auto *line = new QHBoxLayout;
    line->addWidget(dimLabel(title), 1);
    line->addWidget(figure);
    body()->addLayout(line);
    return figure;
}

MemoryPanel::Meter MemoryPanel::addMeter(const QString &objectName, const QString &title) {
    const Meter meter{named(plainLabel(), objectName, title), named(new QProgressBar, objectName + "Bar", title)};
    meter.bar->setRange(0, 1000);
    meter.bar->setTextVisible(false);
    meter.bar->setFixedHeight(6);
    auto *line = new QHBoxLayout;
    line->addWidget(heading(title, 13), 1);
    line->addWidget(meter.figure);
    body()->addLayout(line);
    body()->addWidget(meter.bar);
    return meter;
}

MemoryBudget MemoryPanel::typed() const {
    return {static_cast<std::uint64_t>(m_megabytes->value()) << 20, m_percent->value()};
}

void MemoryPanel::present(const MemoryReport &report) {
    const bool newBudget = m_reports.empty() || m_reports.back().budget != report.budget;
    m_reports.push_back(report);
    if (m_reports.size() > 10)
        m_reports.pop_front();
    if (newBudget) {
        m_megabytes->setValue(static_cast<int>(report.budget.bytes >> 20));
        m_percent->setValue(report.budget.memStorePercent);
        showSplit();
    }
    const auto show = [](const Meter &meter, std::uint64_t used, std::uint64_t limit) {
        meter.figure->setText(tr("%1 of %2").arg(formatSize(used), formatSize(limit)));
        meter.bar->setValue(static_cast<int>(std::min(used, limit) * 1000 / std::max<std::uint64_t>(1, limit)));
    };
    show(m_memStores, report.memStoreBytes, report.budget.memStoreBytes());
    show(m_cache, report.cacheBytes, report.budget.cacheBytes());
    const MemoryReport &earlier = m_reports.front();
    m_recentRate->setText(hitRate(report.hits - earlier.hits, report.misses - earlier.misses));
    m_rate->setText(hitRate(report.hits, report.misses));
    m_inMemory->setText(formatSize(report.inMemoryBytes));
    m_evictions->setText(formatCount(static_cast<std::int64_t>(report.evictions)));
    m_stalls->setText(formatCount(static_cast<std::int64_t>(report.writeStalls)));
}

void MemoryPanel::showSplit() {
    const MemoryBudget budget = typed();
    m_split->setText(tr("%1 for MemStores and %2 for the cache. More for the first means fewer flushes; for the "
                        "second, fewer reads from disk.")
                         .arg(formatSize(budget.memStoreBytes()), formatSize(budget.cacheBytes())));
    m_apply->setEnabled(!m_reports.empty() && budget != m_reports.back().budget);
}

void MemoryPanel::apply() {
    m_banner->clear();
    const MemoryBudget budget = typed();
    m_workspace->start(
        tr("Changing the memory budget"), this,
        [budget](Connection &connection, const Task &task) {
            connection.inspector().setBudget(budget, task);
            return connection.inspector().memory();
        },
        [this, budget](const MemoryReport &report) {
            present(report);
            m_workspace->record(command::Comment{"Memory budget: " + std::to_string(budget.bytes >> 20) + " MB, " +
                                                 std::to_string(budget.memStorePercent) + "% for MemStores"});
        },
        [this](const Error &error) { m_banner->showError(error); });
}

} // namespace rl

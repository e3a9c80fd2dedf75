#include "views/hfile/hfile_view.h"

#include "views/common/banner.h"
#include "views/common/format.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QFile>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QTableView>

namespace rl {

HFileView::HFileView(QString path, QWidget *parent)
    : View(parent), m_path(std::move(path)), m_banner(new Banner), m_pages(new QStackedWidget),
      m_empty(new EmptyState("file", {}, {})),
      m_table(named(new QTableView, "fileListing", tr("Contents of the file"))), m_model(new ListingModel(this)) {
    setObjectName("hfileView");
    styleTable(m_table);
    m_table->setModel(m_model);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setResizeContentsPrecision(50);
    m_pages->addWidget(m_empty);
    m_pages->addWidget(m_table);
    m_banner->setContentsMargins(grid::margin, grid::gap, grid::margin, grid::inset);

    auto *main = new QVBoxLayout;
    main->setSpacing(0);
    main->addWidget(m_controls = makeControls());
    main->addWidget(m_banner);
    main->addWidget(m_pages, 1);
    auto *sides = new QHBoxLayout(this);
    sides->setContentsMargins({});
    sides->setSpacing(0);
    sides->addLayout(main, 1);
    sides->addWidget(m_side = makeSide());

    connect(m_table, &QTableView::activated, this, [this](const QModelIndex &index) {
        if (const auto block = m_model->listing().lines[static_cast<std::size_t>(index.row())].dataBlock)
            showPart(Listing::Cells, {*block});
    });
    HFileView::refresh();
}

QWidget *HFileView::makeControls() {
    m_parts = named(new SegmentedControl({tr("Cells"), tr("Blocks"), tr("Index"), tr("Bloom filter"), tr("Metadata")}),
                    "fileParts", tr("Part of the file"));
    m_row = named(new ByteEdit, "fileRow", tr("Row key"));
    m_qualifier = named(new ByteEdit, "fileQualifier", tr("Qualifier"));
    m_qualifier->setPlaceholderText(tr("Qualifier"));
    m_qualifier->setMaximumWidth(120);
    m_previous = button("previousPage", tr("Previous"));
    m_next = button("nextPage", tr("Next"));
    connect(m_parts, &QTabBar::currentChanged, this, [this] { showPart(part()); });
    connect(m_row, &QLineEdit::returnPressed, this, &HFileView::lookUp);
    connect(m_qualifier, &QLineEdit::returnPressed, this, &HFileView::lookUp);
    connect(m_previous, &QPushButton::clicked, this, [this] {
        m_starts.resize(std::max<std::size_t>(m_starts.size() - 1, 1));
        readPage();
    });
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (m_reading.isRunning())
            return;
        m_starts.push_back(m_model->listing().next.value());
        readPage();
    });

    auto *controls = new QWidget;
    QHBoxLayout *row = controlRow();
    controls->setLayout(row);
    row->addWidget(m_parts);
    row->addWidget(m_row, 100);
    row->addWidget(m_qualifier, 100);
    row->addStretch(1);
    row->addWidget(m_previous);
    row->addWidget(m_next);
    return controls;
}

QWidget *HFileView::makeSide() {
    auto *side = new SidePanel;
    side->setFixedWidth(side->sizeHint().width());
    m_overview = new QVBoxLayout;
    m_verify = button("verifyFile", tr("Verify"));
    connect(m_verify, &QPushButton::clicked, this, &HFileView::verify);
    QLabel *note = paragraph(tr("Reads every block, and holds cells, index and filters to each other."), Tone::Dim);
    note->setFont(Theme::font(12));
    side->body()->addWidget(heading(tr("Store file")));
    side->body()->addLayout(m_overview);
    side->body()->addStretch(1);
    side->body()->addWidget(note);
    side->body()->addWidget(m_verify);
    return side;
}

void HFileView::refresh() {
    m_controls->hide();
    m_side->hide();
    m_banner->clear();
    m_empty->setText(tr("Opening the file…"), {});
    m_pages->setCurrentWidget(m_empty);
    setStatus(m_path);
    const auto open = [path = QFile::encodeName(m_path).toStdString()](const Task &) {
        const auto file = std::make_shared<const HFileInspector>(path);
        return std::pair(file, file->metadata().front());
    };
    const auto opened = [this](const auto &result) {
        m_file = result.first;
        showOverview(result.second);
        m_controls->show();
        m_side->show();
        showPart(part());
    };
    m_reading = Request(m_workers.start({}, Origin::Browsing, this, open, opened, [this](const Error &error) {
        m_banner->showError(error);
        m_empty->setText(tr("The file cannot be shown"),
                         tr("HBase keeps its HFiles in data/NAMESPACE/TABLE/REGION/FAMILY."));
    }));
}

void HFileView::showOverview(const HFileInspector::Section &overview) {
    if (QLayoutItem *old = m_overview->takeAt(0)) {
        delete old->widget();
        delete old;
    }
    auto *list = new QWidget;
    auto *lines = new QVBoxLayout(list);
    lines->setContentsMargins({});
    lines->setSpacing(grid::gap);
    for (const HFileInspector::Fact &fact : overview.facts) {
        const QString text = Listing::textOf(fact);
        QLabel *name = dimLabel(toQString(fact.name));
        name->setFont(Theme::font(12));
        QLabel *value = plainLabel();
        value->setFont(Theme::font(12));
        const int room = m_side->width() - 2 * grid::margin - grid::gap - name->sizeHint().width();
        value->setText(value->fontMetrics().elidedText(text, Qt::ElideRight, room));
        value->setToolTip(plainToolTip(text));
        auto *line = new QHBoxLayout;
        lines->addLayout(line);
        line->addWidget(name, 1);
        line->addWidget(value);
    }
    m_overview->addWidget(list);
}

Listing::Part HFileView::part() const {
    return static_cast<Listing::Part>(m_parts->currentIndex());
}

void HFileView::showPart(Listing::Part wanted, HFileInspector::Place from) {
    const QSignalBlocker quiet(m_parts);
    m_parts->setCurrentIndex(wanted);
    const bool asksBloom = wanted == Listing::Bloom && m_file->info().bloom != "NONE";
    m_row->setVisible(wanted == Listing::Cells || asksBloom);
    m_row->setPlaceholderText(asksBloom ? tr("Ask the filter about a row") : tr("Go to a row"));
    m_qualifier->setVisible(asksBloom && m_file->info().bloom == "ROWCOL");
    m_starts.assign(from.block > 0 || from.cell > 0 ? 2 : 1, {});
    m_starts.back() = from;
    readPage();
}

void HFileView::readPage() {
    m_banner->clear();
    m_previous->setEnabled(m_starts.size() > 1);
    m_previous->setText(m_starts.size() == 2 ? tr("First") : tr("Previous"));
    m_reading = Request(m_workers.start(
        {}, Origin::Browsing, this,
        [file = m_file, wanted = part(), from = m_starts.back()](const Task &) {
            return Listing::read(*file, wanted, from);
        },
        [this](Listing listing) { showPage(std::move(listing)); },
        [this](const Error &error) { m_banner->showError(error); }));
}

void HFileView::showPage(Listing listing) {
    constexpr int widestColumn = 260;
    m_next->setEnabled(listing.next.has_value());
    if (listing.damage && part() == Listing::Cells)
        m_banner->showError(tr("%1 The blocks after it open from Blocks or Index.").arg(toQString(*listing.damage)));
    else if (listing.damage)
        m_banner->showError(*listing.damage);
    if (listing.damage)
        m_empty->setText(tr("Nothing could be read here"), {});
    else if (part() == Listing::Bloom)
        m_empty->setText(tr("No Bloom filter"),
                         tr("A get reads a block of this file for any row between its first and last."));
    else
        m_empty->setText(tr("No cells"), tr("The file has its metadata alone."));
    const bool leadsOn = part() == Listing::Blocks || part() == Listing::Index;
    setStatus(leadsOn ? tr("%1  ·  Double-click a data block to see its cells").arg(m_path) : m_path);
    m_model->setListing(std::move(listing));
    m_pages->setCurrentWidget(m_model->rowCount() > 0 ? static_cast<QWidget *>(m_table) : m_empty);
    m_table->resizeColumnsToContents();
    for (int column = 0; column + 1 < m_model->columnCount(); ++column)
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column) + grid::gap, widestColumn));
    m_table->setColumnWidth(m_model->columnCount() - 1, 2 * grid::control); // It stretches over the rest.
    m_table->scrollToTop();
}

void HFileView::lookUp() {
    const Bytes row = m_row->bytes();
    const auto failed = [this](const Error &error) { m_banner->showError(error); };
    if (part() == Listing::Cells) {
        const auto found = [this](std::optional<HFileInspector::Place> place) {
            if (place)
                showPart(Listing::Cells, *place);
            else
                m_banner->showInfo(tr("The file ends before that row."));
        };
        m_reading = Request(m_workers.start(
            {}, Origin::Browsing, this, [file = m_file, row](const Task &) { return file->placeOf(row); }, found,
            failed));
        return;
    }
    const auto ask = [file = m_file, row, qualifier = m_qualifier->bytes()](const Task &) {
        return file->bloomPasses(row, qualifier);
    };
    const auto answered = [this](std::optional<bool> passes) {
        m_banner->showInfo(
            !passes   ? tr("RegionLens cannot ask this kind of filter.")
            : *passes ? tr("The filter passes it, so a get reads this file. It also passes about 1% of absent keys.")
                      : tr("The filter rules it out, so a get skips this file."));
    };
    m_reading = Request(m_workers.start({}, Origin::Browsing, this, ask, answered, failed));
}

void HFileView::verify() {
    if (m_verifying.isRunning())
        return m_verifying.stop();
    m_banner->clear();
    const auto work = [file = m_file](const Task &task) {
        file->verify([&](std::uint64_t offset) {
            task.check();
            task.progress(static_cast<std::int64_t>(offset), static_cast<std::int64_t>(file->info().fileBytes));
        });
    };
    const auto done = [this] { m_banner->showMessage(Banner::Kind::Success, tr("The file is whole.")); };
    Job *job = m_workers.start({}, Origin::Browsing, this, work, done,
                               [this](const Error &error) { m_banner->showError(error); });
    m_verifying = Request(job);
    m_verify->setText(tr("Stop"));
    connect(job, &Job::progressChanged, this, [this, job] {
        const Job::Progress progress = job->progress();
        if (m_verifying.isRunning() && progress.total > 0)
            m_verify->setText(tr("Stop (%1% read)").arg(100 * progress.done / progress.total));
    });
    connect(job, &Job::finished, this, [this] { m_verify->setText(tr("Verify")); });
}

} // namespace rl

#include "views/transfer/import_report_view.h"

#include "views/common/format.h"
#include "views/common/prose.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QProgressBar>
#include <QStandardItemModel>
#include <QTableView>

namespace rl {
namespace {

constexpr int barSteps = 1000;

QLabel *addFigure(QHBoxLayout *row, const char *objectName, const QString &caption) {
    QLabel *figure = heading({}, 22);
    figure->setObjectName(objectName);
    figure->setAccessibleDescription(caption);
    auto *card = new Card;
    card->body()->setSpacing(2);
    card->body()->addWidget(figure);
    card->body()->addWidget(dimLabel(caption));
    row->addWidget(card, 1);
    return figure;
}

QWidget *section(QLabel *title, QWidget *content) {
    auto *made = new QWidget;
    auto *layout = new QVBoxLayout(made);
    layout->setContentsMargins({});
    layout->setSpacing(grid::gap);
    layout->addWidget(title);
    layout->addWidget(content);
    return made;
}

QString describeStep(ImportProgress::Step step) {
    switch (step) {
    case ImportProgress::Step::CheckingKeys:
        return ImportReportView::tr("Sampling the keys. Nothing has changed yet.");
    case ImportProgress::Step::Sorting:
        return ImportReportView::tr("Step 1 of 3: reading and sorting. Stop loads nothing.");
    case ImportProgress::Step::WritingFiles:
        return ImportReportView::tr("Step 2 of 3: writing HFiles. Stop loads nothing.");
    case ImportProgress::Step::Loading:
        return ImportReportView::tr("Step 3 of 3: loading the HFiles.");
    case ImportProgress::Step::Writing:
        break;
    }
    return ImportReportView::tr("Stop keeps what has been written, and tells you up to which line.");
}

} // namespace

QString describeHotspot(const Finding &finding, bool bulk) {
    if (finding.severity == Severity::Info)
        return joinSentences({toQString(finding.message), toQString(finding.fix)});
    return joinSentences({ImportReportView::tr("These keys would make a hotspot."), toQString(finding.message),
                          toQString(finding.fix), bulk ? toQString(KeyAdvice::meaningForBulk()) : QString()});
}

ImportReportView::ImportReportView(QWidget *parent)
    : QWidget(parent), m_icon(new IconLabel(icon("import"), 22)), m_headline(heading({})),
      m_detail(paragraph({}, Tone::Dim)), m_warnings(named(paragraph({}, Tone::Warn), "importWarnings", {})),
      m_bar(named(new QProgressBar, "progress", tr("Progress"))), m_problemTitle(heading({}, 13)),
      m_problems(new QStandardItemModel(this)), m_command(new CommandBox) {
    m_headline->setObjectName("headline");
    m_headline->setWordWrap(true);
    m_bar->setTextVisible(false);
    auto *top = new QGridLayout;
    top->setHorizontalSpacing(grid::inset);
    top->setVerticalSpacing(grid::tiny);
    top->addWidget(m_icon, 0, 0);
    top->addWidget(m_headline, 0, 1);
    top->addWidget(m_detail, 1, 1);
    top->addWidget(m_warnings, 2, 1);
    top->setColumnStretch(1, 1);

    auto *figures = new QHBoxLayout;
    figures->setSpacing(grid::inset);
    m_records = addFigure(figures, "records", tr("Records read"));
    m_written = addFigure(figures, "written", tr("Records written"));
    m_rows = addFigure(figures, "rows", tr("Rows"));
    m_repeated = addFigure(figures, "repeated", tr("Repeated keys"));
    m_rejected = addFigure(figures, "rejected", tr("Rejected lines"));

    m_problems->setHorizontalHeaderLabels({tr("Line"), tr("Outcome"), tr("Reason")});
    auto *list = named(new QTableView, "problems", tr("Lines that were not imported"));
    list->setModel(m_problems);
    styleTable(list);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setSelectionBehavior(QAbstractItemView::SelectRows);
    list->setColumnWidth(1, 130);
    list->horizontalHeader()->setStretchLastSection(true);
    auto *frame = new Card;
    frame->body()->setContentsMargins(2, 2, 2, 2);
    frame->body()->addWidget(list);
    m_problemSection = section(m_problemTitle, frame);
    m_commandSection = section(heading(tr("The same import from a terminal"), 13), m_command);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(3 * grid::section, grid::gap, 3 * grid::section, grid::gap);
    layout->setSpacing(grid::margin);
    layout->addStretch(2);
    layout->addLayout(top);
    layout->addWidget(m_bar);
    layout->addLayout(figures);
    layout->addWidget(m_problemSection, 30);
    layout->addWidget(m_commandSection);
    layout->addStretch(3);
}

void ImportReportView::showStart(const ImportOptions &options) {
    m_icon->setIcon(icon("import", Tone::Accent));
    const QString source = QString::fromStdString(options.path);
    m_headline->setText(tr("Importing %1 into %2…")
                            .arg(options.origin ? source : QFileInfo(source).fileName(), toQString(options.table)));
    m_bulk = options.bulk.has_value();
    m_bar->show();
    m_problemSection->hide();
    m_commandSection->hide();
    showProgress({}, {m_bulk ? ImportProgress::Step::Sorting : ImportProgress::Step::Writing});
}

void ImportReportView::showProgress(const ImportReport &soFar, const ImportProgress &progress) {
    m_bar->setRange(0, progress.share ? barSteps : 0);
    m_bar->setValue(int(barSteps * progress.share.value_or(0)));
    m_detail->setText(describeStep(progress.step));
    showFigures(soFar);
}

void ImportReportView::showReport(const ImportOptions &options, const ImportReport &report,
                                  const QString &commandLine) {
    const QString table = toQString(options.table);
    QStringList details;
    if (const auto regions = std::ssize(report.createdSplits.keys()) + 1; regions > 1)
        details += tr("Table %1 was created, with %2 regions.").arg(table, formatCount(regions));
    else if (report.createdTable)
        details += tr("Table %1 was created.").arg(table);
    if (report.error) {
        const bool stopped = report.error->code() == Code::Stopped;
        m_icon->setIcon(stopped ? icon("stop", Tone::Dim) : icon("error", Tone::Bad));
        m_headline->setText(
            (stopped ? tr("The import into %1 was stopped") : tr("The import into %1 failed")).arg(table));
        details += toQString(report.whatWasWritten());
    } else {
        m_icon->setIcon(report.rejected > 0 ? icon("warning", Tone::Warn) : icon("success", Tone::Good));
        m_headline->setText(
            (report.rejected > 0 ? tr("Imported into %1, except for the rejected lines") : tr("Imported into %1"))
                .arg(table));
        details += tr("Cells written: %1.").arg(formatCount(report.cells));
        if (options.bulk)
            details += tr("HFiles: %1.").arg(formatCount(report.files));
        if (options.bulk && !options.bulk->output.empty()) {
            m_headline->setText(tr("HFiles were written for %1").arg(table));
            details +=
                tr("They are in %1, and have not been loaded.").arg(QString::fromStdString(options.bulk->output));
        }
    }
    if (report.repeatedKeys() > 0)
        details += tr("Where a key repeats, its last record wins.");
    m_detail->setText(joinSentences(details));
    m_bar->hide();
    showFigures(report);
    showProblems(report);
    m_command->setCommand(commandLine);
    m_commandSection->show();
}

void ImportReportView::showFigures(const ImportReport &report) {
    const auto set = [](QLabel *label, std::optional<std::int64_t> count, Tone tone = Tone::Text) {
        label->setText(count ? formatCount(*count) : "–");
        setTone(label, count > 0 ? tone : Tone::Dim);
    };
    QStringList warnings;
    if (!report.hotspots.empty())
        warnings += describeHotspot(report.hotspots[0], m_bulk);
    for (const Text &warning : report.warnings)
        warnings += toQString(warning);
    m_warnings->setText(warnings.join('\n'));
    m_warnings->setVisible(!warnings.isEmpty());
    set(m_records, report.records);
    set(m_written, report.written);
    set(m_rows, report.rows);
    set(m_repeated, report.repeatedKeys());
    set(m_rejected, report.rejected, Tone::Bad);
}

void ImportReportView::showProblems(const ImportReport &report) {
    m_problems->setRowCount(0);
    m_problems->setHeaderData(0, Qt::Horizontal, report.countsRows ? tr("Row") : tr("Line"));
    for (const LineProblem &problem : report.problems) {
        auto *reason = new QStandardItem(toQString(problem.reason));
        reason->setToolTip(plainToolTip(reason->text()));
        const QString outcome = problem.kind == LineProblem::Kind::Rejected ? tr("Rejected")
                                : problem.kind == LineProblem::Kind::Failed ? tr("Not written")
                                                                            : tr("Perhaps written");
        m_problems->appendRow({new QStandardItem(QString::number(problem.line)), new QStandardItem(outcome), reason});
    }
    const std::int64_t all = m_bulk ? report.rejected : report.records - report.written;
    m_problemTitle->setText(std::ssize(report.problems) == all
                                ? tr("Lines that were not imported")
                                : tr("Lines that were not imported (%1 of %2 are listed)")
                                      .arg(formatCount(std::ssize(report.problems)), formatCount(all)));
    m_problemSection->setVisible(all > 0);
}

} // namespace rl

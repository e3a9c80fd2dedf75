#include "views/keylab/compare_page.h"

#include "engine/keys/design_file.h"
#include "engine/keys/suggest.h"
#include "views/common/banner.h"
#include "views/common/elided_label.h"
#include "views/common/findings_pane.h"
#include "views/common/part_colors.h"
#include "views/common/prose.h"
#include "views/keylab/part_row.h"
#include "views/keylab/samples.h"
#include "views/keylab/verdict_pane.h"
#include "views/paint/heat_picture.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileDialog>
#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

namespace rl::keylab {
namespace {

using keys::Design;
using keys::Prediction;

constexpr int labelWidth = 124;
constexpr int narrowestColumn = 200;
constexpr int widestColumn = 320;

/// A design's parts as coloured chips, over its heatmap.
class Portrait final : public QWidget {
public:
    Portrait(DesignPtr design, std::shared_ptr<const HeatGrid> grid)
        : m_design(std::move(design)), m_grid(std::move(grid)) {
        setFixedHeight(mapTop + mapHeight);
        QStringList parts;
        for (const keys::KeyPart &part : m_design->key)
            parts << rl::labelled(partTitle(part), toQString(part.caption()));
        setToolTip(plainToolTip(parts.join('\n')));
        setAccessibleName(joinClauses(parts));
    }

protected:
    void paintEvent(QPaintEvent *) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(Theme::font(11, QFont::DemiBold));
        int x = 0;
        for (const keys::KeyPart &part : m_design->key) {
            if (part.kind == keys::KeyPart::Kind::Literal)
                continue;
            const QString text =
                painter.fontMetrics().elidedText(chipText(part), Qt::ElideRight, width() - x - grid::gap);
            if (text.isEmpty())
                break;
            const QRect chip(x, 0, painter.fontMetrics().horizontalAdvance(text) + grid::gap, mapTop - 6);
            const QColor color = partColor(*m_design, part);
            painter.setPen(Qt::NoPen);
            painter.setBrush(blend(Theme::colors().base, color, 0.14));
            painter.drawRoundedRect(chip, 4, 4);
            painter.setPen(color);
            painter.drawText(chip, Qt::AlignCenter, text);
            x += chip.width() + 3;
        }
        const QRect map(0, mapTop, width(), mapHeight);
        painter.fillRect(map, Theme::colors().panel);
        if (const QSize pixels = map.size() * devicePixelRatioF(); m_grid && m_image.size() != pixels)
            m_image = heatThumbnail(*m_grid, pixels);
        painter.drawImage(map, m_image);
    }

private:
    static constexpr int mapTop = 26;
    static constexpr int mapHeight = 96;

    static QString chipText(const keys::KeyPart &part) {
        const QString title = partTitle(part);
        if (part.kind == keys::KeyPart::Kind::Reversed || part.kind == keys::KeyPart::Kind::ReversedTime)
            return QStringLiteral("← ") + title;
        return part.isBucket() ? QStringLiteral("%1 %2").arg(title).arg(part.buckets) : title;
    }

    DesignPtr m_design;
    std::shared_ptr<const HeatGrid> m_grid;
    QImage m_image;
};

/// Keeps the lines' titles in sight while the sheet scrolls sideways.
class Gutter final : public QWidget {
public:
    Gutter(QWidget *sheet, QScrollBar *bar) : QWidget(sheet) {
        const auto follow = [this](int x) {
            setGeometry(x, 0, x == 0 ? 0 : grid::margin + labelWidth + grid::gap, parentWidget()->height());
        };
        connect(bar, &QScrollBar::valueChanged, this, follow);
        follow(0);
    }

protected:
    void paintEvent(QPaintEvent *) override {
        QPainter painter(this);
        painter.fillRect(rect(), Theme::colors().line);
        painter.fillRect(rect().adjusted(0, 0, -1, 0), Theme::colors().base);
        painter.setPen(Theme::colors().dim);
        for (const QLabel *title : parentWidget()->findChildren<QLabel *>("lineTitle")) {
            painter.setFont(title->font());
            painter.drawText(title->geometry(), Qt::AlignVCenter | Qt::TextWordWrap, title->text());
        }
    }
};

struct Figure {
    QString text;
    Tone tone = Tone::Text;
    QString detail;
    std::optional<double> cost; ///< The lowest in a row is marked, unless all are the same.
};

Figure verdictOf(const Prediction &prediction) {
    const Diagnosis &diagnosis = prediction.diagnosis;
    if (diagnosis.severity() == Severity::Info)
        return {ComparePage::tr("No hotspot"), Tone::Good};
    return {toQString(diagnosis.findings.front().title), rl::toneOf(diagnosis.severity())};
}

Figure lengthOf(const Prediction &prediction) {
    const bool tooLong = prediction.longestKey > longKeyBytes;
    const QString text = prediction.shortestKey == prediction.longestKey
                             ? ComparePage::tr("%1 bytes").arg(prediction.longestKey)
                             : ComparePage::tr("%1 to %2 bytes").arg(prediction.shortestKey).arg(prediction.longestKey);
    return {tooLong ? ComparePage::tr("%1, over %2").arg(text).arg(longKeyBytes) : text,
            tooLong ? Tone::Warn : Tone::Text};
}

Figure costOf(const Prediction &prediction, const std::string &query) {
    const auto cost = std::ranges::find(prediction.queries, query, &keys::QueryCost::name);
    if (cost == prediction.queries.end())
        return {ComparePage::tr("Not asked"), Tone::Dim};
    return {accessOf(*cost), toneOf(*cost), effortOf(*cost),
            static_cast<double>(cost->requests) * std::round(cost->readPerReturned())};
}

} // namespace

struct ComparePage::Column {
    DesignPtr design;
    const Predictor *predictor = nullptr;
    const Rival *rival = nullptr; ///< Null for the lab's own.

    const Outcome *outcome() const {
        return predictor->error() || predictor->isBusy() ? nullptr : predictor->outcome().get();
    }
};

ComparePage::ComparePage(Document *document, Predictor *predictor, Workers *workers, Workspaces workspaces,
                         OpenDesigns open)
    : m_document(document), m_predictor(predictor), m_workers(workers), m_workspaces(std::move(workspaces)),
      m_open(std::move(open)), m_suggest(button("searchDesigns", tr("Suggest designs"))), m_banner(new Banner),
      m_area(new QScrollArea) {
    setObjectName("comparePage");
    m_banner->setObjectName("compareBanner");
    m_banner->setContentsMargins(grid::margin, 0, grid::margin, grid::gap);
    m_area->setFrameShape(QFrame::NoFrame);
    m_area->setFocusPolicy(Qt::NoFocus);
    m_area->setWidgetResizable(true);
    m_area->viewport()->setAutoFillBackground(false);
    QPushButton *more = button("addRival", tr("Add a design"));
    more->setIcon(icon("add", Tone::Dim));

    auto *lines = new QVBoxLayout(this);
    lines->setContentsMargins({});
    lines->setSpacing(0);
    QHBoxLayout *title = controlRow();
    lines->addLayout(title);
    title->addWidget(heading(tr("Side by side")));
    title->addSpacing(grid::tiny);
    title->addWidget(
        new ElidedLabel(tr("Spreading writes makes reads dearer. The best of each line is green."), Tone::Dim, 12), 1);
    title->addWidget(more);
    title->addWidget(m_suggest);
    lines->addWidget(m_banner);
    lines->addWidget(m_area, 1);

    m_redrawing.setSingleShot(true);
    connect(&m_redrawing, &QTimer::timeout, this, &ComparePage::redraw);
    connect(m_suggest, &QPushButton::clicked, this, &ComparePage::suggest);
    connect(more, &QPushButton::clicked, this, [this, more] {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillMenu(menu);
        menu->popup(more->mapToGlobal(QPoint(0, more->height() + 2)));
    });
    connect(predictor, &Predictor::changed, this, [this] {
        if (m_searchWanted)
            search();
        predictRivals();
    });
}

void ComparePage::showEvent(QShowEvent *) {
    // A sample comes with those that were made to be compared with it.
    if (!std::exchange(m_seen, true) && !m_searchWanted && !m_searching.isRunning()) {
        for (const keys::SampleDesign &sample : keys::sampleDesigns()) {
            const auto design = std::make_shared<const Design>(translatedSample(sample.id));
            const Design &own = m_document->design();
            if (design->fields == own.fields && keys::sameData(*design, own) &&
                (design->key != own.key || design->splits != own.splits))
                add(design);
        }
    }
    predictRivals();
}

ComparePage::Rival &ComparePage::add(DesignPtr design, int rank) {
    const Design &own = m_document->design();
    const bool follows = rank > 0 || (design->fields == own.fields && keys::sameData(*design, own));
    auto *predictor = new Predictor(m_workers, m_workspaces, this);
    connect(predictor, &Predictor::changed, &m_redrawing, qOverload<>(&QTimer::start));
    return m_rivals.emplace_back(std::move(design), follows, rank, predictor);
}

void ComparePage::remove(const Predictor *rival) {
    std::erase_if(m_rivals, [rival](const Rival &each) { return each.predictor == rival; });
    delete rival;
    m_redrawing.start();
}

void ComparePage::use(const Rival &rival) {
    const DesignPtr design = effective(rival);
    m_document->edit(tr("Use another design"), [&](Design &own) {
        own.key = design->key;
        own.splits = design->splits;
        if (!rival.follows)
            own = *design;
    });
    emit adopted();
}

void ComparePage::fillMenu(QMenu *menu) {
    const auto offer = [this](QMenu *into, const QString &name, const QString &text, const DesignPtr &design) {
        into->addAction(plainCaption(text), this,
                        [this, design] {
                            add(design);
                            predictRivals();
                        })
            ->setObjectName(name);
    };
    Design copy = m_document->design();
    copy.name = tr("%1, as it was").arg(QString::fromStdString(copy.name)).toStdString();
    offer(menu, "keepCopy", tr("This design as it is now"), std::make_shared<const Design>(std::move(copy)));
    for (const DesignPtr &design : m_open()) {
        if (design != m_document->shared())
            offer(menu, "openRival", tr("Open tab: %1").arg(QString::fromStdString(design->name)), design);
    }
    menu->addAction(tr("From a file…"), this, &ComparePage::chooseFile)->setObjectName("rivalFromFile");
    menu->addSeparator();
    for (const keys::SampleDesign &sample : keys::sampleDesigns()) {
        const auto design = std::make_shared<const Design>(translatedSample(sample.id));
        offer(menu, "rival-" + QString::fromUtf8(sample.id), QString::fromStdString(design->name), design);
    }
}

void ComparePage::chooseFile() {
    auto *chooser = new QFileDialog(this, tr("Compare with a design"), {}, tr("Designs (*.yaml *.yml);;All files (*)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString &path) {
        m_workers->start(
            {}, Origin::Browsing, this,
            [path](const Task &) { return std::make_shared<const Design>(readDesign(path)); },
            [this](DesignPtr design) {
                add(std::move(design));
                predictRivals();
            },
            [this](const Error &error) { m_banner->showError(error); });
    });
    chooser->open();
}

void ComparePage::suggest() {
    m_searchWanted = true;
    m_suggest->setEnabled(false);
    m_banner->showInfo(tr("Trying orders, reversals and bucket counts…"));
    m_banner->setAction(tr("Stop"), [this] {
        m_searchWanted = false;
        m_searching.cancel();
        m_suggest->setEnabled(true);
    });
    search();
}

void ComparePage::search() {
    const auto failed = [this](const Error &error) {
        m_suggest->setEnabled(true);
        m_banner->showError(error);
    };
    const auto data = m_predictor->data();
    if (!data && !m_predictor->error())
        return;
    m_searchWanted = false;
    if (!data)
        return failed(*m_predictor->error());
    using Outcomes = std::vector<std::shared_ptr<const Outcome>>;
    m_searching = Request(m_workers->start(
        tr("Suggesting designs"), Origin::Browsing, this,
        [design = m_document->shared(), data](const Task &task) {
            Outcomes outcomes;
            for (keys::Suggestion &found : keys::suggestDesigns(*design, *data->records, task, progressOf(task)))
                outcomes.push_back(Outcome::of(std::make_shared<const Design>(std::move(found.design)),
                                               std::move(found.prediction), task));
            return outcomes;
        },
        [this, data, design = m_document->shared()](const Outcomes &outcomes) {
            m_suggest->setEnabled(true);
            for (const Rival &rival : std::vector(m_rivals)) {
                if (rival.rank > 0)
                    remove(rival.predictor);
            }
            for (int rank = 0; const auto &outcome : outcomes)
                add(outcome->design, ++rank).predictor->adopt(data, outcome);
            std::ranges::stable_partition(m_rivals, [](const Rival &rival) { return rival.rank > 0; });
            const QString reason = toQString(keys::sizingOf(*design).reason);
            m_banner->showInfo(design->queries.empty()
                                   ? tr("Ranked by writes alone, since the design has no queries. %1").arg(reason)
                                   : tr("Ranked by even writes and cheap queries. %1").arg(reason));
            predictRivals();
        },
        failed));
}

DesignPtr ComparePage::effective(const Rival &rival) const {
    if (!rival.follows)
        return rival.design;
    Design design = m_document->design();
    design.name = rival.design->name;
    design.key = rival.design->key;
    design.splits = rival.design->splits;
    return std::make_shared<const Design>(std::move(design));
}

void ComparePage::predictRivals() {
    if (!isVisible())
        return;
    for (const Rival &rival : m_rivals) {
        // Followers wait for the lab's records, so that a source is read once.
        if (rival.follows && !m_predictor->data())
            continue;
        if (rival.follows)
            rival.predictor->adopt(m_predictor->data(), nullptr);
        if (rival.follows || !(rival.predictor->outcome() || rival.predictor->error()))
            rival.predictor->predict(effective(rival));
    }
    m_redrawing.start();
}

void ComparePage::redraw() {
    std::vector<Column> columns{{m_document->shared(), m_predictor}};
    for (const Rival &rival : m_rivals)
        columns.push_back({effective(rival), rival.predictor, &rival});

    auto *sheet = new QWidget;
    auto *grid = new QGridLayout(sheet);
    grid->setContentsMargins(grid::margin, 0, grid::margin, grid::inset);
    grid->setHorizontalSpacing(grid::margin);
    grid->setVerticalSpacing(grid::tiny + 1);
    const int count = static_cast<int>(columns.size());
    for (int index = 0; index < count; ++index) {
        grid->addWidget(header(columns[index], index), 0, index + 1);
        grid->setColumnStretch(index + 1, widestColumn);
    }
    grid->setColumnStretch(count + 1, 1);
    addFigures(grid, columns);
    if (m_rivals.empty()) {
        grid->addWidget(
            new EmptyState("key", tr("Nothing to compare with yet"),
                           tr("Let the lab suggest designs, or keep this one as it is now and then change it.")),
            0, 2, grid->rowCount(), 1);
    }
    grid->setRowStretch(grid->rowCount(), 1);

    const QPoint scrolledTo(m_area->horizontalScrollBar()->value(), m_area->verticalScrollBar()->value());
    const QWidget *focus = QApplication::focusWidget();
    auto *again = focus && m_area->isAncestorOf(focus) ? sheet->findChild<QWidget *>(focus->objectName()) : nullptr;
    m_area->setWidget(sheet);
    sheet->setAutoFillBackground(false);
    m_area->horizontalScrollBar()->setValue(0);
    (new Gutter(sheet, m_area->horizontalScrollBar()))->show();
    m_area->horizontalScrollBar()->setValue(scrolledTo.x());
    m_area->verticalScrollBar()->setValue(scrolledTo.y());
    if (again)
        again->setFocus();
}

QWidget *ComparePage::header(const Column &column, int index) {
    auto *top = new QWidget;
    top->setMinimumWidth(narrowestColumn);
    top->setMaximumWidth(widestColumn);
    top->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *lines = new QVBoxLayout(top);
    lines->setContentsMargins(0, 0, 0, grid::tiny);
    lines->setSpacing(grid::tiny);
    const int rank = column.rival ? column.rival->rank : 0;
    const QString name = QString::fromStdString(column.design->name);
    auto *title = new ElidedLabel(rank > 0 ? QStringLiteral("%1. %2").arg(rank).arg(name) : name);
    title->setObjectName(QStringLiteral("compared%1").arg(index));
    title->setFont(Theme::font(13, QFont::DemiBold));
    auto *row = new QHBoxLayout;
    lines->addLayout(row);
    row->setSpacing(0);
    row->addWidget(title, 1);
    title->setFixedHeight(grid::section);
    if (column.rival) {
        QPushButton *take = named(button({}, tr("Use"), ButtonRole::Link), QStringLiteral("useRival%1").arg(index),
                                  tr("Use %1").arg(name));
        take->setToolTip(column.rival->follows ? tr("Give the lab's design this key and these splits")
                                               : tr("Replace the lab's design with this one"));
        take->setFixedSize(36, grid::section);
        QToolButton *drop =
            iconButton(QStringLiteral("removeRival%1").arg(index), "close", tr("Take it out of the comparison"));
        drop->setFixedSize(20, grid::section);
        row->addWidget(take);
        row->addWidget(drop);
        connect(take, &QPushButton::clicked, this, [this, rival = *column.rival] { use(rival); });
        connect(drop, &QToolButton::clicked, column.predictor, [this, rival = column.predictor] { remove(rival); });
    } else {
        row->addWidget(new ElidedLabel(tr("yours"), Tone::Accent, 12));
    }
    lines->addWidget(new Portrait(column.design, column.outcome() ? column.outcome()->grid : nullptr));
    return top;
}

void ComparePage::addFigures(QGridLayout *grid, const std::vector<Column> &columns) {
    const auto addLine = [&](const QString &name, const QString &title,
                             const std::function<Figure(const Prediction &)> &figureOf) {
        const int row = grid->rowCount() + 1;
        grid->addWidget(divider(), row - 1, 0, 1, static_cast<int>(columns.size()) + 1);
        QLabel *label = paragraph(title, Tone::Dim);
        label->setFont(Theme::font(12));
        label->setObjectName("lineTitle");
        label->setFixedWidth(labelWidth);
        grid->addWidget(label, row, 0);
        std::vector<Figure> figures;
        std::vector<double> costs;
        for (const Column &column : columns) {
            if (column.outcome())
                figures.push_back(figureOf(column.outcome()->prediction));
            else if (const auto &error = column.predictor->error(); name == "verdict")
                figures.push_back(error ? Figure{toQString(*error), Tone::Bad} : Figure{tr("Simulating…"), Tone::Dim});
            else
                figures.emplace_back();
            if (figures.back().cost)
                costs.push_back(*figures.back().cost);
        }
        const auto [least, most] = costs.empty() ? std::ranges::minmax_result<double>() : std::ranges::minmax(costs);
        const double good = least * 1.1;
        for (int index = 0; const Figure &figure : figures) {
            const bool best = figure.cost && *figure.cost <= good && most > good && figure.tone == Tone::Text;
            auto *cell = new QVBoxLayout;
            grid->addLayout(cell, row, index + 1);
            cell->setSpacing(0);
            auto *value = new ElidedLabel(figure.text, best ? Tone::Good : figure.tone);
            value->setObjectName(name + QString::number(index++));
            value->setFont(Theme::font(13, best || figure.tone != Tone::Text ? QFont::DemiBold : QFont::Normal));
            for (QLabel *part :
                 {value, figure.detail.isEmpty() ? nullptr : new ElidedLabel(figure.detail, Tone::Dim, 11)}) {
                if (part) {
                    part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
                    cell->addWidget(part);
                }
            }
        }
    };
    const auto count = [](std::uint64_t number) { return formatCount(static_cast<qint64>(number)); };
    addLine("verdict", tr("Writes"), verdictOf);
    addLine("busiest", tr("Busiest region, at any moment"), [](const Prediction &prediction) {
        return Figure{tr("%1 of the writes").arg(formatPercent(prediction.busiestShare)),
                      Tone::Text,
                      {},
                      prediction.busiestShare};
    });
    addLine("unused", tr("Unused regions"), [&](const Prediction &prediction) {
        return Figure{tr("%1 of %2").arg(count(prediction.unusedRegions), count(prediction.regions.size())),
                      prediction.unusedRegions * 4 > prediction.regions.size() ? Tone::Warn : Tone::Text};
    });
    addLine("length", tr("Key length"), lengthOf);
    addLine("duplicates", tr("Duplicate keys"), [&](const Prediction &prediction) {
        return prediction.duplicates == 0
                   ? Figure{tr("None in %1").arg(count(prediction.records))}
                   : Figure{tr("%1 of %2").arg(count(prediction.duplicates), count(prediction.records)), Tone::Bad};
    });
    std::vector<std::string> asked;
    for (const Column &column : columns) {
        for (const keys::Query &query : column.design->queries) {
            if (std::ranges::count(asked, query.name) > 0)
                continue;
            addLine(QStringLiteral("cost%1_").arg(asked.size()), QString::fromStdString(query.name),
                    [&](const Prediction &prediction) { return costOf(prediction, query.name); });
            asked.push_back(query.name);
        }
    }
}

} // namespace rl::keylab

#include "app/welcome_page.h"

#include "views/common/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QMenu>

namespace rl {
namespace {

QWidget *wayToBegin(const QString &iconName, const QString &title, const QString &text, QPushButton *start,
                    QAction *action) {
    auto *card = new Card;
    card->body()->setContentsMargins(20, 20, 20, 20);
    card->body()->addWidget(new IconLabel(icon(iconName, Tone::Accent), grid::section));
    card->body()->addSpacing(grid::tiny);
    card->body()->addWidget(heading(title));
    card->body()->addWidget(paragraph(text, Tone::Dim));
    card->body()->addStretch();
    card->body()->addSpacing(grid::gap);
    card->body()->addWidget(start, 0, Qt::AlignLeft);
    start->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, start, &QWidget::setEnabled);
    QObject::connect(start, &QPushButton::clicked, action, &QAction::trigger);
    return card;
}

QWidget *wayToKeyLab(QAction *newDesign, QMenu *sampleDesigns) {
    auto *words = new QVBoxLayout;
    words->setSpacing(grid::tiny);
    words->addWidget(heading(WelcomePage::tr("Design a row key")));
    words->addWidget(paragraph(
        WelcomePage::tr("See its heatmap, and what each query will cost, before the table exists."), Tone::Dim));
    QPushButton *samples = button("welcomeSamples", WelcomePage::tr("Open a sample"));
    QPushButton *start = button("welcomeDesign", WelcomePage::tr("New design"));
    QObject::connect(samples, &QPushButton::clicked, sampleDesigns, [samples, sampleDesigns] {
        sampleDesigns->popup(samples->mapToGlobal(QPoint(0, samples->height() + 2)));
    });
    QObject::connect(start, &QPushButton::clicked, newDesign, &QAction::trigger);
    auto *card = new Card;
    auto *row = new QHBoxLayout;
    card->body()->setContentsMargins(20, grid::margin, 20, grid::margin);
    card->body()->addLayout(row);
    row->addWidget(new IconLabel(icon("key", Tone::Accent), grid::section));
    row->addSpacing(grid::gap);
    row->addLayout(words, 1);
    row->addWidget(samples);
    row->addWidget(start);
    return card;
}

} // namespace

WelcomePage::WelcomePage(QAction *runDemo, QAction *newConnection, QAction *createTable, QAction *importFile,
                         QAction *newDesign, QMenu *sampleDesigns) {
    setObjectName("welcome");
    auto *cards = new QHBoxLayout;
    cards->setSpacing(grid::margin);
    cards->addWidget(wayToBegin("flame", tr("See a hotspot"),
                                tr("The same phone calls go live into two tables with different row keys. See why "
                                   "one of them gets hot."),
                                button("welcomeDemo", tr("Run the demo"), ButtonRole::Primary), runDemo),
                     1);
    cards->addWidget(wayToBegin("server", tr("Open a cluster"),
                                tr("Type its ZooKeeper hosts, or choose its hbase-site.xml. It starts read-only."),
                                button("welcomeConnect", tr("Connect…")), newConnection),
                     1);
    cards->addWidget(wayToBegin("table", tr("Create a table"),
                                tr("Choose its families and pre-split it. You see the regions and the shell command "
                                   "before it runs."),
                                button("welcomeCreate", tr("New table…")), createTable),
                     1);
    cards->addWidget(wayToBegin("import", tr("Load your data"),
                                tr("Import CSV, TSV, JSON Lines or a database’s table. You can drop a file on "
                                   "this window."),
                                button("welcomeImport", tr("Import a file…")), importFile),
                     1);

    auto *titles = new QVBoxLayout;
    titles->setSpacing(2);
    titles->addWidget(heading(QStringLiteral("RegionLens"), 24));
    titles->addWidget(dimLabel(tr("See what is in an HBase table, and where it is hot.")));
    auto *top = new QHBoxLayout;
    top->setSpacing(grid::margin);
    top->addWidget(new IconLabel(logo(), 56));
    top->addLayout(titles, 1);

    auto *column = new QWidget;
    column->setMaximumWidth(960);
    auto *lines = new QVBoxLayout(column);
    lines->setContentsMargins({});
    lines->setSpacing(grid::section);
    lines->addStretch(3);
    lines->addLayout(top);
    auto *ways = new QVBoxLayout;
    lines->addLayout(ways);
    ways->setSpacing(grid::margin);
    ways->addLayout(cards);
    ways->addWidget(wayToKeyLab(newDesign, sampleDesigns));
    lines->addWidget(paragraph(
        tr("Your tables appear at the left. Ctrl+K finds any table or action, and Ctrl+T opens the HBase shell."),
        Tone::Dim));
    lines->addStretch(4);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(grid::section, grid::gap, grid::section, grid::gap);
    layout->addStretch();
    layout->addWidget(column, 1);
    layout->addStretch();
}

} // namespace rl

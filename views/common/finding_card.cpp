#include "views/common/finding_card.h"

#include "views/common/findings_pane.h"
#include "views/common/format.h"
#include "views/common/heatmap_widget.h"
#include "views/common/prose.h"

#include <QBoxLayout>
#include <QMouseEvent>

namespace rl {
namespace {

/// The width of a card's text in the side panel, beside a scroll bar.
constexpr int textWidth = 220;

bool isOfRegion(const Finding &finding) {
    const FindingKind kind = finding.kind;
    return kind == FindingKind::HotRange || kind == FindingKind::HotRow || kind == FindingKind::Sequential ||
           kind == FindingKind::MovingHotspot || kind == FindingKind::SkewedRanges;
}

/// Lets a line break inside a key that is too long for one.
QString breakable(const QString &text) {
    constexpr int longestWord = 26;
    QString result;
    int length = 0;
    for (const QChar letter : text) {
        length = letter.isSpace() ? 0 : length + 1;
        if (length > longestWord && !letter.isLowSurrogate()) {
            result += QChar(u'\u200B');
            length = 1;
        }
        result += letter;
    }
    return result;
}

} // namespace

QString formatSeverity(Severity severity) {
    return severity == Severity::Critical  ? FindingCard::tr("Critical")
           : severity == Severity::Warning ? FindingCard::tr("Warning")
                                           : FindingCard::tr("Note");
}

FindingCard::FindingCard(QWidget *parent)
    : Card(parent), m_severity(heading({}, 12)), m_title(heading({}, 14)), m_message(paragraph()),
      m_open(button("openFinding", tr("What to do"), ButtonRole::Link)), m_details(new QWidget),
      m_fix(paragraph({}, Tone::Dim)), m_placeTitle(dimLabel()), m_region(monoLabel()), m_figures(paragraph()),
      m_show(button("showOnMap", tr("Show on the map"), ButtonRole::Link)), m_place(makePlace()),
      m_cure(button("runCure", {}, ButtonRole::Primary)),
      m_splits(button("useSplits", tr("Use the suggested splits"), ButtonRole::Primary)),
      m_keyLab(button("tryInKeyLab", tr("Try in key lab"))), m_browse(button("browseRows", tr("Browse rows"))) {
    setObjectName("finding");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_title->setObjectName("findingTitle");
    m_title->setWordWrap(true);

    auto *details = new QVBoxLayout(m_details);
    details->setContentsMargins({});
    details->setSpacing(grid::gap);
    details->addWidget(m_fix);
    details->addWidget(m_place);
    details->addLayout(makeButtons());
    for (QLabel *label : {m_severity, m_title, m_message})
        body()->addWidget(label);
    body()->addWidget(m_open, 0, Qt::AlignLeft);
    body()->addWidget(m_details);

    connect(m_open, &QPushButton::clicked, this, &FindingCard::openWanted);
    connect(m_show, &QPushButton::clicked, this, &FindingCard::mapWanted);
    connect(m_cure, &QPushButton::clicked, this, &FindingCard::cureWanted);
    connect(m_splits, &QPushButton::clicked, this, &FindingCard::splitsWanted);
    connect(m_keyLab, &QPushButton::clicked, this, &FindingCard::keyLabWanted);
    connect(m_browse, &QPushButton::clicked, this, &FindingCard::browseWanted);
}

QWidget *FindingCard::makePlace() {
    m_region->setObjectName("hotRegion");
    m_region->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_region->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_placeTitle->setFont(Theme::font(12));
    m_figures->setFont(Theme::font(12));
    auto *place = new QWidget;
    auto *lines = new QVBoxLayout(place);
    lines->setContentsMargins({});
    lines->setSpacing(grid::tiny);
    lines->addWidget(divider());
    lines->addSpacing(grid::tiny);
    for (QLabel *label : {m_placeTitle, m_region, m_figures})
        lines->addWidget(label);
    lines->addWidget(m_show, 0, Qt::AlignLeft);
    return place;
}

QLayout *FindingCard::makeButtons() {
    auto *pair = new QHBoxLayout;
    pair->setSpacing(grid::gap);
    pair->addWidget(m_keyLab);
    pair->addWidget(m_browse);
    auto *buttons = new QVBoxLayout;
    buttons->setSpacing(grid::gap);
    buttons->addWidget(m_cure);
    buttons->addWidget(m_splits);
    buttons->addLayout(pair);
    return buttons;
}

void FindingCard::setWords(Tone tone, const QString &state, const QString &title, const QString &message) {
    setTone(m_severity, tone);
    m_severity->setText(QChar(u'●') + (' ' + state));
    m_title->setText(breakable(title));
    m_message->setText(breakable(message));
    setAccessibleName(labelled(state, title));
}

void FindingCard::showWords(Tone tone, const QString &state, const QString &title, const QString &message) {
    setWords(tone, state, title, message);
    m_open->hide();
    m_details->hide();
}

void FindingCard::showFinding(const Finding &finding, const Manner &manner) {
    const QString ended = manner.time.isEmpty() ? tr("Ended") : tr("Ended · as it was at %1").arg(manner.time);
    setWords(finding.past ? Tone::Dim : toneOf(finding.severity),
             finding.past ? ended : formatSeverity(finding.severity), toQString(finding.title),
             toQString(finding.message));
    m_fix->setText(breakable(toQString(finding.fix)));
    showPlace(finding, manner);
    showButtons(finding, manner);
    m_open->setText(finding.past ? tr("Details") : tr("What to do"));
    // The details come first, so that the keyboard's focus moves on into them.
    m_details->setVisible(manner.open);
    m_open->setVisible(!manner.open);
}

void FindingCard::showPlace(const Finding &finding, const Manner &manner) {
    const bool ofRegion = isOfRegion(finding);
    m_place->setVisible(!finding.evidence.empty());
    m_placeTitle->setVisible(ofRegion);
    m_region->setVisible(ofRegion);
    m_figures->setVisible(ofRegion && manner.liveTable);
    if (!ofRegion)
        return;
    m_placeTitle->setText(manner.time.isEmpty() ? tr("Hot region") : tr("Hot region at %1").arg(manner.time));
    // A range that is too long for one line takes two.
    const KeyRange &range = finding.region.range;
    const QString whole = formatKeyRange(range);
    const QFontMetrics metrics = m_region->fontMetrics();
    const auto fitted = [&](const QString &text) { return metrics.elidedText(text, Qt::ElideMiddle, textWidth); };
    m_region->setText(metrics.horizontalAdvance(whole) <= textWidth
                          ? whole
                          : fitted(formatRangeStart(range)) + '\n' + fitted("… " + formatRangeEnd(range)));
    m_region->setToolTip(plainToolTip(whole));
    const QString server = formatServer(finding.region.server);
    const QString rate = formatRate(finding.rate, finding.metric);
    m_figures->setText(breakable(server.isEmpty() ? rate : tr("%1 on %2").arg(rate, server)));
}

void FindingCard::showButtons(const Finding &finding, const Manner &manner) {
    const bool curable = manner.liveTable && !finding.cure.steps.empty();
    m_cure->setVisible(curable);
    m_cure->setEnabled(manner.mayCure);
    m_cure->setText(tr("%1…").arg(toQString(finding.cure.action)));
    m_splits->setVisible(!manner.liveTable && !finding.splits.empty());
    m_keyLab->setVisible(manner.liveTable && finding.metric != Metric::Requests);
    m_browse->setVisible(manner.liveTable && isOfRegion(finding));
    const bool keyFirst = finding.keyAtFault && !finding.past;
    setButtonRole(m_cure, keyFirst ? ButtonRole::Normal : ButtonRole::Primary);
    setButtonRole(m_keyLab, keyFirst ? ButtonRole::Primary : ButtonRole::Normal);
}

void FindingCard::mousePressEvent(QMouseEvent *event) {
    if (event->button() == Qt::LeftButton)
        emit openWanted();
}

} // namespace rl

#include "engine/model/clock.h"
#include "engine/tuning/advice.h"
#include "views/common/format.h"
#include "views/common/widgets.h"
#include "views/common/workspace.h"
#include "views/family/evidence.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace rl {
namespace {

class AdvicePage : public EvidencePage {
    Q_DECLARE_TR_FUNCTIONS(rl::AdvicePage)
public:
    explicit AdvicePage(TuningEvidence *evidence)
        : EvidencePage(evidence,
                       {tr("Advice from the data"), tr("Looks at a sample of the table and at its recorded load.")}),
          m_cards(named(new QScrollArea, "advice", tr("Advice"))) {
        m_cards->setFrameShape(QFrame::NoFrame);
        m_cards->setWidgetResizable(true);
        body()->addWidget(m_cards);
    }

private:
    Scope scope() const override { return Scope::Table; }

    Request work() override {
        const auto advise = [sample = evidence().sample(), table = evidence().stored(),
                             recorder = evidence().workspace()->recorder()](Connection &, const Task &task) {
            return tuning::advise(
                table, *sample, recorder ? tuning::unreadFor(*recorder, table.name, Clock::system()->now(), task) : 0);
        };
        return evidence().workspace()->read(
            this, advise, [this](const std::vector<tuning::Advice> &all) { showAdvice(all); },
            [this](const Error &error) { fail(error); });
    }

    void showAdvice(const std::vector<tuning::Advice> &all) {
        showBody();
        if (all.empty()) {
            return m_cards->setWidget(new EmptyState("success", tr("Nothing to advise"),
                                                     tr("No sign of too many families or columns, long names, families "
                                                        "of very unequal size or an idle cache.")));
        }
        auto *list = new QWidget;
        auto *column = new QVBoxLayout(list);
        column->setContentsMargins({});
        column->setSpacing(grid::gap);
        for (const tuning::Advice &advice : all)
            column->addWidget(cardOf(advice));
        column->addStretch();
        m_cards->setWidget(list);
    }

    QWidget *cardOf(const tuning::Advice &advice) {
        QLabel *name = paragraph(toQString(advice.title));
        name->setFont(Theme::font(13, QFont::DemiBold));
        auto *title = new QHBoxLayout;
        title->addWidget(new IconLabel(icon("warning", Tone::Warn)));
        title->addWidget(name, 1);
        if (!advice.fix.empty()) {
            const bool aboutCache = advice.kind == tuning::Advice::Kind::IdleCache;
            QPushButton *fix =
                button("followAdvice", aboutCache ? tr("Turn the cache off") : tr("Use FAST_DIFF"), ButtonRole::Link);
            fix->setAutoDefault(false);
            connect(fix, &QPushButton::clicked, this,
                    [this, advice] { emit evidence().suggested(advice.family, advice.fix); });
            title->addWidget(fix);
        }
        auto *card = new Card;
        card->body()->setSpacing(grid::tiny);
        card->body()->addLayout(title);
        card->body()->addWidget(paragraph(toQString(advice.detail), Tone::Dim));
        return card;
    }

    QScrollArea *m_cards;
};

} // namespace

EvidencePage *makeAdvicePage(TuningEvidence *evidence) {
    return new AdvicePage(evidence);
}

} // namespace rl

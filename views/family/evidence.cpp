#include "views/family/evidence.h"

#include "views/common/banner.h"
#include "views/common/format.h"
#include "views/common/widgets.h"
#include "views/common/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

namespace rl {
namespace {

QString describe(const tuning::TableSample &sample) {
    const QString rows = formatCount(static_cast<std::int64_t>(sample.rows));
    if (sample.whole)
        return EvidencePage::tr("The sample is the whole table: %1 rows, %2.").arg(rows, formatSize(sample.bytes()));
    return EvidencePage::tr("The sample: %1 rows, %2, from %3 of %4 regions.")
        .arg(rows, formatSize(sample.bytes()), formatCount(static_cast<std::int64_t>(sample.regionsRead)),
             formatCount(static_cast<std::int64_t>(sample.regions)));
}

} // namespace

void TuningEvidence::setSubject(const TableDescriptor &stored, const std::optional<FamilyDescriptor> &proposed) {
    if (stored == m_stored && proposed == m_proposed)
        return;
    const bool altered = stored != m_stored;
    m_stored = stored;
    m_proposed = proposed;
    if (altered)
        forget();
    else
        emit changed();
}

void TuningEvidence::want() {
    if (m_sample || m_error || m_sampling.isRunning())
        return;
    const auto read = [table = m_stored.name](Connection &connection, const Task &task) {
        return std::make_shared<const tuning::TableSample>(tuning::sampleTable(
            connection, table, tuning::usualSampleBytes, task, [&](std::uint64_t done, std::uint64_t all) {
                task.progress(static_cast<std::int64_t>(done), static_cast<std::int64_t>(all));
            }));
    };
    m_sampling = m_workspace->read(
        this, read,
        [this](std::shared_ptr<const tuning::TableSample> sample) {
            m_sample = std::move(sample);
            emit changed();
        },
        [this](const Error &error) {
            m_error = error;
            emit changed();
        });
}

void TuningEvidence::forget() {
    m_sampling.cancel();
    m_sample.reset();
    m_error.reset();
    emit changed();
}

EvidencePage::EvidencePage(TuningEvidence *evidence, Words words)
    : m_evidence(evidence), m_words(std::move(words)), m_wanted(m_words.action.isEmpty()), m_banner(new Banner),
      m_pages(new QStackedWidget), m_empty(new EmptyState("search", m_words.title, m_words.hint)),
      m_start(m_empty->addButton(m_words.objectName, m_words.action, ButtonRole::Primary)), m_body(new QVBoxLayout),
      m_source(dimLabel()), m_progress(named(new QProgressBar, "pageProgress", tr("Working"))),
      m_stop(button("stopPage", tr("Stop"), ButtonRole::Link)),
      m_again(button("sampleAgain", tr("Sample again"), ButtonRole::Link)) {
    m_source->setFont(Theme::font(12));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(140);
    auto *page = new QWidget;
    page->setLayout(m_body);
    m_body->setContentsMargins({});
    m_body->setSpacing(grid::gap);
    m_pages->addWidget(m_empty);
    m_pages->addWidget(page);

    auto *footer = new QHBoxLayout;
    footer->addStrut(grid::control);
    footer->addWidget(m_source, 1);
    footer->addWidget(m_progress);
    footer->addWidget(m_stop);
    footer->addWidget(m_again);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(grid::tiny);
    column->addWidget(m_banner);
    column->addWidget(m_pages, 1);
    column->addLayout(footer);

    connect(evidence, &TuningEvidence::changed, this, &EvidencePage::follow);
    connect(m_start, &QPushButton::clicked, this, [this] {
        m_wanted = true;
        // The page keeps the focus that the button is about to lose, until its result can take it.
        setFocus();
        follow();
    });
    connect(m_again, &QPushButton::clicked, evidence, &TuningEvidence::forget);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        if (Job *job = m_evidence->sampling())
            job->stop();
        m_working.stop();
    });
}

void EvidencePage::focusStart() {
    m_start->setFocus();
}

void EvidencePage::showEvent(QShowEvent *event) {
    QWidget::showEvent(event);
    follow();
}

void EvidencePage::follow() {
    const auto &family = m_evidence->proposed();
    const auto &sample = m_evidence->sample();
    const bool sameFamily = scope() == Scope::Table || (family && m_family && family->name == m_family->name);
    if (sample && sample == m_sample && sameFamily && (scope() != Scope::Settings || family == m_family))
        return;
    const bool keepsBody = sample == m_sample && sameFamily && m_pages->currentWidget() != m_empty;
    m_working.cancel();
    m_sample.reset();
    if (!isVisible())
        return;
    m_banner->clear();
    showProgress(nullptr, {});
    if (m_evidence->stored().families.empty())
        return showNote(tr("The table has not been read"), {});
    if (!family && scope() != Scope::Table)
        return showNote(tr("No settings to judge"), tr("A value is wrong, or the family is to be deleted."));
    if (!m_wanted) {
        showNote(m_words.title, m_words.hint);
        return m_start->show();
    }
    if (m_evidence->error())
        return fail(*m_evidence->error());
    if (!sample) {
        m_evidence->want();
        showNote(m_words.title, m_words.hint);
        return showProgress(m_evidence->sampling(), tr("Sampling the table…"));
    }
    if (scope() != Scope::Table && sample->of(family->name).rows.empty())
        return showNote(tr("The sample has no cells of this family"), tr("Write some rows to it, and sample again."));
    if (!keepsBody)
        showNote(m_words.title, m_words.hint);
    m_sample = sample;
    m_family = family;
    m_working = work();
    showProgress(m_working.job(), describe(*sample));
}

void EvidencePage::showNote(const QString &title, const QString &hint) {
    m_start->hide();
    m_empty->setText(title, hint);
    m_pages->setCurrentWidget(m_empty);
}

void EvidencePage::showProgress(Job *job, const QString &what) {
    const auto &sample = m_evidence->sample();
    m_source->setText(job ? what : sample ? describe(*sample) : QString());
    m_progress->setRange(0, 0);
    m_progress->setVisible(job != nullptr);
    m_stop->setVisible(job != nullptr);
    m_again->setVisible(!job && sample);
    if (!job)
        return;
    connect(job, &Job::progressChanged, this, [this, job] {
        if (const Job::Progress progress = job->progress(); progress.total > 0) {
            m_progress->setRange(0, 100);
            m_progress->setValue(static_cast<int>(100 * progress.done / progress.total));
        }
    });
}

void EvidencePage::showBody(QWidget *focus) {
    showProgress(nullptr, {});
    m_pages->setCurrentIndex(1);
    if (hasFocus() && focus)
        focus->setFocus();
    else if (hasFocus())
        focusNextChild();
}

void EvidencePage::fail(const Error &error) {
    m_sample.reset();
    showProgress(nullptr, {});
    showNote(m_words.title, m_words.hint);
    m_banner->showError(error);
    m_banner->setAction(tr("Try again"), [this] {
        if (m_evidence->error())
            m_evidence->forget();
        else
            follow();
    });
}

} // namespace rl

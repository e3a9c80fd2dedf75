#include "views/navigator/check_panel.h"

#include "views/common/format.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QScrollArea>
#include <QTimer>

#include <mutex>

namespace rl {
namespace {

/// Of a hundred region servers that fail alike, the first few are explained.
constexpr int failuresExplained = 3;

class StepLog {
public:
    void add(const CheckStep &step) {
        const std::lock_guard lock(m_mutex);
        m_steps.push_back(step);
    }
    std::vector<CheckStep> steps() {
        const std::lock_guard lock(m_mutex);
        return m_steps;
    }

private:
    std::mutex m_mutex;
    std::vector<CheckStep> m_steps;
};

} // namespace

CheckPanel::CheckPanel(std::function<QString(const std::string &)> titleOf, QWidget *parent)
    : QWidget(parent), m_titleOf(std::move(titleOf)), m_verdict(paragraph()),
      m_progress(named(new QProgressBar, "checkProgress", tr("Testing"))),
      m_scroll(named(new QScrollArea, "checkSteps", tr("Steps of the test"))) {
    m_verdict->setObjectName("checkVerdict");
    m_verdict->hide();
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->hide();
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setWidget(new EmptyState("server", tr("Not tested yet"),
                                       tr("The test follows each step from the host's name to every region server, "
                                          "and shows which one fails. It changes nothing.")));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(grid::inset);
    layout->addWidget(m_verdict);
    layout->addWidget(m_progress);
    layout->addWidget(m_scroll, 1);
}

void CheckPanel::start(const ClusterOptions &options) {
    auto *list = new QWidget;
    m_lines = new QVBoxLayout(list);
    m_lines->setContentsMargins({});
    m_lines->setSpacing(grid::gap);
    m_lines->addStretch();
    m_scroll->setWidget(list);
    m_shown = 0;
    m_failures = 0;

    const auto log = std::make_shared<StepLog>();
    const auto work = [options, log](const Task &task) {
        const auto report = [&](const CheckStep &step) {
            log->add(step);
            task.progress(0, 0);
        };
        checkConnection(options, report, task);
    };
    const auto done = [this, log] {
        const std::vector<CheckStep> steps = log->steps();
        showSteps(steps);
        const auto failed = std::ranges::find_if(steps, [](const CheckStep &step) { return step.error.has_value(); });
        if (failed == steps.end())
            return finish(tr("Connected. Every step passed."), Tone::Good);
        finish(tr("The step “%1” failed.").arg(toQString(failed->name)), Tone::Bad);
        if (!failed->field.empty())
            emit fieldWanted(failed->field);
    };
    m_checking = Request(m_workers.start({}, Origin::Browsing, this, work, done,
                                         [this](const Error &error) { finish(toQString(error), Tone::Bad); }));
    connect(m_checking.job(), &Job::progressChanged, list, [this, log] { showSteps(log->steps()); });
    finish(tr("Testing, for at most %1…").arg(formatDuration(options.timeout.count())), Tone::Text);
}

void CheckPanel::stop() {
    m_checking.cancel();
    finish(tr("Stopped."), Tone::Dim);
}

void CheckPanel::outdate() {
    if (!m_lines)
        return;
    m_checking.cancel();
    finish(tr("The settings have changed. Test again."), Tone::Dim);
}

void CheckPanel::finish(const QString &verdict, Tone tone) {
    m_verdict->setText(verdict);
    m_verdict->setFont(Theme::font(13, QFont::DemiBold));
    setTone(m_verdict, tone);
    m_verdict->show();
    m_progress->setVisible(isRunning());
    emit runningChanged();
}

void CheckPanel::showSteps(const std::vector<CheckStep> &steps) {
    for (; m_shown < steps.size(); ++m_shown)
        addStep(steps[m_shown]);
}

void CheckPanel::addStep(const CheckStep &step) {
    constexpr int nameWidth = 104;
    const QString value = QString::fromStdString(step.value);
    QLabel *name = plainLabel(toQString(step.name));
    name->setMinimumWidth(nameWidth);
    QLabel *found = monoLabel();
    const int room = m_scroll->width() - nameWidth - 3 * grid::margin;
    found->setText(found->fontMetrics().elidedText(value, Qt::ElideMiddle, room));
    found->setToolTip(plainToolTip(value));
    setTone(found, Tone::Dim);

    auto *line = named(new QWidget, step.error ? "failedStep" : "passedStep",
                       (step.error ? tr("%1 failed: %2") : tr("%1 passed: %2")).arg(name->text(), value));
    auto *top = new QHBoxLayout;
    top->setSpacing(grid::gap);
    top->addWidget(new IconLabel(step.error ? icon("error", Tone::Bad) : icon("success", Tone::Good)));
    top->addWidget(name);
    top->addWidget(found, 1);
    auto *layout = new QVBoxLayout(line);
    layout->setContentsMargins({});
    layout->setSpacing(grid::gap);
    layout->addLayout(top);
    m_lines->insertWidget(m_lines->count() - 1, line);
    if (!step.error || ++m_failures > failuresExplained)
        return;

    auto *cause = new Card;
    QLabel *words = paragraph(toQString(*step.error));
    words->setTextInteractionFlags(Qt::TextSelectableByMouse);
    cause->body()->addWidget(words);
    if (!step.field.empty()) {
        QPushButton *change = button("changeField", tr("Change “%1”").arg(m_titleOf(step.field)), ButtonRole::Link);
        connect(change, &QPushButton::clicked, this, [this, key = step.field] { emit fieldWanted(key); });
        cause->body()->addWidget(change, 0, Qt::AlignLeft);
    }
    layout->addWidget(cause);
    if (m_failures == 1)
        QTimer::singleShot(std::chrono::milliseconds(50), line, [this, line] { m_scroll->ensureWidgetVisible(line); });
}

} // namespace rl

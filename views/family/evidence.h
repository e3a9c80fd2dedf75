#pragma once

#include "engine/tuning/sample.h"
#include "views/common/jobs.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QStackedWidget;
class QVBoxLayout;

namespace rl {

class Banner;
class EmptyState;
class Workspace;

/// What the tuning dialog's pages go by: the table as stored, the family being edited, and one sample of the cells.
class TuningEvidence : public QObject {
    Q_OBJECT
public:
    TuningEvidence(Workspace *workspace, QObject *parent) : QObject(parent), m_workspace(workspace) {}

    Workspace *workspace() const { return m_workspace; }
    const TableDescriptor &stored() const { return m_stored; }
    /// Nothing while a value is wrong, or the family is to be deleted.
    const std::optional<FamilyDescriptor> &proposed() const { return m_proposed; }
    void setSubject(const TableDescriptor &stored, const std::optional<FamilyDescriptor> &proposed);

    /// Null until it has been read.
    const std::shared_ptr<const tuning::TableSample> &sample() const { return m_sample; }
    /// Why the sample could not be read.
    const std::optional<Error> &error() const { return m_error; }
    Job *sampling() const { return m_sampling.isRunning() ? m_sampling.job() : nullptr; }
    /// Starts to read the sample, unless it is there, is being read, or has failed.
    void want();
    void forget();

signals:
    void changed();
    /// A page offers these settings of a family to the editor.
    void suggested(const rl::Bytes &family, const rl::Properties &values);

private:
    Workspace *m_workspace;
    TableDescriptor m_stored;
    std::optional<FamilyDescriptor> m_proposed;
    std::shared_ptr<const tuning::TableSample> m_sample;
    std::optional<Error> m_error;
    Request m_sampling;
};

/// A page that works something out from the evidence, and again whenever that changes while the page is on show.
class EvidencePage : public QWidget {
    Q_OBJECT
public:
    /// With `action`, the page waits until that button, named `objectName`, is pressed.
    struct Words {
        QString title;
        QString hint;
        QString action;
        QString objectName;
    };
    EvidencePage(TuningEvidence *evidence, Words words);

    /// Gives the keyboard to that button.
    void focusStart();

protected:
    /// What a page's result depends on, besides the sample.
    enum class Scope { Table, Family, Settings };
    virtual Scope scope() const { return Scope::Settings; }
    /// Starts the work on a worker, and gives its outcome to showBody() or fail().
    virtual Request work() = 0;

    TuningEvidence &evidence() const { return *m_evidence; }
    QVBoxLayout *body() const { return m_body; }
    /// If the user started the work by keyboard, that passes on to `focus`, or else to the first control.
    void showBody(QWidget *focus = nullptr);
    void fail(const Error &error);
    void showEvent(QShowEvent *event) override;

private:
    void follow();
    void showNote(const QString &title, const QString &hint);
    void showProgress(Job *job, const QString &what);

    TuningEvidence *m_evidence;
    Words m_words;
    bool m_wanted;
    /// What the result on show, or the work under way, stands on.
    std::shared_ptr<const tuning::TableSample> m_sample;
    std::optional<FamilyDescriptor> m_family;

    Banner *m_banner;
    QStackedWidget *m_pages;
    EmptyState *m_empty;
    QPushButton *m_start;
    QVBoxLayout *m_body;
    QLabel *m_source;
    QProgressBar *m_progress;
    QPushButton *m_stop;
    QPushButton *m_again;
    Request m_working;
};

EvidencePage *makeMeasurePage(TuningEvidence *evidence);
EvidencePage *makeSweepPage(TuningEvidence *evidence);
EvidencePage *makeVersionsPage(TuningEvidence *evidence);
EvidencePage *makeAdvicePage(TuningEvidence *evidence);

} // namespace rl

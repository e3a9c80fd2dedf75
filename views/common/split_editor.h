#pragma once

#include "views/common/jobs.h"
#include "views/common/split_result.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;
class QStackedWidget;
class QTabBar;
class QTableView;
class QToolButton;
class QVBoxLayout;

namespace rl {

class Banner;
class ByteEdit;
class SplitHistogram;
class SplitStrip;
namespace keys {
struct Design;
class KeyHistogram;
} // namespace keys

/// Takes a table's splits in any of HBase's ways, and draws and lists the regions that they make.
/// With a sample of keys it draws their histogram, on which boundaries can be dragged.
/// Files are read and keys worked out on a worker, where the newest input wins.
class SplitEditor : public QWidget {
    Q_OBJECT
public:
    /// In the order of the editor's tabs.
    enum class Way { Keys, File, Algorithm, Range, Pattern };

    /// Folded keeps the inputs and the list behind a button, and leaves the sample and undo to its owner.
    enum class Form { Whole, Folded };

    explicit SplitEditor(Form form = Form::Whole, QWidget *parent = nullptr);

    /// Never null. While isPending(), it is that of earlier input.
    const std::shared_ptr<const SplitResult> &result() const { return m_result; }
    bool isPending() const { return m_delay.isActive() || m_request.isRunning(); }

    /// Shows these as typed keys.
    void setKeys(const std::vector<Bytes> &keys);
    /// Shows the plan in its own way. It emits no edited().
    void setPlan(const SplitPlan &plan);
    /// The latest that was set or that the user's input came to. Wrong input leaves it as it was.
    const SplitPlan &plan() const { return m_plan; }
    /// The sample's keys are those of the design, which is valid. Both may be null.
    void setSample(std::shared_ptr<const keys::Design> design, std::shared_ptr<const keys::KeyHistogram> sample);
    /// How many regions "Suggest splits" makes, until the user says otherwise.
    void setUsualRegions(int regions);
    /// Moves the focus to the input, and shows its message again.
    void showProblem();

signals:
    /// result() now answers the input.
    void changed();
    /// The user has changed plan(): in the inputs if `typed`, else in one step.
    void edited(bool typed);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *keysPage();
    QWidget *filePage();
    QWidget *algorithmPage();
    QWidget *rangePage();
    QWidget *patternPage();
    ByteEdit *keyField(const QString &objectName, const QString &label, BytesView key);
    QSpinBox *numberField(const QString &objectName, const QString &label, int least, int most, int value);
    void chooseFile();

    Way way() const;
    /// Captures the input by value.
    std::function<SplitResult()> work() const;
    void inputChanged();
    void evaluate();
    void fillInputs();
    void present(SplitResult result, bool typed = false);
    void showMessage();
    void showSummary();
    void markRepeatedLines();

    void addSampleControls(QHBoxLayout *title, QVBoxLayout *column);
    void showSample();
    void showUnreachable(const std::vector<int> &regions);
    void chooseSample();
    void suggest();
    void useKeys(std::vector<Bytes> keys);
    void travel(std::vector<SplitPlan> &from, std::vector<SplitPlan> &to);

    Form m_form;
    QWidget *m_inputs;
    QTabBar *m_ways;
    QStackedWidget *m_pages = nullptr;
    QPlainTextEdit *m_keys = nullptr;
    QLineEdit *m_file = nullptr;
    QComboBox *m_algorithm = nullptr;
    QSpinBox *m_algorithmRegions = nullptr;
    ByteEdit *m_rangeStart = nullptr;
    ByteEdit *m_rangeEnd = nullptr;
    QSpinBox *m_rangeRegions = nullptr;
    ByteEdit *m_patternFirst = nullptr;
    ByteEdit *m_patternLast = nullptr;
    QSpinBox *m_patternStep = nullptr;

    QLabel *m_summary;
    QPushButton *m_editAsKeys;
    SplitStrip *m_strip;
    QTableView *m_list;
    SplitRegionModel *m_regions;
    Banner *m_banner;

    QWidget *m_sampleArea = nullptr;
    SplitHistogram *m_histogram = nullptr;
    QSpinBox *m_wanted = nullptr;
    QPushButton *m_suggest = nullptr;
    QPushButton *m_chooseSample = nullptr;
    QToolButton *m_undo = nullptr;
    QLabel *m_reach = nullptr;
    std::shared_ptr<const keys::Design> m_design;
    std::shared_ptr<const keys::KeyHistogram> m_sample;

    SplitPlan m_plan;
    std::vector<SplitPlan> m_past;
    std::vector<SplitPlan> m_future;
    bool m_filling = false;

    std::shared_ptr<const SplitResult> m_result = std::make_shared<SplitResult>();
    QTimer m_delay;
    Workers m_workers;
    Request m_request;
    Request m_reaching;
    Request m_sampling;
};

} // namespace rl

#include "app/window_keeper.h"
#include "tests/app/window.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QTableView>

using namespace rl;
using namespace rl::test;

namespace {

/// The program as main() runs it, with a table in front.
class Program {
public:
    Program() : m_keeper({.interpreter = programPath("regionlens").toStdString()}) { settle(); }

    MainWindow *window() const { return m_keeper.window(); }
    Workspace *workspace() const { return window()->workspaces().at(0); }
    QString firstMenu() const { return window() ? window()->menuBar()->actions().at(0)->text() : QString(); }
    QTabBar *tabs() const { return child<QTabBar>(window(), "tabs"); }
    void trigger(const char *action) const { window()->findChild<QAction *>(action)->trigger(); }
    bool isChosen(const char *action) const { return window()->findChild<QAction *>(action)->isChecked(); }

    /// Waits for a window in that language whose store is open.
    [[nodiscard]] bool becomes(const QString &menu) const {
        if (!waitFor([&] { return firstMenu() == menu; }))
            return false;
        settle();
        return true;
    }

private:
    void settle() const {
        show(window(), {1280, 720});
        if (!waitFor([&] { return workspace()->state() == Workspace::State::Open && workspace()->workers().isIdle(); }))
            qFatal("the store never opened");
    }

    WindowKeeper m_keeper;
};

constexpr const char *english = "&File";
constexpr const char *chinese = "文件(&F)";

} // namespace

class LanguageSwitchTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;
    std::optional<Program> m_program;

    void restart() {
        m_program.reset();
        Workers::waitUntilClosed();
        m_program.emplace();
    }

private slots:
    void init() {
        m_home.emplace();
        {
            const Window window;
            window.createTable("t");
            window.clickInTree("t");
        }
        restart();
        QVERIFY(waitFor([&] { return m_program->tabs()->count() == 1; }));
    }
    void cleanup() {
        m_program.reset();
        Workers::waitUntilClosed();
        qunsetenv("LANGUAGE");
        setLanguage(Language::English);
    }

    void theWindowFollowsTheLocaleUntilToldOtherwise() {
        QCOMPARE(m_program->firstMenu(), english);
        qputenv("LANGUAGE", "zh_CN");
        restart();
        QCOMPARE(m_program->firstMenu(), chinese);
        QVERIFY(m_program->isChosen("languageSystem"));
        m_program->trigger("languageEnglish");
        QVERIFY(m_program->becomes(english));
        restart();
        QCOMPARE(m_program->firstMenu(), english);
        m_program->trigger("languageSystem");
        QVERIFY(m_program->becomes(chinese));
    }

    void aSwitchKeepsTheTabsAndReachesQtAndTheEngine() {
        m_program->trigger("languageChinese");
        QVERIFY(m_program->becomes(chinese));
        QVERIFY(m_program->isChosen("languageChinese"));
        QVERIFY(waitFor([&] { return m_program->tabs()->tabText(0) == "t"; }));
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().at(0)->text(), "取消");
        const auto error =
            errorOf([&] { m_program->workspace()->connection()->describeTable(TableName::parse("u"), {}); });
        QVERIFY(error && QString::fromStdString(error->text().translated()).contains("不存在"));
    }

    void stagedEditsPutTheSwitchOff() {
        auto *grid = child<QTableView>(m_program->window(), "grid");
        QVERIFY(waitFor([&] { return grid->model()->index(0, 1).data() == "value"; }));
        doubleClickItem(grid, grid->model()->index(0, 1));
        type(grid, "cellEditor", "edited\n");
        QVERIFY(waitFor([&] { return grid->model()->index(0, 1).data() == "edited"; }));
        m_program->trigger("languageChinese");
        QVERIFY(waitFor([&] { return bannerText(m_program->window()).contains("at the next start"); }));
        QCOMPARE(m_program->firstMenu(), english);
        QCOMPARE(grid->model()->index(0, 1).data(), "edited");
        restart();
        QCOMPARE(m_program->firstMenu(), chinese);
    }

    void theActivityLogIsNotClearedUnasked() {
        m_program->workspace()->run(command::CreateTable{TableDescriptor({.name = "logged"}, {FamilyDescriptor("f")})});
        QVERIFY(waitFor([&] { return m_program->workspace()->workers().isIdle(); }));
        m_program->trigger("languageChinese");
        VERIFY_HOLDS(visibleText(opened<ConfirmDialog>()), "The activity log of Local");
    }

    void aRunningJobIsNotStoppedUnasked() {
        const QPointer<Job> job = m_program->workspace()->start(
            "Waiting", this, [](Connection &, const Task &task) { task.pause(std::chrono::minutes(5)); }, [] {},
            [](const Error &) {});
        m_program->trigger("languageChinese");
        QVERIFY(visibleText(opened<ConfirmDialog>()).contains("Waiting"));
        click(opened<ConfirmDialog>(), "cancel");
        QCoreApplication::processEvents();
        QVERIFY(job && !job->isStopping());
        QCOMPARE(m_program->firstMenu(), english);
        m_program->trigger("languageChinese");
        confirm();
        QVERIFY(m_program->becomes(chinese));
    }
};

RL_TEST(LanguageSwitchTest);
#include "language_switch_test.moc"

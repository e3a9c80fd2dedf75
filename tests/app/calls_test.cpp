// Call records, from a file to their minutes.
#include "engine/keys/design_file.h"
#include "tests/app/window.h"
#include "tests/support/local_store.h"
#include "views/transfer/import_dialog.h"

#include <QProcess>
#include <QTableView>

using namespace rl;
using namespace rl::test;

class CallsTest : public QObject {
    Q_OBJECT
private slots:
    void importedByTheDesignTheFourQuestionsGetTheirMinutes() {
        const Home home;
        const Window window;
        const TableName table = TableName::parse("calls");
        keys::saveDesign(home.path("calls.yaml").toStdString(), keys::sampleDesign("calls"));
        // On the 5th and the 20th of each month from December 2020 to January 2022, two phones each make two calls.
        QByteArray file = "Phone,Callee,Time,Minutes,City\n";
        for (QDate month(2020, 12, 1); month < QDate(2022, 2, 1); month = month.addMonths(1)) {
            for (const char *day : {"-05 ", "-20 "}) {
                for (const char *phone : {"13100000965", "13900000457"}) {
                    const QByteArray start =
                        phone + QByteArray(",13500000110,") + month.toString("yyyy-MM").toUtf8() + day;
                    file += start + "09:17:00," + QByteArray::number(month.month()) + ",成都\n" + start +
                            "19:41:00,24,Beijing\n";
                }
            }
        }
        writeFile(home.path("calls.csv"), file + "13100000965,13500000110,yesterday,3,Beijing\n");

        click(window.get(), "importFileButton");
        auto *dialog = opened<ImportDialog>();
        click(dialog, "chooseFile");
        pickFile(home.path("calls.csv"));
        QVERIFY(waitFor([&] { return child(dialog, "keyColumn")->isEnabled(); }));
        choose(dialog, "keyColumn", "By a key design file…");
        pickFile(home.path("calls.yaml"));
        QVERIFY(waitFor([&] { return visibleText(dialog).contains("Line 114: In the field 'time'"); }));
        screenshot(dialog, "import-by-design");
        click(dialog, "import");
        click(dialog, "close");
        QCOMPARE(window.connection().regions(table, {}).size(), 301U);

        auto *grid = child<QTableView>(window.get(), "grid");
        const auto label = [&](const char *name) { return child<QLabel>(window.get(), name)->text(); };
        type(window.get(), "field_phone", "13100000965");
        for (const auto &[time, cost, total] :
             {std::tuple{"2021-03-05 19:41:00", "Cost: get", "1 row · sum of c:minutes: 24"},
              {"2021-03-05", "Cost: 1 scan", "2 rows · sum of c:minutes: 27"},
              {"2021-03", "Cost: 1 scan", "4 rows · sum of c:minutes: 54"},
              {"2021", "Cost: 12 scans, merged in order", "48 rows · sum of c:minutes: 732"}}) {
            type(window.get(), "field_time", QString(time) + '\n');
            window.settle();
            QCOMPARE(label("queryPlan"), cost);
            QCOMPARE(label("countText"), total);
        }
        QStringList times;
        for (int row = 0; row < grid->model()->rowCount(); ++row)
            times << grid->model()->index(row, 2).data().toString();
        QVERIFY(times.first().startsWith("2021-01-05") && std::ranges::is_sorted(times));
        screenshot(window.get(), "calls-in-a-year");

        // The next file goes by the design that the table now has.
        writeFile(home.path("more.csv"), "time;phone;minutes\n2021/7/1 8:00;13100000965;268\n");
        window.chooseInContextMenu("calls", "importFile");
        dialog = opened<ImportDialog>();
        click(dialog, "chooseFile");
        pickFile(home.path("more.csv"));
        click(dialog, "import");
        click(dialog, "close");
        QVERIFY(waitFor([&] { return label("countText") == "49 rows · sum of c:minutes: 1000"; }));

        // The logged lines give the same rows.
        LocalStore copy;
        copy.close();
        for (const QString &line : window.workspace()->activity().split('\n').filter("# regionlens-cli")) {
            QProcess::execute("sh",
                              {"-c", "\"$0\" --data \"$1\" >/dev/null 2>&1 " + line.mid(line.indexOf("import calls")),
                               programPath("regionlens-cli"), copy.path().c_str()});
        }
        copy.reopen();
        const auto sameValues = [](const Row &a, const Row &b) {
            return a.key == b.key && std::ranges::equal(a.cells, b.cells, {}, &Cell::value, &Cell::value);
        };
        QVERIFY(std::ranges::equal(copy.rows(table), window.connection().scan(table, {}, {})->readAll({}), sameValues));
    }
};

RL_TEST(CallsTest);
#include "calls_test.moc"

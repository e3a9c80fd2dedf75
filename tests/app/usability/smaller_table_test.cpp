// From a table's size to less than half of it, by measurement and by keyboard alone.
#include "tests/app/window.h"
#include "tests/views/support/keyboard.h"
#include "views/common/format.h"
#include "views/family/family_dialog.h"

#include <QTableWidget>

using namespace rl;
using namespace rl::test;
using namespace rl::test::keyboard;

class SmallerTableTest : public QObject {
    Q_OBJECT
private slots:
    void theMeasuredSettingsHalveIt() {
        const Home home;
        const Window window;
        const TableName table = window.createTable("orders", {"48001000"});
        std::vector<Mutation> orders;
        for (int order = 0; order < 2000; ++order) {
            orders.emplace_back(std::to_string(48'000'000 + order))
                .put("f", "customer", std::to_string(order * 7919 % 9000))
                .put("f", "status", order % 5 == 0 ? "refunded" : "paid");
        }
        window.connection().batch(table, orders, {});
        window.connection().flush(table, {}, {});
        const auto size = [&] {
            const std::vector<RegionLoad> regions = window.connection().regionLoads(table, {});
            return regions.at(0).storeFileBytes + regions.at(1).storeFileBytes;
        };
        const auto pageShowsSize = [&] { return visibleText(window.get()).contains(formatSize(size()) + " on disk"); };
        const std::uint64_t before = size();

        press("Ctrl+K");
        write("orders\n");
        press("Ctrl+4");
        QVERIFY(waitFor(pageShowsSize));
        screenshot(window.get(), "smaller-families");
        push("shrinkFamily");
        auto *dialog = opened<FamilyDialog>();
        show(dialog);
        QVERIFY(waitFor([&] { return child(dialog, "findBest")->hasFocus(); }));
        press("Return");
        const auto *candidates = child<QTableWidget>(dialog, "candidates");
        QVERIFY(QTest::qWaitFor([&] { return candidates->hasFocus(); }, 240'000));
        screenshot(dialog, "smaller-candidates");
        press("Down");
        QCOMPARE(candidates->item(candidates->currentRow(), 0)->text(), "Smallest");
        const int promised = candidates->item(candidates->currentRow(), 5)->text().chopped(1).toInt();
        QVERIFY(promised > 0 && promised < 50);
        press("Return");
        QVERIFY(child(dialog, "differences")->isVisible());
        press("Return");

        QVERIFY(waitFor([&] { return dialog->banner()->text().startsWith("Applied"); }));
        push("bannerAction");
        push("confirm");
        QVERIFY(waitFor([&] { return visibleText(opened<ConfirmDialog>()).contains("The trial region is done"); }));
        push("confirm");
        QVERIFY(waitFor([&] { return dialog->banner()->text().startsWith("Compacted"); }));
        screenshot(dialog, "smaller-compacted");
        QVERIFY(dialog->banner()->text().endsWith(
            QString("They took %1 and now take %2.").arg(formatSize(before), formatSize(size()))));
        QVERIFY(std::abs(static_cast<int>(100 * size() / before) - promised) <= 5);
        press("Return");
        QVERIFY(waitFor(pageShowsSize));
    }
};

RL_TEST(SmallerTableTest);
#include "smaller_table_test.moc"

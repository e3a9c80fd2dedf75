#pragma once

#include "tests/app/window.h"
#include "views/keylab/key_lab_view.h"
#include "views/keylab/part_row.h"

#include <QMenu>

namespace rl::test {

/// The lab that is in front.
struct Lab {
    explicit Lab(const Window &window) {
        const auto find = [&] {
            for (KeyLabView *each : window.get()->findChildren<KeyLabView *>())
                view = each->isVisible() && each->isEnabled() ? each : view;
            return view != nullptr;
        };
        if (!waitFor(find))
            qFatal("No lab came to the front. %s", qPrintable(bannerText(window.get())));
    }

    const keys::Design &design() const { return view->document().design(); }
    void settle() const {
        if (!QTest::qWaitFor([this] { return !view->predictor().isBusy() && view->workers().isIdle(); }, 240'000))
            qFatal("The lab never came to rest");
        QTest::qWait(0);
    }
    const keys::Prediction &prediction() const {
        settle();
        if (view->predictor().error())
            qFatal("%s", view->predictor().error()->what());
        return view->predictor().outcome()->prediction;
    }
    QString label(const QString &name) const {
        settle();
        return child<QLabel>(view, name)->text();
    }
    /// "time user"
    QString parts() const {
        QStringList titles;
        for (const keys::KeyPart &part : design().key)
            titles << QString::fromStdString(part.title());
        return titles.join(' ');
    }
    Bytes sampleKey() const {
        settle();
        return view->findChild<keylab::SampleKeys *>()->keys().at(0).key;
    }
    void turnTo(const QString &page) const { choose(view, "labPages", page); }
    void addPart(keys::KeyPart::Kind kind) const {
        click(view, "addPart");
        clickAction(opened<QMenu>(), QStringLiteral("addKind%1").arg(static_cast<int>(kind)));
        settle();
    }
    void dragPart(int from, int to) const {
        QWidget *card = child(view, QStringLiteral("part%1").arg(from));
        const QRect target = child(view, QStringLiteral("part%1").arg(to))->geometry();
        const QPoint grip = card->rect().center();
        const QPoint end((to < from ? target.left() : target.right() - card->width()) + grip.x(), target.center().y());
        QTest::mousePress(card, Qt::LeftButton, {}, grip);
        QTest::mouseMove(card, card->mapFromParent(end));
        QTest::mouseRelease(card, Qt::LeftButton, {}, card->mapFromParent(end));
    }

    KeyLabView *view = nullptr;
};

/// With fewer records, which a loaded machine simulates soon.
inline Lab newDesign(const Window &window) {
    window.press("Ctrl+Shift+N");
    const Lab lab(window);
    lab.turnTo("Data");
    type(lab.view, "sourceRecords", "5000\n");
    lab.turnTo("Key");
    return lab;
}

inline Lab openSample(const Window &window, const QString &id) {
    click(window.get(), "welcomeSamples");
    clickAction(opened<QMenu>(), "sample-" + id);
    return Lab(window);
}

} // namespace rl::test

#include "tests/app/wording.h"

#include "views/common/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPaintEngine>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextDocumentFragment>

namespace rl::test {
namespace {

/// Keeps the words that a widget paints, and draws nothing.
class PaintedWords : public QPaintDevice {
public:
    explicit PaintedWords(QWidget *widget) : m_widget(widget) { widget->render(this); }

    const QStringList &words() const { return m_engine.words; }
    QPaintEngine *paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth:
            return m_widget->width();
        case PdmHeight:
            return m_widget->height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return m_widget->logicalDpiX();
        }
    }

private:
    struct Engine : QPaintEngine {
        Engine() : QPaintEngine(AllFeatures) {}

        void drawTextItem(const QPointF & /*place*/, const QTextItem &item) override {
            if (item.font().families() != Theme::monoFont().families())
                words << item.text();
        }
        bool begin(QPaintDevice * /*device*/) override { return true; }
        bool end() override { return true; }
        Type type() const override { return User; }
        void updateState(const QPaintEngineState & /*state*/) override {}
        void drawPixmap(const QRectF & /*to*/, const QPixmap & /*pixmap*/, const QRectF & /*from*/) override {}
        void drawPath(const QPainterPath & /*path*/) override {}
        using QPaintEngine::drawPolygon;
        void drawPolygon(const QPointF * /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

        QStringList words;
    };

    QWidget *m_widget;
    mutable Engine m_engine;
};

QString plain(const QString &text) {
    return Qt::mightBeRichText(text) ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
}

QStringList textsOf(const QWidget *widget) {
    QStringList texts{widget->accessibleName(), widget->accessibleDescription(), widget->windowTitle(),
                      plain(widget->toolTip())};
    if (qobject_cast<const QLabel *>(widget) || qobject_cast<const QAbstractButton *>(widget))
        texts << plain(widget->property("text").toString());
    for (const char *name : {"placeholderText", "specialValueText", "suffix"})
        texts << widget->property(name).toString();
    for (const QAction *action : widget->actions())
        texts << action->text() << plain(action->toolTip());
    if (const auto *box = qobject_cast<const QComboBox *>(widget)) {
        for (int index = 0; index < box->count(); ++index)
            texts << box->itemText(index);
    } else if (const auto *bar = qobject_cast<const QTabBar *>(widget)) {
        for (int index = 0; index < bar->count(); ++index)
            texts << bar->tabText(index) << plain(bar->tabToolTip(index));
    }
    return texts;
}

bool isBadlyJoined(const QString &text) {
    static const QRegularExpression seam(
        R"(%[1-9](?![0-9A-F])|[。，；：] [^ ·]|[一-龥][,;:.]( |$)|[一-龥] [，。；：（）])");
    return text.contains(seam);
}

bool isCutOff(const QWidget *widget) {
    const auto *label = qobject_cast<const QLabel *>(widget);
    if (label && label->wordWrap())
        return !label->text().isEmpty() && label->height() < label->heightForWidth(label->width());
    return (label || qobject_cast<const QPushButton *>(widget) || qobject_cast<const QCheckBox *>(widget)) &&
           widget->width() < widget->minimumSizeHint().width();
}

} // namespace

bool isEnglish(QString text) {
    static const QRegularExpression terms(
        R"(\b(Major Compaction|Compaction|Region|Master|Handler|Store|Local|Kerberos|Java|Zipf|Put|Get|Scan|Shell)"
        R"(|Phoenix|Excel|Lines|Ruby|Hash|Enter|Esc|Tab|English|Disabled|hbase \w+)\b)");
    static const QRegularExpression prose(R"((?<![\w/.-])[A-Za-z][a-z]+ [a-z]{2,}(?![\w/:=(-])|^[A-Z][a-z]{2,}…?$)");
    return text.replace(terms, "_").remove('&').contains(prose);
}

QStringList faultsOfChinese(QWidget *root) {
    // A new text asks for a new layout, which reaches one more parent with each round of events.
    for (int round = 0; round < 32; ++round)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QStringList faults;
    const auto check = [&](const QString &place, const QStringList &texts) {
        for (const QString &text : texts) {
            if (isEnglish(text))
                faults << "English in " + place + ": " + text;
            else if (isBadlyJoined(text))
                faults << "Badly joined in " + place + ": " + text;
        }
    };
    check("a painting", PaintedWords(root).words());
    for (const QWidget *widget : root->findChildren<QWidget *>() + QList{root}) {
        if (widget->isVisible() || qobject_cast<const QMenu *>(widget))
            check(widget->objectName(), textsOf(widget));
        if (widget->isVisible() && isCutOff(widget))
            faults << "Cut off in " + widget->objectName() + ": " + widget->property("text").toString();
    }
    return faults;
}

} // namespace rl::test

#include "engine/language/language.h"

#include "engine/model/error.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <array>
#include <atomic>

namespace rl {
namespace {

std::atomic<Language> current = Language::English;

/// The first of LC_ALL, that variable and LANG that is set.
QString localeFor(const char *category) {
    for (const char *variable : {"LC_ALL", category, "LANG"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            return qEnvironmentVariable(variable);
    }
    return {};
}

struct Catalogues {
    Catalogues() {
        if (!own.load(":/translations/zh_CN.qm"))
            throw Error(Code::Internal, "The Chinese catalogue cannot be read.");
        // A server may lack Qt's, which hold little but the words of dialogs.
        std::ignore = qt.load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }

    QTranslator own;
    QTranslator qt;
};

Catalogues &chinese() {
    static auto *const catalogues = new Catalogues; // Workers may outlive main().
    return *catalogues;
}

std::string inChinese(const char *pattern) {
    const QString words = chinese().own.translate("Text", pattern);
    return words.isEmpty() ? pattern : words.toStdString();
}

} // namespace

const char *codeOf(Language language) {
    return std::array{"system", "en", "zh_CN"}.at(static_cast<std::size_t>(language));
}

std::optional<Language> languageNamed(std::string_view name) {
    const QString code = QString::fromUtf8(name.data(), std::ssize(name)).toLower();
    const QLocale locale(code);
    if (code == codeOf(Language::System))
        return Language::System;
    if (locale.language() == QLocale::English)
        return Language::English;
    if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript)
        return Language::Chinese;
    return std::nullopt;
}

Language systemLanguage() {
    const QString locale = localeFor("LC_MESSAGES");
    if (locale == "C" || locale == "POSIX")
        return Language::English;
    for (const QString &name : (qEnvironmentVariable("LANGUAGE") + ':' + locale).split(':')) {
        if (const auto language = languageNamed(name.toStdString()); language && language != Language::System)
            return *language;
    }
    return Language::English;
}

Language terminalLanguage() {
    const QString encoding = localeFor("LC_CTYPE").section('.', 1).toLower().remove('-');
    return encoding.isEmpty() || encoding.startsWith("utf8") ? systemLanguage() : Language::English;
}

void setLanguage(Language language) {
    const Language wanted = language == Language::System ? systemLanguage() : language;
    const bool isChinese = wanted == Language::Chinese;
    if (!isChinese && current == Language::English)
        return;
    for (QTranslator *catalogue : {&chinese().qt, &chinese().own}) {
        if (!QCoreApplication::instance())
            break;
        QCoreApplication::removeTranslator(catalogue);
        if (isChinese)
            QCoreApplication::installTranslator(catalogue);
    }
    setTranslator(isChinese ? inChinese : nullptr);
    current = wanted;
}

Language currentLanguage() {
    return current;
}

} // namespace rl

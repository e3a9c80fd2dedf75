#pragma once

#include <optional>
#include <string_view>

namespace rl {

enum class Language { System, English, Chinese };

/// "system", "en" or "zh_CN", for settings and flags.
const char *codeOf(Language language);
/// Takes those codes, and locales such as "zh-cn" or "en_GB.UTF-8". Nothing for a language that we do not speak, which
/// Traditional Chinese is.
std::optional<Language> languageNamed(std::string_view name);

/// English or Chinese: the first that LANGUAGE lists, else that of LC_ALL, LC_MESSAGES or LANG. The locale need not be
/// installed. As with gettext, the locale "C" means English whatever LANGUAGE says.
Language systemLanguage();
/// The same, but English when the locale names another encoding than UTF-8, in which the programs write.
Language terminalLanguage();

/// For the whole process, from the main thread. Text::translated() follows at once. So do tr() and Qt's own words if a
/// QCoreApplication exists; widgets keep the words that they have. Until the first call the language is English.
void setLanguage(Language language);
/// English or Chinese.
Language currentLanguage();

} // namespace rl

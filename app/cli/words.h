#pragma once

#include "engine/language/language.h"
#include "engine/profiles/profile.h"

// What regionlens-cli says to people. What it prints for programs (JSON, CSV, scripts, the shell's answers) does not
// pass through here, and is the same in every language.
#include <functional>

namespace rl::cli {

/// Takes the language of --language, else the locale's.
void chooseLanguage(Language named);

/// A line on standard error, after a tag such as "ERROR: ", which stays as it is.
void tell(const Text &line, std::string_view tag = {});

/// Lines on standard output that sum up a job, as "Rows: 12". Scripts read them, since they have no JSON: so in a pipe
/// or a file they are English, unless --language has named another language.
void summarise(const Text &lines);

/// Runs `print`, which writes a report on standard output, in the language of summaries.
void report(const std::function<void()> &print);

/// The first lines of a prompt.
void greet(const Text &prompt, const Profile &profile, const Text &hint);

} // namespace rl::cli

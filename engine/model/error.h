#pragma once

#include <concepts>
#include <exception>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace rl {

class Error;

/// Words for the user: an English pattern with %1 to %9, kept apart from its arguments so that it can be translated.
/// The pattern is a string literal. An argument is a number, UTF-8 that is never translated (pass keys and values
/// through displayBytes() first), or a Text or an Error, which is translated with the pattern around it. A "%2" within
/// an argument stays as it is.
class Text {
public:
    Text() = default;
    template <std::size_t Size, typename... Arguments>
    explicit Text(const char (&pattern)[Size], const Arguments &...arguments) : m_pattern(pattern) {
        (add(arguments), ...);
    }

    const char *pattern() const { return m_pattern; }

    /// For programs and for files: JSON, scripts, the shell's answers.
    std::string english() const;
    /// For people: in the language of setTranslator(), and English without one.
    std::string translated() const;

private:
    struct Argument {
        std::string verbatim;
        std::shared_ptr<const Text> nested;
    };

    void add(std::string_view verbatim);
    void add(std::integral auto number) { add(std::to_string(number)); }
    void add(const Text &nested);
    void add(const Error &cause);
    std::string fill(std::string_view pattern, std::string (Text::*render)() const) const;

    const char *m_pattern = "";
    std::vector<Argument> m_arguments;
};

/// Gives a pattern's translation, or the pattern itself. Any thread may call it.
using Translator = std::string (*)(const char *pattern);
/// Serves the whole process from now on; null means English.
void setTranslator(Translator translator);

enum class Code {
    InvalidArgument,
    NotFound, ///< A table, namespace, family, region, snapshot, profile or file.
    AlreadyExists,
    WrongState,  ///< A table that is disabled or must be; a namespace that is not empty.
    WrongRegion, ///< The region has split or closed. Back ends retry this themselves.
    ReadOnly,
    PhoenixTable, ///< A raw change to a table that Phoenix maintains. The user may override this.
    Denied,       ///< Authentication failed, or the user lacks a right.
    Unsupported,  ///< This back end or server version cannot do it.
    Locked,       ///< Another process holds the store.
    Damaged,      ///< A file or a reply fails its checksum or breaks its format.
    NewerFormat,  ///< A later release wrote the file. It is left untouched.
    Io,
    DiskFull,
    Unreachable,
    Timeout,
    Stopped,        ///< The caller asked to stop.
    OutcomeUnknown, ///< A write may or may not have been applied.
    Remote,         ///< The server reported a failure that has no code of its own.
    Internal,
};

/// The one exception of the engine: a code for programs, and words that say what failed and what to try.
class Error : public std::exception {
public:
    Error(Code code, Text text);
    template <std::size_t Size, typename... Arguments>
    Error(Code code, const char (&pattern)[Size], const Arguments &...arguments)
        : Error(code, Text(pattern, arguments...)) {}

    Code code() const { return m_code; }
    const Text &text() const { return m_text; }
    /// In English.
    const char *what() const noexcept override { return m_english.c_str(); }

    /// Inside a catch block: the exception being handled, as an Error.
    static Error current();

private:
    Code m_code;
    Text m_text;
    std::string m_english;
};

} // namespace rl

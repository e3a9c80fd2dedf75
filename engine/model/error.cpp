#include "engine/model/error.h"

#include <atomic>

namespace rl {
namespace {

std::atomic<Translator> &currentTranslator() {
    static std::atomic<Translator> translator{nullptr};
    return translator;
}

} // namespace

void setTranslator(Translator translator) {
    currentTranslator() = translator;
}

std::string Text::english() const {
    return fill(m_pattern, &Text::english);
}

std::string Text::translated() const {
    const Translator translate = currentTranslator();
    return translate ? fill(translate(m_pattern), &Text::translated) : english();
}

void Text::add(std::string_view verbatim) {
    m_arguments.push_back({.verbatim = std::string(verbatim)});
}

void Text::add(const Text &nested) {
    m_arguments.push_back({.nested = std::make_shared<const Text>(nested)});
}

void Text::add(const Error &cause) {
    add(cause.text());
}

std::string Text::fill(std::string_view pattern, std::string (Text::*render)() const) const {
    std::string out;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool marker = pattern[at] == '%' && at + 1 < pattern.size();
        const auto index = marker ? static_cast<std::size_t>(pattern[at + 1] - '1') : m_arguments.size();
        if (index < m_arguments.size()) {
            const Argument &argument = m_arguments[index];
            out += argument.nested ? (*argument.nested.*render)() : argument.verbatim;
            ++at;
        } else {
            out += pattern[at];
        }
    }
    return out;
}

Error::Error(Code code, Text text) : m_code(code), m_text(std::move(text)), m_english(m_text.english()) {}

Error Error::current() {
    try {
        throw;
    } catch (const Error &error) {
        return error;
    } catch (const std::bad_alloc &) {
        return {Code::Internal, "There is not enough memory."};
    } catch (const std::exception &other) {
        return {Code::Internal, "Internal error: %1", other.what()};
    }
}

} // namespace rl

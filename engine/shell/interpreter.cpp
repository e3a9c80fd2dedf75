#include "engine/shell/interpreter.h"

#include "engine/model/strings.h"
#include "engine/model/utf8.h"
#include "engine/platform/process.h"
#include "engine/shell/ruby.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace rl::shell {
namespace {

using Type = Message::Type;

/// Cuts a script into statements and runs each as soon as it is whole. So a script may be of any length, though
/// mruby's compiler takes quadratic time, and a program at the other end of a pipe can wait for each answer.
class Script {
public:
    Message feed(const Message &source) {
        const auto feed = static_cast<Feed>(source.number);
        m_echo = source.value.number != 0;
        m_text += source.text;
        if (feed == Feed::End && !m_text.empty() && !m_text.ends_with('\n'))
            m_text += '\n';
        Message result = feed == Feed::Drop ? Message{Type::Finished} : runStatements(feed);
        if (result.type == Type::Incomplete && feed == Feed::End)
            result = failed(Failure::Unfinished, m_firstLine);
        if (result.type == Type::Incomplete && m_text.size() - m_start > maxStatementBytes)
            result = failed(Failure::TooLong, m_firstLine);

        if (result.type != Type::Incomplete) {
            m_end = m_text.size();
            startStatement();
        }
        m_text.erase(0, m_start);
        m_end -= std::exchange(m_start, 0);
        m_ended = m_ended && !m_echo; // A prompt goes on after __END__.
        if (feed == Feed::End)
            *this = Script();
        return result;
    }

private:
    static Message failed(Failure failure, std::int64_t line) {
        return {Type::Failed, line, {}, Value::integer(static_cast<int>(failure))};
    }

    void startStatement() {
        m_firstLine += std::exchange(m_lines, 0);
        m_start = m_end;
        m_linesParsed = 0;
    }

    /// The line that starts there, with its line end. Empty until that has arrived.
    BytesView lineAt(std::size_t start) const {
        const std::size_t end = m_text.find('\n', start);
        return end == Bytes::npos ? BytesView() : BytesView(m_text).substr(start, end + 1 - start);
    }

    /// To parse a long statement again after each of its lines would take quadratic time. A missed end only means that
    /// the following statements are compiled with it.
    bool mayEndWith(BytesView line) const {
        const BytesView text = trimmed(line, whiteSpace);
        return m_lines <= 100 || m_lines > m_linesParsed + m_linesParsed / 16 || text.find_first_of("]})") == 0 ||
               line.starts_with("end");
    }

    Message runStatements(Feed feed) {
        for (BytesView line = lineAt(m_end); !line.empty() && !m_ended; line = lineAt(m_end)) {
            const BytesView next = lineAt(m_end + line.size());
            if (next.empty() && feed == Feed::More)
                break;
            if (!isUtf8Text(line))
                return failed(Failure::Encoding, m_firstLine + m_lines);
            // To Ruby such a file is one line, and its first comment would swallow the rest.
            if (m_firstLine + m_lines == 1 && trimmed(line, whiteSpace).find('\r') != BytesView::npos)
                return failed(Failure::LineEnds, 1);
            if (m_firstLine + m_lines == 1 && line.starts_with(byteOrderMark))
                m_start += byteOrderMark.size();
            m_ended = m_lines == 0 && trimmed(line, whiteSpace) == "__END__";
            m_end += line.size();
            ++m_lines;
            const bool backslash = trimmed(line, whiteSpace).ends_with('\\') && line.find('#') == BytesView::npos;
            const bool continued = trimmed(next, whiteSpace).starts_with('.') ||
                                   trimmed(next, whiteSpace).starts_with("&.") ||
                                   (trimmed(line, whiteSpace).ends_with('\\') && (backslash || !next.empty()));
            if (m_ended || continued || !(next.empty() || mayEndWith(line)))
                continue;
            m_linesParsed = m_lines;
            Message result = ruby::evaluate(BytesView(m_text).substr(m_start, m_end - m_start), m_firstLine, m_echo);
            if (result.type == Type::Finished)
                startStatement();
            else if (result.type != Type::Incomplete)
                return result;
        }
        return {m_ended || m_start == m_text.size() ? Type::Finished : Type::Incomplete};
    }

    Bytes m_text;
    std::size_t m_start = 0; ///< The lines of the statement so far are [m_start, m_end).
    std::size_t m_end = 0;
    std::int64_t m_firstLine = 1;
    std::int64_t m_lines = 0;
    std::int64_t m_linesParsed = 0;
    bool m_ended = false; ///< By __END__.
    bool m_echo = false;
};

} // namespace

void runInterpreter() {
    platform::setStackLimit(64 << 20); // mruby's compiler recurses along a list.
    platform::forbidCoreFiles();
    platform::exitWithParent();

    const Channel channel{platform::Descriptor(platform::standardInput)};
    ruby::open(channel);
    Script script;
    while (const std::optional<Message> source = channel.receive())
        channel.send(script.feed(*source));
    std::_Exit(0);
}

} // namespace rl::shell

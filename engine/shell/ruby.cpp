// mruby raises by longjmp. So a function that Ruby calls holds no object with a destructor while it calls into Ruby;
// what it needs of that kind is in `state`.
#include "engine/shell/ruby.h"

#include "engine/model/utf8.h"
#include "engine/platform/process.h"
#include "engine/shell/interpreter.h"
#include "engine/shell/names.h"
#include "engine/shell/vocabulary.h"

#include <mruby.h>
#include <mruby/array.h>
#include <mruby/class.h>
#include <mruby/compile.h>
#include <mruby/error.h>
#include <mruby/hash.h>
#include <mruby/irep.h>
#include <mruby/proc.h>
#include <mruby/range.h>
#include <mruby/string.h>
#include <mruby/variable.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <iterator>
#include <random>
#include <utility>

// Each gem comes after those that it needs.
// clang-format off
#define RL_GEMS(GEM) \
    GEM(compar_ext) GEM(enum_ext) GEM(string_ext) GEM(numeric_ext) GEM(array_ext) GEM(hash_ext) GEM(range_ext) \
    GEM(proc_ext) GEM(symbol_ext) GEM(object_ext) GEM(fiber) GEM(enumerator) GEM(enum_lazy) GEM(toplevel_ext) \
    GEM(kernel_ext) GEM(class_ext) GEM(pack) GEM(sprintf) GEM(time) GEM(struct) GEM(random) GEM(math) GEM(metaprog)
// clang-format on
#define RL_DECLARE_GEM(name) extern "C" void GENERATED_TMP_mrb_mruby_##name##_gem_init(mrb_state *);
#define RL_OPEN_GEM(name) GENERATED_TMP_mrb_mruby_##name##_gem_init(mrb);
RL_GEMS(RL_DECLARE_GEM)

namespace rl::shell::ruby {
namespace {

using Type = Message::Type;

/// mruby counts lines in 16 bits. So a script is compiled in pages, each a "file" whose name ends in the lines before
/// it.
constexpr std::string_view pagePrefix = "(hbase)+";
constexpr std::int64_t pageLines = 10000;

struct State {
    const Channel *channel = nullptr;
    mrb_state *mrb = nullptr;
    mrbc_context *context = nullptr;
    RClass *tableClass = nullptr;
    mrb_int locals = 0;
    std::size_t allocated = 0;
    int exitStatus = 0;
    std::deque<Message> requests; ///< More than one when an argument's to_s runs a command.
    Message answer;
    Bytes scratch;
} state;

void *allocate(mrb_state *, void *old, std::size_t size, void *) {
    const std::size_t others = state.allocated - platform::allocatedBytes(old);
    if (size == 0) {
        std::free(old);
        state.allocated = others;
        return nullptr;
    }
    void *block =
        size <= maxInterpreterBytes - std::min(others, maxInterpreterBytes) ? std::realloc(old, size) : nullptr;
    if (block)
        state.allocated = others + platform::allocatedBytes(block);
    return block;
}

BytesView viewOf(mrb_value string) {
    return mrb_string_p(string) ? BytesView(RSTRING_PTR(string), static_cast<std::size_t>(RSTRING_LEN(string))) : "";
}

mrb_value newString(mrb_state *mrb, BytesView bytes) {
    return mrb_str_new(mrb, bytes.data(), static_cast<mrb_int>(bytes.size()));
}

mrb_value tableName(mrb_state *mrb, mrb_value table) {
    return mrb_iv_get(mrb, table, mrb_intern_cstr(mrb, "@name"));
}

/// Fills `out`, and takes its size from `budget`.
void fromRuby(mrb_state *mrb, mrb_value in, Value &out, std::ptrdiff_t &budget, int depth) {
    using enum Value::Kind;
    if (depth > maxNesting)
        mrb_raise(mrb, E_ARGUMENT_ERROR, "the arguments are nested too deeply");
    mrb_value text = mrb_nil_value();
    if (mrb_integer_p(in)) {
        out.kind = Integer;
        out.number = mrb_integer(in);
    } else if (mrb_true_p(in) || mrb_false_p(in)) {
        out.kind = Boolean;
        out.number = mrb_true_p(in);
    } else if (mrb_array_p(in)) {
        out.kind = Array;
        for (mrb_int at = 0; at < RARRAY_LEN(in); ++at)
            fromRuby(mrb, mrb_ary_entry(in, at), out.items.emplace_back(), budget, depth + 1);
    } else if (mrb_hash_p(in)) {
        out.kind = Hash;
        const mrb_value keys = mrb_hash_keys(mrb, in);
        for (mrb_int at = 0; at < RARRAY_LEN(keys); ++at) {
            const mrb_value key = mrb_ary_entry(keys, at);
            fromRuby(mrb, key, out.items.emplace_back(), budget, depth + 1);
            fromRuby(mrb, mrb_hash_get(mrb, in, key), out.items.emplace_back(), budget, depth + 1);
        }
    } else if (mrb_obj_is_kind_of(mrb, in, state.tableClass)) {
        out.kind = Table;
        text = tableName(mrb, in);
    } else if (!mrb_nil_p(in)) {
        out.kind = String;
        text = mrb_obj_as_string(mrb, in);
    }
    budget -= static_cast<std::ptrdiff_t>(sizeof(Value) + viewOf(text).size());
    if (budget < 0)
        mrb_raisef(mrb, E_ARGUMENT_ERROR, "the arguments take more than %d MB",
                   static_cast<int>(maxMessageBytes >> 20));
    out.text = viewOf(text);
}

mrb_value toRuby(mrb_state *mrb, const Value &value) {
    switch (value.kind) {
    case Value::Kind::Boolean:
        return mrb_bool_value(value.number != 0);
    case Value::Kind::Integer:
        return mrb_int_value(mrb, value.number);
    case Value::Kind::String:
        return newString(mrb, value.text);
    case Value::Kind::Array: {
        const mrb_value array = mrb_ary_new(mrb);
        for (const Value &item : value.items)
            mrb_ary_push(mrb, array, toRuby(mrb, item));
        return array;
    }
    case Value::Kind::Table: {
        const mrb_value table = mrb_obj_new(mrb, state.tableClass, 0, nullptr);
        mrb_iv_set(mrb, table, mrb_intern_cstr(mrb, "@name"), newString(mrb, value.text));
        return table;
    }
    default:
        return mrb_nil_value();
    }
}

void exchange(const Message &request) {
    state.channel->send(request);
    std::optional<Message> answer = state.channel->receive();
    if (!answer)
        std::_Exit(0);
    state.answer = std::move(*answer);
}

/// Asks the session. The first of `words` is a name, and the rest are arguments.
mrb_value request(mrb_state *mrb, Type type, mrb_value words) {
    const BytesView name = viewOf(mrb_obj_as_string(mrb, mrb_ary_shift(mrb, words)));
    const std::size_t outer = state.requests.size();
    Message &message = state.requests.emplace_back();
    message.type = type;
    message.text = name;
    auto budget = static_cast<std::ptrdiff_t>(maxMessageBytes);
    fromRuby(mrb, words, message.value, budget, 0);
    exchange(message);
    state.requests.resize(outer);
    if (state.answer.type == Type::Halt)
        mrb_raise(mrb, mrb_class_get(mrb, "Interrupt"), "stopped");
    if (state.answer.type == Type::Raise) {
        RClass *kind = type == Type::Constant ? E_NAME_ERROR : E_RUNTIME_ERROR;
        mrb_exc_raise(mrb, mrb_exc_new_str(mrb, kind, newString(mrb, state.answer.text)));
    }
    return toRuby(mrb, state.answer.value);
}

/// Options without braces become a last hash.
mrb_value arguments(mrb_state *mrb) {
    const mrb_value *values = nullptr;
    mrb_int count = 0;
    mrb_get_args(mrb, "*", &values, &count);
    return mrb_ary_new_from_values(mrb, count, values);
}

/// The name of the method that was called, and its arguments.
mrb_value call(mrb_state *mrb) {
    const mrb_value words = arguments(mrb);
    mrb_ary_unshift(mrb, words, mrb_symbol_value(mrb_get_mid(mrb)));
    return words;
}

mrb_value command(mrb_state *mrb, mrb_value) {
    return request(mrb, Type::Command, call(mrb));
}

mrb_value tableCommand(mrb_state *mrb, mrb_value table) {
    const mrb_value words = call(mrb);
    const mrb_value name = mrb_ary_shift(mrb, words);
    mrb_ary_unshift(mrb, words, table);
    mrb_ary_unshift(mrb, words, name);
    return request(mrb, Type::TableCommand, words);
}

/// The session says what is wrong with a word.
template <Type Kind>
mrb_value missing(mrb_state *mrb, mrb_value) {
    const mrb_value name = mrb_ary_entry(arguments(mrb), 0);
    return request(mrb, Kind, mrb_ary_new_from_values(mrb, 1, &name));
}

mrb_value tableText(mrb_state *mrb, mrb_value table) {
    return mrb_format(mrb, "Hbase::Table - %v", tableName(mrb, table));
}

void write(BytesView text, BytesView ending = {}) {
    for (; text.size() > maxMessageBytes; text.remove_prefix(maxMessageBytes))
        write(text.substr(0, maxMessageBytes));
    state.channel->send({.type = Type::Print, .text = Bytes(text).append(ending)});
}

void writeLines(mrb_state *mrb, mrb_value value, int depth) {
    if (!mrb_array_p(value)) {
        const BytesView line = viewOf(mrb_obj_as_string(mrb, value));
        write(line, line.ends_with('\n') ? "" : "\n");
    } else if (depth > maxNesting) {
        mrb_raise(mrb, E_ARGUMENT_ERROR, "the arguments are nested too deeply");
    } else {
        for (mrb_int at = 0; at < RARRAY_LEN(value); ++at)
            writeLines(mrb, mrb_ary_entry(value, at), depth + 1);
    }
}

mrb_value kernelPuts(mrb_state *mrb, mrb_value) {
    const mrb_value values = arguments(mrb);
    if (RARRAY_LEN(values) == 0)
        write("\n");
    writeLines(mrb, values, 0);
    return mrb_nil_value();
}

mrb_value kernelPrint(mrb_state *mrb, mrb_value) {
    const mrb_value values = arguments(mrb);
    for (mrb_int at = 0; at < RARRAY_LEN(values); ++at)
        write(viewOf(mrb_obj_as_string(mrb, mrb_ary_entry(values, at))));
    return mrb_nil_value();
}

mrb_value kernelPrintf(mrb_state *mrb, mrb_value) {
    const mrb_value values = arguments(mrb);
    const mrb_sym sprintf = mrb_intern_cstr(mrb, "sprintf");
    write(viewOf(mrb_funcall_argv(mrb, mrb_top_self(mrb), sprintf, RARRAY_LEN(values), RARRAY_PTR(values))));
    return mrb_nil_value();
}

mrb_value kernelP(mrb_state *mrb, mrb_value) {
    const mrb_value values = arguments(mrb);
    for (mrb_int at = 0; at < RARRAY_LEN(values); ++at)
        write(viewOf(mrb_inspect(mrb, mrb_ary_entry(values, at))), "\n");
    return RARRAY_LEN(values) > 1 ? values : mrb_ary_entry(values, 0);
}

mrb_value kernelExit(mrb_state *mrb, mrb_value) {
    mrb_value status = mrb_true_value();
    mrb_get_args(mrb, "|o", &status);
    const bool truth = mrb_true_p(status) || mrb_false_p(status);
    state.exitStatus = truth ? mrb_false_p(status) : static_cast<int>(mrb_as_int(mrb, status));
    mrb_raise(mrb, mrb_class_get(mrb, "SystemExit"), "exit");
    return mrb_nil_value();
}

/// mruby's own takes no range, and draws only 32 bits. Scripts that make up phone numbers need both.
mrb_value kernelRand(mrb_state *mrb, mrb_value) {
    mrb_value bound = mrb_nil_value();
    mrb_get_args(mrb, "|o", &bound);
    const mrb_value random = mrb_obj_value(mrb_class_get(mrb, "Random"));
    if (mrb_nil_p(bound) || (mrb_integer_p(bound) && mrb_integer(bound) == 0))
        return mrb_funcall(mrb, random, "rand", 0);
    const RRange *range = mrb_range_p(bound) ? mrb_range_ptr(mrb, bound) : nullptr;
    const mrb_value first = range ? RANGE_BEG(range) : mrb_int_value(mrb, 0);
    const mrb_value last = range ? RANGE_END(range) : bound;
    const bool inclusive = range && !RANGE_EXCL(range);
    if (!mrb_integer_p(first) || !mrb_integer_p(last) || mrb_integer(last) < mrb_integer(first) ||
        (!inclusive && mrb_integer(last) == mrb_integer(first)))
        mrb_raise(mrb, E_ARGUMENT_ERROR, "rand takes a positive integer, or a range of integers");
    // Seeded from Ruby's generator, so that srand makes a script repeatable.
    const auto draw = [&] { return mrb_as_int(mrb, mrb_funcall(mrb, random, "rand", 1, mrb_int_value(mrb, 1 << 30))); };
    const mrb_int high = draw();
    std::mt19937_64 generator(static_cast<std::uint64_t>(high << 30 | draw()));
    std::uniform_int_distribution<mrb_int> numbers(mrb_integer(first), mrb_integer(last) - (inclusive ? 0 : 1));
    return mrb_int_value(mrb, numbers(generator));
}

/// As Ruby's own, which leaves readable UTF-8 alone. mruby's would show a Chinese name as \xNN.
Bytes inspected(BytesView bytes) {
    Bytes high;
    std::ranges::copy_if(bytes, std::back_inserter(high), [](char c) { return (c & 0x80) != 0; });
    const bool readable = displayBytes(high) == high && isUtf8Text(bytes);
    Bytes out = "\"";
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const BytesView byte = bytes.substr(at, 1);
        const bool interpolates = byte == "#" && bytes.substr(at + 1, 1).find_first_of("{$@") == 0;
        if (const std::size_t special = BytesView("\n\r\t\"\\").find(byte); special != BytesView::npos)
            out += {'\\', "nrt\"\\"[special]};
        else if (interpolates)
            out += "\\#";
        else
            out += readable && (byte[0] & 0x80) != 0 ? Bytes(byte) : escapeBytes(byte);
    }
    return out + '"';
}

mrb_value stringInspect(mrb_state *mrb, mrb_value string) {
    state.scratch = inspected(viewOf(string));
    return newString(mrb, state.scratch);
}

void defineShell(mrb_state *mrb) {
    const std::pair<const char *, mrb_func_t> functions[] = {
        {"puts", kernelPuts}, {"print", kernelPrint}, {"printf", kernelPrintf}, {"p", kernelP}, {"exit", kernelExit},
        {"quit", kernelExit}, {"rand", kernelRand},   {"sleep", command},       {"`", command},
    };
    for (const auto &[name, function] : functions)
        mrb_define_module_function(mrb, mrb->kernel_module, name, function, MRB_ARGS_ANY());
    mrb_define_method(mrb, mrb->string_class, "inspect", stringInspect, MRB_ARGS_NONE());
    // By name: where mrb_state keeps this class depends on build flags that Debian's headers do not record.
    for (const char *name : {"SystemExit", "Interrupt"})
        mrb_define_class(mrb, name, mrb_class_get(mrb, "Exception"));

    mrb_define_singleton_method(mrb, mrb->top_self, "method_missing", missing<Type::Command>, MRB_ARGS_ANY());
    mrb_define_method(mrb, mrb->module_class, "const_missing", missing<Type::Constant>, MRB_ARGS_REQ(1));
    for (const std::string &word : optionWords())
        mrb_define_global_const(mrb, word.c_str(), newString(mrb, word));
    for (const auto &[alias, word] : {std::pair{"STARTKEY", "STARTROW"}, {"ENDKEY", "STOPROW"}, {"ENDROW", "STOPROW"}})
        mrb_define_global_const(mrb, alias, newString(mrb, word));
    mrb_gv_set(mrb, mrb_intern_cstr(mrb, "$0"), newString(mrb, std::string(pagePrefix) + '0'));

    state.tableClass = mrb_define_class_under(mrb, mrb_define_module(mrb, "Hbase"), "Table", mrb->object_class);
    mrb_define_method(mrb, state.tableClass, "method_missing", missing<Type::TableCommand>, MRB_ARGS_ANY());
    mrb_define_method(mrb, state.tableClass, "name", tableName, MRB_ARGS_NONE());
    mrb_define_method(mrb, state.tableClass, "to_s", tableText, MRB_ARGS_NONE());
    mrb_define_method(mrb, state.tableClass, "inspect", tableText, MRB_ARGS_NONE());
    // Commands are real methods: on the way to method_missing, mruby 3.1 loses options that no argument precedes.
    for (const std::string &name : commandNames()) {
        if (name == "exit" || name == "quit")
            continue;
        mrb_define_singleton_method(mrb, mrb->top_self, name.c_str(), command, MRB_ARGS_ANY());
        mrb_define_method(mrb, state.tableClass, name.c_str(), tableCommand, MRB_ARGS_ANY());
    }
}

Message failed(Failure failure, std::int64_t line, BytesView text = {}) {
    return {Type::Failed, line, Bytes(text.substr(0, 1 << 16)), Value::integer(static_cast<int>(failure))};
}

/// The innermost line of the script in a backtrace, whose entries read "(hbase)+10000:7:in name". Zero for none.
std::int64_t lineIn(mrb_value backtrace) {
    for (mrb_int at = 0; mrb_array_p(backtrace) && at < RARRAY_LEN(backtrace); ++at) {
        const BytesView entry = viewOf(mrb_ary_entry(backtrace, at));
        if (!entry.starts_with(pagePrefix))
            continue;
        std::int64_t before = 0;
        std::int64_t line = 0;
        const char *end = entry.data() + entry.size();
        const char *colon = std::from_chars(entry.data() + pagePrefix.size(), end, before).ptr;
        if (colon != end && std::from_chars(colon + 1, end, line).ec == std::errc())
            return before + line;
    }
    return 0;
}

Message takeException(mrb_state *mrb) {
    const mrb_value exception = mrb_obj_value(std::exchange(mrb->exc, nullptr));
    mrb_gc_protect(mrb, exception);
    const std::string kind = mrb_obj_classname(mrb, exception);
    if (kind == "SystemExit")
        return {Type::Exited, state.exitStatus};
    if (kind == "NoMemoryError")
        return failed(Failure::Memory, 0);
    const std::int64_t line = lineIn(mrb_funcall(mrb, exception, "backtrace", 0));
    const BytesView text = viewOf(mrb_funcall(mrb, exception, "message", 0));
    mrb->exc = nullptr;
    return failed(Failure::Exception, line, text.empty() ? kind : text);
}

bool endsInsideStatement(const mrb_parser_state &parser) {
    if (parser.nerr == 0)
        return parser.parsing_heredoc != nullptr;
    const BytesView first = parser.error_buffer[0].message;
    return std::ranges::any_of(std::initializer_list<BytesView>{"unexpected $end", "unexpected end of file",
                                                                "meets end of file", "before EOF"},
                               [&](BytesView words) { return first.find(words) != BytesView::npos; });
}

Message execute(mrb_state *mrb, RProc *code, bool echo) {
    // Blocks of earlier statements share the top level's variables, of which there may now be more.
    const mrb_int locals = code->body.irep->nlocals;
    if (REnv *shared = mrb_vm_ci_env(mrb->c->cibase); shared && MRB_ENV_LEN(shared) < locals)
        MRB_ENV_SET_LEN(shared, locals);
    const mrb_value value = mrb_vm_run(mrb, code, mrb_top_self(mrb), std::exchange(state.locals, locals));
    if (echo && !mrb->exc) {
        const BytesView shown = mrb_nil_p(value) ? "" : viewOf(mrb_funcall(mrb, value, "inspect", 0));
        state.channel->send({.type = Type::Echo, .text = Bytes(shown.substr(0, maxMessageBytes))});
    }
    return mrb->exc ? takeException(mrb) : Message{Type::Finished};
}

} // namespace

void open(const Channel &channel) {
    state.channel = &channel;
    mrb_state *mrb = state.mrb = mrb_open_core(allocate, nullptr);
    RL_GEMS(RL_OPEN_GEM)
    defineShell(mrb);
    mrb_funcall(mrb, mrb_top_self(mrb), "srand", 1, mrb_int_value(mrb, arc4random()));
    mrb_gc_arena_restore(mrb, 0);
    state.context = mrbc_context_new(mrb);
    state.context->capture_errors = true;
}

Message evaluate(std::string_view lines, std::int64_t firstLine, bool echo) {
    mrb_state *mrb = state.mrb;
    const std::int64_t before = (firstLine - 1) / pageLines * pageLines;
    mrbc_filename(mrb, state.context, (std::string(pagePrefix) + std::to_string(before)).c_str());
    state.context->lineno = static_cast<std::uint16_t>(firstLine - before);
    mrb_parser_state *parser = mrb_parse_nstring(mrb, lines.data(), lines.size(), state.context);
    if (!parser)
        return failed(Failure::Memory, firstLine);

    Message result{Type::Incomplete};
    RProc *code = nullptr;
    if (!endsInsideStatement(*parser)) {
        state.channel->send({Type::Started, firstLine});
        if (parser->nerr > 0) {
            const mrb_parser_message &error = parser->error_buffer[0];
            result = failed(Failure::Syntax, before + error.lineno, error.message);
        } else {
            code = mrb_generate_code(mrb, parser);
            result = failed(Failure::TooComplex, firstLine);
        }
    }
    mrb_parser_free(parser);
    if (code)
        result = execute(mrb, code, echo);
    mrb->exc = nullptr;
    mrb_gc_arena_restore(mrb, 0);
    state.requests.clear();
    return result;
}

} // namespace rl::shell::ruby

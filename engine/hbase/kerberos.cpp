#include "engine/hbase/kerberos.h"

#include "engine/hbase/channel.h"
#include "engine/model/strings.h"
#include "engine/model/utf8.h"
#include "engine/net/waiting.h"

#include <gssapi/gssapi_ext.h>
#include <gssapi/gssapi_krb5.h>

#include <algorithm>

namespace rl::hbase {
namespace {

constexpr std::int32_t maxHandshakeBytes = 1 << 20;
constexpr std::int32_t switchToSimple = -88;

gss_buffer_desc bufferOf(BytesView bytes) {
    return {bytes.size(), const_cast<char *>(bytes.data())};
}

Bytes takeBuffer(gss_buffer_desc &buffer) {
    Bytes bytes(BytesView(static_cast<const char *>(buffer.value), buffer.length));
    OM_uint32 minor = 0;
    gss_release_buffer(&minor, &buffer);
    return bytes;
}

std::string describe(OM_uint32 major, OM_uint32 minor) {
    OM_uint32 ignored = 0, more = 0;
    gss_buffer_desc text{};
    gss_display_status(&ignored, minor ? minor : major, minor ? GSS_C_MECH_CODE : GSS_C_GSS_CODE, GSS_C_NO_OID, &more,
                       &text);
    return displayBytes(takeBuffer(text));
}

/// A GSS-API context and all that it was made from. Any thread may wrap and unwrap.
class Context {
public:
    Context(KerberosOptions options, std::string service)
        : m_options(std::move(options)), m_service(std::move(service)) {}
    Context(const Context &) = delete;
    Context &operator=(const Context &) = delete;
    ~Context() {
        OM_uint32 minor = 0;
        gss_delete_sec_context(&minor, &m_context, GSS_C_NO_BUFFER);
        gss_release_cred(&minor, &m_credential);
        gss_release_name(&minor, &m_target);
        gss_release_name(&minor, &m_self);
    }

    /// Gives the token for the server. It may wait for the KDC.
    Bytes start() {
        const auto lock = acquire();
        importName(m_service, m_target);
        return step({}, GSS_S_CONTINUE_NEEDED);
    }

    /// It may wait for the KDC too.
    std::string ownName() {
        const auto lock = acquire();
        OM_uint32 minor = 0;
        gss_buffer_desc text{};
        gss_release_name(&minor, &m_self);
        gss_inquire_cred(&minor, m_credential, &m_self, nullptr, nullptr, nullptr);
        gss_display_name(&minor, m_self, &text, nullptr);
        return takeBuffer(text);
    }

    /// Takes the token with which the server proves who it is.
    Bytes finish(BytesView token) { return step(token, GSS_S_COMPLETE); }

    Bytes wrap(BytesView bytes, bool secret, const std::string &peer) {
        const std::lock_guard lock(m_mutex);
        gss_buffer_desc input = bufferOf(bytes), output{};
        OM_uint32 minor = 0;
        int encrypted = 0;
        const OM_uint32 major = gss_wrap(&minor, m_context, secret, GSS_C_QOP_DEFAULT, &input, &encrypted, &output);
        Bytes token = takeBuffer(output);
        if (major != GSS_S_COMPLETE || (secret && !encrypted))
            throw Error(Code::Unreachable, "The connection to %1 broke: %2.", peer, describe(major, minor));
        return token;
    }

    Bytes unwrap(BytesView token, bool secret, const std::string &peer) {
        const std::lock_guard lock(m_mutex);
        gss_buffer_desc input = bufferOf(token), output{};
        OM_uint32 minor = 0;
        int encrypted = 0;
        const OM_uint32 major = gss_unwrap(&minor, m_context, &input, &output, &encrypted, nullptr);
        Bytes bytes = takeBuffer(output);
        if (major != GSS_S_COMPLETE || (secret && !encrypted)) {
            throw Error(Code::Damaged, "A reply from %1 fails Kerberos's check: %2.", peer, describe(major, minor));
        }
        return bytes;
    }

private:
    std::unique_lock<std::mutex> acquire() {
        // Threads that fill one ticket cache from a keytab at the same time would empty it for each other.
        static std::mutex oneAtATime;
        std::unique_lock lock(oneAtATime, std::defer_lock);
        if (!m_options.keytab.empty())
            lock.lock();
        if (!m_options.principal.empty())
            importName(m_options.principal, m_self);
        const std::string cache = "MEMORY:regionlens:" + m_options.principal + ':' + m_options.keytab;
        gss_key_value_element_desc places[] = {{"client_keytab", m_options.keytab.c_str()}, {"ccache", cache.c_str()}};
        const gss_key_value_set_desc store{2, places};
        OM_uint32 minor = 0;
        const OM_uint32 major =
            gss_acquire_cred_from(&minor, m_self, GSS_C_INDEFINITE, gss_mech_set_krb5, GSS_C_INITIATE,
                                  m_options.keytab.empty() ? nullptr : &store, &m_credential, nullptr, nullptr);
        if (GSS_ERROR(major) && m_options.keytab.empty()) {
            throw Error(Code::Denied, "There is no Kerberos ticket: %1. Run kinit, or set 'keytab' under 'kerberos'.",
                        describe(major, minor));
        }
        if (GSS_ERROR(major)) {
            throw Error(Code::Denied,
                        "Cannot log in with the keytab %1: %2. Check 'keytab' and 'principal' under "
                        "'kerberos'.",
                        displayBytes(m_options.keytab), describe(major, minor));
        }
        return lock;
    }

    static void importName(const std::string &text, gss_name_t &name) {
        gss_buffer_desc buffer = bufferOf(text);
        OM_uint32 minor = 0;
        if (const OM_uint32 major = gss_import_name(&minor, &buffer, GSS_KRB5_NT_PRINCIPAL_NAME, &name))
            throw Error(Code::Denied, "'%1' is not a principal: %2.", displayBytes(text), describe(major, minor));
    }

    Bytes step(BytesView token, OM_uint32 expected) {
        constexpr OM_uint32 flags =
            GSS_C_MUTUAL_FLAG | GSS_C_SEQUENCE_FLAG | GSS_C_REPLAY_FLAG | GSS_C_INTEG_FLAG | GSS_C_CONF_FLAG;
        gss_buffer_desc input = bufferOf(token), output{};
        OM_uint32 minor = 0;
        const OM_uint32 major =
            gss_init_sec_context(&minor, m_credential, &m_context, m_target, gss_mech_krb5, flags, GSS_C_INDEFINITE,
                                 GSS_C_NO_CHANNEL_BINDINGS, &input, nullptr, &output, nullptr, nullptr);
        Bytes next = takeBuffer(output);
        if (major != expected) {
            throw Error(Code::Denied,
                        "Kerberos gives no access to %1: %2. Check 'service' under 'kerberos', and that "
                        "your ticket has not expired.",
                        displayBytes(m_service), describe(major, minor));
        }
        return next;
    }

    const KerberosOptions m_options;
    const std::string m_service;
    gss_name_t m_target = GSS_C_NO_NAME;
    gss_name_t m_self = GSS_C_NO_NAME;
    gss_cred_id_t m_credential = GSS_C_NO_CREDENTIAL;
    gss_ctx_id_t m_context = GSS_C_NO_CONTEXT;
    std::mutex m_mutex;
};

/// Each write travels as one wrapped token behind its length. What the server wraps is a stream, cut anywhere.
class WrappedStream final : public Stream {
public:
    WrappedStream(std::unique_ptr<Stream> plain, std::shared_ptr<Context> context, bool secret)
        : Stream(plain->peer()), m_plain(std::move(plain)), m_context(std::move(context)), m_secret(secret) {}

    std::size_t readSome(char *into, std::size_t most, const Call &call) override {
        while (m_taken == m_unwrapped.size()) {
            const std::int32_t size = m_plain->readInt32(call);
            if (size < 0 || size > Channel::maxReplyBytes)
                throw brokenReply(peer());
            const auto length = static_cast<std::size_t>(size);
            const auto token = std::make_unique_for_overwrite<char[]>(length);
            m_plain->read(token.get(), length, call);
            m_unwrapped = m_context->unwrap({token.get(), length}, m_secret, peer());
            m_taken = 0;
        }
        const std::size_t count = m_unwrapped.copy(into, most, m_taken);
        m_taken += count;
        return count;
    }

    void write(BytesView bytes, const Call &call) override {
        m_plain->write(withLength(m_context->wrap(bytes, m_secret, peer())), call);
    }

private:
    std::unique_ptr<Stream> m_plain;
    std::shared_ptr<Context> m_context;
    const bool m_secret;
    Bytes m_unwrapped;
    std::size_t m_taken = 0;
};

Bytes readPiece(Stream &stream, const Call &call) {
    const std::int32_t size = stream.readInt32(call);
    if (size == switchToSimple) {
        throw Error(Code::Denied,
                    "%1 does not use Kerberos. If that is as it should be, remove 'kerberos' from the "
                    "profile.",
                    stream.peer());
    }
    if (size < 0 || size > maxHandshakeBytes)
        throw brokenReply(stream.peer());
    return stream.read(static_cast<std::size_t>(size), call);
}

Bytes exchange(Stream &stream, BytesView token, const std::string &service, const Call &call) {
    stream.write(withLength(token), call);
    if (stream.readInt32(call) == 0)
        return readPiece(stream, call);
    readPiece(stream, call); // The exception's class.
    throw Error(Code::Denied,
                "%1 refuses our ticket for %2: %3. Check 'service' under 'kerberos', and this "
                "computer's clock.",
                stream.peer(), displayBytes(service), excerpt(readPiece(stream, call), 500));
}

std::string servicePrincipal(const KerberosOptions &options, const std::string &host, bool isMaster) {
    std::string service = isMaster && !options.masterService.empty() ? options.masterService : options.service;
    if (const auto at = service.find("_HOST"); at != std::string::npos)
        service.replace(at, 5, lowerAscii(host));
    return service;
}

Bytes firstToken(const std::shared_ptr<Context> &context, const std::string &service, const Call &call) {
    const auto token = std::make_shared<Bytes>();
    if (!runAbandonable([context, token] { *token = context->start(); }, call))
        throw Error(Code::Timeout, "The Kerberos KDC gave no ticket for %1 in time.", displayBytes(service));
    return *token;
}

} // namespace

std::unique_ptr<Stream> logIn(std::unique_ptr<Stream> plain, const KerberosOptions &options, const std::string &host,
                              bool isMaster, const Call &call) {
    const std::string service = servicePrincipal(options, host, isMaster);
    const auto context = std::make_shared<Context>(options, service);
    const Bytes last = context->finish(exchange(*plain, firstToken(context, service, call), service, call));

    Bytes offer = context->unwrap(exchange(*plain, last, service, call), false, plain->peer());
    if (offer.size() != 4)
        throw brokenReply(plain->peer());
    int choice = static_cast<int>(options.protection);
    while (choice <= static_cast<int>(Protection::Privacy) && !(offer[0] & choice))
        choice *= 2;
    if (choice > static_cast<int>(Protection::Privacy)) {
        throw Error(Code::Denied,
                    "%1 offers less protection than 'protection' under 'kerberos' asks for. The "
                    "server's setting is hbase.rpc.protection.",
                    plain->peer());
    }
    const bool wrapped = choice != static_cast<int>(Protection::Authentication);
    offer = static_cast<char>(choice) + Bytes(3, wrapped ? '\xFF' : '\0'); // And the largest token that we take.
    plain->write(withLength(context->wrap(offer, false, plain->peer())), call);
    if (!wrapped)
        return plain;
    return std::make_unique<WrappedStream>(std::move(plain), context, choice == static_cast<int>(Protection::Privacy));
}

Bytes webTicket(const KerberosOptions &options, const std::string &host, const Call &call) {
    // The web services are in HBase's realm.
    const std::string realm = options.service.substr(std::min(options.service.find('@'), options.service.size()));
    const std::string service = servicePrincipal({.service = "HTTP/_HOST" + realm}, host, false);
    return firstToken(std::make_shared<Context>(options, service), service, call);
}

std::string ownPrincipal(const KerberosOptions &options, const Call &call) {
    const auto name = std::make_shared<std::string>();
    try {
        if (runAbandonable([options, name] { *name = Context(options, {}).ownName(); }, call) && !name->empty())
            return *name;
    } catch (const Error &error) {
        // A connection outlives the ticket that opened it.
        if (error.code() != Code::Denied)
            throw;
    }
    return options.principal;
}

} // namespace rl::hbase

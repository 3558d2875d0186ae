#pragma once

#include "core/base/text.h"

#include <exception>
#include <expected>

namespace quayside {

/// Decides what happens next: whether a job is tried again, and how the CLI exits.
enum class ErrorKind {
    Permanent,   ///< Trying again would fail the same way.
    Transient,   ///< Trying again may work.
    Unreachable, ///< Transient, and surely the fault of a server, not of the work.
    Busy,        ///< Nothing was tried, for want of a turn. Come back shortly.
    Untrusted,   ///< A server's identity needs an operator's decision.
    Cancelled,   ///< Stopped through a CancelToken.
    Usage,       ///< Wrong arguments or settings.
};

/// Where in a user's file something is wrong, as far as that is known.
struct ErrorPlace
{
    QString file;
    int line = 0;
};

struct Error
{
    ErrorKind kind = ErrorKind::Permanent;
    QString message;  ///< Whole sentences: what failed and, where we know, what to try.
    ErrorPlace place; ///< For programs. The message names it too.
};

template <typename T = void>
using Result = std::expected<T, Error>;

using Failure = std::unexpected<Error>;

inline Failure fail(QString message, ErrorKind kind = ErrorKind::Permanent)
{
    return Failure(Error{kind, std::move(message)});
}

/// For the edge of a thread or a transaction: an exception, such as for want of memory, becomes an error.
template <typename Work>
auto catchingAll(const Work &work) -> decltype(work())
try {
    return work();
} catch (const std::exception &exception) {
    return fail(Tr::tr("An unexpected error occurred: %1.").arg(QString::fromUtf8(exception.what())),
                ErrorKind::Transient);
}

template <typename T>
T unwrapped(Result<T> &&result)
{
    if constexpr (!std::is_void_v<T>)
        return *std::move(result);
}

} // namespace quayside

/// Gives the value of a Result, or returns its error from the enclosing function.
#define TRY(...)                                                                                                       \
    ({                                                                                                                 \
        auto tried = (__VA_ARGS__);                                                                                    \
        if (!tried)                                                                                                    \
            return ::quayside::Failure(std::move(tried).error());                                                      \
        ::quayside::unwrapped(std::move(tried));                                                                       \
    })

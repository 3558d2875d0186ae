#pragma once

#include "core/operations/backend.h"

namespace quayside::ui {

/// Asks questions of which only the newest counts: the answer to an earlier one is dropped.
class NewestAnswer
{
public:
    /// As Backend::ask(). `context` owns this object.
    template <typename Operation, typename OnReply>
    void ask(Backend &backend, QObject *context, Operation operation, OnReply onReply)
    {
        backend.ask(context, std::move(operation),
                    [this, question = ++m_newest, onReply = std::move(onReply)](const auto &reply) {
                        if (question == m_newest)
                            onReply(reply);
                    });
    }

    /// Drops the answer that is on its way.
    void drop() { ++m_newest; }

private:
    int m_newest = 0;
};

} // namespace quayside::ui

#pragma once

// MongoDB's documents and ids as Quayside's values.

#include "core/templates/liquid.h"

#include <QVariant>
#include <bson/bson.h>

namespace quayside {

template <auto Destroy>
struct Destroyer
{
    void operator()(auto *object) const { Destroy(object); }
};

using Bson = std::unique_ptr<_bson_t, Destroyer<bson_destroy>>; // A template would drop bson_t's alignment.

liquid::Object fieldsOf(const bson_t *document);
void appendBsonText(bson_t *document, const char *name, const QString &text);

/// A native id is the bytes of a document that holds only `_id`.
QByteArray nativeIdOf(const bson_t *user);
void appendNativeId(bson_t *document, const char *name, const QVariant &nativeId);
/// A user's name in the ledger. Text that reads like an id of another type gets quotes, since 7 and "7" are two users.
QString ledgerIdOf(const bson_t *user, const liquid::Value &id);
/// An array of each id that the text may stand for.
Bson idsSpelt(const QString &id);

} // namespace quayside

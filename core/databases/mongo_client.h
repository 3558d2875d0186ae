#pragma once

// Connections through libmongoc.

#include "core/databases/bson_values.h"
#include "core/databases/mongo_database.h"

#include <mongoc/mongoc.h>

namespace quayside {

using Collection = std::unique_ptr<mongoc_collection_t, Destroyer<mongoc_collection_destroy>>;
using MongoClient = std::unique_ptr<mongoc_client_t, Destroyer<mongoc_client_destroy>>;

/// It connects when it is first used. Its writes wait for the journal of a majority.
Result<MongoClient> openMongoClient(const MongoDatabase &database);
/// In the database that the client's URL names.
Collection collectionOf(const MongoClient &client, const QString &name);
/// Permanent where a document is at fault, and Usage where the filter is.
Failure mongoFailure(const bson_error_t &error);

} // namespace quayside

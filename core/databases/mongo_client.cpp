#include "core/databases/mongo_client.h"

#include <QCoreApplication>

#include <filesystem>
#include <mutex>

namespace quayside {
namespace {

/// On Linux, libmongoc keeps counters for its own tools in a file that outlives a killed process, and warns when a
/// later one with the same id finds it. The memory stays mapped without the name.
bool unlinkMongoCounters()
{
    std::error_code missing;
    return std::filesystem::remove("/dev/shm/mongoc-" + std::to_string(QCoreApplication::applicationPid()), missing);
}

// Version 1 may start itself as it is loaded, in commands that never use MongoDB.
[[maybe_unused]] const bool HadCountersAtLoad = unlinkMongoCounters();

void startLibmongoc()
{
    mongoc_init();
    unlinkMongoCounters();
}

} // namespace

Result<MongoClient> openMongoClient(const MongoDatabase &database)
{
    static std::once_flag started;
    std::call_once(started, startLibmongoc);
    // libmongoc would take the rest of the password for a host, and print it in its errors.
    if (database.uri.section(u'/', 2, 2).count(u'@') > 1)
        return fail(Tr::tr("In the MongoDB URL, write the password's @ as %40."), ErrorKind::Usage);
    bson_error_t error;
    const std::unique_ptr<mongoc_uri_t, Destroyer<mongoc_uri_destroy>> uri(
        mongoc_uri_new_with_error(database.uri.toUtf8().constData(), &error));
    if (!uri)
        return fail(Tr::tr("The MongoDB URL is faulty: %1").arg(QString::fromUtf8(error.message)), ErrorKind::Usage);
    if (!mongoc_uri_get_database(uri.get()))
        return fail(Tr::tr("The MongoDB URL must end with a database's name."), ErrorKind::Usage);
    if (database.password.isSet())
        mongoc_uri_set_password(uri.get(), TRY(database.password.reveal()).toUtf8().constData());

    // The ledger must never record a message that a crash of the server could take back.
    const std::unique_ptr<mongoc_write_concern_t, Destroyer<mongoc_write_concern_destroy>> durable(
        mongoc_write_concern_new());
    mongoc_write_concern_set_wmajority(durable.get(), 0);
    mongoc_write_concern_set_journal(durable.get(), true);
    mongoc_uri_set_write_concern(uri.get(), durable.get());

    MongoClient client(mongoc_client_new_from_uri_with_error(uri.get(), &error));
    if (!client)
        return mongoFailure(error);
    mongoc_client_set_error_api(client.get(), MONGOC_ERROR_API_VERSION_2);
    return client;
}

Collection collectionOf(const MongoClient &client, const QString &name)
{
    const char *database = mongoc_uri_get_database(mongoc_client_get_uri(client.get()));
    return Collection(mongoc_client_get_collection(client.get(), database, name.toUtf8().constData()));
}

Failure mongoFailure(const bson_error_t &error)
{
    enum ServerCode { BadValue = 2, PathNotViable = 28, DocumentValidationFailure = 121 };
    const uint32_t code = error.domain == MONGOC_ERROR_SERVER ? error.code : 0;
    const QString message = Tr::tr("MongoDB says: %1").arg(QString::fromUtf8(error.message));
    if (code == PathNotViable || code == DocumentValidationFailure)
        return fail(message, ErrorKind::Permanent);
    return fail(message, code == BadValue ? ErrorKind::Usage : ErrorKind::Unreachable);
}

} // namespace quayside

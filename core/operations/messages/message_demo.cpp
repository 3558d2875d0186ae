#include "core/operations/messages/message_demo.h"

#include "core/base/files.h"
#include "core/databases/sql_session.h"

namespace quayside {

Result<> createDemoShop(const QDir &folder)
{
    const QString script = QString::fromUtf8(TRY(readTextFile(folder.filePath(u"shop.sql"_s))));
    TRY(createFile(folder.filePath(u"shop.db"_s)));
    const auto shop =
        TRY(SqlSession::open(TRY(SqlDatabase::parse(u"sqlite:shop.db"_s, folder)), SqlSession::Access::ReadWrite));
    for (const QString &statement : script.split(u";\n"_s, Qt::SkipEmptyParts))
        TRY(shop->run(statement));
    return {};
}

} // namespace quayside

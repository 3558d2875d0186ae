#pragma once

#include "core/base/secret.h"

namespace quayside {

struct MongoDatabase
{
    QString uri;
    Secret password;
};

} // namespace quayside

#pragma once

#include "core/jobs/store/schema.h"

namespace quayside {

QList<Migration> feedMigrations();

} // namespace quayside

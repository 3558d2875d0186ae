#pragma once

#include "core/jobs/schema.h"

namespace quayside {

QList<Migration> feedMigrations();

} // namespace quayside

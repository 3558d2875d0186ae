#pragma once

#include "core/jobs/schema.h"

namespace quayside::nsq {

QList<Migration> migrations();

} // namespace quayside::nsq

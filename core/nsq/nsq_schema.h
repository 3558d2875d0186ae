#pragma once

#include "core/jobs/store/schema.h"

namespace quayside::nsq {

QList<Migration> migrations();

} // namespace quayside::nsq

#pragma once

#include <QList>

#include <string_view>

namespace quayside {

/// The SQL that brings a store to format `version`. Versions are shared by all features. A released step never changes.
struct Migration
{
    int version;
    std::string_view sql;
};

QList<Migration> jobMigrations();

} // namespace quayside

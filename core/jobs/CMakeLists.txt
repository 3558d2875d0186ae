find_package(SQLite3 REQUIRED)

quayside_library(jobs PUBLIC quayside_base PRIVATE SQLite::SQLite3)

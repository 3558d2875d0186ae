# The first version that has the JSON functions by default.
find_package(SQLite3 3.38 REQUIRED)

quayside_library(jobs PUBLIC quayside_base PRIVATE SQLite3::SQLite3)

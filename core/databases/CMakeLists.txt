find_package(PkgConfig REQUIRED)
pkg_search_module(mongoc REQUIRED IMPORTED_TARGET GLOBAL libmongoc-1.0 mongoc2)

quayside_library(databases PUBLIC quayside_templates Qt6::Sql PRIVATE PkgConfig::mongoc)
# Clang does not see that a bson_t in a smart pointer is as aligned as libbson made it.
target_compile_options(quayside_databases PUBLIC $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-align-mismatch>)

find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_search_module(mongoc REQUIRED IMPORTED_TARGET GLOBAL libmongoc-1.0 mongoc2)

quayside_library(messages PUBLIC quayside_handlers quayside_templates PRIVATE OpenSSL::Crypto PkgConfig::mongoc)

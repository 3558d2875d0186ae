find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_search_module(mongoc REQUIRED IMPORTED_TARGET GLOBAL libmongoc-1.0 mongoc2)

quayside_library(messages PUBLIC quayside_handlers quayside_templates PRIVATE OpenSSL::Crypto PkgConfig::mongoc)
# Clang does not see that a bson_t in a smart pointer is as aligned as libbson made it.
target_compile_options(quayside_messages PUBLIC $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-align-mismatch>)

find_package(OpenSSL REQUIRED)

quayside_library(messages PUBLIC quayside_handlers PRIVATE OpenSSL::Crypto PkgConfig::mongoc)

find_package(CURL 7.85 REQUIRED)

quayside_library(net PUBLIC quayside_base PRIVATE CURL::libcurl)

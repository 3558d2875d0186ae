find_package(tomlplusplus REQUIRED)

quayside_library(workspace PUBLIC quayside_feeds quayside_handlers quayside_nsq PRIVATE tomlplusplus::tomlplusplus)

find_package(ZLIB REQUIRED)

quayside_library(nsq PUBLIC quayside_alerts Qt6::Network PRIVATE ZLIB::ZLIB)

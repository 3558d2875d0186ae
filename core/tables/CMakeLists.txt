find_package(ICU REQUIRED COMPONENTS uc)
find_package(pugixml REQUIRED)
find_package(simdjson REQUIRED)
find_package(ZLIB REQUIRED)

quayside_library(tables
    PUBLIC quayside_base
    PRIVATE Qt6::Concurrent KArchive ICU::uc pugixml::pugixml simdjson::simdjson ZLIB::ZLIB)

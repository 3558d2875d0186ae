find_package(ICU REQUIRED COMPONENTS uc)
find_package(pugixml REQUIRED)
find_package(simdjson REQUIRED)
find_package(ZLIB REQUIRED)

find_package(KF6Archive QUIET)
if(KF6Archive_FOUND)
    set(karchive KF6::Archive)
else()
    find_package(KF5Archive REQUIRED) # Its name when packaging/build-karchive has built it for Qt 6.
    set(karchive KF5::Archive)
endif()

quayside_library(tables
    PUBLIC quayside_base
    PRIVATE Qt6::Concurrent ${karchive} ICU::uc pugixml::pugixml simdjson::simdjson ZLIB::ZLIB)

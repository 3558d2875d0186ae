# Gives KArchive one name, wherever it comes from.
add_library(KArchive INTERFACE)
find_package(KF6Archive QUIET)
if(KF6Archive_FOUND)
    target_link_libraries(KArchive INTERFACE KF6::Archive)
else()
    find_package(KF5Archive REQUIRED) # Its name when packaging/build-karchive has built it for Qt 6.
    target_link_libraries(KArchive INTERFACE KF5::Archive)
endif()

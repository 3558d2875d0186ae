# What Linux adds to cmake/install.cmake.

set(private_libraries lib/quayside)

# The build folder has the installed layout too. Otherwise CMake would pad the search path with an empty entry, which
# loads libraries from the current folder.
set_target_properties(quayside quayside-cli PROPERTIES
    INSTALL_RPATH $ORIGIN/../${private_libraries}
    INSTALL_RPATH_USE_LINK_PATH ON
    BUILD_WITH_INSTALL_RPATH ON)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${private_libraries})

# quayside_private_library(FILE SONAME LICENCE NAME): a library that goes with the programs, built or installed.
function(quayside_private_library file soname licence name)
    file(CREATE_LINK ${file} ${PROJECT_BINARY_DIR}/${private_libraries}/${soname} SYMBOLIC)
    install(FILES ${file} DESTINATION ${private_libraries} RENAME ${soname} COMPONENT cli)
    install(FILES ${licence} DESTINATION ${documents_folder}/licences RENAME ${name}.txt OPTIONAL COMPONENT cli)
endfunction()

if(TARGET KF5::Archive) # The system has none for Qt 6.
    get_target_property(karchive KF5::Archive LOCATION)
    cmake_path(GET karchive PARENT_PATH karchive_folder)
    quayside_private_library(${karchive} libKF5Archive.so.5 ${karchive_folder}/../licences/karchive.txt karchive)
endif()

# A compiler that is not the system's has a newer C++ runtime. Qt then uses that one too, so a process has only one.
find_library(CXX_RUNTIME stdc++ PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} NO_DEFAULT_PATH REQUIRED)
file(REAL_PATH ${CXX_RUNTIME} runtime)
if(NOT runtime MATCHES "^(/usr)?/lib")
    quayside_private_library(${runtime} libstdc++.so.6 /usr/share/doc/libstdc++6/copyright gcc)
endif()
set(CMAKE_BUILD_RPATH ${PROJECT_BINARY_DIR}/${private_libraries}) # For the tests.

set(here ${CMAKE_CURRENT_LIST_DIR})
install(FILES README.md CHANGELOG.md DESTINATION ${documents_folder} COMPONENT cli)
install(FILES ${here}/quayside.service DESTINATION lib/systemd/system COMPONENT cli)
install(FILES ${here}/quayside.desktop DESTINATION share/applications COMPONENT gui)
install(FILES ${here}/org.quayside.Quayside.metainfo.xml DESTINATION share/metainfo COMPONENT gui)
install(FILES resources/icons/quayside.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT gui)
install(FILES ${PROJECT_BINARY_DIR}/ui/quayside.png DESTINATION share/icons/hicolor/256x256/apps COMPONENT gui)

# The manual page and the completions are written from the program's help as it is installed, so they cannot drift.
function(quayside_install_manuals program component)
    string(CONFIGURE [[
        set(manuals "@PROJECT_BINARY_DIR@/manuals")
        execute_process(COMMAND python3 "@here@/write_manuals.py" "$<TARGET_FILE:@program@>" "${manuals}"
            COMMAND_ERROR_IS_FATAL ANY)
        file(INSTALL "${manuals}/" DESTINATION "${CMAKE_INSTALL_PREFIX}/share")
        file(REMOVE_RECURSE "${manuals}")
    ]] code @ONLY)
    install(CODE "${code}" COMPONENT ${component})
endfunction()
quayside_install_manuals(quayside-cli cli)
quayside_install_manuals(quayside gui)

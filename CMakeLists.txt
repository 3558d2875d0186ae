cmake_minimum_required(VERSION 4.4)
project(Quayside VERSION 0.1.0 LANGUAGES C CXX)

include(cmake/compiler.cmake)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for libraries, so the linter builds none.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network Sql Widgets)
include(cmake/karchive.cmake)
include(cmake/targets.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(translations)
add_subdirectory(app)
include(cmake/install.cmake)

include(CTest)
if(BUILD_TESTING)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    add_subdirectory(tests)
endif()

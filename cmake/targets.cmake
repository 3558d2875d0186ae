# How a folder becomes a target. Each takes the sources that it finds, so adding a file needs no edit.

add_library(quayside_options INTERFACE)
target_include_directories(quayside_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(quayside_options INTERFACE -Wall -Wextra -Wno-missing-field-initializers)
target_compile_definitions(quayside_options INTERFACE QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH
    QUAYSIDE_VERSION="${PROJECT_VERSION}")
target_link_libraries(quayside_options INTERFACE Qt6::Core)

# quayside_precompiled(NAME HEADERS ... LIBRARIES ... OPTIONS ...): headers that many targets share.
function(quayside_precompiled name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES;OPTIONS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE quayside_options ${arg_LIBRARIES})
    target_compile_options(${name} PRIVATE ${arg_OPTIONS})
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
    set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

quayside_precompiled(core_headers HEADERS <QtCore> <condition_variable> <deque> <thread> <expected> <ranges>)

if(WIN32)
    set(foreign_sources "_posix\\.cpp$")
    # windows.h would take common words for its macros. Parsers get the stack that they have elsewhere.
    target_compile_definitions(quayside_options INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN NOGDI)
    target_compile_options(quayside_options INTERFACE -Wa,-mbig-obj)
    target_link_options(quayside_options INTERFACE LINKER:--stack,8388608)
    include(${PROJECT_SOURCE_DIR}/packaging/windows/resources.cmake)
else()
    set(foreign_sources "_windows\\.cpp$")
endif()

function(quayside_reuse_headers target precompiled)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM ${precompiled})
    endif()
endfunction()

function(quayside_sources target precompiled)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)
    list(FILTER sources EXCLUDE REGEX "${foreign_sources}")
    target_sources(${target} PRIVATE ${sources} PRIVATE FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES ${headers})
    quayside_reuse_headers(${target} ${precompiled})
endfunction()

# quayside_library(NAME [PUBLIC ...] [PRIVATE ...]): a folder of core/.
function(quayside_library name)
    add_library(quayside_${name} STATIC)
    quayside_sources(quayside_${name} core_headers)
    target_link_libraries(quayside_${name} PUBLIC quayside_options ${ARGN})
endfunction()

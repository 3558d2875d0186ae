find_package(rapidcheck REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
# Its definitions differ by folder, which would rule out shared precompiled headers.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
set_property(TARGET Qt6::Network PROPERTY INTERFACE_COMPILE_DEFINITIONS "")

# Tests are quicker to build than to speed up, and may spell strings plainly. GCC takes grouped sources for headers.
# Clang blames us for the deprecated parts of RapidCheck's templates.
set(test_options -O0 -UQT_NO_CAST_FROM_ASCII
    $<IF:$<CXX_COMPILER_ID:GNU>,-Wno-subobject-linkage,-Wno-deprecated-declarations>)
quayside_precompiled(test_headers
    HEADERS <QtCore> <QTest> <rapidcheck.h> <thread> <expected> <ranges>
    LIBRARIES Qt6::Test rapidcheck
    OPTIONS ${test_options})

# These folders need no server and no POSIX shell. They carry the label "portable", and are all that Windows builds.
set(portable "base|jobs|platform|tables|templates|workspace")

# Where ./dev puts Python's environment and the servers that Debian lacks.
set(with_tools
    PATH=path_list_prepend:${PROJECT_SOURCE_DIR}/build/venv/bin
    PATH=path_list_append:${PROJECT_SOURCE_DIR}/build/tools/bin)

# quayside_tests(NAME LIBRARY...): one program for the folder, and one CTest test for each *_test.cpp in it.
function(quayside_tests name)
    set(headers test_headers)
    if(ui_rig IN_LIST ARGN)
        set(headers ui_test_headers)
    endif()
    add_executable(${name}_tests)
    quayside_sources(${name}_tests ${headers})
    set_target_properties(${name}_tests PROPERTIES AUTOMOC ON)
    target_compile_options(${name}_tests PRIVATE -fPIC ${test_options})
    target_link_libraries(${name}_tests PRIVATE test_support ${ARGN} $<TARGET_NAME_IF_EXISTS:windows_resources>)
    file(GLOB files CONFIGURE_DEPENDS *_test.cpp)
    foreach(file IN LISTS files)
        cmake_path(GET file STEM stem)
        add_test(NAME ${name}/${stem} COMMAND ${name}_tests ${stem})
        set_tests_properties(${name}/${stem} PROPERTIES TIMEOUT 600
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_FORCE_STDERR_LOGGING=1;LC_ALL=C.UTF-8;LANGUAGE="
            ENVIRONMENT_MODIFICATION "${with_tools}")
        if(name MATCHES "^(${portable})$")
            set_tests_properties(${name}/${stem} PROPERTIES LABELS portable)
        endif()
    endforeach()
endfunction()

add_test(NAME translations COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/check_translations.py)
add_test(NAME includes COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/check_includes.py)

add_subdirectory(support)
add_subdirectory(rig)
add_subdirectory(child)
if(NOT WIN32)
    add_subdirectory(ui_rig)
    add_subdirectory(tools)
    add_subdirectory(fuzz)
    add_subdirectory(sanitizers)
endif()
file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(FILTER folders INCLUDE REGEX "^(app|core|ui)/")
if(WIN32)
    list(FILTER folders INCLUDE REGEX "^core/(${portable})/")
endif()
foreach(folder IN LISTS folders)
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()

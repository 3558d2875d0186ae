# Installs each DLL of `library_folder` that the installed programs and plugins need, directly or not.

set(root $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
file(GLOB programs ${root}/bin/*.exe)
file(GLOB plugins ${root}/plugins/*/*.dll)
set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND ${objdump})
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins} DIRECTORIES ${library_folder}
    PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32"
    RESOLVED_DEPENDENCIES_VAR needed UNRESOLVED_DEPENDENCIES_VAR of_windows_itself)
file(INSTALL ${needed} DESTINATION ${CMAKE_INSTALL_PREFIX}/bin)

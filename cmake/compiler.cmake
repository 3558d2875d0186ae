# The compilers that can build Quayside, the languages' standards, and the linker.

set(oldest_GNU 16)
set(oldest_Clang 22)
set(oldest_AppleClang 21)
if(MINGW) # conda-forge has no newer cross-compiler.
    set(oldest_GNU 15)
endif()
if(NOT CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL "${oldest_${CMAKE_CXX_COMPILER_ID}}")
    message(FATAL_ERROR "Quayside needs GCC ${oldest_GNU} or Clang ${oldest_Clang}, but ${CMAKE_CXX_COMPILER} is "
        "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. See docs/building.md.")
endif()

set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and scanned files are left out of unity builds.

find_program(MOLD mold)
if(LINUX AND MOLD) # It writes only ELF.
    set(CMAKE_LINKER_TYPE MOLD)
endif()
if(LINUX) # Debian's compiler does this by itself, and others do not.
    add_link_options(LINKER:--as-needed)
endif()

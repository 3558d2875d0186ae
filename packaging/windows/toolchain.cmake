# Cross-builds for 64-bit Windows, with the compiler and the libraries that build-libraries put in $MINGW_PREFIX.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER $ENV{MINGW_PREFIX}/compiler/bin/x86_64-w64-mingw32-gcc)
set(CMAKE_CXX_COMPILER $ENV{MINGW_PREFIX}/compiler/bin/x86_64-w64-mingw32-g++)
set(CMAKE_RC_COMPILER $ENV{MINGW_PREFIX}/compiler/bin/x86_64-w64-mingw32-windres)

set(CMAKE_FIND_ROOT_PATH $ENV{MINGW_PREFIX} $ENV{MINGW_PREFIX}/compiler/x86_64-w64-mingw32/sysroot/usr)
set(CMAKE_IGNORE_PREFIX_PATH $ENV{MINGW_PREFIX}/compiler) # The libraries there are for the compiler itself.
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} $ENV{MINGW_PREFIX}/lib/pkgconfig)

set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR /usr/lib/x86_64-linux-gnu/cmake CACHE PATH "")

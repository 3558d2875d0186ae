# Builds with Clang 22 on the library of the g++ on PATH. By itself it would take Debian's, which lacks much of C++23.
set(CMAKE_C_COMPILER clang-22)
set(CMAKE_CXX_COMPILER clang++-22)

execute_process(COMMAND g++ -print-file-name= OUTPUT_VARIABLE gcc_folder OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND_ERROR_IS_FATAL ANY)
set(CMAKE_CXX_COMPILER_ARG1 --gcc-install-dir=${gcc_folder})

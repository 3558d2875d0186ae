# Installs each DLL of `library_folder` that the installed programs and plugins need, directly or not.
# On Linux, GET_RUNTIME_DEPENDENCIES fails where an import and its file differ in letter case.

set(root $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
file(GLOB unread ${root}/bin/*.exe ${root}/plugins/*/*.dll)
set(needed "")
while(unread)
    list(POP_FRONT unread binary)
    execute_process(COMMAND ${objdump} --private-headers ${binary} OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL "DLL Name: [^\r\n]+" libraries "${headers}")
    list(TRANSFORM libraries REPLACE "DLL Name: " "${library_folder}/")
    list(TRANSFORM libraries REPLACE "LIBPQ" "libpq") # Its file has the name in small letters.
    foreach(library IN LISTS libraries)
        list(FIND needed ${library} known)
        if(EXISTS ${library} AND known EQUAL -1)
            list(APPEND needed ${library})
            list(APPEND unread ${library})
        endif()
    endforeach()
endwhile()
file(INSTALL ${needed} DESTINATION ${CMAKE_INSTALL_PREFIX}/bin)

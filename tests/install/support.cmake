# Installs one component into a new folder, ${prefix}.
macro(install_component component)
    set(scratch ${BUILD}/tests/installed/${component})
    set(prefix ${scratch}/prefix)
    file(REMOVE_RECURSE ${scratch})
    file(MAKE_DIRECTORY ${scratch})
    run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${prefix} --component ${component})
endmacro()

# Leaves what the command printed in ${printed}.
function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${scratch} RESULT_VARIABLE status
                    OUTPUT_VARIABLE printed ERROR_VARIABLE printed)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGN} ended with ${status}:\n${printed}")
    endif()
    set(printed "${printed}" PARENT_SCOPE)
endfunction()

function(expect_printed pattern)
    if(NOT printed MATCHES "${pattern}")
        message(FATAL_ERROR "Expected \"${pattern}\" in:\n${printed}")
    endif()
endfunction()

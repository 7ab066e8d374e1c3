# Installs the library from BUILD under SCRATCH, builds and runs EXAMPLE against it, and compares what it
# prints with ANSWER. The packages in WITHOUT are hidden from it.

# A library that was built with a sanitizer, say, links only with the same flags.
set(shared CMAKE_CXX_COMPILER CMAKE_CXX_FLAGS CMAKE_EXE_LINKER_FLAGS CMAKE_MAKE_PROGRAM CMAKE_PREFIX_PATH)
load_cache(${BUILD} READ_WITH_PREFIX built_ CMAKE_GENERATOR ${shared})
foreach(name ${shared})
  string(REPLACE ";" "\\;" value "${built_${name}}")
  list(APPEND options "-D${name}=${value}")
endforeach()
foreach(package ${WITHOUT})
  list(APPEND options -DCMAKE_DISABLE_FIND_PACKAGE_${package}=ON)
endforeach()

file(READ ${EXAMPLE}/main.cpp code)
string(REGEX REPLACE "^//[^\n]*\n#" "#" code "${code}")
file(READ ${CMAKE_CURRENT_LIST_DIR}/../docs/library.md page)
string(FIND "${page}" "${code}" shown)
if(shown EQUAL -1)
  message(FATAL_ERROR "docs/library.md does not show ${EXAMPLE}/main.cpp as it is")
endif()

file(REMOVE_RECURSE ${SCRATCH})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --component library --prefix ${SCRATCH}/prefix
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} -S ${EXAMPLE} -B ${SCRATCH}/build -G ${built_CMAKE_GENERATOR}
                        -Dareacast_ROOT=${SCRATCH}/prefix --no-warn-unused-cli ${options}
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} --build ${SCRATCH}/build COMMAND_ERROR_IS_FATAL ANY)

cmake_path(GET EXAMPLE FILENAME name)
execute_process(COMMAND ${SCRATCH}/build/${name}_example WORKING_DIRECTORY ${EXAMPLE} OUTPUT_VARIABLE printed
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" " " printed "${printed}")
if(NOT printed STREQUAL ANSWER)
  message(FATAL_ERROR "it printed '${printed}', not '${ANSWER}'")
endif()
file(REMOVE_RECURSE ${SCRATCH})

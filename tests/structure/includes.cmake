# Holds every #include in SOURCE to the order of FOLDERS, which lists each layer's sub-folders and then the layer.
#
# A file includes only from its own folder and from earlier ones. A sub-folder may also include a public header of
# its layer, provided that it could include everything that this header does.
cmake_minimum_required(VERSION 4.4)

# check(FOLDER FILE ROUTE): FILE is in FOLDER, or is a public header that ROUTE has led to from there.
function(check folder file route)
  list(FIND FOLDERS ${folder} rank)
  cmake_path(GET folder PARENT_PATH layer)
  file(STRINGS ${SOURCE}/${file} lines REGEX "^#include \"")
  foreach(line ${lines})
    string(REGEX REPLACE "^#include \"([^\"]*)\".*" "\\1" header "${line}")
    cmake_path(GET header PARENT_PATH home)
    list(FIND FOLDERS "${home}" home_rank)
    if(home_rank EQUAL -1)
      # A build with no window leaves its folders out.
      if("render/window" IN_LIST FOLDERS OR NOT home MATCHES "^render/window")
        message(SEND_ERROR "${route} includes ${header}, whose folder no layer lists")
      endif()
    elseif(home_rank GREATER rank AND home STREQUAL layer)
      check(${folder} ${header} "${route} includes ${header}, which")
    elseif(home_rank GREATER rank)
      message(SEND_ERROR "${route} includes ${header}, but ${home} comes after ${folder}")
    endif()
  endforeach()
endfunction()

foreach(folder ${FOLDERS})
  file(GLOB files RELATIVE ${SOURCE} ${SOURCE}/${folder}/*.[ch]pp)
  if(NOT files)
    message(SEND_ERROR "${folder} holds no code")
  endif()
  foreach(file ${files})
    check(${folder} ${file} ${file})
  endforeach()
endforeach()

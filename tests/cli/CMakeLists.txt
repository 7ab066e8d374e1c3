foreach(name commands docs limits safety)
  add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh $<TARGET_FILE:areacast> ${PROJECT_SOURCE_DIR})
endforeach()

get_property(folders GLOBAL PROPERTY AREACAST_FOLDERS)

add_test(NAME includes COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} "-DFOLDERS=${folders}" -P
                               ${CMAKE_CURRENT_SOURCE_DIR}/includes.cmake)

# Every header is compiled in one source, where two types of one name are an error. In separate sources they would
# break the one-definition rule with no message.
list(TRANSFORM folders REPLACE .+ ${PROJECT_SOURCE_DIR}/\\0/*.hpp OUTPUT_VARIABLE patterns)
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
list(TRANSFORM headers REPLACE .+ "#include \"\\0\"\n")
list(JOIN headers "" includes)
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")
add_library(test-headers OBJECT all_headers.cpp)
target_link_libraries(test-headers PRIVATE areacast::export PkgConfig::pangocairo
                                           $<TARGET_NAME_IF_EXISTS:areacast::window> $<TARGET_NAME_IF_EXISTS:imgui::imgui>)
areacast_compile(test-headers 0)

add_test(NAME toolchain COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/toolchain.sh ${PROJECT_SOURCE_DIR})

find_package(nlohmann_json 3.11 REQUIRED)

areacast_layer(files OPTIMISE 1 FOLDERS keys definitions output script lab
               USES areacast::play areacast::maps nlohmann_json::nlohmann_json)

# The libraries and the examples are built into the program, so that it runs from anywhere.
file(GLOB built_in CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/*.yaml
     ${PROJECT_SOURCE_DIR}/scenarios/library/*.yaml)
add_custom_command(
  OUTPUT built_in_files.cpp
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/scenarios -DOUTPUT=built_in_files.cpp -P
          ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${built_in} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS_EXPLICIT_ONLY)
target_sources(areacast_files PRIVATE built_in_files.cpp)
set_source_files_properties(built_in_files.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings SKIP_UNITY_BUILD_INCLUSION ON)

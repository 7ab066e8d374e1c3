# areacast_sources(VARIABLE [FOLDER...])
#
# Lists the sources in the current folder and in these sub-folders, which come lowest first. It also notes their
# order, which tests/structure holds every #include to.
function(areacast_sources variable)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp ${patterns})
  set(${variable} ${sources} PARENT_SCOPE)

  file(RELATIVE_PATH layer ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  list(TRANSFORM ARGN PREPEND ${layer}/ OUTPUT_VARIABLE folders)
  set_property(GLOBAL APPEND PROPERTY AREACAST_FOLDERS ${folders} ${layer})
endfunction()

# areacast_layer(NAME OPTIMISE LEVEL [FOLDERS lowest first] [USES public libraries] [HIDES private libraries])
#
# Makes the library areacast::NAME. A layer links only the layers that it names, so a call against the order of
# the layers does not link. Those in geometry/ and sim/ are installed, as parts of the package's components of
# those names.
function(areacast_layer name)
  cmake_parse_arguments(layer "" "OPTIMISE" "FOLDERS;USES;HIDES" ${ARGN})
  areacast_sources(sources ${layer_FOLDERS})
  add_library(areacast_${name} STATIC ${sources})
  add_library(areacast::${name} ALIAS areacast_${name})
  target_include_directories(areacast_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_features(areacast_${name} INTERFACE cxx_std_23)
  target_link_libraries(areacast_${name} PUBLIC ${layer_USES} PRIVATE ${layer_HIDES})
  areacast_compile(areacast_${name} ${layer_OPTIMISE})

  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  if(folder MATCHES "^(geometry|sim)")
    set_target_properties(areacast_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS areacast_${name} EXPORT areacast-${CMAKE_MATCH_1} COMPONENT library
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  endif()
endfunction()

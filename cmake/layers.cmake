# areacast_layer(NAME [USES public libraries] [HIDES private libraries])
#
# Makes the library areacast::NAME from the sources in the current folder. A layer links only the layers
# that it names, so a call against the order of the layers does not link. Those in geometry/ and sim/ are
# installed, as parts of the package's components of those names.
function(areacast_layer name)
  cmake_parse_arguments(layer "" "" "USES;HIDES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(areacast_${name} STATIC ${sources})
  add_library(areacast::${name} ALIAS areacast_${name})
  target_include_directories(areacast_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_features(areacast_${name} INTERFACE cxx_std_20)
  target_link_libraries(areacast_${name} PUBLIC ${layer_USES} PRIVATE ${layer_HIDES})
  areacast_precompile(areacast_${name})

  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  if(folder MATCHES "^(geometry|sim)")
    set_target_properties(areacast_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS areacast_${name} EXPORT areacast-${CMAKE_MATCH_1} COMPONENT library
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  endif()
endfunction()

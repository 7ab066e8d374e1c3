# What `cmake --install` copies, in two components: `program`, and `library` for other CMake projects.

install(TARGETS areacast COMPONENT program)
# They keep their places beside each other, so that the docs' links work.
install(FILES README.md CHANGELOG.md LICENSE NOTICE TYPE DOC COMPONENT program)
install(DIRECTORY docs scenarios TYPE DOC COMPONENT program)
install(DIRECTORY examples/geometry examples/sim DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples COMPONENT program)

add_library(areacast_sim INTERFACE)
add_library(areacast::sim ALIAS areacast_sim)
target_link_libraries(areacast_sim INTERFACE areacast::files)
set_target_properties(areacast_sim PROPERTIES EXPORT_NAME sim)
install(TARGETS areacast_sim EXPORT areacast-sim COMPONENT library)

file(GLOB_RECURSE headers CONFIGURE_DEPENDS geometry/*.hpp sim/*.hpp)
set(public_headers ${PROJECT_BINARY_DIR}/include/areacast)
add_custom_command(
  OUTPUT ${public_headers}/geometry/lattice.hpp
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${public_headers} -P
          ${CMAKE_CURRENT_LIST_DIR}/headers.cmake
  DEPENDS ${headers} ${CMAKE_CURRENT_LIST_DIR}/headers.cmake
  COMMENT "Copying the public headers"
  VERBATIM)
add_custom_target(areacast_headers ALL DEPENDS ${public_headers}/geometry/lattice.hpp)
install(DIRECTORY ${public_headers} TYPE INCLUDE COMPONENT library)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/areacast)
write_basic_package_version_file(package/areacast-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/areacast-config.cmake ${PROJECT_BINARY_DIR}/package/areacast-config-version.cmake
        DESTINATION ${package_folder} COMPONENT library)
foreach(component geometry sim)
  install(EXPORT areacast-${component} NAMESPACE areacast:: FILE ${component}-targets.cmake
          DESTINATION ${package_folder} COMPONENT library)
endforeach()

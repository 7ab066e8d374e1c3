find_package(CLI11 2 REQUIRED)

areacast_sources(sources output manual commands)
add_executable(areacast ${sources})
target_link_libraries(areacast PRIVATE areacast::files areacast::export CLI11::CLI11)
areacast_compile(areacast 1)
# The program runs on systems whose own C++ library is older than GCC 16's, as Debian 12's is.
target_link_options(areacast PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-static-libstdc++;-static-libgcc>")
target_compile_definitions(areacast PRIVATE AREACAST_VERSION="${PROJECT_VERSION}")
if(TARGET areacast::window)
  target_link_libraries(areacast PRIVATE areacast::window)
  target_compile_definitions(areacast PRIVATE AREACAST_WINDOW)
endif()

# The program writes its own man page and completions.
add_custom_command(
  OUTPUT areacast.1 areacast.bash _areacast areacast.fish
  COMMAND areacast --print-manual man > areacast.1
  COMMAND areacast --print-manual bash > areacast.bash
  COMMAND areacast --print-manual zsh > _areacast
  COMMAND areacast --print-manual fish > areacast.fish
  DEPENDS areacast)
add_custom_target(areacast_manuals ALL DEPENDS areacast.1)

set(written ${CMAKE_CURRENT_BINARY_DIR})
set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES ${written}/areacast.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
install(FILES ${written}/areacast.bash DESTINATION ${share}/bash-completion/completions RENAME areacast
        COMPONENT program)
install(FILES ${written}/areacast.fish DESTINATION ${share}/fish/vendor_completions.d COMPONENT program)
install(FILES ${written}/_areacast DESTINATION ${share}/zsh/site-functions COMPONENT program)
# Debian's zsh looks here for what its packages bring.
install(FILES ${written}/_areacast DESTINATION ${share}/zsh/vendor-completions COMPONENT program EXCLUDE_FROM_ALL)

if(AREACAST_TESTS)
  add_test(NAME manual COMMAND bash ${PROJECT_SOURCE_DIR}/tests/cli/manual.sh $<TARGET_FILE:areacast>)
endif()

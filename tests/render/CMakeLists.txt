areacast_tests(render areacast::export)

if(AREACAST_WINDOW)
  add_subdirectory(tools)
  add_subdirectory(bench)
  if(TARGET areacast)
    # Xvfb would otherwise reset, and turn clients away, when the test kills the window.
    add_test(NAME window COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1920x1080x24 -noreset"
                                 bash ${CMAKE_CURRENT_SOURCE_DIR}/drive_window.sh $<TARGET_FILE:areacast>)
    set_tests_properties(window PROPERTIES TIMEOUT 240)
  endif()
endif()

add_test(NAME commands COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/commands.sh $<TARGET_FILE:areacast> ${PROJECT_SOURCE_DIR})

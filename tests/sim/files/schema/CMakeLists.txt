# The target `schema` writes docs/scenario.schema.json and docs/keys.md from the tables of keys, and the test of
# that name fails when either is out of date.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(write-schema ${sources})
target_link_libraries(write-schema PRIVATE areacast::files)
areacast_compile(write-schema 0)

add_custom_target(schema COMMAND write-schema ${PROJECT_SOURCE_DIR}/docs)
add_test(NAME schema COMMAND write-schema ${PROJECT_SOURCE_DIR}/docs --check)

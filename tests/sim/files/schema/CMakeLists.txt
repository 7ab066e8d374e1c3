# The target `schema` writes docs/scenario.schema.json from the tables of keys. The test of that name fails when
# the file is out of date, or when the docs lack a key.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(write-schema ${sources})
target_link_libraries(write-schema PRIVATE areacast::files)
areacast_compile(write-schema 0)

add_custom_target(schema COMMAND write-schema ${PROJECT_SOURCE_DIR}/docs)
add_test(NAME schema COMMAND write-schema ${PROJECT_SOURCE_DIR}/docs --check)

areacast_layer(rules USES areacast::geometry areacast::dice fmt::fmt)

# Compiled as one file, the rules build in a third of the time, and a step's many small functions can be inlined.
# The builds that have no precompiled header are those that need each file on its own: a cache's and the linter's.
if(TARGET areacast_precompiled)
  set_target_properties(areacast_rules PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(areacast_rules PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=max-inline-insns-auto=150>)
endif()

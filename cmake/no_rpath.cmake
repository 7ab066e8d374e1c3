# conda-forge's GCC writes its own folder into a program's library path. The packaged program must not look there.
file(GLOB_RECURSE programs ${CPACK_TEMPORARY_DIRECTORY}/*/bin/areacast)
foreach(program ${programs})
  file(RPATH_REMOVE FILE ${program})
endforeach()

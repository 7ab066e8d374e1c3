# Copies the headers of geometry/ and sim/ from SOURCE to OUTPUT. The copies include each other as
# "areacast/geometry/...", so that another project's own geometry/ folder cannot stand in for them.
file(REMOVE_RECURSE ${OUTPUT})
file(GLOB_RECURSE headers RELATIVE ${SOURCE} ${SOURCE}/geometry/*.hpp ${SOURCE}/sim/*.hpp)
foreach(header ${headers})
  file(READ ${SOURCE}/${header} text)
  string(REGEX REPLACE "#include \"(geometry|sim)/" "#include \"areacast/\\1/" text "${text}")
  file(WRITE ${OUTPUT}/${header} "${text}")
endforeach()

# conda-forge's GCC writes its own folder into a program's library path. The packaged program must not look there.
file(RPATH_REMOVE FILE ${CPACK_TEMPORARY_DIRECTORY}/program${CPACK_PACKAGING_INSTALL_PREFIX}/bin/areacast)

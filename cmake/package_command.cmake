# Puts `foothill` on the PATH of a machine that installs the .deb. npu-smi stays off it, since a card may have its own.
file(MAKE_DIRECTORY ${CPACK_TEMPORARY_DIRECTORY}/usr/bin)
file(CREATE_LINK ${CPACK_PACKAGING_INSTALL_PREFIX}/bin/foothill ${CPACK_TEMPORARY_DIRECTORY}/usr/bin/foothill SYMBOLIC)

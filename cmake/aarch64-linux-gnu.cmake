# Cross-builds for aarch64 with Debian's g++-aarch64-linux-gnu, and runs the tests under qemu-user.
# The arm64 -dev packages are either installed beside the host's or unpacked under FOOTHILL_TARGET_ROOT.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)

set(FOOTHILL_TARGET_ROOT "" CACHE PATH "Where the arm64 packages are unpacked")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES FOOTHILL_TARGET_ROOT)
set(CMAKE_FIND_ROOT_PATH ${FOOTHILL_TARGET_ROOT})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(ENV{PKG_CONFIG_SYSROOT_DIR} "${FOOTHILL_TARGET_ROOT}")
set(ENV{PKG_CONFIG_LIBDIR} ${FOOTHILL_TARGET_ROOT}/usr/lib/aarch64-linux-gnu/pkgconfig)

set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L /usr/aarch64-linux-gnu)

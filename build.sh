#!/usr/bin/env bash
# Installs what is missing, builds, and then does what it is asked. Plain CMake works as well: see docs/toolkit.md.
set -euo pipefail

usage() {
  cat <<'END'
Usage: ./build.sh COMMAND [-DOPTION=VALUE...] [ARGUMENT...]

  run [SAMPLE]            Build the toolkit, and run a sample on it (default: batch_matmul)
  test [ARGUMENT]         Build everything, and run the tests; arguments go to ctest
  test-llama              Build llama.cpp on the toolkit, and compare it with its CPU backend; try --help
  test-torch [quick]      Compare the torch-npu wheel on the toolkit with PyTorch on the CPU
  bench [ARGUMENT]        Time the operators beside PyTorch; try --help
  bench-torch [ARGUMENT]  Time whole models through torch-npu; try --help
  build                   Build the toolkit into build/toolkit
  package                 Write a .tar.gz and a .deb to build/packages
  sanitize [KIND]         Run the tests labelled "sanitize" under address,undefined and under thread, or under KIND
  lint                    Check format and style

Options that start with -D go to CMake.
END
}

cd "$(dirname "$(readlink -f "$0")")"

readonly build_packages=(g++ cmake ninja-build ccache pkgconf libfmt-dev nlohmann-json3-dev libhwy-dev libsleef-dev
  libcli11-dev python3)
readonly test_packages=(libgtest-dev libgmock-dev libeigen3-dev python3-numpy python3-onnx zsh dpkg-dev file)
# Earlier releases of clang-tidy run every check over the system's headers too, which takes several times as long.
readonly clang_tidy=clang-tidy-22
readonly lint_packages=(git clang-format-14 "$clang_tidy" shellcheck python3-venv)
readonly lint_requirements=(ruff==0.17.8 mypy==2.5.0 numpy)
readonly torch_release=2.13.0
readonly torch_requirements=("torch-npu==$torch_release" transformers==5.27.1 pytest expecttest hypothesis scipy)
readonly llama_requirements=(llama-cpp-python==0.3.38 gguf==0.19.0 huggingface_hub safetensors ml_dtypes)

fail() {
  echo "build.sh: $*" >&2
  exit 1
}

install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "build.sh: without apt-get, install this system's equivalents of these Debian packages yourself: $*" >&2
    return
  fi
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "as root, run: apt-get install ${missing[*]}"
    apt=(sudo "${apt[@]}")
  fi
  echo "Installing ${missing[*]}"
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}"
}

# configure FOLDER [OPTION...]
configure() {
  local generator=()
  [[ -f $1/CMakeCache.txt ]] || generator=(-G Ninja)
  cmake -S . -B "$@" "${generator[@]}" --log-level=WARNING "${cmake_options[@]}"
}

# build_toolkit [TARGET...]
build_toolkit() {
  cmake --build build --parallel "$(nproc)" --target installables "$@"
  # Installing alone would leave behind the files that the project no longer has.
  rm -rf build/toolkit
  cmake --install build --prefix "$PWD/build/toolkit" >/dev/null
}

configure_product() {
  install_packages "${build_packages[@]}" "$@"
  configure build -DFOOTHILL_TESTS=OFF
}

# configure_with_tests FOLDER [OPTION...]
configure_with_tests() {
  install_packages "${build_packages[@]}" "${test_packages[@]}"
  configure "$@" -DFOOTHILL_TESTS=ON
}

# run_tests FOLDER [ARGUMENT...]
run_tests() {
  ctest --parallel "$(nproc)" --output-on-failure --no-tests=error --test-dir "$@"
}

has_torch() {
  "$1" -c 'import importlib.util, sys; sys.exit(importlib.util.find_spec("torch") is None)' 2>/dev/null
}

# Sets `python` to an interpreter that has PyTorch.
provide_torch() {
  python=${PYTHON:-python3}
  has_torch "$python" && return
  [[ -z ${PYTHON:-} ]] || echo "build.sh: $PYTHON has no PyTorch, so build/torch is used" >&2
  python=build/torch/bin/python
  has_torch "$python" && return
  echo "Installing PyTorch into build/torch"
  rm -rf build/torch
  if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$PWD/build/torch" --channel conda-forge pytorch-cpu
  else
    install_packages python3-venv
    python3 -m venv build/torch
    build/torch/bin/pip install --quiet torch numpy
  fi
}

# with_torch_npu ARGUMENT...: runs a Python that has torch-npu, on the toolkit.
with_torch_npu() {
  local folder=$PWD/build/torch-npu
  if [[ $(cat "$folder/installed" 2>/dev/null) != "${torch_requirements[*]}" ]]; then
    # The wheel refuses to load beside a CUDA build of PyTorch, which is the only one on PyPI for x86-64.
    command -v micromamba >/dev/null || fail "micromamba is needed, to install a CPU-only PyTorch from conda-forge"
    echo "Installing PyTorch and torch-npu into $folder"
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge python=3.12 pip "pytorch-cpu=$torch_release"
    "$folder/bin/pip" install --quiet --disable-pip-version-check "${torch_requirements[@]}"
    echo "${torch_requirements[*]}" >"$folder/installed"
  fi
  build/toolkit/bin/foothill run -- "$folder/bin/python" -B "$@"
}

# each_file PATTERN COMMAND...: runs the command on the project's files whose names match.
each_file() {
  git ls-files -z --cached --others --exclude-standard | grep -zE "$1" | xargs -0 "${@:2}"
}

command_build() {
  configure_product
  build_toolkit
  echo "The toolkit is ready. To use it: source $PWD/build/toolkit/set_env.sh"
}

command_run() {
  local sample=${1:-batch_matmul}
  compgen -G "samples/$sample.c*" >/dev/null || [[ -d samples/$sample ]] || fail "samples/ has no sample named $sample"
  configure_product
  build_toolkit "sample_$sample"
  build/toolkit/bin/foothill run -- "build/samples/$sample"
}

command_test() {
  configure_with_tests build
  build_toolkit all
  run_tests build "$@"
}

command_test-llama() {
  configure_product python3-venv
  build_toolkit
  [[ -x build/llama/bin/pip ]] || python3 -m venv build/llama
  # A wheel in pip's cache may have been built without the Ascend backend.
  CMAKE_ARGS=-DGGML_CANN=on build/toolkit/bin/foothill run -- \
    build/llama/bin/pip install --quiet --disable-pip-version-check --no-cache-dir "${llama_requirements[@]}"
  # Its CMakeLists.txt misspells the backend's name, and so leaves that library out of the package's folder.
  ln -sf ../../lib/libggml-cann.so.1 build/llama/lib/python3*/site-packages/llama_cpp/lib
  build/toolkit/bin/foothill run -- build/llama/bin/python -B -m clients.llama --folder build/models "$@"
}

command_test-torch() {
  local pytest=(-m pytest -q -p no:cacheprovider clients/torch) opinfo=(-m clients.torch.opinfo)
  [[ $* == quick || $# == 0 ]] || fail "test-torch takes only the word quick"
  configure_product
  build_toolkit
  if (($#)); then
    with_torch_npu "${pytest[@]}" --ignore=clients/torch/test_models.py
    with_torch_npu "${opinfo[@]}" --dtypes float32 --samples 4
  else
    with_torch_npu "${pytest[@]}"
    with_torch_npu "${opinfo[@]}" --dtypes float32
    with_torch_npu "${opinfo[@]}" --dtypes float16 bfloat16 int64 bool --samples 8
  fi
}

command_bench-torch() {
  configure_product
  build_toolkit
  with_torch_npu -m clients.torch.bench "$@"
}

command_bench() {
  local python
  configure_product
  build_toolkit foothill_bench
  provide_torch
  "$python" -B -m bench --timers build/bench/libfoothill_bench.so "$@"
}

command_package() {
  configure_product dpkg-dev file
  build_toolkit
  cpack --config build/CPackConfig.cmake
}

command_sanitize() {
  local kind folder targets
  (($#)) || set -- address,undefined thread
  for kind; do
    folder=build/sanitize-${kind/,/-}
    configure_with_tests "$folder" -DFOOTHILL_SANITIZE="$kind"
    # ctest cannot name a test's program before it is built, so this builds the folders that have such a test.
    mapfile -t targets < <(cd "$folder" && grep -rlE --include=CTestTestfile.cmake 'LABELS "[^"]*sanitize' tests)
    cmake --build "$folder" --parallel "$(nproc)" --target foothill "${targets[@]/%CTestTestfile.cmake/all}"
    run_tests "$folder" --label-regex '^sanitize$'
  done
}

command_lint() {
  install_packages "${lint_packages[@]}"
  configure_with_tests build
  [[ -x build/lint/bin/pip ]] || python3 -m venv build/lint
  build/lint/bin/pip install --quiet --disable-pip-version-check "${lint_requirements[@]}"

  each_file '\.(c|cpp|h)$' clang-format-14 --dry-run --Werror
  each_file '\.sh$|^\.ci/run$' shellcheck
  build/lint/bin/ruff format --check --quiet
  build/lint/bin/ruff check --quiet
  build/lint/bin/mypy
  each_file '\.(c|cpp)$' -n 1 -P "$(nproc)" "$clang_tidy" -p build --quiet \
    --removed-arg=-fvect-cost-model=dynamic --removed-arg=-fno-tree-loop-distribute-patterns
  echo "No findings."
}

command=${1:-}
cmake_options=()
arguments=()
for word in "${@:2}"; do
  if [[ $word == -D?* ]]; then cmake_options+=("$word"); else arguments+=("$word"); fi
done

case $command in
  test | test-llama | test-torch | bench | bench-torch | sanitize) "command_$command" "${arguments[@]}" ;;
  run)
    ((${#arguments[@]} <= 1)) || fail "run takes one sample"
    command_run "${arguments[@]}"
    ;;
  build | package | lint)
    ((${#arguments[@]} == 0)) || fail "$command takes only -D options"
    "command_$command"
    ;;
  -h | --help | help) usage ;;
  *)
    usage >&2
    exit 2
    ;;
esac

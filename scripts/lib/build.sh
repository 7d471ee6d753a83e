# shellcheck shell=bash
# What the scripts share: the checkout's root, its packages, and CMake.

root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..
root=$(readlink -f "$root")
# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# configure FOLDER [CMAKE OPTION...]
configure() {
  local folder=$root/$1 generator=()
  shift
  # A folder that somebody configured by hand keeps its generator.
  [[ -f $folder/CMakeCache.txt ]] || generator=(-G Ninja)
  cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@"
}

# With clang, which has libFuzzer.
configure_sanitized() {
  install_packages "${sanitize_packages[@]}"
  CXX=clang++ configure build-sanitize -DBITSOLVE_TESTS=ON -DBITSOLVE_SANITIZE=ON \
    -DCMAKE_BUILD_TYPE=Sanitize "-DCMAKE_CXX_FLAGS=-O1 -gline-tables-only"
}

# build FOLDER [CMAKE OPTION...]
build() {
  cmake --build "$root/$1" --parallel "$(nproc)" "${@:2}"
}

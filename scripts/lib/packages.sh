# shellcheck shell=bash disable=SC2034
# The Debian packages that each job needs, and how to get them.

build_packages=(cmake g++ libabsl-dev libcadical-dev libcli11-dev libgmp-dev
  libhwy-dev libutf8proc-dev nettle-dev ninja-build nlohmann-json3-dev wamerican)
bench_packages=(gnuplot-nox hyperfine libbenchmark-dev)
test_packages=("${bench_packages[@]}" binutils bsdutils libgmock-dev libgtest-dev
  libopenmpi-dev man-db openmpi-bin qemu-user qqwing zsh)
sanitize_packages=(clang libclang-rt-dev libomp-dev)
lint_packages=(clang-format clang-tidy-22 git libomp-dev shellcheck)
package_packages=(dpkg-dev file git libbenchmark-dev libopenmpi-dev)
cross_packages=(libabsl-dev libabsl20220623 libcadical-dev libcli11-dev libgmp-dev
  libhwy-dev libhwy1 libutf8proc-dev nettle-dev nlohmann-json3-dev)

# Installs those of the given packages that are missing.
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "bitsolve needs this system's equivalents of the Debian packages: $*"
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "bitsolve: as root, run: apt-get install ${missing[*]}"
      return 2
    fi
    as_root=(sudo)
  fi
  echo "bitsolve: installing${as_root[*]:+ through sudo}: ${missing[*]}"
  # Standard input may hold the user's puzzles.
  "${as_root[@]}" apt-get update -qq </dev/null &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null
}

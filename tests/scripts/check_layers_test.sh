#!/usr/bin/env bash
# The layer check must pass includes that go down, and fail all others.
set -euo pipefail

check=$(dirname "$(readlink -f "$0")")/../../scripts/check-layers
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

# expect pass|fail FILE LINE
expect() {
  rm -rf "${tree:?}"/*
  mkdir -p "$tree"/{core,bitboard,parallel,api,cli} "$tree/$(dirname "$2")"
  echo "$3" >"$tree/$2"
  local outcome=pass
  "$check" "$tree" >/dev/null 2>&1 || outcome=fail
  [[ $outcome == "$1" ]] || { echo "should $1: $2: $3"; exit 1; }
}

expect pass api/a.cc '#include "bitsolve/core/count.h"'
expect pass bitboard/queens/a.cc '#include "hwy/highway.h"'
expect pass parallel/a.cc '#include <omp.h>'
expect fail core/a.h '#include "bitsolve/bitboard/simd/cpu.h"'
expect fail bitboard/queens/a.cc '#include <bitsolve/parallel/runner.h>'
expect fail api/a.cc '#include "bitsolve/cli/output.h"'
expect fail cli/a.cc '#include "bitsolve/tests/support/process.h"'
expect fail core/a.cc '#include "../api/options.h"'
expect fail core/a.cc '#include "hwy/highway.h"'
expect fail bitboard/a.cc '#include <omp.h>'

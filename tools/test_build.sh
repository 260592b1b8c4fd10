#!/usr/bin/env bash
# Builds the package in another way, under build/KIND, and runs the tests on it. docs/platforms.md lists the kinds.
# Usage: tools/test_build.sh KIND [pytest arguments]
set -euo pipefail
cd "$(dirname "$0")/.."
kind=${1:?sanitize, clang, python, free-threaded, wheel, oldest, no-avx2 or aarch64}
shift
place=$PWD/build/$kind
python=$place/venv/bin/python
runner=("$python")

pip() { "$python" -m pip --quiet --disable-pip-version-check "$@"; }

# A copy, so that no object file of another build is reused.
prepare() {
    rm -rf "$place"
    mkdir -p "$place/source"
    tar --create --exclude '*.so' --exclude '*.egg-info' src tables pyproject.toml setup.py MANIFEST.in README.md LICENSE |
        tar --extract --directory "$place/source"
    "${PYTHON:-python3}" -m venv "$place/venv"
    pip install 'pip>=25.1'
    pip install --group "$1"
}

# By way of an sdist and a wheel, so that a file which either lacks is missed.
install_source() {
    pip install build
    "$python" -m build --outdir "$place/dist" "$place/source" >"$place/build.log" 2>&1 || { cat "$place/build.log"; exit 1; }
    pip install "$place"/dist/*.whl
}

install_wheel() {
    pip install --no-index --no-deps --find-links wheels wildhand
    pip install wildhand # it is there now, so this only adds what it needs
}

case $kind in
sanitize)
    prepare test
    checks="-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"
    CC=gcc WILDHAND_CFLAGS="$checks -O1 -g1 -fno-wrapv -fno-omit-frame-pointer -UNDEBUG" LDFLAGS=$checks \
        WILDHAND_BOUNDS_CHECKS=1 install_source
    # Python keeps memory at exit, so leaks have a test of their own. libstdc++ is for exceptions inside NumPy.
    runner=(env "LD_PRELOAD=$(gcc -print-file-name=libasan.so) $(gcc -print-file-name=libstdc++.so.6)"
        PYTHONMALLOC=malloc ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 UBSAN_OPTIONS=print_stacktrace=1
        "$python")
    ;;
clang)
    prepare test
    CC=clang LDSHARED="clang -shared" install_source
    ;;
python)
    prepare test
    install_source
    ;;
free-threaded)
    prepare free-threaded # polars has no wheel for it
    install_source
    "$python" -c 'import sys, wildhand; [getattr(wildhand, name) for name in wildhand.__all__]; sys.exit(sys._is_gil_enabled())'
    ;;
wheel)
    prepare test
    install_wheel
    ;;
oldest)
    prepare oldest
    install_source
    ;;
no-avx2)
    prepare test
    install_source
    runner=(env OPENBLAS_CORETYPE=Nehalem qemu-x86_64 -cpu Nehalem "$python") # or NumPy may be told to use AVX2
    [[ $("${runner[@]}" -c 'import wildhand; print(wildhand.backend())') == ssse3 ]]
    ;;
aarch64)
    target=$(realpath "${TARGET_PYTHON:?the path of an aarch64 CPython}")
    prepare wheels
    # Named as the wrapper, the interpreter starts its own children through it too.
    emulated=$place/emulated
    cat >"$emulated" <<SCRIPT
#!/bin/sh
export PYTHONHOME="$(dirname "$(dirname "$target")")" PYTHONPATH="$place/site"
exec qemu-aarch64 -L /usr/aarch64-linux-gnu -0 "$emulated" "$target" "\$@"
SCRIPT
    chmod +x "$emulated"
    version=$("$emulated" -c 'import sysconfig; print(sysconfig.get_python_version())')
    list='import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")'
    mapfile -t dependencies < <("$python" -c "$list")
    pip install --target "$place/site" --python-version "$version" --only-binary :all: \
        --platform manylinux_2_28_aarch64 --platform manylinux2014_aarch64 --group build pytest "${dependencies[@]}"
    export CC=aarch64-linux-gnu-gcc LDSHARED="aarch64-linux-gnu-gcc -shared" CFLAGS="-DNDEBUG -fwrapv"
    "$emulated" -m pip --quiet install --no-deps --no-build-isolation --target "$place/site" "$place/source"
    runner=("$emulated")
    ;;
*)
    echo "unknown kind: $kind" >&2
    exit 2
    ;;
esac

"${runner[@]}" tests/use_package.py
# A sanitizer reports on the real standard error, which must not be captured.
exec "${runner[@]}" -m pytest --capture=sys "$@"

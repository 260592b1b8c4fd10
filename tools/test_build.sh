#!/usr/bin/env bash
# Builds the package in another way, under build/KIND, and runs the tests on it. docs/platforms.md lists the kinds.
# Usage: tools/test_build.sh KIND [pytest arguments]
set -euo pipefail
cd "$(dirname "$0")/.."
kind=${1:?sanitize, clang, python, free-threaded, wheel, oldest, no-avx2, aarch64, windows or wasm}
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
    [[ -z ${WHEEL:-} ]] || { pip install "$WHEEL"; return; }
    pip install build
    "$python" -m build --outdir "$place/dist" "$place/source" >"$place/build.log" 2>&1 || { cat "$place/build.log"; exit 1; }
    pip install "$place"/dist/*.whl
}

# For another system: the wheel, or the one that WHEEL names, with what it needs and what the arguments add.
install_cross() {
    version=${TARGET_VERSION:-3.12}
    target=$("$python" -c "import sys; sys.path.append('tools'); import cross_compile as c; print(c.target_python('$1', '$version'))" | tail -1)
    wheel=${WHEEL:-$("$python" tools/cross_compile.py "$1" "$version" "$place/source" "$place/dist")}
    pip install --target "$place/site" --python-version "$version" --only-binary :all: --platform "$@" "$wheel"
}

from_webassembly() { PYTHONPATH=tools "$python" -c "import webassembly; print(webassembly.$1)" | tail -1; }

case $kind in
sanitize)
    prepare test
    checks="-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"
    # GCC 14 and Clang refuse these, where GCC 12 only warns.
    errors="-Werror=incompatible-pointer-types -Werror=int-conversion -Werror=implicit-function-declaration"
    CC=gcc WILDHAND_CFLAGS="$checks $errors -O1 -g1 -fno-wrapv -fno-omit-frame-pointer -UNDEBUG" LDFLAGS=$checks \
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
    runner=(env PYTHON_GIL=0 "$python") # or lxml, which reads workbooks, would turn the GIL on for all later tests
    ;;
wheel)
    prepare test
    PIP_QUIET=1 "$python" tools/install.py
    ;;
oldest)
    prepare oldest
    install_source
    ;;
no-avx2)
    prepare test
    install_source
    pip install 'polars[rtcompat]' # Its usual build needs AVX2.
    runner=(env OPENBLAS_CORETYPE=Nehalem qemu-x86_64 -cpu Nehalem "$python") # or NumPy may be told to use AVX2
    [[ $("${runner[@]}" -c 'import wildhand; print(wildhand.backend())') == ssse3 ]]
    ;;
aarch64)
    prepare wheels
    install_cross linux_aarch64 --platform manylinux_2_28_aarch64 --platform manylinux2014_aarch64 pytest pytest-xdist
    # Named as the wrapper, the interpreter starts its own children through it too.
    runner=("$place/emulated")
    cat >"${runner[0]}" <<SCRIPT
#!/bin/sh
export PYTHONHOME="$target" PYTHONPATH="$place/site"
exec qemu-aarch64 -L /usr/aarch64-linux-gnu -0 "${runner[0]}" "$target/bin/python$version" "\$@"
SCRIPT
    chmod +x "${runner[0]}"
    export CC=aarch64-linux-gnu-gcc # for the second evaluator
    ;;
windows)
    prepare wheels
    install_cross win_amd64 --group windows
    "$python" -m ziglang cc -target x86_64-windows-gnu -O3 -shared -o "$place/oracle.dll" tests/oracle/oracle_orders.c
    "$python" -m ziglang cc -target x86_64-windows-gnu -shared -o "$target/bcryptprimitives.dll" tools/wine_random.c
    rm -f "$target/DLLs/_wmi.pyd" # Wine aborts in it, and Python's platform module does without.
    # Wine's own C library lacks functions that NumPy needs, so Microsoft's comes first. Z: is this machine's root.
    # Python under Wine can use a pipe or a terminal for its standard streams, but not a file.
    runner=("$place/python")
    cat >"${runner[0]}" <<SCRIPT
#!/usr/bin/env bash
set -o pipefail
export WINEPREFIX="$place/wine" WINEDEBUG=-all WINEDLLOVERRIDES="ucrtbase=n,b;winedbg.exe=d" WINEPATH="Z:$target/Library/bin"
export PYTHONPATH="Z:$place/site" ORACLE_LIBRARY="Z:$place/oracle.dll" LC_ALL=C.UTF-8
true | wine "$target/python.exe" "\$@" 2>&1 | cat
SCRIPT
    chmod +x "${runner[0]}"
    # Under Wine 8 any ProcessPoolExecutor hangs, with or without this package.
    set -- --ignore tests/server/page -k 'not process_pool' "$@"
    ;;
wasm)
    prepare wheels
    platform=$(from_webassembly PLATFORM)
    wheel=${WHEEL:-$("$python" tools/cross_compile.py "$platform" 3.14 "$place/source" "$place/dist" | tail -1)}
    # The package's own needs are listed, since PyPI lacks one for Pyodide: lxml, for odfdo. Pyodide's index has it.
    options=(--target "$place/site" --python-version 3.14 --only-binary :all: --platform "$platform")
    pip install "${options[@]}" --group wasm
    eval "$(from_webassembly 'compiler_settings()["LDSHARED"]')" -fPIC -o "$place/oracle.so" tests/oracle/oracle_orders.c
    runner=("$place/python")
    cat >"${runner[0]}" <<SCRIPT
#!/bin/sh
export PYODIDE_RUNTIME="$(from_webassembly 'runtime()')" PYTHONPATH="$place/site" ORACLE_LIBRARY="$place/oracle.so"
exec node "$PWD/tools/run_pyodide.mjs" "\$@"
SCRIPT
    chmod +x "${runner[0]}"
    "${runner[@]}" tests/package/install_with_micropip.py "$(realpath "$wheel")"
    pip install "${options[@]}" --no-deps --upgrade "$wheel"
    # These need a socket, or lxml, Numba, threads or pandas from their first lines on.
    set -- --ignore={tests/server,tests/hand_files/test_workbooks.py,docs/{compiled,odds,recipes}.md} \
        -p no:cacheprovider -p no:faulthandler "$@"
    ;;
*)
    echo "unknown kind: $kind" >&2
    exit 2
    ;;
esac

"${runner[@]}" tests/use_package.py
# A sanitizer reports on the real standard error, which must not be captured.
exec "${runner[@]}" -m pytest --capture=sys "$@"

"""Compiles every .pyx under src/, and ships the top-level tables/ as wildhand.tables."""

import gc
import os
import shlex
import subprocess
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src")
C_SOURCES = {"wildhand.ranking.batch": sorted(SOURCE.glob("wildhand/ranking/kernels/*.c"))}
DEPENDS = ["setup.py", *(header.as_posix() for header in sorted(SOURCE.rglob("*.h")))]
CHECKED = os.environ.get("WILDHAND_BOUNDS_CHECKS") == "1"

DIRECTIVES = {
    "language_level": 3,
    "boundscheck": CHECKED,
    "initializedcheck": CHECKED,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
    "autotestdict": False,
    "annotation_typing": False,
    "freethreading_compatible": True,
    # Plain built-in functions are the cheapest to call; the clinic format gives them a signature.
    "binding": False,
    "embedsignature": True,
    "embedsignature.format": "clinic",
}

# No -march: the kernels are picked at run time. No contraction: every CPU must round alike.
FLAGS = ["-g0", "-ffp-contract=off"]
MSVC_FLAGS = ["/O2", "/std:c11"]  # The second brings the standard preprocessor, which the kernels' macros assume.
USER_FLAGS = shlex.split(os.environ.get("WILDHAND_CFLAGS", ""))  # these come last, so they win; CFLAGS do not

# Most of an extension is its Python side, on which optimizing is time lost. Only loops that vectorize need -O3.
LEVELS = dict.fromkeys(
    [
        "batch",
        "c_api",
        "counters",
        "drawing",
        "board_equities",
        "class_numbers",
        "heads_up",
        "kernels",
        "sampler",
        "settings",
        "shoe",
        "spot_rows",
        "table_rows",
    ],
    "-O3",
)
LEVELS |= dict.fromkeys(["game", "slots"], "-O1")

GCC_FLAGS = [
    # Jamming two passes of a loop over seats into one stops GCC from vectorizing the loop over deals inside it.
    "-fno-loop-unroll-and-jam",
    '-DCYTHON_SMALL_CODE=__attribute__((optimize("O0")))',  # a module's setup runs once
]
# Clang's `flatten` inlines only one level, and the calls below it would stay outside the copy of a loop for AVX2.
CLANG_O3_FLAGS = ["-mllvm", "-inlinehint-threshold=3000"]
# Otherwise Clang finds the best of some strengths by branches, which the processor cannot predict.
CLANG_X86_KERNEL_FLAGS = ["-mllvm", "-x86-cmov-converter=false"]


def compiler_flags(module: str, banner: bytes) -> list[str]:
    """`banner` is what GCC or Clang prints for `-v`."""
    level, special = LEVELS.get(module, "-O2"), []
    if b"gcc version" in banner:
        special = GCC_FLAGS
    elif b"clang version" in banner and level == "-O3":
        special = CLANG_O3_FLAGS + (CLANG_X86_KERNEL_FLAGS if module == "batch" and b"Target: x86" in banner else [])
    return [*special, *FLAGS, level]


class BuildExtensions(build_ext):
    def run(self) -> None:
        if self.editable_mode:  # pip's own folder is new each time, so everything would be compiled again
            self.build_lib = "build/editable"
        super().run()

    def build_extensions(self) -> None:
        is_msvc = self.compiler.compiler_type == "msvc"
        banner = b"" if is_msvc else subprocess.run([*self.compiler.compiler_so, "-v"], capture_output=True).stderr
        for each in self.extensions:
            flags = MSVC_FLAGS if is_msvc else compiler_flags(each.name.rpartition(".")[2], banner)
            simd = ["-msimd128"] if "wasm32" in self.get_ext_filename(each.name) else []
            each.extra_compile_args = simd + flags + USER_FLAGS
        super().build_extensions()


def extension(source: Path) -> Extension:
    name = ".".join(source.relative_to(SOURCE).with_suffix("").parts)
    sources = [path.as_posix() for path in (source, *C_SOURCES.get(name, ()))]
    return Extension(name, sources, include_dirs=[str(SOURCE)], depends=DEPENDS)


if __name__ == "__main__":  # Cython's worker processes import this file
    gc.disable()  # Cython makes millions of objects, and looking through them takes a quarter of its time
    setup(
        packages=[*find_packages(str(SOURCE)), "wildhand.tables"],
        package_dir={"": str(SOURCE), "wildhand.tables": "tables"},
        package_data={
            "": ["*.pyi", "py.typed"],
            "wildhand.include": ["*.h", "*.pxd"],
            "wildhand.server": [f"page/**/*.{suffix}" for suffix in ("html", "css", "js", "svg", "txt")],
            "wildhand.tables": ["*.bin", "README.md"],
        },
        include_package_data=False,
        ext_modules=cythonize(
            [extension(source) for source in sorted(SOURCE.rglob("*.pyx"))],
            include_path=[str(SOURCE)],
            build_dir="build/checked" if CHECKED else "build/cython",
            compiler_directives=DIRECTIVES,
            nthreads=os.cpu_count(),
        ),
        cmdclass={"build_ext": BuildExtensions},
        options={"build_ext": {"parallel": os.cpu_count()}},
    )

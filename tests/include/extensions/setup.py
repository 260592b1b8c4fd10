from Cython.Build import cythonize
from setuptools import Extension, setup

import wildhand

folders = [wildhand.get_include()]
setup(
    ext_modules=[
        Extension("in_c", ["in_c.c"], include_dirs=folders, extra_compile_args=["-Wall", "-Wextra", "-Werror"]),
        *cythonize(Extension("in_cython", ["in_cython.pyx"], include_dirs=folders), include_path=folders),
    ]
)

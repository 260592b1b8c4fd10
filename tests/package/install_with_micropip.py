"""Runs in Pyodide. It installs a wheel as users do there, but for the packages that it needs, and tries it."""

import asyncio
import runpy
import sys
import traceback
from pathlib import Path

import js
import micropip


async def try_wheel(wheel):
    js.process.exitCode = 1
    try:
        await micropip.install(f"emfs:{wheel}", deps=False)
        runpy.run_path(str(Path(__file__).parents[1] / "use_package.py"))
        js.process.exitCode = 0
    except Exception:
        traceback.print_exc()


asyncio.ensure_future(try_wheel(sys.argv[1]))  # noqa: RUF006 - Node runs until the task is done.

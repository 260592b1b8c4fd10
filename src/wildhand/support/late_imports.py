"""The lock to hold while importing anything that the package did not import at its start.

A child that is forked while another thread imports a module waits for that module for ever. So `fork` takes this too.
"""

import os
from _thread import RLock  # It is the lock of `threading`, which takes a millisecond to import.

LATE_IMPORTS = RLock()

if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=LATE_IMPORTS.acquire, after_in_parent=LATE_IMPORTS.release, after_in_child=LATE_IMPORTS.release
    )

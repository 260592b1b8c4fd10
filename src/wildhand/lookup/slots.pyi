# Exports C names only: see slots.pxd.

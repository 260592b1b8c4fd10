# Exports C names only: see matchups.pxd.

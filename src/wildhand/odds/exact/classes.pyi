# Exports C names only: see classes.pxd.

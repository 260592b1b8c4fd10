# Exports C names only: see strength.pxd.

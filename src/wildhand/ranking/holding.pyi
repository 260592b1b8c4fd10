# Exports C names only: see holding.pxd.

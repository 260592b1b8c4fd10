# Exports C names only: see omaha.pxd.

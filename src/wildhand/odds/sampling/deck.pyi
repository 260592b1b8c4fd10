# Exports C names only: see known.pxd.

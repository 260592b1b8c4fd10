# Exports C names only: see suits.pxd.

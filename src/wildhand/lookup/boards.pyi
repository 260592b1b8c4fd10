# Exports C names only: see boards.pxd.

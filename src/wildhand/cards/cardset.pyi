# Exports C names only: see cardset.pxd.

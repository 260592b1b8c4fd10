"""The kernels of `strength_histograms` and `SuitClasses`."""

include "board_equities.pxi"
include "class_numbers.pxi"

/* Reads Python's own objects without a call. */
#ifndef WILDHAND_OBJECTS_H
#define WILDHAND_OBJECTS_H

#include <Python.h>

/* The value of an int, or something above any card id if it is negative or large. */
static inline size_t small_value(PyObject *number) {
    PyLongObject *digits = (PyLongObject *)number;
#if PY_VERSION_HEX >= 0x030C0000
    return PyUnstable_Long_IsCompact(digits) ? (size_t)PyUnstable_Long_CompactValue(digits) : SIZE_MAX;
#else
    size_t size = (size_t)Py_SIZE(number);
    return size <= 1 ? size * digits->ob_digit[0] : SIZE_MAX;
#endif
}

/* Without the GIL another thread may resize a list while its items are read. */
#ifdef Py_GIL_DISABLED
#define has_steady_items(object) PyTuple_CheckExact(object)
#else
#define has_steady_items(object) (PyList_CheckExact(object) || PyTuple_CheckExact(object))
#endif

#endif

# Typed memoryviews would do this too, but each extension that has one takes seconds longer to compile.

from cpython.buffer cimport PyBUF_C_CONTIGUOUS, PyBuffer_Release, PyObject_GetBuffer


cdef inline void* data_of(object array) except? NULL:
    """The items of a contiguous array of our own making. They stay where they are for as long as it lives."""
    cdef Py_buffer view
    PyObject_GetBuffer(array, &view, PyBUF_C_CONTIGUOUS)
    cdef void* data = view.buf
    PyBuffer_Release(&view)
    return data

# Copies rows of ids from an array of any integer type and strides to bytes. An id above 255 becomes 255.

from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy


cdef enum:
    MOST_AXES = 64  # NumPy's limit

# Signed ids are read as unsigned, which puts the negative ones out of range.
ctypedef fused Id:
    uint8_t
    uint16_t
    uint32_t
    uint64_t


cdef inline uint8_t id_at(const char* address, Id value) noexcept nogil:
    memcpy(&value, address, sizeof(Id))  # an array need not be aligned
    return <uint8_t>min(value, <Id>255)


cdef inline void copy_ids(
    const Py_buffer* source, Py_ssize_t first, int count, uint8_t* rows, int width, Id zero
) noexcept nogil:
    """Copy `count` rows, from number `first` in C order, to rows of `width` bytes."""
    cdef Py_ssize_t place[MOST_AXES]
    cdef int axis, row, column, last = source.ndim - 1
    cdef Py_ssize_t columns = source.shape[last], step = source.strides[last]
    cdef const char* address = <const char*>source.buf
    for axis in range(last - 1, -1, -1):
        place[axis] = first % source.shape[axis]
        first //= source.shape[axis]
        address += place[axis] * source.strides[axis]
    for row in range(count):
        for column in range(columns):
            rows[row * width + column] = id_at(address + column * step, zero)
        for axis in range(last - 1, -1, -1):
            place[axis] += 1
            if place[axis] < source.shape[axis]:
                address += source.strides[axis]
                break
            address -= (place[axis] - 1) * source.strides[axis]
            place[axis] = 0


cdef inline void copy_rows(
    const Py_buffer* source, Py_ssize_t first, int count, uint8_t* rows, int width
) noexcept nogil:
    if source.itemsize == 1:
        copy_ids(source, first, count, rows, width, <uint8_t>0)
    elif source.itemsize == 2:
        copy_ids(source, first, count, rows, width, <uint16_t>0)
    elif source.itemsize == 4:
        copy_ids(source, first, count, rows, width, <uint32_t>0)
    else:
        copy_ids(source, first, count, rows, width, <uint64_t>0)

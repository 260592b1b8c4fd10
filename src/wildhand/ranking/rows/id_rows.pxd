# Rows of ids in an array of any integer type and strides, broadcast to a shape, and copied to bytes.
#
# A value that a signed byte cannot hold is copied as one that is neither an id nor -1, except that the greatest value
# of an unsigned type may become -1.

from libc.stdint cimport int8_t, int16_t, int32_t, int64_t
from libc.string cimport memcpy

from wildhand.ranking.kernels.vector_kernels cimport Kernels


cdef enum:
    MOST_AXES = 64  # NumPy's limit

cdef struct Shape:
    int axes
    Py_ssize_t lengths[MOST_AXES]

cdef struct IdRows:
    const char* data
    int item_size
    int width
    Py_ssize_t step    # from one id of a row to the next
    Py_ssize_t repeat  # each row stands for so many in a row of the shape, and they count as one
    # The innermost first, and as few as the strides allow:
    int axes
    Py_ssize_t lengths[MOST_AXES]
    Py_ssize_t strides[MOST_AXES]

ctypedef fused Item:
    int8_t
    int16_t
    int32_t
    int64_t


cdef inline bint broadcast_with(Shape* shape, const Py_ssize_t* lengths, int axes) noexcept:
    """NumPy's rule. False if the two do not broadcast."""
    cdef int axis, added = max(0, axes - shape.axes)
    cdef Py_ssize_t* own
    shape.axes += added
    for axis in range(shape.axes - 1, -1, -1):
        shape.lengths[axis] = shape.lengths[axis - added] if axis >= added else 1
    own = &shape.lengths[shape.axes - axes]
    for axis in range(axes):
        if own[axis] == 1:
            own[axis] = lengths[axis]
        elif lengths[axis] != 1 and lengths[axis] != own[axis]:
            return False
    return True


cdef inline void view_rows(IdRows* rows, const Py_buffer* source, const Shape* shape, bint repeats) noexcept:
    """All axes of `source` but the last must broadcast to `shape`. Without `repeats`, `repeat` is 1."""
    cdef int axis, own, last = source.ndim - 1
    cdef Py_ssize_t length, stride
    rows.data, rows.item_size = <const char*>source.buf, <int>source.itemsize
    rows.width, rows.step, rows.repeat, rows.axes = <int>source.shape[last], source.strides[last], 1, 0
    for axis in range(shape.axes - 1, -1, -1):
        own, length = axis - shape.axes + last, shape.lengths[axis]
        stride = source.strides[own] if own >= 0 and source.shape[own] > 1 else 0
        if length <= 1:
            continue
        if repeats and rows.axes == 0 and stride == 0:
            rows.repeat *= length
        elif rows.axes and stride == rows.strides[rows.axes - 1] * rows.lengths[rows.axes - 1]:
            rows.lengths[rows.axes - 1] *= length
        else:
            rows.lengths[rows.axes], rows.strides[rows.axes] = length, stride
            rows.axes += 1
    if rows.axes == 0:
        rows.lengths[0], rows.strides[0], rows.axes = 1, rows.width * rows.step, 1


cdef inline bint has_no_gaps(const IdRows* rows) noexcept nogil:
    """Along its innermost axis."""
    return rows.step == rows.item_size and rows.strides[0] == rows.width * rows.item_size


cdef inline bint is_contiguous(const IdRows* rows) noexcept nogil:
    return rows.axes == 1 and has_no_gaps(rows)


cdef inline void copy_typed(
    const char* address, Py_ssize_t step, Py_ssize_t count, int8_t* out, int out_step, Item value
) noexcept nogil:
    cdef Py_ssize_t at
    for at in range(count):
        memcpy(&value, address + at * step, sizeof(Item))  # an array need not be aligned
        out[at * out_step] = <int8_t>value if value == <int8_t>value else 127


cdef inline void copy_items(
    int item_size, const char* address, Py_ssize_t step, Py_ssize_t count, int8_t* out, int out_step
) noexcept nogil:
    if item_size == 1:
        copy_typed(address, step, count, out, out_step, <int8_t>0)
    elif item_size == 2:
        copy_typed(address, step, count, out, out_step, <int16_t>0)
    elif item_size == 4:
        copy_typed(address, step, count, out, out_step, <int32_t>0)
    else:
        copy_typed(address, step, count, out, out_step, <int64_t>0)


cdef inline void copy_short_rows(
    const char* address, Py_ssize_t stride, Py_ssize_t count, int width, int piece, int8_t* out
) noexcept nogil:
    """A row of bytes is two pieces, which may overlap."""
    cdef Py_ssize_t _
    for _ in range(count):
        memcpy(out, address, piece)
        memcpy(out + width - piece, address + width - piece, piece)
        address += stride
        out += width


cdef inline void copy_run(
    const IdRows* rows, const Kernels* kernels, const char* address, Py_ssize_t count, int8_t* out
) noexcept nogil:
    """Rows that follow one another along the innermost axis."""
    cdef Py_ssize_t done = 0, items = count * rows.width
    cdef int card, size = rows.item_size
    if not has_no_gaps(rows) and size == rows.step == 1 and 2 <= rows.width <= 8:  # some columns of a wider array
        if rows.width >= 4:
            copy_short_rows(address, rows.strides[0], count, rows.width, 4, out)
        else:
            copy_short_rows(address, rows.strides[0], count, rows.width, 2, out)
    elif not has_no_gaps(rows):
        for card in range(rows.width):
            copy_items(size, address + card * rows.step, rows.strides[0], count, out + card, rows.width)
    elif size == 1:
        memcpy(out, address, items)
    else:
        if kernels.narrow != NULL and items >= 32:
            done = kernels.narrow(address, size, items, out)
        copy_items(size, address + done * size, size, items - done, out + done, 1)


cdef inline void copy_rows(
    const IdRows* rows, const Kernels* kernels, Py_ssize_t first, Py_ssize_t count, int8_t* out
) noexcept nogil:
    """Copy `count` rows, from number `first` in C order, to `out` without gaps."""
    cdef Py_ssize_t place[MOST_AXES]
    cdef Py_ssize_t run, offset = 0
    cdef int axis
    for axis in range(rows.axes):
        place[axis] = first % rows.lengths[axis]
        first //= rows.lengths[axis]
        offset += place[axis] * rows.strides[axis]
    while count and rows.width:
        run = min(count, rows.lengths[0] - place[0])
        copy_run(rows, kernels, rows.data + offset, run, out)
        out += run * rows.width
        count -= run
        offset -= place[0] * rows.strides[0]
        place[0] = 0
        for axis in range(1, rows.axes):
            place[axis] += 1
            if place[axis] < rows.lengths[axis]:
                offset += rows.strides[axis]
                break
            offset -= (place[axis] - 1) * rows.strides[axis]
            place[axis] = 0

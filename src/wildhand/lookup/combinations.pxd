# Combinations of 0, 1, 2, ... in colexicographic order: c[0] < c[1] < ... has number C(c[0], 1) + C(c[1], 2) + ...

from wildhand.lookup.slots cimport CHOOSE


cdef inline void combination_at(int number, int size, int* members) noexcept nogil:
    cdef int place
    for place in range(size - 1, -1, -1):
        members[place] = place
        while CHOOSE[members[place] + 1][place + 1] <= number:
            members[place] += 1
        number -= CHOOSE[members[place]][place + 1]


cdef inline void next_combination(int size, int* members) noexcept nogil:
    cdef int place = 0
    while place + 1 < size and members[place] + 1 == members[place + 1]:
        members[place] = place
        place += 1
    members[place] += 1

cdef list read_bets(object bets, Py_ssize_t seats)
cdef tuple layer_pots(list bets, list live)
cdef tuple pay_out(list bets, list live, list highs, list lows, Py_ssize_t first)

/* An extension as a user would write it: rank(game, low, cards, board), with bytes of ids. */
#define PY_SSIZE_T_CLEAN
#include <wildhand.h>

static const wildhand_api *api;

static PyObject *rank(PyObject *module, PyObject *arguments) {
    PyObject *rules;
    const wildhand_game *game;
    const uint8_t *cards, *board;
    Py_ssize_t count, board_count;
    int low, strength;
    (void)module;
    if (!PyArg_ParseTuple(arguments, "Opy#y#", &rules, &low, &cards, &count, &board, &board_count))
        return NULL;
    if ((game = api->game(rules, low)) == NULL)
        return NULL;
    Py_BEGIN_ALLOW_THREADS
    strength = api->evaluate(game, cards, (size_t)count, board, (size_t)board_count);
    Py_END_ALLOW_THREADS
    return PyLong_FromLong(strength);
}

static PyMethodDef methods[] = {{"rank", rank, METH_VARARGS, NULL}, {NULL, NULL, 0, NULL}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "in_c", NULL, -1, methods, NULL, NULL, NULL, NULL};

PyMODINIT_FUNC PyInit_in_c(void) {
    PyObject *module;
    api = wildhand_import();
    module = api == NULL ? NULL : PyModule_Create(&definition);
#ifdef Py_GIL_DISABLED
    if (module != NULL)
        PyUnstable_Module_SetGIL(module, Py_MOD_GIL_NOT_USED);
#endif
    return module;
}

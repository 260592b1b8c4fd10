/* Ranks hands from C, C++ or Cython. Put wildhand.get_include() on the include path; there is nothing to link.
 *
 *     const wildhand_api *api = wildhand_import();
 *     const wildhand_game *game = api->game(Py_None, 0);
 *     int strength = api->evaluate(game, ids, 7, NULL, 0);
 *
 * Later versions only add to the end of the table, so an extension goes on working without being compiled again. */
#ifndef WILDHAND_H
#define WILDHAND_H

#include <Python.h>
#include <stddef.h>
#include <stdint.h>

#define WILDHAND_API_VERSION 1
#define WILDHAND_CAPSULE "wildhand.c_api.TABLE"

/* What `evaluate` returns for bad cards. */
enum {
    WILDHAND_BAD_ID = -1,      /* an id above 53 */
    WILDHAND_REPEATED = -2,    /* a card twice, or a third joker */
    WILDHAND_NOT_IN_DECK = -3, /* a card or a joker that the game's deck lacks */
    WILDHAND_BAD_COUNT = -4    /* too few cards for the game, or too many */
};

typedef struct wildhand_game wildhand_game;

typedef struct {
    int version;

    /* A handle for a wildhand.Game, or for None: hold'em with up to two jokers. `low` picks a split game's low.
     * It needs the GIL. The handle lasts as long as the process, and any thread may use it. On failure it is NULL,
     * with an exception set. */
    const wildhand_game *(*game)(PyObject *game, int low);

    /* As wildhand.evaluate: the strength, 0 for a low that does not qualify, or a negative code. It needs no GIL. */
    int (*evaluate)(const wildhand_game *game, const uint8_t *cards, size_t count, const uint8_t *board,
                    size_t board_count);
} wildhand_api;

/* It needs the GIL. On failure it returns NULL, with an exception set. */
static inline const wildhand_api *wildhand_import(void) {
    const wildhand_api *api;
    PyObject *module = PyImport_ImportModule("wildhand.c_api");
    if (module == NULL)
        return NULL;
    Py_DECREF(module);
    api = (const wildhand_api *)PyCapsule_Import(WILDHAND_CAPSULE, 0);
    if (api != NULL && api->version < WILDHAND_API_VERSION) {
        PyErr_Format(PyExc_ImportError, "this extension needs version %d of wildhand's C API, and the package has %d",
                     WILDHAND_API_VERSION, api->version);
        return NULL;
    }
    return api;
}

#endif

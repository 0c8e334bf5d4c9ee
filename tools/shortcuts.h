/* setup.py puts this between mypyc's runtime and the C that it writes. The rules spend much of their time making
   small ints and short lists, so the common case of each is done in line. Anything else goes the usual way. */
#ifndef Py_GIL_DISABLED

/* CPython keeps the ints up to 256. Moves go far higher, and each would be made and freed again. */
#define KEPT_INTS 8192
static PyObject *kept_ints[KEPT_INTS];

static __attribute__((noinline)) PyObject *made(long long number) {
    PyObject *object = PyLong_FromLongLong(number);
    if (object == NULL) CPyError_OutOfMemory();
    if (0 <= number && number < KEPT_INTS) kept_ints[number] = Py_NewRef(object);
    return object;
}

static inline PyObject *boxed(long long number) {
    return (unsigned long long)number < KEPT_INTS && kept_ints[number] ? Py_NewRef(kept_ints[number]) : made(number);
}

static inline PyObject *untagged(CPyTagged number) {
    return likely(CPyTagged_CheckShort(number)) ? boxed(CPyTagged_ShortAsSsize_t(number)) : CPyTagged_LongAsObject(number);
}

/* A new list starts with room for a hand of cards, and a short one keeps its room, so that neither is moved. */
#define ROOM 12

static __attribute__((noinline)) int grown(PyListObject *list, PyObject *item) {
    if (list->ob_item != NULL || list->allocated != 0) return PyList_Append((PyObject *)list, item);
    if ((list->ob_item = PyMem_New(PyObject *, ROOM)) == NULL) return PyErr_NoMemory(), -1;
    list->allocated = ROOM;
    list->ob_item[0] = Py_NewRef(item);
    Py_SET_SIZE(list, 1);
    return 0;
}

static inline int appended(PyObject *list, PyObject *item) {
    Py_ssize_t size = PyList_GET_SIZE(list);
    if (size >= ((PyListObject *)list)->allocated) return grown((PyListObject *)list, item);
    Py_SET_SIZE(list, size + 1);
    PyList_SET_ITEM(list, size, Py_NewRef(item));
    return 0;
}

static inline PyObject *popped(PyObject *list) {
    Py_ssize_t size = PyList_GET_SIZE(list);
    if (size == 0 || size > 10 * ROOM) return CPyList_PopLast(list);
    PyObject *last = PyList_GET_ITEM(list, size - 1);
    Py_SET_SIZE(list, size - 1);
    return last;
}

#define PyLong_FromLongLong boxed
#define CPyTagged_StealAsObject untagged
#define PyList_Append appended
#define CPyList_PopLast popped

#endif

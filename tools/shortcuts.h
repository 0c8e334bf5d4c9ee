/* setup.py puts this between mypyc's runtime and the C that it writes. The rules do little but read and make small
   ints and short lists, and they wait on the instruction cache more than on sums. So each common case is done in line
   in a few instructions, and anything else goes to the runtime's own function, out of line. */
#ifndef Py_GIL_DISABLED

#define RARE static __attribute__((noinline, cold))

/* Reading ints. */

#if PY_VERSION_HEX >= 0x030C0000
#define IS_SMALL(number) PyUnstable_Long_IsCompact((PyLongObject *)(number))
#define SMALL(number) PyUnstable_Long_CompactValue((PyLongObject *)(number))
#else
#define IS_SMALL(number) ((size_t)(Py_SIZE(number) + 1) < 3)
#define SMALL(number) (Py_SIZE(number) * (Py_ssize_t)((PyLongObject *)(number))->ob_digit[0])
#endif

RARE CPyTagged large_tagged(PyObject *number) { return CPyTagged_FromObject(number); }
RARE CPyTagged large_borrowed(PyObject *number) { return CPyTagged_BorrowFromObject(number); }
RARE int64_t large_i64(PyObject *number) { return CPyLong_AsInt64(number); }

#define CPyTagged_FromObject(it) (likely(IS_SMALL(it)) ? (CPyTagged)SMALL(it) << 1 : large_tagged(it))
#define CPyTagged_BorrowFromObject(it) (likely(IS_SMALL(it)) ? (CPyTagged)SMALL(it) << 1 : large_borrowed(it))

static inline int64_t as_i64(PyObject *it) { return likely(PyLong_CheckExact(it) && IS_SMALL(it)) ? SMALL(it) : large_i64(it); }
#define CPyLong_AsInt64 as_i64

/* Making ints. CPython keeps those up to 256, but moves go far higher. */

#define KEPT_INTS 8192
static PyObject *kept_ints[KEPT_INTS];

static __attribute__((noinline)) PyObject *made(long long number) {
    PyObject *object = PyLong_FromLongLong(number);
    if (object == NULL) CPyError_OutOfMemory();
    if (0 <= number && number < KEPT_INTS) kept_ints[number] = Py_NewRef(object);
    return object;
}

static inline PyObject *boxed(long long number) {
    return likely((unsigned long long)number < KEPT_INTS && kept_ints[number]) ? Py_NewRef(kept_ints[number]) : made(number);
}

static inline PyObject *untagged(CPyTagged number) {
    return likely(CPyTagged_CheckShort(number)) ? boxed((Py_ssize_t)number >> 1) : CPyTagged_LongAsObject(number);
}

#define PyLong_FromLongLong boxed
#define CPyTagged_StealAsObject untagged

/* Sums on two ints that are neither negative nor large. A tagged int is twice its value. */

#define ARE_PLAIN(left, right) likely((((left) | (right)) & ~(CPyTagged)0x7FFFFFFE) == 0)
#define SHORTCUT(name, fits, result)                                                      \
    RARE CPyTagged rare_##name(CPyTagged a, CPyTagged b) { return CPyTagged_##name(a, b); } \
    static inline CPyTagged quick_##name(CPyTagged a, CPyTagged b) { return ARE_PLAIN(a, b) && likely(fits) ? (result) : rare_##name(a, b); }

#if SIZEOF_SIZE_T == 8
SHORTCUT(Multiply, 1, a * (b >> 1))
SHORTCUT(FloorDivide, b != 0, (CPyTagged)((uint32_t)a / (uint32_t)b) << 1)
SHORTCUT(Remainder, b != 0, (CPyTagged)((uint32_t)a % (uint32_t)b))
SHORTCUT(Lshift, b < 64, a << (b >> 1))
#define CPyTagged_Multiply quick_Multiply
#define CPyTagged_FloorDivide quick_FloorDivide
#define CPyTagged_Remainder quick_Remainder
#define CPyTagged_Lshift quick_Lshift
#endif

/* Reading lists. Rotating a tagged index sends one that is negative or large out of bounds. */

static inline size_t place_of(CPyTagged index) { return index >> 1 | index << (CPY_INT_BITS - 1); }
static inline int holds(PyObject *list, size_t place) { return likely(place < (size_t)PyList_GET_SIZE(list)); }

RARE PyObject *rare_item(PyObject *list, CPyTagged index) { return CPyList_GetItemBorrow(list, index); }
RARE PyObject *rare_item_at(PyObject *list, int64_t place) { return CPyList_GetItemInt64Borrow(list, place); }

static inline PyObject *item_at(PyObject *list, int64_t place) {
    return holds(list, place) ? PyList_GET_ITEM(list, place) : rare_item_at(list, place);
}

static inline PyObject *item(PyObject *list, CPyTagged index) {
    return holds(list, place_of(index)) ? PyList_GET_ITEM(list, place_of(index)) : rare_item(list, index);
}

#define CPyList_GetItem(list, index) Py_XNewRef(item(list, index))
#define CPyList_GetItemBorrow item
#define CPyList_GetItemInt64(list, place) Py_XNewRef(item_at(list, place))
#define CPyList_GetItemInt64Borrow item_at

/* Changing lists. A new one starts with room for a hand of cards, and a short one keeps its room. */

#define ROOM 12

static __attribute__((noinline)) int grown(PyListObject *list, PyObject *last) {
    if (list->ob_item != NULL || list->allocated != 0) return PyList_Append((PyObject *)list, last);
    if ((list->ob_item = PyMem_New(PyObject *, ROOM)) == NULL) return PyErr_NoMemory(), -1;
    list->allocated = ROOM;
    list->ob_item[0] = Py_NewRef(last);
    Py_SET_SIZE(list, 1);
    return 0;
}

static inline int appended(PyObject *list, PyObject *last) {
    Py_ssize_t size = PyList_GET_SIZE(list);
    if (size >= ((PyListObject *)list)->allocated) return grown((PyListObject *)list, last);
    Py_SET_SIZE(list, size + 1);
    PyList_SET_ITEM(list, size, Py_NewRef(last));
    return 0;
}

static inline PyObject *popped(PyObject *list, CPyTagged index) {
    size_t size = PyList_GET_SIZE(list), place = place_of(index);
    if (place >= size || size > 10 * ROOM) return CPyList_Pop(list, index);
    PyObject **items = ((PyListObject *)list)->ob_item, *taken = items[place];
    if (place + 1 < size) memmove(items + place, items + place + 1, (size - place - 1) * sizeof *items);
    Py_SET_SIZE(list, size - 1);
    return taken;
}

static inline bool replaced(PyObject *list, CPyTagged index, PyObject *new) {
    if (!holds(list, place_of(index))) return CPyList_SetItem(list, index, new);
    Py_SETREF(((PyListObject *)list)->ob_item[place_of(index)], new);
    return true;
}

#define CPyList_SetItem replaced
#define PyList_Append appended
#define CPyList_Pop popped
#define CPyList_PopLast(list) popped(list, (CPyTagged)(PyList_GET_SIZE(list) - 1) << 1)

/* Calls that give each argument by position, as those to the phases of a turn do. */

#define CPyArg_ParseStackAndKeywordsSimple(args, count, names, parser, ...) ({                             \
    PyObject **slots[] = {__VA_ARGS__};                                                                    \
    size_t all = sizeof slots / sizeof *slots;                                                             \
    int is_plain = likely(all > 0 && (size_t)(count) == all && (names) == NULL && (size_t)(parser)->max == all); \
    for (size_t at = 0; is_plain && at < all; at++) *slots[at] = (args)[at];                               \
    is_plain || (CPyArg_ParseStackAndKeywordsSimple)(args, count, names, parser, ##__VA_ARGS__);           \
})

#endif

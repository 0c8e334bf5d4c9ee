/* This goes between mypyc's runtime and the C that it writes. The rules do little but read and make small ints and
   short lists. So each common case is done in line in a few instructions, and anything else goes out of line to the
   runtime's own function. A tagged int is twice its value, or for a large one a pointer plus 1. */

#include <structmember.h>

#define INLINE static inline __attribute__((always_inline))
#define OUT_OF_LINE static __attribute__((noinline, unused))
#define RARE static __attribute__((noinline, unused))
#define RUN_ONCE __attribute__((optimize("O0")))
#define WRAPPER __attribute__((optimize("Os"), section(".text.wrappers")))
#define KNOWING(fact) do { if (!(fact)) __builtin_unreachable(); } while (0)

/* Errors. Each place in the source is one string, which keeps the code that names it short. */

RARE void trace(const char *function, int line) {
    static PyObject *globals;
    if (globals != NULL || (globals = PyDict_New()) != NULL)
        CPy_AddTraceback(function + strlen(function) + 1, function, line, globals);
}

RARE void wrong_type(const char *wanted, PyObject *given) { CPy_TypeError(wanted, given); }
RARE void unset(const char *message) { PyErr_SetString(PyExc_AttributeError, message); }
RARE void fail_with(PyObject *kind, const char *message) { PyErr_SetString(kind, message); }
RARE __attribute__((noreturn)) void out_of_memory(void) { CPyError_OutOfMemory(); abort(); }

#define CPy_AddTraceback(file, function, line, globals) trace(function "\0" file, line)
#define CPy_TypeError wrong_type
#define CPy_TypeErrorTraceback(file, function, line, globals, wanted, given) \
    (wrong_type(wanted, given), trace(function "\0" file, line))
#define CPy_AttributeError(file, function, kind, name, line, globals) \
    (unset("attribute '" name "' of '" kind "' undefined"), trace(function "\0" file, line))
#define PyErr_SetString fail_with
#define CPyError_OutOfMemory out_of_memory

/* Making ints. Those that the rules use lie side by side, so a number gives an address and an address a number.
   None is ever freed, so references to them needn't be counted. */

#define LOWEST_KEPT (-5)
#define LAST_SHARED 256
#define KEPT_INTS 8192

#if PY_VERSION_HEX >= 0x030C0000
#define DIGITS long_value.ob_digit
#else
#define DIGITS ob_digit
#endif

static PyLongObject kept_ints[KEPT_INTS];

INLINE PyObject *kept_int(size_t place) { return (PyObject *)&kept_ints[place]; }
INLINE uintptr_t offset_of(PyObject *it) { return (uintptr_t)it - (uintptr_t)kept_ints; }
INLINE bool is_kept(PyObject *it) { return offset_of(it) < sizeof kept_ints; }
INLINE int64_t kept_number(PyObject *it) { return (int64_t)(offset_of(it) / sizeof *kept_ints) + LOWEST_KEPT; }

/* Each is a copy of one that CPython shares. The program's own constants are then swapped for them. */
RARE int keep_ints(PyObject **constants, size_t count) {
    for (long number = LOWEST_KEPT; number < LOWEST_KEPT + KEPT_INTS; number++) {
        PyLongObject *kept = &kept_ints[number - LOWEST_KEPT];
        *kept = *(PyLongObject *)PyLong_FromLong(Py_MIN(number, LAST_SHARED));
        if (number > LAST_SHARED) kept->DIGITS[0] = number;
        Py_SET_REFCNT(kept, (Py_ssize_t)1 << 62);
    }
    for (size_t at = 0; at < count; at++) {
        int is_large = true;
        long number = constants[at] && PyLong_CheckExact(constants[at]) ? PyLong_AsLongAndOverflow(constants[at], &is_large) : 0;
        if (!is_large && (size_t)number - LOWEST_KEPT < KEPT_INTS) constants[at] = kept_int(number - LOWEST_KEPT);
    }
    return 0;
}

#define CPyStatics_Initialize(constants, ...) \
    (CPyStatics_Initialize(constants, __VA_ARGS__) < 0 ? -1 : keep_ints(constants, sizeof constants / sizeof *constants))

OUT_OF_LINE PyObject *other_object(CPyTagged number) { return CPyTagged_StealAsObject(number); }

OUT_OF_LINE PyObject *other_i64_object(int64_t number) {
    PyObject *object = PyLong_FromLongLong(number);
    if (object == NULL) out_of_memory();
    return object;
}

/* Rotating sends a large int, like one that is out of range, far beyond any length. */
INLINE size_t place_of(CPyTagged number) { return number >> 1 | number << (CPY_INT_BITS - 1); }

INLINE PyObject *object_for(CPyTagged number) {
    size_t place = place_of(number - 2 * LOWEST_KEPT);
    return likely(place < KEPT_INTS) ? kept_int(place) : other_object(number);
}

INLINE PyObject *object_for_i64(int64_t number) {
    size_t place = (size_t)number - LOWEST_KEPT;
    PyObject *object = likely(place < KEPT_INTS) ? kept_int(place) : other_i64_object(number);
    KNOWING(object != NULL);
    return object;
}

#define CPyTagged_StealAsObject object_for
#define PyLong_FromLongLong object_for_i64

/* Reading ints. */

#if PY_VERSION_HEX >= 0x030C0000
#define IS_SMALL(number) PyUnstable_Long_IsCompact((PyLongObject *)(number))
#define SMALL(number) PyUnstable_Long_CompactValue((PyLongObject *)(number))
#else
#define IS_SMALL(number) ((size_t)(Py_SIZE(number) + 1) < 3)
#define SMALL(number) (Py_SIZE(number) * (Py_ssize_t)((PyLongObject *)(number))->ob_digit[0])
#endif

OUT_OF_LINE CPyTagged other_int(PyObject *it, bool owned) {
    if (unlikely(!PyLong_Check(it))) return wrong_type("int", it), CPY_INT_TAG;
    if (likely(IS_SMALL(it))) return (CPyTagged)SMALL(it) << 1;
    return owned ? CPyTagged_FromObject(it) : CPyTagged_BorrowFromObject(it);
}

OUT_OF_LINE int64_t other_i64(PyObject *it) { return CPyLong_AsInt64(it); }

INLINE CPyTagged read_int(PyObject *it, bool owned) {
    if (unlikely(!is_kept(it))) return other_int(it, owned);
    CPyTagged number = 2 * kept_number(it);
    KNOWING(number != CPY_INT_TAG);
    return number;
}

INLINE int64_t i64_in(PyObject *it) { return likely(is_kept(it)) ? kept_number(it) : other_i64(it); }

RARE CPyTagged large_int(int64_t number) { return CPyTagged_FromInt64(number); }

INLINE CPyTagged int_from(int64_t number) {
    int64_t twice;
    return unlikely(__builtin_add_overflow(number, number, &twice)) ? large_int(number) : (CPyTagged)twice;
}

#define int_in(it) read_int(it, true)
#define int_in_borrowed(it) read_int(it, false)
#define CPyTagged_BorrowFromObject int_in_borrowed
#define CPyLong_AsInt64 i64_in

/* Comparing ints, and sums on them. */

#define ARE_SHORT(a, b) likely((((a) | (b)) & CPY_INT_TAG) == 0)
#define ARE_PLAIN(a, b) likely((((a) | (b)) & ~(CPyTagged)0x7FFFFFFE) == 0)
#define IS_SHORT_CONSTANT(number) (__builtin_constant_p(number) && ((number) & CPY_INT_TAG) == 0)

RARE bool rare_equal(CPyTagged a, CPyTagged b) { return CPyTagged_IsEq_(a, b); }
RARE bool rare_less(CPyTagged a, CPyTagged b) { return CPyTagged_IsLt_(a, b); }
RARE void hold_large(CPyTagged number) { CPyTagged_IncRef(number); }
RARE void drop_large(CPyTagged number) { CPyTagged_DecRef(number); }

INLINE bool are_equal(CPyTagged a, CPyTagged b) { return likely((a & CPY_INT_TAG) == 0) ? a == b : rare_equal(a, b); }
INLINE bool is_less(CPyTagged a, CPyTagged b) { return ARE_SHORT(a, b) ? (Py_ssize_t)a < (Py_ssize_t)b : rare_less(a, b); }

#define is_equal(a, b) (IS_SHORT_CONSTANT(b) ? (CPyTagged)(a) == (CPyTagged)(b) : are_equal(a, b))
#define is_unequal(a, b) (!is_equal(a, b))
#define is_more(a, b) is_less(b, a)
#define is_at_most(a, b) (!is_less(b, a))
#define is_at_least(a, b) (!is_less(a, b))
#define CPyTagged_INCREF(number) (unlikely((number) & CPY_INT_TAG) ? hold_large(number) : (void)0)
#define CPyTagged_DECREF(number) (unlikely((number) & CPY_INT_TAG) ? drop_large(number) : (void)0)
#define CPyTagged_XDECREF(number) (unlikely((number) & CPY_INT_TAG) && (number) != CPY_INT_TAG ? drop_large(number) : (void)0)

#define SHORTCUT(name, fits, quick)                                                         \
    RARE CPyTagged rare_##name(CPyTagged a, CPyTagged b) { return CPyTagged_##name(a, b); } \
    INLINE CPyTagged quick_##name(CPyTagged a, CPyTagged b) {                               \
        Py_ssize_t sum __attribute__((unused));                                             \
        if (unlikely(!(fits))) return rare_##name(a, b);                                    \
        CPyTagged result = quick;                                                           \
        KNOWING(result != CPY_INT_TAG);                                                     \
        return result;                                                                      \
    }

SHORTCUT(Add, ARE_SHORT(a, b) && !__builtin_add_overflow((Py_ssize_t)a, (Py_ssize_t)b, &sum), sum)
SHORTCUT(Subtract, ARE_SHORT(a, b) && !__builtin_sub_overflow((Py_ssize_t)a, (Py_ssize_t)b, &sum), sum)
SHORTCUT(Multiply, ARE_SHORT(a, b) && !__builtin_mul_overflow((Py_ssize_t)a >> 1, (Py_ssize_t)b, &sum), sum)
SHORTCUT(And, ARE_SHORT(a, b), a & b)
SHORTCUT(Or, ARE_SHORT(a, b), a | b)
SHORTCUT(FloorDivide, ARE_PLAIN(a, b) && b != 0, (CPyTagged)((uint32_t)a / (uint32_t)b) << 1)
SHORTCUT(Remainder, ARE_PLAIN(a, b) && b != 0, (CPyTagged)((uint32_t)a % (uint32_t)b))
SHORTCUT(Lshift, ARE_PLAIN(a, b) && b < (a == 2 ? 124 : 64), a << (b >> 1))
SHORTCUT(Rshift, ARE_SHORT(a, b) && b < 128, (CPyTagged)((Py_ssize_t)a >> (b >> 1)) & ~CPY_INT_TAG)

#define CPyTagged_Add quick_Add
#define CPyTagged_Subtract quick_Subtract
#define CPyTagged_Multiply quick_Multiply
#define CPyTagged_And quick_And
#define CPyTagged_Or quick_Or
#define CPyTagged_FloorDivide quick_FloorDivide
#define CPyTagged_Remainder quick_Remainder
#define CPyTagged_Lshift quick_Lshift
#define CPyTagged_Rshift quick_Rshift

/* Reading lists and tuples. */

RARE PyObject *rare_item(PyObject *list, CPyTagged index) { return CPyList_GetItemBorrow(list, index); }
RARE PyObject *rare_item_at(PyObject *list, int64_t place) { return CPyList_GetItemInt64Borrow(list, place); }

RARE PyObject *rare_member(PyObject *tuple, CPyTagged index) {
    PyObject *found = CPySequenceTuple_GetItem(tuple, index);
    Py_XDECREF(found);
    return found;
}

INLINE bool holds(PyObject *sequence, size_t place) { return likely(place < (size_t)((PyVarObject *)sequence)->ob_size); }
INLINE PyObject *surely(PyObject *object) { KNOWING(object != NULL); return object; }

/* An index that is written as a negative number counts from the end. */
#define PLACE_IN(sequence, index) \
    (IS_SHORT_CONSTANT(index) && (Py_ssize_t)(index) < 0 ? (size_t)(Py_SIZE(sequence) + (Py_ssize_t)(index) / 2) : place_of(index))

#define item_in_range_borrowed(list, at) surely(PyList_GET_ITEM(list, at))
#define member_in_range_borrowed(tuple, at) surely(PyTuple_GET_ITEM(tuple, at))
#define item_at_borrowed(list, at) (holds(list, at) ? item_in_range_borrowed(list, at) : rare_item_at(list, at))
#define item_borrowed(list, index) \
    (holds(list, PLACE_IN(list, index)) ? item_in_range_borrowed(list, PLACE_IN(list, index)) : rare_item(list, index))
#define member_borrowed(tuple, index) \
    (holds(tuple, PLACE_IN(tuple, index)) ? member_in_range_borrowed(tuple, PLACE_IN(tuple, index)) : rare_member(tuple, index))
#define item_in_range(list, at) Py_NewRef(item_in_range_borrowed(list, at))
#define member_in_range(tuple, at) Py_NewRef(member_in_range_borrowed(tuple, at))
#define item_at(list, at) Py_XNewRef(item_at_borrowed(list, at))
#define item(list, index) Py_XNewRef(item_borrowed(list, index))
#define member(tuple, index) Py_XNewRef(member_borrowed(tuple, index))

/* Equal ints are nearly always the same object, and what is looked for is nearly always there. */
OUT_OF_LINE int contains(PyObject *sequence, PyObject *sought) {
    if (PyList_CheckExact(sequence) && is_kept(sought))
        for (Py_ssize_t at = 0; at < Py_SIZE(sequence); at++)
            if (PyList_GET_ITEM(sequence, at) == sought) return 1;
    return PySequence_Contains(sequence, sought);
}

INLINE int is_true(PyObject *it) { return likely(PyTuple_CheckExact(it)) ? Py_SIZE(it) > 0 : PyObject_IsTrue(it); }

#define PySequence_Contains contains
#define PyObject_IsTrue is_true

/* Making and dropping lists. A new one has room for a hand of cards, and a dropped one is kept for the next. */

#define ROOM 16
#define MOST_SPARES 64

static PyListObject *spares[MOST_SPARES];
static size_t spare_count;

/* Whether a list's first ROOM places all hold kept ints, whether or not they are in use. It takes no branch. */
INLINE bool is_all_kept(PyObject **items) {
    typedef uintptr_t Pair __attribute__((vector_size(2 * sizeof(uintptr_t)), aligned(sizeof(uintptr_t)), may_alias));
    _Static_assert((sizeof kept_ints & (sizeof kept_ints - 1)) == 0, "Offsets are joined bit by bit.");
    Pair offsets = {0, 0};
#pragma GCC unroll 8
    for (int at = 0; at < ROOM / 2; at++) offsets |= ((Pair *)items)[at] - (uintptr_t)kept_ints;
    return (offsets[0] | offsets[1]) < sizeof kept_ints;
}

/* It is left so that next time, if it has held only kept ints, nothing need be done. */
OUT_OF_LINE void empty_and_spare(PyListObject *list, Py_ssize_t size) {
    for (Py_ssize_t at = 0; at < size; at++) Py_XDECREF(list->ob_item[at]);
#pragma GCC unroll 16
    for (int at = 0; at < ROOM; at++) list->ob_item[at] = kept_int(0);
    if (spare_count < MOST_SPARES) spares[spare_count++] = list;
    else Py_DECREF(list);
}

OUT_OF_LINE void last_reference_gone(PyObject *object) {
    PyListObject *list = (PyListObject *)object;
    if (!PyList_CheckExact(object) || list->allocated < ROOM || list->allocated > 4 * ROOM) return _Py_Dealloc(object);
    Py_ssize_t size = Py_SIZE(list);
    Py_SET_SIZE(list, 0);
    Py_SET_REFCNT(list, 1);
    if (size <= ROOM && spare_count < MOST_SPARES && is_all_kept(list->ob_item)) spares[spare_count++] = list;
    else empty_and_spare(list, size);
}

#if PY_VERSION_HEX >= 0x030C0000
#define IS_LAST_OF(object) (Py_REFCNT(object) == 1 ? (Py_SET_REFCNT(object, 0), true) : (Py_DECREF(object), false))
#else
#define IS_LAST_OF(object) (--((PyObject *)(object))->ob_refcnt == 0)
#endif

#undef CPy_DECREF
#undef CPy_DECREF_NO_IMM
#define CPy_DECREF(object) (unlikely(IS_LAST_OF((PyObject *)(object))) ? last_reference_gone((PyObject *)(object)) : (void)0)
#define CPy_DECREF_NO_IMM CPy_DECREF

/* Its items are unset. */
INLINE PyListObject *list_for(Py_ssize_t size) {
    PyListObject *list = likely(size <= ROOM && spare_count) ? spares[--spare_count] : (PyListObject *)PyList_New(Py_MAX(size, ROOM));
    if (likely(list != NULL)) Py_SET_SIZE(list, size);
    return list;
}

OUT_OF_LINE PyObject *empty_list(void) { return (PyObject *)list_for(0); }

OUT_OF_LINE PyObject *new_list(Py_ssize_t size) {
    PyListObject *list = list_for(size);
    if (likely(list != NULL) && size <= ROOM)
        for (Py_ssize_t at = 0; at < size; at++) ((PyObject *volatile *)list->ob_item)[at] = NULL;
    return (PyObject *)list;
}

INLINE void copy_items(PyObject **into, PyObject *list) {
    PyObject **items = ((PyListObject *)list)->ob_item;
    for (Py_ssize_t at = 0, size = Py_SIZE(list); at < size; at++) into[at] = Py_NewRef(items[at]);
}

OUT_OF_LINE PyObject *copied(PyObject *list) {
    if (!PyList_CheckExact(list) || Py_SIZE(list) > ROOM) return CPyList_Copy(list);
    PyListObject *twin = list_for(Py_SIZE(list));
    if (likely(twin != NULL)) copy_items(twin->ob_item, list);
    return (PyObject *)twin;
}

/* Python frees a list that it has done with. One that is lent is held until the next is, and so becomes a spare. */
INLINE PyObject *lent(PyObject *list) {
    static PyObject *last;
    PyObject *earlier = last;
    last = Py_XNewRef(list);
    if (likely(earlier != NULL)) CPy_DECREF(earlier);
    return list;
}

OUT_OF_LINE PyObject *joined(PyObject *one, PyObject *other) {
    if (!PyList_CheckExact(one) || !PyList_CheckExact(other) || Py_SIZE(one) + Py_SIZE(other) > ROOM)
        return CPySequence_Concat(one, other);
    PyListObject *both = list_for(Py_SIZE(one) + Py_SIZE(other));
    if (unlikely(both == NULL)) return NULL;
    copy_items(both->ob_item, one);
    copy_items(both->ob_item + Py_SIZE(one), other);
    return (PyObject *)both;
}

#define PyList_New(size) (__builtin_constant_p(size) && (size) == 0 ? empty_list() : new_list(size))
#define CPyList_Copy copied
#define CPySequence_Concat joined

/* Changing lists. A short one keeps its room. */

OUT_OF_LINE int grown(PyObject *list, PyObject *last) {
    int result = PyList_Append(list, last);
    Py_DECREF(last);
    return result;
}

/* It takes the caller's reference to the item. */
INLINE int appended(PyObject *list, PyObject *last) {
    Py_ssize_t size = PyList_GET_SIZE(list);
    if (unlikely(size >= ((PyListObject *)list)->allocated)) return grown(list, last);
    Py_SET_SIZE(list, size + 1);
    PyList_SET_ITEM(list, size, last);
    return 0;
}

/* False if it lacks the room. */
INLINE bool took_in(PyObject *list, PyObject *more) {
    if (!PyList_CheckExact(more) || Py_SIZE(list) + Py_SIZE(more) > ((PyListObject *)list)->allocated) return false;
    if (Py_SIZE(more)) copy_items(((PyListObject *)list)->ob_item + Py_SIZE(list), more);
    Py_SET_SIZE(list, Py_SIZE(list) + Py_SIZE(more));
    return true;
}

OUT_OF_LINE PyObject *extended(PyObject *list, PyObject *more) {
    return took_in(list, more) ? Py_NewRef(Py_None) : CPyList_Extend(list, more);
}

OUT_OF_LINE PyObject *added_to(PyObject *list, PyObject *more) {
    return PyList_CheckExact(list) && took_in(list, more) ? Py_NewRef(list) : CPySequence_InPlaceConcat(list, more);
}

OUT_OF_LINE int inserted(PyObject *list, CPyTagged index, PyObject *new) {
    Py_ssize_t size = Py_SIZE(list);
    if (place_of(index) > (size_t)size || size >= ((PyListObject *)list)->allocated) return CPyList_Insert(list, index, new);
    PyObject **place = ((PyListObject *)list)->ob_item + place_of(index);
    memmove(place + 1, place, (size - place_of(index)) * sizeof *place);
    *place = Py_NewRef(new);
    Py_SET_SIZE(list, size + 1);
    return 0;
}

OUT_OF_LINE PyObject *popped(PyObject *list, CPyTagged index) {
    size_t size = PyList_GET_SIZE(list), place = place_of(index);
    if (place >= size || size > 10 * ROOM) return CPyList_Pop(list, index);
    PyObject **items = ((PyListObject *)list)->ob_item, *taken = items[place];
    if (place + 1 < size) memmove(items + place, items + place + 1, (size - place - 1) * sizeof *items);
    Py_SET_SIZE(list, size - 1);
    return taken;
}

RARE bool rare_setting(PyObject *list, CPyTagged index, PyObject *new) { return CPyList_SetItem(list, index, new); }

INLINE bool replaced(PyObject *list, CPyTagged index, PyObject *new) {
    if (!holds(list, place_of(index))) return rare_setting(list, index, new);
    Py_SETREF(((PyListObject *)list)->ob_item[place_of(index)], new);
    return true;
}

/* Kept ints lie in order, so a short list of them is sorted by address. */
OUT_OF_LINE int sorted(PyObject *list) {
    uintptr_t *items = (uintptr_t *)((PyListObject *)list)->ob_item;
    Py_ssize_t size = Py_SIZE(list);
    for (Py_ssize_t at = 0; at < size; at++)
        if (size > 4 * ROOM || !is_kept((PyObject *)items[at])) return PyList_Sort(list);
    for (Py_ssize_t next = 1, at; next < size; next++) {
        uintptr_t item = items[next];
        for (at = next; at > 0 && items[at - 1] > item; at--) items[at] = items[at - 1];
        items[at] = item;
    }
    return 0;
}

#define PyList_Sort sorted
#define CPyList_SetItem replaced
#define CPyList_Extend extended
#define CPySequence_InPlaceConcat added_to
#define CPyList_Insert inserted
#define CPyList_Pop popped
#define CPyList_PopLast(list) popped(list, (CPyTagged)(PyList_GET_SIZE(list) - 1) << 1)

/* Bytes. */

CPyTagged CPyByteArray_GetItem(PyObject *row, CPyTagged index);
bool CPyByteArray_SetItem(PyObject *row, CPyTagged index, CPyTagged byte);

INLINE unsigned char *byte_in(PyObject *row, CPyTagged index) {
    bool is_there = likely(PyByteArray_CheckExact(row)) && holds(row, place_of(index));
    return is_there ? (unsigned char *)surely((PyObject *)((PyByteArrayObject *)row)->ob_start) + place_of(index) : NULL;
}

INLINE CPyTagged get_byte(PyObject *row, CPyTagged index) {
    unsigned char *place = byte_in(row, index);
    return likely(place != NULL) ? (CPyTagged)*place << 1 : CPyByteArray_GetItem(row, index);
}

INLINE bool set_byte(PyObject *row, CPyTagged index, CPyTagged byte) {
    unsigned char *place = byte_in(row, index);
    if (unlikely(place == NULL || place_of(byte) > 255)) return CPyByteArray_SetItem(row, index, byte);
    *place = byte >> 1;
    return true;
}

/* Calls. The phases of a turn and the verbs are compiled functions, held as objects. */

OUT_OF_LINE PyObject *called(PyObject *function, PyObject *const *args, size_t count, PyObject *names) {
    if (!PyCFunction_CheckExact(function) || PyCFunction_GET_FLAGS(function) != (METH_FASTCALL | METH_KEYWORDS))
        return PyObject_Vectorcall(function, args, count, names);
    _PyCFunctionFastWithKeywords run = (_PyCFunctionFastWithKeywords)(void (*)(void))PyCFunction_GET_FUNCTION(function);
    return run(((PyCFunctionObject *)function)->m_self, args, PyVectorcall_NARGS(count), names);
}

OUT_OF_LINE bool descends_from(PyTypeObject *kind, PyTypeObject *base) {
    for (PyTypeObject *parent = kind->tp_base; parent != NULL; parent = parent->tp_base)
        if (parent == base) return true;
    return PyType_IsSubtype(kind, base);
}

#define PyObject_Vectorcall called
#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, base) \
    (Py_TYPE(object) == (base) || Py_TYPE(object)->tp_base == (base) || descends_from(Py_TYPE(object), base))

/* Calls that give each argument by position, as those to the phases of a turn do. */

#define CPyArg_ParseStackAndKeywordsSimple(args, count, names, parser, ...) ({                             \
    PyObject **slots[] = {__VA_ARGS__};                                                                    \
    size_t all = sizeof slots / sizeof *slots;                                                             \
    int is_plain = likely(all > 0 && (size_t)(count) == all && (names) == NULL && (size_t)(parser)->max == all); \
    for (size_t at = 0; is_plain && at < all; at++) *slots[at] = (args)[at];                               \
    is_plain || (CPyArg_ParseStackAndKeywordsSimple)(args, count, names, parser, ##__VA_ARGS__);           \
})
#define CPyArg_ParseStackAndKeywordsOneArg(args, count, names, parser, slot)                             \
    (likely((count) == 1 && (names) == NULL) ? (*(slot) = (args)[0], 1)                                    \
                                             : (CPyArg_ParseStackAndKeywordsOneArg)(args, count, names, parser, slot))

/* Python is quickest with a method or a field of an object's very own class. So a class that Python can't derive from
   gets its own handle on those that a driver uses at every move. */

static const char *const EVERY_MOVE[] = {"over", "to_act", "legal", "apply"};

/* It reads a plain member quicker still, but would set one to anything. So setting goes through mypyc's check. */
static PyMemberDef to_act = {"to_act", T_OBJECT_EX, 0, READONLY};
static setter set_to_act;

RARE int set_field(PyObject *self, PyObject *name, PyObject *value) {
    bool is_to_act = PyUnicode_Check(name) && PyUnicode_CompareWithASCIIString(name, to_act.name) == 0;
    return is_to_act ? set_to_act(self, value, NULL) : PyObject_GenericSetAttr(self, name, value);
}

/* c_text.py has put where the field lies in its closure. */
RARE PyObject *as_member(PyTypeObject *kind, PyGetSetDef *field) {
    to_act.offset = (Py_ssize_t)field->closure;
    set_to_act = field->set;
    kind->tp_setattro = set_field;
    return PyDescr_NewMember(kind, &to_act);
}

RARE PyObject *new_class(PyObject *template, PyObject *bases, PyObject *module) {
    PyTypeObject *kind = (PyTypeObject *)CPyType_FromTemplate(template, bases, module);
    for (size_t at = 0; kind != NULL && at < sizeof EVERY_MOVE / sizeof *EVERY_MOVE; at++) {
        PyObject *found = PyObject_GetAttrString((PyObject *)kind, EVERY_MOVE[at]), *own = NULL;
        if (found != NULL && Py_IS_TYPE(found, &PyMethodDescr_Type))
            own = PyDescr_NewMethod(kind, ((PyMethodDescrObject *)found)->d_method);
        else if (found != NULL && Py_IS_TYPE(found, &PyGetSetDescr_Type)) {
            PyGetSetDef *field = ((PyGetSetDescrObject *)found)->d_getset;
            own = field->closure ? as_member(kind, field) : PyDescr_NewGetSet(kind, field);
        }
        if (own != NULL) PyObject_SetAttrString((PyObject *)kind, EVERY_MOVE[at], own);
        Py_XDECREF(found);
        Py_XDECREF(own);
        PyErr_Clear();
    }
    return (PyObject *)kind;
}

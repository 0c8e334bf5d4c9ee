"""Put shortcuts.h into the C that mypyc writes, and tell GCC which of it seldom runs."""

import re
from pathlib import Path

SHORTCUTS = Path(__file__).with_name("shortcuts.h")
END_OF_RUNTIME = '#include "__native_'


def definitions(start: str) -> re.Pattern[str]:
    return re.compile(rf"^(?=(?:{start})\W.*(?<!;)$)", re.MULTILINE)


RUN_ONCE = definitions(r"char CPyDef_\w+___top_level__|int CPyExec_\w+|int CPyGlobalsInit")
# What only Python calls: these unpack arguments, or get and set attributes.
WRAPPERS = definitions(r"PyObject \*CPyPy_\w+(?=\(.*\n +PyObject \*obj_self)|\w+_[gs]et_\w+\(.*closure")
NATIVE = re.compile(r"^\w[\w *]*\bCPyDef_(\w+)\(.*\{$", re.MULTILINE)
# Python has checked already, in finding the method.
CHECKING_SELF = re.compile(r"if \(likely\(PyObject_TypeCheck\(obj_self, \w+\)\)\)")
# One test, in place of two, for whether a field's old value is an int that needs letting go.
SETTING_AN_INT = re.compile(r"if \((.+) != CPY_INT_TAG\) \{\n +CPyTagged_DECREF\(\1\);\n +\}")
# Each move's list of legal moves goes to Python, and is soon dropped there.
LISTING = re.compile(r"(?<=PyObject \*retval = )CPyDef_\w+___legal\(.*\)")
# The entry of a state's `to_act` in its table of fields. Its getter's definition names the struct.
TO_ACT = re.compile(r"(?<=State_set_to_act,\n     NULL, )NULL")
STATE = re.compile(r"State_get_to_act\((\w+) \*self")
MAKING_A_CLASS = re.compile(r"(?<=\(PyObject \*\)CPyType_)(\w+)(_template;\n.* = )CPyType_FromTemplate")


def tuned(code: str, short: set[str], closed: set[str]) -> str:
    """`closed` are the classes that Python can't derive from, by their names in C."""
    code = MAKING_A_CLASS.sub(lambda it: f"{it[1]}{it[2]}new_class" if it[1] in closed else it[0], code)
    if state := STATE.search(code):
        code = TO_ACT.sub(f"(void *)offsetof({state[1]}, _to_act)", code, 1)
    code = LISTING.sub(r"lent(\g<0>)", code)
    code = NATIVE.sub(lambda it: "inline " * (it[1] in short) + it[0], code)
    code = CHECKING_SELF.sub("if (true)", code)
    code = SETTING_AN_INT.sub(r"CPyTagged_XDECREF(\1);", code)
    code = WRAPPERS.sub("WRAPPER ", RUN_ONCE.sub("RUN_ONCE ", code))
    return code.replace(END_OF_RUNTIME, SHORTCUTS.read_text() + END_OF_RUNTIME, 1)

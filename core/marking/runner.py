"""Calls a student's hit(a, b) for each pair on standard input. Replies.h describes what goes in and what comes out."""
import __future__
import ast
import builtins
import io
import json
import math
import os
import reprlib
import sys
import traceback
import types
from typing import Any, Callable, Dict, List, Optional, Tuple

FILE = "hit.py"
Fault = Dict[str, object]
Test = Callable[["Shape", "Shape"], object]


class NoSuchField(AttributeError, KeyError):
    """Its arguments are the name that was asked for, the shape's letter and the shape's fields."""


class Shape(Dict[str, Any]):
    """Both a.x and a["x"] work."""
    __slots__ = ("_letter",)

    def __missing__(self, name: str) -> Any:
        raise NoSuchField(name, object.__getattribute__(self, "_letter"), list(self))

    def __getattr__(self, name: str) -> Any:
        return self[name]

    def __setattr__(self, name: str, value: object) -> None:
        self[name] = value


def shape_of(letter: str, fields: Dict[str, Any]) -> Shape:
    shape = Shape(fields)
    object.__setattr__(shape, "_letter", letter)
    return shape


class Printer(io.TextIOWrapper):
    """Passes on the first of what is printed at once, and drops the rest."""
    room = 0

    def write(self, text: str) -> int:
        if self.room > 0:
            super().write(text[:self.room])
            self.flush()
            self.room -= len(text)
        return len(text)


def fault_of(error: BaseException) -> Fault:
    frames = [(frame, line) for frame, line in traceback.walk_tb(error.__traceback__)
              if frame.f_code.co_filename == FILE]
    fault: Fault = {"kind": "thrown", "text": f"{type(error).__name__}: {error}"[:300],
                    "line": frames[-1][1] if frames else 0}
    if isinstance(error, SyntaxError) and error.filename == FILE:
        fault.update(kind="syntax", text=f"{type(error).__name__}: {error.msg}", line=error.lineno or 0)
    elif isinstance(error, NoSuchField):
        fault.update(kind="field", name=str(error.args[0]), text=error.args[1], names=error.args[2])
    elif isinstance(error, MemoryError):
        fault.update(kind="memory")
    elif isinstance(error, EOFError):
        fault.update(kind="input")
    elif type(error) is NameError and frames and "'" in str(error):
        known = [*frames[-1][0].f_locals, *frames[-1][0].f_globals, *dir(builtins)]
        known += ["math." + name for name in dir(math)]
        fault.update(kind="name", name=str(error).split("'")[1], names=[name for name in known if "__" not in name])
    return fault


def load(code: str, names: Dict[str, Any]) -> Optional[Fault]:
    """Runs each statement by itself, so that one that asks for input does not cost the functions after it."""
    try:
        flags = compile(code, FILE, "exec").co_flags & __future__.annotations.compiler_flag
        statements = ast.parse(code, FILE).body
    except Exception as error:
        return fault_of(error)
    first = None
    for statement in statements:
        try:
            exec(compile(ast.Module([statement], []), FILE, "exec", flags), names)
        except SystemExit:
            pass
        except BaseException as error:
            first = first or fault_of(error)
    return first


def ask(hit: Test, line: str, faults: List[Fault]) -> str:
    a, b = json.loads(line)
    try:
        answer = hit(shape_of("a", a), shape_of("b", b))
        if type(answer).__name__ in ("bool", "bool_"):  # The second is NumPy's.
            return "1" if answer else "0"
        if answer is None:
            return "n"
        if not faults:
            faults.append({"kind": "result", "text": reprlib.repr(answer)})
    except BaseException as error:
        if not faults:
            faults.append(fault_of(error))
    return "!"


def module_of(code: str) -> Tuple[object, Optional[Fault]]:
    """Its `hit`, and the first fault in loading it."""
    student = sys.modules["student"] = types.ModuleType("student")
    loading = load(code, vars(student))
    return vars(student).get("hit"), loading


def trial_of(code: str, pairs: List[str]) -> str:
    hit, _ = module_of(code)
    unwanted: List[Fault] = [{}]
    return "".join(ask(hit, line, unwanted) if callable(hit) else "!" for line in pairs)


def reply_to(request: Dict[str, Any], pairs: List[str], printer: Printer) -> Dict[str, object]:
    if request["trials"]:
        return {"answers": "".join(trial_of(code, pairs) for code in request["trials"])}
    printer.room = request["room"]
    hit, loading = module_of(request["code"])
    answers = []
    faults: List[Fault] = []
    if callable(hit):
        printer.room = request["room"]
        for line in pairs:
            answers.append(ask(hit, line, faults))
            printer.room = 0
    return {"answers": "".join(answers), "loading": loading, "calling": faults[0] if faults else None}


def keep_to_caps() -> None:
    """The caps on time and memory are for one process. The system's own limit does not bind root."""
    def refuse(event: str, _: object) -> None:
        if event in ("os.fork", "os.forkpty", "os.posix_spawn", "os.spawn", "os.system", "subprocess.Popen"):
            raise PermissionError(event)

    sys.addaudithook(refuse)
    if sys.platform != "win32":
        import resource
        resource.setrlimit(resource.RLIMIT_NPROC, (0, 0))
        # A file in memory would escape the cap too. Qt's JavaScript engine cannot start under this limit.
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


def main() -> None:
    first, *pairs = sys.stdin.readlines()
    request = json.loads(first)
    reply = os.dup(1)
    os.dup2(2, 1)
    printer = Printer(open(2, "wb", closefd=False), encoding="utf-8", errors="replace", newline="\n")
    sys.stdout = sys.stderr = printer
    keep_to_caps()
    answer = json.dumps(reply_to(request, pairs, printer))
    with os.fdopen(reply, "w") as channel:
        channel.write(answer)
    os._exit(0)  # Without waiting for the student's threads.


main()

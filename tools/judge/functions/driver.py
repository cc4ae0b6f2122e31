"""The driver for Python; function.sh lists its arguments."""
import ast
import inspect
import os
import re
import sys
import traceback

name, arguments, options, copy, path = sys.argv[1:6]
notation = sys.argv[6:]
SUPPLIED = """from typing import *
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import *
from builtins import *
import bisect, collections, copy, functools, heapq, itertools, math, operator, re, string, sys"""
# A site may spell the name in Python's own way: tower_of_hanoi for towerOfHanoi.
spellings = [name, re.sub("[A-Z]", lambda capital: "_" + capital.group().lower(), name)]


def names_in(statement, kind):
    return {getattr(node, "id", None) or node.attr for node in ast.walk(statement)
            if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, kind)}


def load():
    """Runs the file, without the statements that try the function out, and those that need them."""
    scope = {"__name__": "solution"}
    if "supplies" in options:
        exec(SUPPLIED, scope)
    with open(copy, "rb") as source:
        tree = ast.parse(source.read(), path)
    kept, unwanted = [], {*spellings, "input", "stdin", "print"}
    for statement in tree.body:
        stored = names_in(statement, ast.Store)
        defines = isinstance(statement, (ast.FunctionDef, ast.ClassDef))
        if defines or stored & set(spellings) or not unwanted & names_in(statement, ast.Load):
            kept.append(statement)
        else:
            unwanted |= stored
    tree.body = kept
    exec(compile(tree, path, "exec"), scope)
    return scope


def find_named(scope, spelling, values):
    """The function, as a method of a new object if it is one; or None."""
    classes = [value for value in [scope.get("Solution"), *scope.values()]
               if isinstance(value, type) and spelling in vars(value)]
    function = getattr(classes[0](), spelling) if classes else scope.get(spelling)
    try:
        if list(inspect.signature(function).parameters)[:1] == ["self"]:  # saved with no class
            function = getattr(type("Solution", (), dict(scope))(), spelling)
        signature = inspect.signature(function)
        signature.bind(*values)
    except TypeError:
        return None
    if "exact" in options and len(signature.parameters) != len(values):
        return None
    return function


def find(scope, values):
    for spelling in spellings:
        function = find_named(scope, spelling, values)
        if function:
            return function
    sys.exit(name + " is missing, or takes other arguments")


def show(value, depth):
    if isinstance(value, (list, tuple)):
        start, between, end = notation[3:] if depth else notation[:3]
        return start + between.join(show(item, depth + 1) for item in value) + end
    if isinstance(value, str) and (depth or not {"text", "prints"} & set(options.split())):
        return '"' + value + '"'
    return str(value)


def main():
    numbers = [int(word) for word in sys.stdin.read().split()]
    result, sys.stdout = sys.stdout, open(os.devnull, "w")
    scope = load()
    if "prints" in options:
        sys.stdout = result
    for n in numbers:
        piles = [list(range(n - 1, -1, -1)), [], []]
        values = piles if arguments == "tower" else [n, *map(int, arguments.split(",")[1:])]
        value = find(scope, values)(*values)
        print(show(piles[2] if arguments == "tower" else value, 0), file=result, flush=True)


try:
    main()
except Exception as error:
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename != path:
        trace = trace.tb_next
    traceback.print_exception(type(error), error, trace)
    sys.exit(1)

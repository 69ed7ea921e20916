"""Compiles Main.py, and prints one line for each finding. The last line is this Python's path.

    package LINE NAME      an import from outside the standard library
    syntax LINE MESSAGE    syntax after the version in the first argument, such as 3.7
"""
import ast
import importlib.util
import py_compile
import sys


def is_standard(name):
    # Python lists its own modules from 3.10 on. Before that, their place tells.
    if hasattr(sys, "stdlib_module_names"):
        return name in sys.stdlib_module_names
    found = importlib.util.find_spec(name)
    return found is not None and "-packages" not in str(found)


def has_optional_imports(node):
    """The judge may never need an import under `if DEBUG`, or above `except ImportError`."""
    if isinstance(node, ast.If):
        return "__name__" not in ast.dump(node.test)
    if isinstance(node, ast.Try):
        caught = [ast.dump(handler.type) if handler.type else "Exception" for handler in node.handlers]
        return any(word in str(caught) for word in ["ImportError", "ModuleNotFoundError", "Exception"])
    return False


def imports(node):
    """Each line and module that the program needs."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            yield node.lineno, alias.name
    elif isinstance(node, ast.ImportFrom) and node.level == 0:
        yield node.lineno, node.module
    elif not isinstance(node, ast.expr) and not has_optional_imports(node):
        for child in ast.iter_child_nodes(node):
            yield from imports(child)


def print_packages(source):
    first_lines = {}
    for line, module in imports(ast.parse(source)):
        first_lines.setdefault(module.split(".")[0], line)
    for name, line in first_lines.items():
        if not is_standard(name):
            print("package", line, name)


def print_later_syntax(source, version):
    if sys.version_info[:2] > version:
        try:
            ast.parse(source, feature_version=version)
        except SyntaxError as error:
            print("syntax", error.lineno, error.msg)


try:
    py_compile.compile("Main.py", doraise=True)
except py_compile.PyCompileError as error:
    sys.exit(error.msg)

with open("Main.py", "rb") as file:
    main = file.read()
print_packages(main)
for number in sys.argv[1:]:
    print_later_syntax(main, tuple(map(int, number.split("."))))
print(sys.executable)

"""The project's own rules: its layers, its sentences, and the examples in its docs."""

import ast
import doctest
import re
import shlex
from graphlib import CycleError, TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest

import knights_tour
from knights_tour.cli import main

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "py" / "knights_tour"
SOURCES = {path: ast.parse(path.read_text("utf-8")) for path in sorted(PACKAGE.rglob("*.py"))}
DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def file_name(path):
    return path.name


def test_no_function_calls_itself_even_by_way_of_others():
    for path, tree in SOURCES.items():
        calls = {}
        for function in ast.walk(tree):
            if isinstance(function, ast.FunctionDef):
                is_method = [arg.arg for arg in function.args.args[:1]] == ["self"]
                called = [node.func for node in ast.walk(function) if isinstance(node, ast.Call)]
                name = "self." * is_method + function.name
                calls.setdefault(name, set()).update(map(ast.unparse, called))
        try:
            TopologicalSorter(calls).prepare()
        except CycleError as error:
            pytest.fail(f"{path.name} recurses: {error.args[1]}")


def test_the_public_surface():
    functions = {"check", "count", "estimate", "solve", "steps", "tours"}
    assert set(knights_tour.__all__) == {"Board", "GaveUp", "InputError", "Tour", *functions}


@pytest.mark.parametrize("topic", [path.stem for path in sorted(PACKAGE.glob("messages/[!_]*.py"))])
def test_both_languages_fill_in_the_same_values(topic):
    for name, pair in import_module(f"knights_tour.messages.{topic}").SENTENCES.items():
        english, chinese = (set(re.findall(r"\{\w+\}", sentence)) for sentence in pair)
        assert english == chinese, name
        assert re.search("[\u4e00-\u9fff]", pair[1]), name


@pytest.mark.parametrize("doc", [d for d in DOCS if ">>>" in d.read_text("utf-8")], ids=file_name)
def test_python_examples(doc):
    assert doctest.testfile(str(doc), module_relative=False, encoding="utf-8").failed == 0


@pytest.mark.parametrize(
    "doc", [d for d in DOCS if "```console" in d.read_text("utf-8")], ids=file_name
)
def test_command_line_examples(doc, capsys):
    examples = re.findall(r"^\$ knights-tour (.*)\n([^$`]*)", doc.read_text("utf-8"), re.MULTILINE)
    assert examples
    for command, output in examples:
        main(shlex.split(command))
        assert capsys.readouterr().out == output


def test_links_between_docs_lead_somewhere():
    for doc in DOCS:
        for target in re.findall(r"\]\((?!http)([^)#]+)", doc.read_text("utf-8")):
            assert (doc.parent / target).exists(), (doc.name, target)

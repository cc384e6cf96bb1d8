"""The examples of the manual and of the package run, and the package is whole."""

import doctest
import re
from importlib import metadata, resources
from pathlib import Path

import cubeorder

ROOT = Path(__file__).parents[3]


def test_the_examples_of_the_manual():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    # A fence would count as output of the example before it.
    examples = re.sub(r"(?m)^```.*$", "", page)
    test = doctest.DocTestParser().get_doctest(examples, {}, "python.md", "docs/python.md", 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(test)
    assert (failed, attempted) == (0, page.count(">>> "))


def test_the_example_of_the_package():
    assert doctest.testmod(cubeorder) == (0, 5)


def test_the_version_and_the_licence_are_the_librarys():
    assert f'\nversion = "{cubeorder.__version__}"\n' in (ROOT / "Cargo.toml").read_text("utf-8")
    assert metadata.version("cubeorder") == cubeorder.__version__
    assert (ROOT / "bindings/python/LICENSE").read_bytes() == (ROOT / "LICENSE").read_bytes()


def test_the_types_are_installed():
    files = {file.name for file in resources.files("cubeorder").iterdir()}
    assert {"py.typed", "_native.pyi"} <= files

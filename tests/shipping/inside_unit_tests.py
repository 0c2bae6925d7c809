"""Runs inside Pyodide: inside_unit_tests.py TRIMMED_STDLIB REST WHEEL... -- PYTEST_ARGS...

pytest needs the whole standard library, so this notes each module that is loaded on the
package's behalf, and fails if the site's trimmed library lacks it.
"""

import sys
from zipfile import ZipFile

trimmed, rest, *wheels = sys.argv[1 : sys.argv.index("--")]
sys.path += wheels
wanted = set()


class Witness:
    @staticmethod
    def find_spec(name, path, target=None):
        frame = sys._getframe(1)
        while frame and not frame.f_code.co_filename.startswith("knights_tour/"):
            frame = frame.f_back
        if frame:
            wanted.add(name)


def main():
    import pytest

    sys.meta_path.insert(0, Witness)
    status = pytest.main(sys.argv[sys.argv.index("--") + 1 :])
    files = {getattr(sys.modules.get(name), "__file__", None) or "" for name in wanted}
    needed = {file.partition(".zip/")[2] + "c" for file in files if ".zip/" in file}
    assert any(".whl/knights_tour/" in file for file in files), "not the site's wheel"
    lacking = needed - {*ZipFile(trimmed).namelist(), *ZipFile(rest).namelist()}
    # charset_normalizer looks at every codec; inside_imports.py tries those that we need.
    lacking = {file for file in lacking if not file.startswith("encodings/")}
    assert not lacking, f"Add to py/tooling/precompile.py: {lacking}"
    return status


sys.exit(main())

"""Joining a page's modules into one script, so that a phone makes one request and not eighty.

Each module becomes a function that runs once and returns its exports. This understands only the
forms that the pages use: any other is left as it is, and a browser then refuses the script.
"""

import posixpath
import re
from collections.abc import Collection, Mapping

_IMPORT = re.compile(r'^import (?:\* as (\w+) from |(\{[^}]*\}) from )?"(.+)";$', re.MULTILINE)
_LATE_IMPORT = re.compile(r'\bimport\("(.+?)"\)')
_EXPORT = re.compile(r"^export (?=(?:const|class|function|async function) ([\w$]+))", re.MULTILINE)
_REGISTRY = 'const $modules = (globalThis[Symbol.for("modules")] ??= {});'


def joined_scripts(sources: Mapping[str, str], pages: Collection[str]) -> dict[str, str]:
    """Each page's script, and each script that a page loads late, with the modules that it needs.

    A late script leaves out the modules that every page which can load it has already.
    """
    loaded_before: dict[str, set[str]] = {page: set() for page in pages}
    for page in pages:
        at_first = set(_needed(page, sources))
        for late in _loaded_late(page, sources):
            loaded_before[late] = loaded_before.get(late, at_first) & at_first
    return {script: _joined(script, sources, before) for script, before in loaded_before.items()}


def _needed(script: str, sources: Mapping[str, str]) -> list[str]:
    """A script and its imports, in the order in which a browser would run them."""
    found: dict[str, None] = {}

    def add(name: str) -> None:
        if name not in found:
            for *_, path in _IMPORT.findall(sources[name]):
                add(_resolved(name, path))
            found[name] = None

    add(script)
    return list(found)


def _loaded_late(page: str, sources: Mapping[str, str]) -> list[str]:
    scripts = [page]
    for script in scripts:
        for name in _needed(script, sources):
            late = (_resolved(name, path) for path in _LATE_IMPORT.findall(sources[name]))
            scripts += (each for each in late if each not in scripts)
    return scripts[1:]


def _joined(script: str, sources: Mapping[str, str], loaded_before: set[str]) -> str:
    missing = (name for name in _needed(script, sources) if name not in loaded_before)
    functions = (_as_function(name, sources[name], script) for name in missing)
    exports = ", ".join(_EXPORT.findall(sources[script]))
    return "\n".join([_REGISTRY, *functions, f'export const {{{exports}}} = $modules["{script}"];'])


def _as_function(name: str, source: str, script: str) -> str:
    def from_registry(found: re.Match[str]) -> str:
        names = found[1] or (found[2] or "{}").replace(" as ", ": ")
        return f'const {names} = $modules["{_resolved(name, found[3])}"];'

    # The module's relative addresses now start from the script that it is part of.
    own_path = "../" * script.count("/") + name
    body = _EXPORT.sub("", _IMPORT.sub(from_registry, source))
    body = body.replace("import.meta.url", f'new URL("./{own_path}", import.meta.url)')
    body = _LATE_IMPORT.sub(lambda found: f'import("./{_resolved(own_path, found[1])}")', body)
    exports = ", ".join(_EXPORT.findall(source))
    return f'$modules["{name}"] ??= (() => {{\n{body}return {{{exports}}};\n}})();'


def _resolved(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))

"""Print the parameters of each message that scripts use, so that `tsc` checks every call."""

from fluent.syntax import ast, parse, visitor

from popejoan_lobby.languages import CATALOGUES, ENGLISH

HEADER = """\
// The messages of the English catalogue. Written by `make types`, and loaded by no page.

declare global {
  var catalogue: { locale: string; source: string };
}

type Given<Names extends string> = [Record<Names, string | number | boolean>];

export interface Messages {"""


class Parameters(visitor.Visitor):
    """Those of a message, and of the messages that it refers to."""

    def __init__(self, messages: dict[str, ast.Message], name: str) -> None:
        self._messages = messages
        self._seen = {name}
        self.names: set[str] = set()
        self.visit(messages[name])

    def visit_VariableReference(self, node: ast.VariableReference) -> None:  # noqa: N802
        self.names.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:  # noqa: N802
        if node.id.name not in self._seen:
            self._seen.add(node.id.name)
            self.visit(self._messages[node.id.name])


def messages_of(source: str) -> dict[str, ast.Message]:
    entries = parse(source, with_spans=False).body
    return {entry.id.name: entry for entry in entries if isinstance(entry, ast.Message)}


if __name__ == "__main__":
    english = messages_of((CATALOGUES / f"{ENGLISH}.ftl").read_text("utf-8"))
    print(HEADER)
    for message in english:
        if not message.startswith(("html-", "refusal-")):
            names = " | ".join(f'"{name}"' for name in sorted(Parameters(english, message).names))
            print(f'  "{message}": {f"Given<{names}>" if names else "[]"};')
    print("}")

"""The schemas that list every refusal's code and reason."""

from popejoan.refusals import REASONS
from popejoan_cli.specs.schemas import Schemas

_LATER = "Later releases add more."


def define_refusals(schemas: Schemas) -> None:
    codes = list(dict.fromkeys(code for code, _ in REASONS.values()))
    about = f"The kind of refusal, for programs. {_LATER}"
    schemas.define("RefusalCode", {"description": about, "type": "string", "enum": codes})
    rows = (f"| `{code}` | `{reason}` | {text} |" for reason, (code, text) in REASONS.items())
    table = "\n".join(["| `code` | `reason` | Meaning |", "|---|---|---|", *rows])
    about = f"The cause, for programs. {_LATER} Go by `code` for one that is new to you.\n\n{table}"
    schemas.define("RefusalReason", {"description": about, "type": "string", "enum": list(REASONS)})

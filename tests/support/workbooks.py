"""Reading back an XLSX file, with each cell's own type."""

import io
import zipfile
from xml.etree import ElementTree


def sheet_of(workbook, number=1):
    """Rows of text and numbers, without their empty cells. A date is its number of days."""
    with zipfile.ZipFile(io.BytesIO(workbook)) as parts:
        texts = ElementTree.fromstring(parts.read("xl/sharedStrings.xml"))
        sheet = ElementTree.fromstring(parts.read(f"xl/worksheets/sheet{number}.xml"))
    assert sheet.find(".//{*}f") is None, "it has a formula"

    def value(cell):
        written = cell.findtext("{*}v")
        return texts[int(written)].findtext("{*}t") if cell.get("t") == "s" else float(written)

    return [[value(cell) for cell in row if len(cell)] for row in sheet.iterfind(".//{*}row")]

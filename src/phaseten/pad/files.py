"""The kinds of file that a sheet is exported as."""

from typing import Literal

from phaseten.locales import Language
from phaseten.pad.sheet import Sheet

Format = Literal["csv", "xlsx", "pdf"]

MEDIA_TYPES: dict[Format, str] = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "pdf": "application/pdf",
}


def export(sheet: Sheet, kind: Format, language: Language) -> bytes:
    # Imported late: openpyxl and ReportLab are slow to load, and most runs need neither.
    if kind == "pdf":
        from phaseten.pad.printing.scores import filled_pad

        return filled_pad(sheet, language)
    from phaseten.pad.spreadsheets import as_csv, as_xlsx

    return as_csv(sheet, language) if kind == "csv" else as_xlsx(sheet, language)

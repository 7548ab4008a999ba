"""A course as a spreadsheet: CSV, XLSX and pasted rows, read and written."""

"""The score sheet as a value, and its files."""

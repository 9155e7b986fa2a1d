"""The rules of Phase 10. Nothing here does I/O or imports anything but the standard library."""

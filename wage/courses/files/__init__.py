"""Reading a course from any file that can hold one."""

from wage.courses.files.detect import read_courses

__all__ = ["read_courses"]

"""Exit statuses."""

from enum import IntEnum


class Status(IntEnum):
    RULED = 0
    EXPECTATION_FAILED = 1
    BAD_INPUT = 2
    UNSURE = 3  # card text was not understood, or a search was not complete
    OUR_FAULT = 70
    INTERRUPTED = 130  # these two are as a shell reports them
    PIPE_CLOSED = 141

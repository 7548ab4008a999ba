"""What a socket that is slow to read is sent."""

from wage.server.protocol.sender import Sender
from wage.server.settings import Limits, Settings


class UnreadSocket:
    subprotocol, buffered, is_aborted = None, 0, False

    def send(self, data):
        self.buffered += len(data)

    def abort(self):
        self.is_aborted = True


def test_a_welcome_larger_than_the_buffer_is_not_cut_off_but_a_backlog_is():
    sender = Sender(socket := UnreadSocket(), Settings("key", limits=Limits(buffered_bytes=1000)))
    for size in (5000, 500, 500, 500):
        sender.send_encoded(bytes(size))
    assert (socket.buffered, socket.is_aborted) == (6500, False)
    sender.send_encoded(bytes(1))
    assert socket.is_aborted

"""`client.py SOCKET ARGUMENT…` has the fork server run `python ARGUMENT…`, and ends as that process does."""

import json
import os
import signal
import socket
import sys

server = socket.socket(socket.AF_UNIX)
server.connect(sys.argv[1])
socket.send_fds(server, [b"\0"], [0, 1, 2])
server.sendall(json.dumps([sys.argv[2:], os.path.realpath("."), dict(os.environ)]).encode() + b"\n")
FORWARDED = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
for number in FORWARDED:
    signal.signal(number, lambda number, _: server.sendall(b"%d\n" % number))
status = int(server.makefile().readline())
if status < 0:
    if -status in FORWARDED:
        signal.signal(-status, signal.SIG_DFL)
    os.kill(os.getpid(), -status)
sys.exit(status)

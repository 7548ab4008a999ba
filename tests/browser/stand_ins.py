"""Small HTTP servers on loopback that stand in for a tile server, and for a proxy whose server is down."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.pictures.samples import plain


@contextmanager
def answering(status: int, headers: dict, body: bytes, port: int = 0) -> Iterator[tuple[int, list[str]]]:
    """Gives every GET the same answer. Yields its port, and the list of the paths that were asked for."""
    paths: list[str] = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            paths.append(self.path)
            self.send_response(status)
            for name, value in (headers | {"Content-Length": len(body)}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.server_port, paths
        finally:
            server.shutdown()


def tile_server(cors: bool = True):
    """Its tiles are stale at once, so the browser's own cache cannot show them without it."""
    headers = {"Content-Type": "image/jpeg", "Cache-Control": "max-age=0, stale-if-error=600"}
    return answering(200, headers | ({"Access-Control-Allow-Origin": "*"} if cors else {}), plain("honeydew"))


def bad_gateway(port: int):
    return answering(502, {"Content-Type": "text/html"}, b"<h1>Bad gateway</h1>", port)


def hanging(port: int) -> socket.socket:
    """Takes connections and never answers."""
    return socket.create_server(("127.0.0.1", port))

"""A stand-in push service on loopback. It checks each signature, and decrypts as a browser would."""

import json
import os
import re
import secrets
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

MAX_BODY_BYTES = 4096


def base64url(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


class Device:
    """One browser's subscription, made for one server's key."""

    def __init__(self, origin, server_key):
        self.server_key = server_key
        self.path = f"/send/{secrets.token_hex(8)}"
        self._private_key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._private_key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "endpoint": origin + self.path,
            "expirationTime": None,
            "keys": {"p256dh": base64url(point), "auth": base64url(self._auth)},
        }
        self.received = []
        """The payloads that the service accepted."""
        self.requests = []
        """The headers of every request, accepted or not."""
        self.status, self.reply_headers = 201, {}
        self.may_answer = threading.Event()
        self.may_answer.set()

    def titles(self):
        return [payload["title"] for payload in self.received]

    def open(self, headers, body):
        token, key = re.fullmatch(r"vapid t=(\S+), k=(\S+)", headers["Authorization"]).groups()
        assert key == self.server_key
        signer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_b64decode(f"{key}="))
        claims = jwt.decode(token, signer, ["ES256"], {"require": ["exp"]}, audience="http://127.0.0.1")
        assert re.fullmatch(r"mailto:\S+@\S+", claims["sub"])
        assert headers["Content-Encoding"] == "aes128gcm"
        assert int(headers["TTL"]) >= 0
        assert re.fullmatch(r"[A-Za-z0-9_-]{1,32}", headers["Topic"])
        assert len(body) <= MAX_BODY_BYTES
        return json.loads(http_ece.decrypt(body, private_key=self._private_key, auth_secret=self._auth))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body, status, headers = self.rfile.read(int(self.headers["Content-Length"])), 400, {}
        try:
            device = self.server.devices[self.path]
            payload = device.open(self.headers, body)
            device.requests.append(self.headers)
            device.may_answer.wait()
            status, headers = device.status, device.reply_headers
            if status == 201:
                device.received.append(payload)
        except Exception as fault:
            self.server.faults.append(fault)
        self.send_response(status)
        for name, value in {**headers, "Content-Length": "0"}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.devices, self.faults = {}, []

    def new_device(self, server_key):
        device = Device(self.origin, server_key)
        self.devices[device.path] = device
        return device


@contextmanager
def push_service():
    with PushService() as service:
        threading.Thread(target=service.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield service
        finally:
            for device in service.devices.values():
                device.may_answer.set()
            service.shutdown()
    assert service.faults == []

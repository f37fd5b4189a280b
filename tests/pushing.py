"""Stand-ins, on loopback, for a browser's push service and for an https proxy.

The service follows RFC 8030, checks signatures by RFC 8292, and decrypts by RFC 8291 and 8188.
It shares no code with the library that sends. No test reaches a real service.
"""

import base64
import datetime
import hmac
import ipaddress
import json
import os
import secrets
import select
import socket
import socketserver
import ssl
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler

import jwt
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

CURVE = ec.SECP256R1()


def as_text(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def as_bytes(text):
    return base64.urlsafe_b64decode(text + "==")


def point_of(key):
    form = serialization.PublicFormat.UncompressedPoint
    return key.public_key().public_bytes(serialization.Encoding.X962, form)


def decrypt(body, key, auth):
    def derive(salt, secret, info, length):
        return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\1", "sha256")[:length]

    salt, theirs, record = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
    shared = key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, theirs))
    secret = derive(auth, shared, b"WebPush: info\0" + point_of(key) + theirs, 32)
    cipher = AESGCM(derive(salt, secret, b"Content-Encoding: aes128gcm\0", 16))
    nonce = derive(salt, secret, b"Content-Encoding: nonce\0", 12)
    padded = cipher.decrypt(nonce, record, None).rstrip(b"\0")
    assert padded.endswith(b"\2")
    return padded[:-1]


def certificate(folder):
    """A file with a key, and its own certificate for 127.0.0.1."""
    key, now = ec.generate_private_key(CURVE), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=stand-in"), datetime.timedelta(1)
    address = x509.IPAddress(ipaddress.ip_address("127.0.0.1"))
    signed = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([address]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    path = folder / f"{secrets.token_hex(4)}.pem"
    path.write_bytes(
        signed.public_bytes(pem) + key.private_bytes(pem, form, serialization.NoEncryption())
    )
    return path


class _Https(socketserver.ThreadingTCPServer):
    daemon_threads, request_queue_size = True, 64

    def __init__(self, folder, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.certificate, self.port = certificate(folder), self.server_address[1]
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._tls.load_cert_chain(self.certificate)

    def finish_request(self, request, address):
        with suppress(OSError), self._tls.wrap_socket(request, server_side=True) as secure:
            super().finish_request(secure, address)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Inbox:
    """One subscription. It answers with each of `statuses` in turn, and then takes notices."""

    def __init__(self, endpoint, push_key):
        self.key, self.auth = ec.generate_private_key(CURVE), os.urandom(16)
        self.endpoint, self.push_key = endpoint, push_key
        self.notices, self.requests, self.statuses = [], [], []
        self.answers = threading.Event()  # Cleared, it keeps a request waiting.
        self.answers.set()
        keys = {"p256dh": as_text(point_of(self.key)), "auth": as_text(self.auth)}
        self.subscription = {"endpoint": endpoint, "push_key": push_key, **keys}

    @property
    def titles(self):
        return [notice["title"] for notice in self.notices]


class _Post(BaseHTTPRequestHandler):
    def do_POST(self):
        inbox = self.server.inboxes[self.server.url + self.path]
        body = self.rfile.read(int(self.headers["content-length"]))
        status = inbox.statuses.pop(0) if inbox.statuses else self.take(inbox, body)
        inbox.requests.append(self.headers)
        inbox.answers.wait(60)
        self.send_response(status)
        self.send_header("location", inbox.endpoint)
        self.end_headers()

    def take(self, inbox, body):
        scheme, _, fields = self.headers["authorization"].partition(" ")
        signed = dict(each.strip().split("=", 1) for each in fields.split(","))
        if (scheme, signed["k"]) != ("vapid", inbox.push_key):
            return 403
        key = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, as_bytes(inbox.push_key))
        # No real service has a port in its address.
        claims = jwt.decode(signed["t"], key, ["ES256"], audience="https://127.0.0.1")
        assert claims["exp"] <= time.time() + 86_400
        assert claims["sub"].startswith(("mailto:", "https:"))
        assert self.headers["content-encoding"] == "aes128gcm"
        assert int(self.headers["ttl"]) > 0
        assert len(body) <= 4096
        assert len(self.headers["topic"]) <= 32
        inbox.notices.append(json.loads(decrypt(body, inbox.key, inbox.auth)))
        return 201

    def log_message(self, *_):
        pass


class PushService(_Https):
    def __init__(self, folder):
        super().__init__(folder, _Post)
        self.url, self.inboxes = f"https://127.0.0.1:{self.port}", {}

    def serve(self, server):
        """Make this the only service that a server sends to, and shorten its waits."""
        push = server.hub.push
        push.sender.is_allowed = lambda endpoint: endpoint.startswith(f"{self.url}/")
        push.sender.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        push.sender.tls.load_verify_locations(self.certificate)
        push.sender.deadline, push.pause, push.retries = 60, 0.05, (0.01, 0.01)
        return server

    def new_inbox(self, push_key):
        endpoint = f"{self.url}/{secrets.token_urlsafe(12)}"
        self.inboxes[endpoint] = Inbox(endpoint, push_key)
        return self.inboxes[endpoint]


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        try:
            behind = socket.create_connection(("127.0.0.1", self.server.behind))
        except OSError:
            self.request.recv(65536)
            head = "HTTP/1.1 502 Bad Gateway\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"
            return self.request.sendall(head.encode())
        with behind:
            ends = {self.request: behind, behind: self.request}
            while True:
                for end in select.select(ends, [], [])[0]:
                    if not (data := end.recv(65536)):
                        return None
                    ends[end].sendall(data)


class Proxy(_Https):
    """Passes https on to the port `behind`, and answers 502 while nothing is there."""

    def __init__(self, folder):
        super().__init__(folder, _Relay)
        self.behind = None

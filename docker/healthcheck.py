"""The image's health check. It finds the service by the same variables that set the service up."""

import os
import socket
import ssl
import sys
from http.client import HTTPConnection, HTTPException, HTTPSConnection

HOST = "127.0.0.1"
TIMEOUT_SECONDS = 3


def setting(name: str, default: str = "") -> str:
    return os.environ.get(f"RULEKEEPER_{name}", "").strip() or default


def is_healthy() -> bool:
    if setting("ONLY").lower() == "grpc":
        with socket.create_connection((HOST, int(setting("GRPC_PORT", "50051"))), TIMEOUT_SECONDS):
            return True
    port = int(setting("HTTP_PORT", "8080"))
    connection = HTTPConnection(HOST, port, TIMEOUT_SECONDS)
    if setting("TLS_CERT"):
        # The certificate names the public host, and nothing secret is sent.
        context = ssl.create_default_context()
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        connection = HTTPSConnection(HOST, port, timeout=TIMEOUT_SECONDS, context=context)
    connection.request("GET", "/healthz")
    return connection.getresponse().status == 200


try:
    sys.exit(0 if is_healthy() else "Rulekeeper is not healthy")
except (OSError, HTTPException) as error:
    sys.exit(f"Rulekeeper does not answer: {error}")

"""Sending one Web Push message. A browser names the address, so only known services are called."""

import base64
import logging
import re
import time
from dataclasses import dataclass
from urllib.parse import urlsplit

log = logging.getLogger("arbitro.server")

# The whole URL must match, so that no two parsers can disagree about its host.
PUSH_SERVICES = re.compile(
    r"https://("
    r"fcm\.googleapis\.com|jmt17\.google\.com"  # Chrome and Chromium
    r"|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com"
    r"|[a-z0-9-]+\.notify\.windows\.com"
    r")/[A-Za-z0-9/_.~:?=&%+-]+"
)

_PATIENCE_SECONDS = 10
_KEPT_SECONDS = 86_400
_SIGNATURE_SECONDS = 12 * 3600


@dataclass(frozen=True)
class Subscription:
    endpoint: str
    p256dh: str
    auth: str
    language: str
    site: str


def is_push_service(endpoint: str) -> bool:
    return PUSH_SERVICES.fullmatch(endpoint) is not None


def new_key() -> str:
    from py_vapid import Vapid  # type: ignore[import-untyped]

    key = Vapid()
    key.generate_keys()
    pem: bytes = key.private_pem()
    return pem.decode()


def public_key(pem: str) -> str:
    """As a browser's `applicationServerKey`."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    key = Vapid.from_pem(pem.encode()).public_key
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def send(subscription: Subscription, pem: str, topic: str, text: str) -> bool:
    """False if the subscription is no good any more. A later message replaces one of its topic."""
    if not is_push_service(subscription.endpoint):
        return False
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPusher  # type: ignore[import-untyped]

    address = urlsplit(subscription.endpoint)
    key = Vapid.from_pem(pem.encode())
    # Its check of the contact refuses host names with no dot.
    key.conf["no-strict"] = True
    claims = {"aud": f"{address.scheme}://{address.netloc}", "sub": subscription.site}
    headers = key.sign({**claims, "exp": int(time.time()) + _SIGNATURE_SECONDS})
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    with requests.Session() as session:
        # A redirect then raises before it is followed.
        session.max_redirects = 0
        try:
            pusher = WebPusher({"endpoint": subscription.endpoint, "keys": keys}, session)
            headers |= {"Topic": topic, "Urgency": "high"}
            answer = pusher.send(text, headers, ttl=_KEPT_SECONDS, timeout=_PATIENCE_SECONDS)
        except requests.RequestException as error:
            # Not the error's text, which quotes the secret address.
            log.warning("no alert went to %s: %s", address.hostname, type(error).__name__)
            return True
        except ValueError:
            log.warning("a subscription at %s has a key that is no key", address.hostname)
            return False
    if answer.status_code in (404, 410):
        return False
    if answer.status_code > 202:
        log.warning("%s refused an alert with %d", address.hostname, answer.status_code)
    return True

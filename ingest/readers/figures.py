"""Digests of pictures, by which two editions tell whether a figure changed."""

import hashlib


def digest(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()[:16]

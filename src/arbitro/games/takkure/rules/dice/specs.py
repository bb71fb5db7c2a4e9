"""A test reduced to what its odds depend on."""

from typing import Final

Spec = int
"""A test as the odds need it, packed into one number so that it is cheap as a key."""
_DICE: Final = 16
_RETRY: Final = 64
_CRITICALS: Final = 1024
_TACKLE: Final = 2048
_BOOST: Final = 4096
_MIXED: Final = 1 << 16


def packed(target: int, dice: int, retry: int = 0, criticals: bool = True) -> Spec:
    """`retry` is the chance, in twelfths, that a failure is rerolled."""
    return target + _DICE * dice + _RETRY * retry + (_CRITICALS if criticals else 0)


def as_tackle(spec: Spec) -> Spec:
    return spec | _TACKLE


def is_tackle(spec: Spec) -> bool:
    return spec & _TACKLE != 0


def has_criticals(spec: Spec) -> bool:
    return spec & _CRITICALS != 0


def target_of(spec: Spec) -> int:
    return spec % _DICE


def retry_of(spec: Spec) -> int:
    return spec % _CRITICALS // _RETRY


def dice_of(spec: Spec) -> int:
    return spec % _RETRY // _DICE


def with_dice(spec: Spec, dice: int) -> Spec:
    return spec + _DICE * (dice - dice_of(spec))


def boosted(spec: Spec, boost: int) -> Spec:
    """With its target so much higher, for its first roll only (T13)."""
    return spec + boost + _BOOST * boost


def unboosted(spec: Spec) -> Spec:
    boost = boost_of(spec)
    return spec - boost - _BOOST * boost


def boost_of(spec: Spec) -> int:
    return spec % _MIXED // _BOOST


def mixed(spec: Spec, number: int) -> Spec:
    """For a test that other dice decide. Its ways are kept elsewhere, under a number from 1."""
    return spec + _MIXED * number


def mixture_of(spec: Spec) -> int:
    """That number, or 0."""
    return spec // _MIXED


NO_DICE: Final = packed(0, 0)

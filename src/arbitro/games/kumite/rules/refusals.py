"""Why a thing cannot be done. A check returns one of these, or None if it can."""

from typing import Final


class Refusal:
    __slots__ = ("code", "rule")

    def __init__(self, code: str, rule: str) -> None:
        self.code = code
        self.rule = rule


NOT_IN_HAND: Final = Refusal("kumite-not-in-hand", "K7")
NO_AP: Final = Refusal("kumite-too-few-ap", "K11")
NO_MP: Final = Refusal("kumite-too-few-mp", "K15")
NO_MP_IN_CONTROL: Final = Refusal("kumite-too-few-mp-in-control", "K16")
OFF_THE_MAT: Final = Refusal("kumite-off-the-mat", "K15")
OCCUPIED: Final = Refusal("kumite-square-taken", "K15")
SAME_FACING: Final = Refusal("kumite-same-facing", "K15")
MOMENTUM_LATE: Final = Refusal("kumite-momentum-comes-first", "K17")
RECOVER_LATE: Final = Refusal("kumite-recover-comes-first", "K18")
MOMENTUM_ON_GUARD: Final = Refusal("kumite-momentum-after-guard", "K17")
RECOVER_ON_GUARD: Final = Refusal("kumite-recover-after-guard", "K18")
RECOVERING: Final = Refusal("kumite-recovering", "K18")
POSTURE_HELD: Final = Refusal("kumite-posture-while-held", "K19")
ALREADY_DOWN: Final = Refusal("kumite-already-down", "K19")
ALREADY_UP: Final = Refusal("kumite-already-standing", "K19")
GUARD_LATE: Final = Refusal("kumite-guard-comes-first", "K20")
GUARD_TAKEN: Final = Refusal("kumite-guard-taken", "K20")
GUARD_SECOND: Final = Refusal("kumite-guard-needs-initiative", "K20")
NO_NEED_TO_STRUGGLE: Final = Refusal("kumite-not-held", "K21")
STRUGGLED: Final = Refusal("kumite-already-struggling", "K21")
NOT_HOLDING: Final = Refusal("kumite-not-holding", "K22")
ONLY_IN_DEFENCE: Final = Refusal("kumite-defence-card-only", "K24")
NOT_A_DEFENCE: Final = Refusal("kumite-not-a-defence-card", "K27")
NO_OPPORTUNITY: Final = Refusal("kumite-no-opportunity-left", "K24")
WRONG_OPPORTUNITY: Final = Refusal("kumite-wrong-opportunity", "K24")
MUST_STAND: Final = Refusal("kumite-must-be-standing", "K25")
MUST_BE_DOWN: Final = Refusal("kumite-must-be-down", "K25")
BOTH_MUST_BE_DOWN: Final = Refusal("kumite-both-must-be-down", "K25")
NEED_UNMET: Final = Refusal("kumite-need-unmet", "K23")
COST_UNMET: Final = Refusal("kumite-cost-unmet", "K23")
LIMIT_REACHED: Final = Refusal("kumite-limit-reached", "K23")
ONLY_IN_ANSWER: Final = Refusal("kumite-answer-card-only", "K23")
CARD_FORBIDDEN: Final = Refusal("kumite-card-forbidden", "K23")
ACTION_FORBIDDEN: Final = Refusal("kumite-basic-forbidden", "K23")
MOVING_FORBIDDEN: Final = Refusal("kumite-moving-forbidden", "K23")
OUT_OF_ZONE: Final = Refusal("kumite-out-of-zone", "K26")
MOVING_WHILE_DOWN: Final = Refusal("kumite-moving-while-down", "K32")
MOVING_IN_HOLD: Final = Refusal("kumite-moving-in-hold", "K33")
POSTURE_HOLDING: Final = Refusal("kumite-posture-while-holding", "K33")
ATTACK_HELD: Final = Refusal("kumite-attack-while-held", "K33")
NO_NEED_TO_ESCAPE: Final = Refusal("kumite-not-held", "K33")
ESCAPE_TRIED: Final = Refusal("kumite-escape-tried", "K33")
NO_SAND: Final = Refusal("kumite-no-sand", "K34")

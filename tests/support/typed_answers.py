"""Answers as people type them: (text, kind of box, meaning). None means no verdict."""

FEATURE = [0, 0, 1, 0]
UNITS = ["pairs", "times", "m/s"]  # those of the box that they are typed in

TYPED = [
    *(
        (text, "number", 0.51)
        for text in ["0.51", ".51", "0,51", "+0.510", " 0.51 ", "51/100", "51 / 100", "0,510"]
    ),
    *((text, "number", 0.51) for text in ["5.1e-1", "０.５１", "\u00a00.51\t", ",51"]),
    *((text, "number", -2.015) for text in ["-2.015", "−2.015", "–2.015", "- 2.015", "-403/200"]),
    *((text, "number", 1234.5) for text in ["1,234.5", "1.234,5", "1 234,5"]),
    *(
        (text, "whole", 24208)
        for text in ["24208", "24,208", "24 208", "24_208", "24\u202f208", "24'208", "24208.0"]
    ),
    ("6.", "whole", 6),
    ("15,5", "whole", 15.5),
    ("1.234.567", "whole", 1234567),
    *(
        (text, "row", FEATURE)
        for text in ["[0,0,1,0]", "0 0 1 0", "(0, 0, 1, 0)", "0010", "[0. 0. 1. 0.]", "0;0;1;0;"]
    ),
    ("np.array([0., 0., 1., 0.])", "row", FEATURE),
    ("24.208", "whole", None),
    *(
        (text, "number", -2.015)
        for text in ["−2,015", "(−2.015)", "−2.015.", "= −2.015", "=(-2,015).", "(−403)/200"]
    ),
    *((f"{minus}2.015", "number", -2.015) for minus in "‐‑‒–—―−﹘﹣－⁻₋➖˗"),
    *((text, "number", -2.015) for text in ["\u200e-2.015\u200b", "new weight = -2.015"]),
    *(
        (text, "whole", 24208)
        for text in ["24208 pairs", "= 24,208 Pairs.", "24 208 pairs .", "24208pairs", "24,208."]
    ),
    ("group 2", "whole", 2),
    *((text, "whole", 2) for text in ["w2", "W2", "w_2", "w[2]", "w₂", "weight 2"]),
    *((text, "number", 0.51) for text in ["w2 = 0.51", "w[2] = 0.51", "Path 1: 0.51"]),
    ("TD's h = 5", "number", 5),
    *((text, "number", 0.5) for text in ["γ = 0.5", "v̂(s′, w)=½", "½", "1⁄2", "2 − 1.5 = 0.5"]),
    *((text, "number", 2.5) for text in ["2 1/2", "2½", "2 ½ times", "(2 1 / 2)", "1 250/500"]),
    *((text, "number", -2.75) for text in ["−2 3/4", "-2¾", "α·δ = − 2 ¾."]),
    *((text, "whole", 21) for text in ["21st", "the 3rd one = 21", "21 pairs times"]),
    ("x(8) = [0, 0, 1, 0]", "row", FEATURE),
    *((text, "number", None) for text in ["10th", "x <= 2", "x != 2", "0.5 = γ", "2 1/0", "½½"]),
    *((text, "whole", None) for text in ["2 3rd", "2 thirds", "x = 1, y = 2"]),
    *((text, "whole", 4) for text in ["1 in 4", "One time in 4.", "2 out of 8"]),
    ("1 in 4", "number", 0.25),
    *((text, "number", None) for text in ["w2", "1 in 0"]),
    ("4 times", "whole", 4),
    ("0.51 m/s", "number", 0.51),
    *((text, "number", None) for text in ["3 twelfths", "500 ms", "2 tenner", "7 pairs of pairs"]),
    *((text, "whole", None) for text in ["24 thousand", "24k", "24.208 pairs", "3 or 4", "pairs"]),
    *((text, "number", None) for text in ["51%", "2 thirds", "5 squared", "minus 2", "0.51.."]),
    *((text, "row", FEATURE) for text in ["00 10", "001 0", "= [0, 0, 1, 0].", "[[0 0 1 0]]"]),
    ("00000 01000", "row", [0, 0, 0, 0, 0, 0, 1, 0, 0, 0]),
    ("0 0 100 0", "row", [0, 0, 100, 0]),
    *((text, "row", [2, 1.5, -3]) for text in ["2 1,5 -3", "[2; 1,5; −3]", "2,1.5,-3"]),
    ("0,0, 1,0", "row", FEATURE),
    ("2, 1,5, -3", "row", None),
    ("2,1.5, -3", "row", [2, 1.5, -3]),
    ("10, 11", "row", [10, 11]),
    ("[(−1.5), 2]", "row", [-1.5, 2]),
    *((text, "row", None) for text in ["1000 0", "00000 03370"]),
    *(
        (text, "number", None)
        for text in ["abc", "1/0", "1/2/3", "nan", "inf", "1e999", "0x10", "1 2", "1,2,3", "--1"]
    ),
    *((text, "number", None) for text in ["-", ".", "<b>1</b>", "2²", "9" * 6000]),
    *((text, "row", None) for text in ["[]", "0,,1", "zero one"]),
]

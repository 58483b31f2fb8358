"""Each face's head and shoulders."""

from assets.make.cast_parts import (
    CREAM,
    INK,
    WHITE,
    Bust,
    body,
    both,
    cheeks,
    faint,
    head,
    line,
    oval,
    patch,
    shape,
    snout,
)

CYAN, PINK, GOLD, GREEN, RED = "#2fe0f0", "#ff5fa8", "#ffd23f", "#63dd8e", "#e5484d"
ORANGE, VIOLET, EAR, BLUSH = "#ff8f4d", "#8a5be0", "#ffb0c8", "#ff7d9c"
WHISKERS = both(line("M14 118L40 122M16 136L40 132", width=3.5))
MANE = "".join(
    oval(x, y, 25, 25, "#c8562e", rim=True)
    for x, y in ((40, 146), (29, 114), (32, 78), (52, 48), (83, 34))
)

BUSTS = {
    "chick": Bust(
        body("#ffd84d", PINK)
        + shape(
            "M92 52C78 38 76 26 84 22C92 20 96 32 98 40C98 24 104 12 112 16C120 22 112 36 108 44"
            "C114 36 126 32 128 40C128 48 116 52 108 54Z",
            "#ffd84d",
        )
        + head("#ffd84d", "#f2b52e")
        + cheeks(),
        mouth=124,
        beak=True,
    ),
    "frog": Bust(
        body(GREEN, CYAN)
        + shape(
            "M88 69H112C114 34 166 34 166 72C166 78 164 84 162 88C174 98 178 108 178 120C178 152 "
            "144 168 100 168C56 168 22 152 22 120C22 108 26 98 38 88C36 84 34 78 34 72C34 34 86 "
            "34 88 69Z",
            GREEN,
        )
        + patch("M27 130C40 177 160 177 173 130C140 144 60 144 27 130Z", "#d6f7b8")
        + both(oval(61, 72, 18, 19, WHITE) + oval(93, 103, 2.2, 2.2, INK))
        + cheeks(48, 114),
        eye=(61, 73),
        mouth=120,
        smile=24,
    ),
    "fox": Bust(
        body(ORANGE, GREEN)
        + both(
            shape("M40 88C30 60 30 34 38 14C60 22 78 38 88 58Z", ORANGE)
            + patch("M48 66C44 52 44 42 46 32C56 38 64 46 70 56Z", "#5a2547")
        )
        + shape(
            "M100 52C140 52 160 74 166 104L188 122L166 130L172 144C150 160 124 168 100 168C76 168 "
            "50 160 28 144L34 130L12 122L34 104C40 74 60 52 100 52Z",
            ORANGE,
        )
        + patch(
            "M20 122L38 112C62 112 84 120 100 134C116 120 138 112 162 112L180 122L162 128L167 143"
            "C146 158 122 165 100 165C78 165 54 158 33 143L38 128Z",
            CREAM,
        )
        + faint(line("M56 78C63 68 73 63 85 62", WHITE), 0.4),
        snout(129),
        eye=(70, 101),
        mouth=143,
    ),
    "owl": Bust(
        body(VIOLET, GOLD)
        + both(shape("M34 86C26 66 24 46 28 28C46 34 62 42 76 54Z", VIOLET))
        + head("#a97bf5", VIOLET)
        + both(oval(68, 106, 30.5, 30.5, GOLD) + oval(68, 106, 25.5, 25.5, CREAM))
        + line("M88 66L100 76L112 66", "#6a3fc0", 4),
        eye=(68, 108),
        mouth=132,
        beak=True,
    ),
    "robot": Bust(
        body("#b9c2e8", RED)
        + both(shape("M30 90H22C14 90 14 126 22 126H30Z", PINK))
        + shape("M68 50L60 16L84 32L100 8L116 32L140 16L132 50Z", GOLD)
        + oval(100, 36, 5, 5, PINK)
        + shape("M62 48H138Q170 48 170 80V134Q170 166 138 166H62Q30 166 30 134V80Q30 48 62 48Z", "#dfe5ff")  # noqa: E501
        + shape("M66 68H134Q153 68 153 87V130Q153 149 134 149H66Q47 149 47 130V87Q47 68 66 68Z", "#171038")  # noqa: E501
        + line("M44 68Q50 58 66 57", WHITE, 4),
        eye=(75, 103),
        mouth=126,
        pen=CYAN,
    ),
    "bear": Bust(
        body("#c98a52", CYAN)
        + both(oval(48, 56, 22, 22, "#c98a52", rim=True) + oval(48, 56, 10, 10, "#f4cfa0"))
        + head("#c98a52", "#ad6f3c")
        + oval(100, 134, 28, 23, "#f9e2bf")
        + cheeks(),
        snout(),
        eye=(68, 102),
    ),
    "bunny": Bust(
        body(CREAM, PINK)
        + both(
            shape("M58 62C42 34 46 4 62 4C80 4 90 30 88 54Z", CREAM)
            + patch("M66 48C58 32 58 18 63 17C70 17 76 32 76 46Z", EAR)
        )
        + head(CREAM, "#ead9c4")
        + cheeks(),
        oval(100, 123, 6, 4.5, BLUSH),
        mouth=135,
    ),
    "cat": Bust(
        body("#7fb4ff", GOLD)
        + both(
            shape("M34 90C28 66 30 44 38 28C58 32 74 42 84 54Z", "#7fb4ff")
            + patch("M44 66C43 56 44 48 46 42C54 45 60 49 65 54Z", EAR)
        )
        + head("#7fb4ff", "#5f92e6")
        + line("M100 54V68M86 56L88 66M114 56L112 66", "#4d7bd0")
        + cheeks()
        + WHISKERS,
        patch("M93 119H107L100 127Z", BLUSH),
        mouth=135,
    ),
    "dog": Bust(
        body("#f3cf9b", RED)
        + oval(100, 190, 7, 7, GOLD, rim=True)
        + head("#f3cf9b", "#dcae72")
        + oval(131, 101, 22, 24, "#d9975a")
        + patch("M94 49H106L112 112H88Z", CREAM)
        + oval(100, 134, 30, 24, CREAM)
        + cheeks(55, 131)
        + both(shape("M66 52C36 40 8 72 9 108C10 132 34 134 42 112C48 94 50 70 66 52Z", "#94562f")),
        snout(),
    ),
    "panda": Bust(
        body("#4a4370", GREEN)
        + both(oval(46, 56, 22, 22, "#4a4370", rim=True))
        + head(WHITE, "#dcd9ee")
        + both(
            patch("M78 82C94 88 92 112 76 123C60 133 42 124 45 107C48 90 64 78 78 82Z", "#4a4370")
            + oval(70, 104, 14, 15.5, WHITE)
        )
        + cheeks(54, 138),
        snout(125),
        mouth=139,
    ),
    "pig": Bust(
        body("#ffb0c8", VIOLET)
        + both(
            shape("M38 84C22 66 20 46 26 34C46 30 68 38 80 54Z", "#ffb0c8")
            + patch("M42 66C36 58 35 51 36 44C46 44 55 47 62 53Z", "#f0709c")
        )
        + head("#ffb0c8", "#f492b2")
        + cheeks(48, 126),
        oval(100, 120, 21, 14, "#ff86ab", rim=True) + both(oval(92, 120, 3.2, 5, INK)),
        eye=(66, 98),
        mouth=144,
    ),
    "mouse": Bust(
        body("#c3bede", ORANGE)
        + both(oval(40, 52, 35, 35, "#c3bede", rim=True) + oval(41, 53, 22, 22, EAR))
        + head("#c3bede", "#a49dc8")
        + cheeks()
        + WHISKERS,
        oval(100, 123, 8, 6.5, PINK),
        eye=(72, 105),
    ),
    "koala": Bust(
        body("#9db3c7", GOLD)
        + both(
            shape(
                "M62 56C46 32 6 40 5 72L12 78L6 88L16 92L14 103C26 112 42 110 52 100Z", "#9db3c7"
            )
            + oval(34, 76, 16, 19, "#f1ecff")
        )
        + head("#9db3c7", "#8098b2")
        + cheeks(),
        oval(100, 114, 14, 19, "#3d3560", rim=True) + faint(oval(95, 106, 3, 6, WHITE), 0.4),
        eye=(65, 102),
        mouth=144,
    ),
    "penguin": Bust(
        body("#44549c", RED)
        + shape("M88 50C86 36 94 30 98 42C102 26 116 30 112 50Z", "#44549c")
        + head("#44549c", "#34417f")
        + patch(
            "M100 92C92 62 42 68 42 114C42 146 68 160 100 160C132 160 158 146 158 114C158 68 108 "
            "62 100 92Z",
            WHITE,
        )
        + cheeks(58, 130),
        eye=(72, 107),
        mouth=127,
        beak=True,
    ),
    "tiger": Bust(
        body("#ffa63d", CYAN)
        + both(oval(48, 56, 20, 20, "#ffa63d", rim=True) + oval(48, 56, 9, 9, CREAM))
        + head("#ffa63d", "#ee8426")
        + patch("M91 48H109L100 82Z", INK)
        + both(
            patch("M70 52L84 49L84 72ZM29 96L52 106L28 111ZM29 119L50 124L34 135Z", INK)
            + oval(86, 136, 21, 19, CREAM)
        ),
        shape("M92 119H108L100 127Z", BLUSH, 4),
    ),
    "lion": Bust(
        body("#ffc857", VIOLET)
        + both(MANE)
        + oval(100, 98, 78, 68, "#c8562e")
        + both(oval(52, 60, 16, 16, "#ffc857", rim=True) + oval(52, 60, 7, 7, "#e59a3a"))
        + f'<g transform="matrix(.9 0 0 .94 10 10)">{head("#ffc857", "#eeaa3c")}</g>'
        + both(oval(88, 137, 19, 17, CREAM))
        + cheeks(56, 130),
        shape("M91 119H109L100 128Z", "#7a3b2a", 4),
        eye=(72, 105),
        mouth=138,
    ),
    "unicorn": Bust(
        body(WHITE, CYAN)
        + shape("M150 66C192 76 196 130 178 160C174 148 164 146 150 146Z", "#c58bff")
        + both(
            shape("M40 82C30 64 30 46 36 32C54 36 68 44 76 56Z", WHITE)
            + patch("M46 64C43 57 43 51 44 45C51 48 56 51 60 56Z", EAR)
        )
        + head(WHITE, "#e4defa")
        + oval(100, 138, 32, 21, "#ffd6e6")
        + shape("M98 46C124 34 160 48 164 84C144 88 116 76 98 46Z", CYAN, 5)
        + shape("M112 46C84 32 52 46 48 76C74 80 102 72 112 46Z", PINK, 5)
        + shape("M87 56L100 5L113 56Q100 64 87 56Z", GOLD, 5)
        + line("M92 43L107 37M96 28L104 25", width=3)
        + cheeks(50, 126),
        both(oval(89, 127, 2.6, 3.2, "#c9578a")),
        eye=(70, 106),
        mouth=139,
    ),
    "dragon": Bust(
        both(shape("M62 186L10 146L14 172L4 184L18 190L16 204H62Z", ORANGE))
        + body("#f2605f", GOLD)
        + both(
            shape("M52 68C38 52 36 32 44 14C52 32 66 42 78 52Z", CREAM)
            + shape("M36 92L8 82L16 102L7 118L34 122Z", ORANGE)
        )
        + shape("M84 50L100 22L116 50Z", GOLD)
        + head("#f2605f", "#d4434f")
        + oval(100, 135, 36, 23, "#ffd9a0")
        + oval(100, 64, 6, 4, "#d4434f")
        + both(oval(91, 75, 5, 3.5, "#d4434f")),
        both(oval(89, 124, 3, 3.6, INK)),
        eye=(68, 100),
        smile=12,
    ),
    "alien": Bust(
        body("#dfe5ff", VIOLET)
        + both(
            line("M74 54Q70 32 54 22", width=11)
            + line("M74 54Q70 32 54 22", "#b4ec51", 3)
            + oval(50, 19, 11, 11, PINK, rim=True)
            + shape("M34 96L8 88Q8 120 34 126Z", "#b4ec51")
        )
        + head("#b4ec51", "#8fce3a")
        + oval(100, 74, 12, 12, WHITE, rim=True)
        + oval(101, 74, 4.5, 5, INK)
        + cheeks(),
        eye=(68, 108),
        mouth=135,
        smile=11,
    ),
}  # fmt: skip

' The colours of the walls. A series starts anywhere in the list, and its levels go round it.

CONST SCHEME_COUNT = 10

Schemes:
'    edge             body
DATA 255, 128, 168,   104, 24,  64     ' rose
DATA 96,  232, 216,   8,   76,  88     ' lagoon
DATA 255, 176, 72,    104, 48,  8      ' amber
DATA 176, 144, 255,   56,  32,  120    ' violet
DATA 160, 232, 88,    32,  80,  24     ' moss
DATA 255, 104, 88,    96,  16,  24     ' brick
DATA 200, 228, 255,   48,  72,  112    ' ice
DATA 240, 120, 255,   80,  16,  96     ' orchid
DATA 232, 208, 136,   84,  68,  36     ' sandstone
DATA 88,  176, 255,   8,   52,  112    ' sky

SUB ChooseColours(name$, number)
  SeedDice name$
  RESTORE Schemes
  FOR scheme = 0 TO (Roll(1, SCHEME_COUNT) + number) MOD SCHEME_COUNT
    READ wallEdge.red, wallEdge.green, wallEdge.blue
    READ wallBody.red, wallBody.green, wallBody.blue
  NEXT
  wallGlow.red = Mix(wallBody.red, wallEdge.red, 0.4)
  wallGlow.green = Mix(wallBody.green, wallEdge.green, 0.4)
  wallGlow.blue = Mix(wallBody.blue, wallEdge.blue, 0.4)
END SUB

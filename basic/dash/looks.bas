' The palette, and what the engine is told of this game's looks. In the art, a colour is its
' hex digit.

ENUM Colour
  BLACK, WHITE, RED, CYAN, PINK, GREEN, BLUE, GOLD                           ' 0 to 7
  ORANGE, BROWN, SKIN, FLOOR_INK, STEEL, GLOW_INK, STONE_INK, BRICK_INK      ' 8 to F
END ENUM

CONST PACMAN_INK = GOLD, ALERT_INK = RED
CONST TEXT_INK = WHITE, LABEL_INK = STEEL, ON_INK = GREEN, FOOD_INK = SKIN
CONST PANEL_INK = FLOOR_INK, PANEL_EDGE_INK = STEEL
CONST GHOST_POINTS_INK = WHITE, FRUIT_POINTS_INK = WHITE

CONST DOT_NAME$ = "coin", FRUIT_NAME$ = "Treasure"
CONST SHOWS_LIFE_GOAL = TRUE, MOST_FRUIT_SHOWN = 4
CONST FACE_RISE = 0

SUB SetPalette
  PALETTE RED, 240, 56, 56
  PALETTE CYAN, 64, 224, 224
  PALETTE PINK, 255, 136, 208
  PALETTE GREEN, 72, 208, 80
  PALETTE BLUE, 64, 88, 255
  PALETTE GOLD, 255, 216, 64
  PALETTE ORANGE, 255, 144, 40
  PALETTE BROWN, 160, 96, 40
  PALETTE SKIN, 255, 204, 160
  PALETTE FLOOR_INK, 24, 20, 30
  PALETTE STEEL, 160, 168, 188
  LightTorches 0
END SUB

' The stone has two colours to itself: each depth tints them, and a cleared level gilds them.
SUB LightWalls(glow)
  DIM shown = DepthOf(level)
  IF phase <= AT_OPTIONS THEN shown = CELLARS
  IF phase = INTERMISSION THEN shown = DepthOf(level + 1)
  SELECT CASE shown
    CASE CELLARS: TintStone 88, 92, 124, glow
    CASE CATACOMBS: TintStone 72, 108, 88, glow
    CASE ABYSS: TintStone 116, 68, 96, glow
  END SELECT
END SUB

SUB TintStone(r, g, b, glow)
  CONST SHADE = 0.72
  r = Mix(r, 216, glow): g = Mix(g, 168, glow): b = Mix(b, 64, glow)
  PALETTE STONE_INK, r, g, b
  PALETTE BRICK_INK, SHADE * r, SHADE * g, SHADE * b
END SUB

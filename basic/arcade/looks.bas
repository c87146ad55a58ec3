' The palette, and what the engine is told of this game's looks. In the art, a colour is its
' hex digit.

ENUM Colour
  BLACK, WHITE, RED, CYAN, PINK, GREEN, BLUE, YELLOW                  ' 0 to 7
  ORANGE, BROWN, CREAM, WALL_FILL_INK, GREY, PURPLE, WALL_INK, WALL_GLOW_INK   ' 8 to F
END ENUM

CONST PACMAN_INK = YELLOW, ALERT_INK = RED
CONST TEXT_INK = WHITE, LABEL_INK = GREY, ON_INK = GREEN, FOOD_INK = CREAM
CONST PANEL_INK = WALL_FILL_INK, PANEL_EDGE_INK = WALL_INK
CONST GHOST_POINTS_INK = CYAN, FRUIT_POINTS_INK = PINK

CONST DOT_NAME$ = "dot", FRUIT_NAME$ = "Fruit"
CONST SHOWS_LIFE_GOAL = FALSE, MOST_FRUIT_SHOWN = 7
CONST FACE_RISE = 4                    ' a face's sprite is this far above the body's, for a hat

TYPE Tint
  red, green, blue
END TYPE

DIM wallEdge AS Tint = {64, 112, 255}, wallGlow AS Tint = {24, 40, 144}
DIM wallBody AS Tint = {8, 12, 48}

SUB SetPalette
  PALETTE RED, 255, 48, 48
  PALETTE CYAN, 48, 228, 240
  PALETTE PINK, 255, 160, 216
  PALETTE GREEN, 64, 208, 88
  PALETTE BLUE, 40, 64, 255
  PALETTE YELLOW, 255, 226, 24
  PALETTE ORANGE, 255, 160, 48
  PALETTE BROWN, 168, 88, 40
  PALETTE CREAM, 255, 208, 168
  PALETTE GREY, 144, 152, 184
  PALETTE PURPLE, 168, 88, 240
END SUB

' The walls have three colours to themselves, so flashing them draws nothing. Glow is 0 to 1.
SUB LightWalls(glow)
  LightInk WALL_INK, wallEdge, glow, 255, 255, 255
  LightInk WALL_GLOW_INK, wallGlow, glow, 128, 144, 208
  LightInk WALL_FILL_INK, wallBody, glow, 16, 20, 64
END SUB

SUB LightInk(ink, dark AS Tint, glow, r, g, b)
  PALETTE ink, Mix(dark.red, r, glow), Mix(dark.green, g, glow), Mix(dark.blue, b, glow)
END SUB

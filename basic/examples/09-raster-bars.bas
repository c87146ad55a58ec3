' Raster bars: the copper changes the background on every line
' Nothing is drawn but the words. The bars are a list of colour changes, made anew for each frame.

CONST BARS = 4, SHADES = 3, BAR_HEIGHT = 18, FIRST_SHADE = 4, SWING = 78
CONST WORDS_TOP = 84, WORDS_HEIGHT = 32, RIPPLE = 5

DIM colourOfLine(199), time

SetUp
DO
  COPPER CLEAR
  PlaceBars
  ListBars
  ListRipple
  time += 0.035
  VSYNC
LOOP

SUB SetUp
  DIM red, green, blue
  MODE 3: PALETTE 0, 8, 6, 24: COLOR 1, 0, 0
  FOR bar = 0 TO BARS - 1
    READ red, green, blue
    FOR shade = 1 TO SHADES
      DIM light = shade / SHADES
      PALETTE FIRST_SHADE + bar * SHADES + shade - 1, red * light, green * light, blue * light
    NEXT
  NEXT
  PALETTE 2, 8, 6, 24
  GCOLOR 2: GTEXT 66, WORDS_TOP + 2, 0, 4, "COPPER"
  GCOLOR 1: GTEXT 64, WORDS_TOP, 0, 4, "COPPER"
  COPPER ON
END SUB

' Each bar is brightest along its middle, and covers the bars before it.
SUB PlaceBars
  FOR y = 0 TO 199: colourOfLine(y) = 0: NEXT
  FOR bar = 0 TO BARS - 1
    DIM top = INT(100 - BAR_HEIGHT / 2 + SWING * SIN(time + bar * 0.55))
    FOR row = 0 TO BAR_HEIGHT - 1
      DIM depth = MIN(row, BAR_HEIGHT - 1 - row) * 2 * SHADES \ BAR_HEIGHT
      colourOfLine(top + row) = FIRST_SHADE + bar * SHADES + depth
    NEXT
  NEXT
END SUB

' A change lasts until the next one, so only the lines that differ need an entry.
SUB ListBars
  FOR y = 1 TO 199
    IF colourOfLine(y) <> colourOfLine(y - 1) THEN COPPER ADD 0, y, BGCOL, colourOfLine(y)
  NEXT
END SUB

' Slides each line of the words sideways by a different amount.
SUB ListRipple
  FOR y = WORDS_TOP TO WORDS_TOP + WORDS_HEIGHT + 2
    COPPER ADD 0, y, SCROLLX, RIPPLE + RIPPLE * SIN(time * 3 + y / 7)
  NEXT
END SUB

' The colours of the bars
DATA 255, 70, 90,   255, 200, 50,   60, 230, 130,   70, 150, 255

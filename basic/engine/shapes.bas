' The sprite shapes that a game's LoadArt must make, and tools for making them.

CONST SHAPE_SIZE = 16
CONST SHAPE_PLANE = 4, SHAPE_BYTES = 128   ' in video memory, two pixels to a byte
CONST FOLD_SHAPES = 12, FRUIT_KINDS = 8

ENUM Mouth
  SHUT, HALF_OPEN, WIDE_OPEN
END ENUM

' After the ghosts' own four colours.
ENUM Coat
  BLUE_COAT = CLYDE + 1, WHITE_COAT, DIM_COAT
END ENUM

' The first shape of each group.
CONST PACMAN_SHAPE = 0                            ' + 4 * mouth + direction
CONST FOLD_SHAPE = PACMAN_SHAPE + 12
CONST BODY_SHAPE = FOLD_SHAPE + FOLD_SHAPES       ' the game's BodyShape picks a pair of these
CONST EYES_SHAPE = BODY_SHAPE + 32                ' + direction
CONST SCARED_SHAPE = EYES_SHAPE + 4               ' the face on a blue coat, then on a white one
CONST FRUIT_SHAPE = SCARED_SHAPE + 2              ' + kind
CONST GHOST_POINTS_SHAPE = FRUIT_SHAPE + FRUIT_KINDS, FRUIT_POINTS_SHAPE = GHOST_POINTS_SHAPE + 1
CONST FIRST_FREE_SHAPE = FRUIT_POINTS_SHAPE + 1

DIM ghostInk(BLINKY TO CLYDE)
ghostInk(BLINKY) = BLINKY_INK: ghostInk(PINKY) = PINKY_INK
ghostInk(INKY) = INKY_INK: ghostInk(CLYDE) = CLYDE_INK

' Reads rows of DATA into a shape. A dot is clear, # is the ink, and a hex digit is that colour.
SUB ReadShape(shape, firstRow, lastRow, ink)
  DIM row$, pixels$
  FOR y = firstRow TO lastRow
    READ row$
    pixels$ = ""
    FOR x = 1 TO SHAPE_SIZE
      SELECT CASE MID$(row$, x, 1)
        CASE ".": pixels$ = pixels$ + "0"
        CASE "#": pixels$ = pixels$ + HEX$(ink)
        CASE ELSE: pixels$ = pixels$ + MID$(row$, x, 1)
      END SELECT
    NEXT
    SPRITEDATA shape, y, pixels$
  NEXT
END SUB

FUNCTION ShapeAddress(shape, x, y)
  RETURN shape * SHAPE_BYTES + (y * SHAPE_SIZE + x) \ 2
END FUNCTION

FUNCTION ShapePixel(shape, x, y)
  DIM pair = VPEEK(SHAPE_PLANE, ShapeAddress(shape, x, y))
  IF x MOD 2 = 0 THEN RETURN pair \ 16
  RETURN pair MOD 16
END FUNCTION

SUB SetShapePixel(shape, x, y, ink)
  DIM address = ShapeAddress(shape, x, y), pair = VPEEK(SHAPE_PLANE, address)
  IF x MOD 2 = 0 THEN pair = ink * 16 + pair MOD 16 ELSE pair = pair - pair MOD 16 + ink
  VPOKE SHAPE_PLANE, address, pair
END SUB

' Clears every other pixel, so that the shape looks faint.
SUB Dither(shape)
  FOR y = 0 TO SHAPE_SIZE - 1
    FOR x = y MOD 2 TO SHAPE_SIZE - 1 STEP 2
      SetShapePixel shape, x, y, 0
    NEXT
  NEXT
END SUB

SUB MirrorShape(source, shape)
  FOR y = 0 TO SHAPE_SIZE - 1
    FOR x = 0 TO SHAPE_SIZE - 2 STEP 2
      DIM pair = VPEEK(SHAPE_PLANE, ShapeAddress(source, x, y))
      VPOKE SHAPE_PLANE, ShapeAddress(shape, SHAPE_SIZE - 2 - x, y), (pair MOD 16) * 16 + pair \ 16
    NEXT
  NEXT
END SUB

' Copies a shape on to the bitmap, with its top left corner at x, y.
SUB Stamp(shape, x, y)
  FOR row = 0 TO SHAPE_SIZE - 1
    FOR column = 0 TO SHAPE_SIZE - 1
      DIM ink = ShapePixel(shape, column, row)
      IF ink <> 0 THEN GCOLOR ink: PLOT x + column, y + row
    NEXT
  NEXT
END SUB

' The digits 0 to 9, three pixels wide and six high.
SmallDigits:
DATA "### .#. ### ### #.# ### ### ### ### ###"
DATA "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#"
DATA "#.# .#. ..# .## #.# ### ### ..# ### #.#"
DATA "#.# .#. ### ..# ### ..# #.# .#. #.# ###"
DATA "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..#"
DATA "### ### ### ### ..# ### ### .#. ### ###"

' Makes a shape that shows a number of up to four digits.
SUB MakePointsShape(shape, points, ink)
  DIM number$ = RIGHT$(Digits$(points), 4), row$
  DIM margin = (SHAPE_SIZE - 4 * LEN(number$)) \ 2
  RESTORE SmallDigits
  FOR y = 5 TO 10
    READ row$
    DIM pixels$ = LEFT$("00000000", margin)
    FOR i = 1 TO LEN(number$)
      DIM start = 4 * VAL(MID$(number$, i, 1))
      FOR x = start + 1 TO start + 4
        pixels$ = pixels$ + HEX$(ink AND MID$(row$, x, 1) = "#")
      NEXT
    NEXT
    SPRITEDATA shape, y, pixels$ + LEFT$("00000000", margin)
  NEXT
END SUB

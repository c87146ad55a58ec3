' Tools for making sprite shapes.

CONST SHAPE_SIZE = 16
CONST SHAPE_PLANE = 4, SHAPE_BYTES = 128   ' in video memory, two pixels to a byte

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

' Copies the top rows of a shape into another, `drop` rows lower down.
SUB CopyRows(source, shape, rowCount, drop)
  DIM from = ShapeAddress(source, 0, 0), start = ShapeAddress(shape, 0, drop)
  FOR i = 0 TO rowCount * SHAPE_SIZE / 2 - 1
    VPOKE SHAPE_PLANE, start + i, VPEEK(SHAPE_PLANE, from + i)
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
